import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { OPERATIONS } from "@tauloop/api/commands";
import { HOLDOUT_OPERATIONS } from "@tauloop/api/holdout-operations";
import { Scratch, type ScriptedEndpoint, TAULOOP_BIN } from "@tauloop/testkit";
import { type Benchmark, fixed, type Measured, measure, measureTauloop } from "./measure.ts";

type Name = keyof typeof OPERATIONS | keyof typeof HOLDOUT_OPERATIONS;

/** A method's arguments and options. `words` is its command line, where that does not follow from them. */
type Call = [name: Name, args?: (string | string[])[], options?: object, words?: string[]];

const DRY = { dryRun: true };
const YES = { consent: true };
const WORKSPACES = {
  small: { tasks: { ids: [2, 6, 16] }, trials: 4 },
  large: { trials: 40 },
};

/** The calls, in an order in which each can run. What they write is named after `way`, so that each can run twice. */
const calls = (way: string): Call[] => [
  ["init"],
  ["setup"],
  ["doctor"],
  ["tasks list"],
  ["tasks audit"],
  ["tasks mint", [], { count: 40, out: `${way}-tasks.json`, ...YES }],
  ["plan", ["main.json"], { id: "next" }],
  ["run", ["main.json"], { id: "next", ...DRY }],
  ["resume", ["main"], { trials: 41, ...DRY }],
  ["grade", ["main"], { again: true, ...DRY }],
  ["env", ["other.json"], { id: "next", ...DRY }],
  ["ping", ["main.json"], DRY],
  ["runs"],
  ["report", ["main"]],
  ["show", ["main", "2"]],
  ["compare", ["main", ["other"]], { force: true }],
  ["table", [["main", "other"]]],
  ["judge check", ["main"], DRY],
  ["tag", ["main", [way]]],
  ["rename", [`spare-${way}`, `renamed-${way}`]],
  ["remove", [["main"]], DRY],
  ["export", [["main"]], { format: "tau2", out: `${way}.json` }],
  ["episodes", [["main"]], {}, ["export", "main", "--format", "csv", "--out", "episodes.csv"]],
  ["import", [`${way}.json`], { id: "imported", ...DRY }],
  ["bundle", [["main"]], { out: `${way}.gz`, ...YES }],
  ["verify", [`${way}.gz`]],
  ["diagnose", ["main"]],
  ["patterns", [["main", "other"]], {}, ["diagnose", "main", "other"]],
  ["annotate", ["main", "2"], { author: way, met: [1] }],
  ["agreement", ["main"]],
  ["annotations list", [], { run: "main" }, ["annotate", "main"]],
  ["annotations export", ["main", "notes.json"], {}, ["annotate", "main", "--export", "notes.json"]],
  ["annotations import", ["notes.json"], {}, ["annotate", "--import", "notes.json"]],
  ["fork", ["main", "2"], { step: 2, ...DRY }],
  [
    "forkFailures",
    ["main"],
    { candidate: "candidates/careful", ...DRY },
    ["fork", "main", "--failures", "--candidate", "candidates/careful", "--dry-run"],
  ],
  ["taxonomy"],
  ["candidate new", [`candidates/${way}`], { hypothesis: "It helps." }],
  ["candidate show", ["candidates/careful"]],
  ["candidate diff", ["candidates/careful", `candidates/${way}`]],
  ["candidate screen", ["candidates/careful"], { on: "other" }],
  ["candidate export", ["other"], { out: `${way}-candidate` }],
  ["optimize", ["search.json"], DRY],
  ["summary draft", [["main"]], { id: way }],
  ["summary approve", [way], { reviewer: "Benchmark fixture", ...YES }],
  ["site build", [], { out: `${way}-site` }],
  ["summary withdraw", [way], { reason: "It was a benchmark.", ...YES }],
  ["holdout status"],
  ["holdout audit"],
  ["holdout reserve", [], { domain: "airline", ...DRY }],
  ["holdout declare", [], { reason: "A benchmark.", ...DRY }],
  ["holdout open", [], { reason: "A benchmark.", ...DRY }],
  ["freeze", ["main.json", "careful.json"], { id: "next", ...DRY }],
  ["assess", ["frozen"], DRY],
];

