import { count, errorMessage, LABELS, Refusal, someOf } from "@tauloop/core";
import { type ImportPlace, type ImportPlan, isBundle, planImport, writeImport } from "@tauloop/exchange";
import { type Block, blocksOf, code, facts, text, warning } from "@tauloop/render";
import { diagnosed } from "../diagnosis/diagnosed.ts";
import { locateClaimed } from "../domains/locate.ts";
import { argument, listOf, option, path, string, toggle, trustedDomain } from "../fields.ts";
import { type Call, operation, type Plan } from "../operation.ts";
import type { Scope } from "../scope.ts";
import type { CheckedImport, Imported, ImportOptions } from "./imported.ts";
import { restore } from "./restore.ts";

/** Diagnosing more than this takes more memory than importing any amount. */
const DIAGNOSED_BYTES = 50_000_000;

export default operation({
  summary: "Read tau2 or tau-bench results as a run, or restore a bundle.",
  examples: [
    "import results.json --id baseline --exclude-reserved",
    "import repeat-1.json repeat-2.json repeat-3.json --id repeats",
  ],
  arguments: ["file"],
  input: {
    file: argument(listOf(path), "results files, which merge as trials if they share a setup; or a bundle"),
    id: option("run", string, "the run's name (default: the first file's)"),
    excludeReserved: toggle("leave out the tasks reserved for the holdout"),
    expose: option("reason", string, "import reserved tasks too; they no longer count as held out"),
    domain: trustedDomain,
  },
  conflicts: [["excludeReserved", "expose"]],
  async plan(scope, { file: files, ...options }, call): Promise<Plan<Imported, Imported>> {
    const { found, write } = await checkFiles(scope, files, options, call);
    const execute = async () => {
      await write();
      return found;
    };
    // Only an import of reserved tasks needs consent.
    if (found.exposed.length === 0) return { preview: call.dryRun ? found : undefined, execute };
    return { preview: { ...found, coverage: undefined }, question: "Expose these reserved tasks?", execute };
  },
  preview: (preview) => importBlocks(preview, false),
  view: (result) => [...importBlocks(result, true), code(`tauloop report ${result.run}`)],
});

async function checkFiles(
  scope: Scope,
  files: string[],
  options: ImportOptions,
  call: Call,
): Promise<CheckedImport> {
  const [first, ...rest] = files.map((file) => scope.path(file));
  if (first === undefined) throw new Refusal("invalid-option", { message: "Give a file to import." });
  const bundle = files.find((file) => isBundle(scope.path(file)));
  if (bundle !== undefined) {
    if (rest.length === 0) return restore(scope, bundle, options, call);
    const message = "A bundle must be imported on its own.";
    throw new Refusal("invalid-option", { file: bundle, message, fix: "Import one at a time." });
  }
  const open: ImportPlace["open"] = (claimed) =>
    scope.context(locateClaimed(scope, claimed, options.domain)).catch((cause) => {
      if (!(cause instanceof Refusal) || cause.code !== "not-found") throw cause;
      const message = `These results are from the "${claimed.domain}" domain, which the tau2 in use does not have.`;
      const fix = "Give its folder with --domain, or use a tau2 that has it (see `tauloop setup --tau2`).";
      throw new Refusal("invalid-file", { file: first, message, fix }, { cause });
    });
  const place = { workspace: scope.workspace, store: scope.store, open, defer: call.defer };
  const plan = await planImport(place, { ...options, files: [first, ...rest] });
  const write = () => {
    writeImport(place, plan);
    return diagnose(scope, plan);
  };
  return { found: describe(plan, files), write };
}

/** The import stands whatever becomes of this. */
async function diagnose(scope: Scope, { id, episodes }: ImportPlan): Promise<void> {
  const later = `\`tauloop diagnose ${id}\` adds the findings.`;
  const bytes = episodes.reduce((sum, { place }) => sum + place.length, 0);
  if (bytes > DIAGNOSED_BYTES) return scope.notice(`A run this large is not diagnosed on import. ${later}`);
  await diagnosed(scope, scope.store.runs.get(id)).catch((error) =>
    scope.notice(`The episodes are imported, but not diagnosed: ${errorMessage(error)} ${later}`),
  );
}

function describe(plan: ImportPlan, files: string[]): Imported {
  const { id, tasks, trials, coverage, provenance, grader, excluded, exposed, droppedFields } = plan;
  const { planned, pending } = coverage;
  const models = { agent: provenance.agent.model, user: provenance.user.model, judge: grader.judge?.model };
  return {
    ...{ run: id, files, tasks: tasks.length, trials, planned, present: planned - pending, coverage, models },
    ...{ labels: provenance.labels, excluded, exposed, droppedFields },
  };
}

function importBlocks(imported: Imported, done: boolean): Block[] {
  const { run: id, tasks, trials, planned, present, coverage, models, labels } = imported;
  const { excluded, exposed, droppedFields } = imported;
  const outcomes =
    coverage &&
    `${coverage.passed} passed, ${coverage.failed} failed, ${count(coverage.executionErrors, "execution error")}, ${count(coverage.gradingErrors, "grading error")}, ${coverage.pending} pending`;
  const { runs = [], warnings = [] } = imported.restored ?? {};
  return blocksOf(
    text(
      `${done ? "Imported" : "To import"} as run ${id}: ${count(tasks, "task")} × ${count(trials, "trial")}`,
      "strong",
    ),
    facts([
      ["Episodes", `${present} of ${planned} planned${coverage ? `: ${outcomes}` : ""}`],
      ["Agent", models.agent ?? "unknown"],
      ["User simulator", models.user ?? "unknown"],
      [
        "Grades",
        `as recorded; ${models.judge !== undefined ? `judge ${models.judge ?? "unknown"}` : "no task needs a judge"}`,
      ],
    ]),
    labels.filter((label) => label !== "imported").map((label) => warning(LABELS[label])),
    runs.length > 1 && text(`With it, from the bundle: ${someOf(runs.slice(1), 50)}.`),
    warnings.map(warning),
    excluded.length > 0 && text(`Left out ${count(excluded.length, "reserved task")}: ${someOf(excluded)}.`),
    exposed.length > 0 &&
      warning(`This permanently exposes ${count(exposed.length, "reserved task")}: ${someOf(exposed, 50)}.`),
    droppedFields.length > 0 && text(`Dropped fields that may hold keys: ${someOf(droppedFields)}.`),
  );
}