function throughCommand(scratch: Scratch, [name, args = [], options = {}, words]: Call): Promise<Measured> {
  const flags = Object.entries(options).flatMap(([key, value]) => {
    const flag = key === "consent" ? "yes" : key.replace(/[A-Z]/g, "-$&").toLowerCase();
    return value === true ? `--${flag}` : [`--${flag}`, String(value)];
  });
  return measureTauloop(scratch, ...(words ?? [...name.split(" "), ...args.flat(), ...flags]));
}

/** A program of its own opens the workspace, makes the call and closes it. */
function throughLibrary(scratch: Scratch, [name, args = [], options = {}]: Call): Promise<Measured> {
  const [file, open] =
    name in HOLDOUT_OPERATIONS ? ["holdout.js", "openHoldout"] : ["index.js", "openWorkspace"];
  const program = `
    import { ${open} } from "${pathToFileURL(join(dirname(TAULOOP_BIN), file))}";
    const opened = await ${open}();
    await opened.${name.replace("holdout ", "").replace(" ", ".")}(...${JSON.stringify([...args, options])});
    await opened.close();`;
  return measure(scratch, [process.execPath, "--input-type=module", "--eval", program]);
}

/** Plays the run `main`, and adds the few small things that some operations need beside it. */
async function build(scratch: Scratch, endpoint: ScriptedEndpoint, design: object): Promise<string> {
  const write = (name: string, changes: object) =>
    scratch.write(`${name}.json`, endpoint.config({ ...design, ...changes }));
  const { roles } = endpoint.config() as { roles: object };
  const optimizer = { provider: "local", model: "optimizer" };
  write("search", { tasks: { split: "dev" }, trials: 1, roles: { ...roles, optimizer } });
  const careful = { candidate: "candidates/careful" };
  await scratch.json("init", "--no-holdout");
  const run = await measureTauloop(scratch, "run", write("main", {}), "--id", "main", "--yes");
  await scratch.json("run", write("other", { ...careful, trials: 1 }), "--id", "other", "--yes");
  const spare = write("spare", { tasks: { ids: [2] }, trials: 1 });
  for (const id of ["spare-command", "spare-library"]) await scratch.json("run", spare, "--id", id, "--yes");
  await scratch.json("holdout", "reserve", "--count", "40", "--yes");
  await scratch.json("freeze", "main.json", write("careful", careful), "--id", "frozen", "--yes");
  return `the run took ${fixed(run.cpuSeconds)} s of CPU`;
}

export const operations: Benchmark = async (_, endpoint) => {
  const lines: string[] = [];
  const timed = new Map<string, number[]>();
  for (const [size, design] of Object.entries(WORKSPACES)) {
    const scratch = new Scratch();
    try {
      lines.push(`In the ${size} workspace, ${await build(scratch, endpoint, design)}`);
      for (const [way, through] of Object.entries({ command: throughCommand, library: throughLibrary })) {
        for (const call of calls(way)) {
          const { cpuSeconds } = await through(scratch, call);
          const label = call[2] && "dryRun" in call[2] ? `${call[0]} (dry run)` : call[0];
          timed.set(label, [...(timed.get(label) ?? []), cpuSeconds]);
        }
        // A run cannot be removed while a summary rests on it.
        rmSync(scratch.path("experiments", way), { recursive: true });
      }
    } finally {
      scratch.remove();
    }
  }
  const row = (label: string, cells: string[]) =>
    label.padEnd(28) + cells.map((cell) => cell.padStart(16)).join("");
  const untimed = Object.keys({ ...OPERATIONS, ...HOLDOUT_OPERATIONS }).filter(
    (name) => !calls("").some(([called]) => called === name),
  );
  return [
    ...lines,
    row("Seconds of CPU", ["small, command", "small, library", "large, command", "large, library"]),
    ...[...timed].map(([label, figures]) =>
      row(
        label,
        figures.map((figure) => fixed(figure, 2)),
      ),
    ),
    `Not timed: ${untimed.join(", ") || "none"}`,
  ];
};
