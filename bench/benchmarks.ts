import { appendFileSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { judgedAssertions, referenceActions } from "@tauloop/core";
import { DEFAULT_DOMAIN } from "@tauloop/domains";
import {
  findChromium,
  type Scratch,
  type ScriptedEndpoint,
  startEndpoint,
  startVendor,
  VENDOR_NAMES,
} from "@tauloop/testkit";
import { env, largeProject, openai, python, typescript } from "./agents.ts";
import { type Benchmark, each, fixed, type Measured, measureTauloop, median } from "./measure.ts";
import { secondsToOpen } from "./open-review.ts";
import { operations } from "./operations.ts";
import { player } from "./player.ts";
import { pythonPackage } from "./python-package.ts";
import { bundle, tableOf } from "./studies.ts";
import { catalogue, otherWorldOf, runTau2, worldOf } from "./tau2-runner.ts";

const TASKS = catalogue.tasks.map(({ id }) => id);
const REPLY_MS = 500;
const IMPORT_BYTES = 500 * 2 ** 20;

/** Runs the reference agent. It throws unless every episode is graded. */
function ours(
  scratch: Scratch,
  endpoint: ScriptedEndpoint,
  id: string,
  trials: number,
  concurrency: number,
  ids = TASKS,
) {
  const config = endpoint.config(
    { tasks: { ids }, trials, limits: { maxCalls: 1e6, concurrency } },
    "reference",
  );
  return measureTauloop(scratch, "run", scratch.write(`${id}.json`, config), "--id", id, "--yes");
}

function theirs(scratch: Scratch, { url }: ScriptedEndpoint, trials: number, concurrency: number) {
  return runTau2(scratch, url, { taskIds: TASKS, agent: "reference", trials, concurrency, maxSteps: 200 });
}

function cpuLines(tauloop: Measured, tau2: Measured, episodes: number): string[] {
  return [
    `CPU per episode, ${episodes} episodes: tauloop ${each(tauloop.cpuSeconds, episodes)}, tau2 ${each(tau2.cpuSeconds, episodes)}`,
    `tau2 / tauloop: ${fixed(tau2.cpuSeconds / tauloop.cpuSeconds)}×`,
  ];
}

const cpu: Benchmark = async (scratch, endpoint) => {
  const episodes = TASKS.length * 4;
  const [tauloop, tau2] = [
    await ours(scratch, endpoint, "cpu", 4, 16),
    await theirs(scratch, endpoint, 4, 16),
  ];
  return cpuLines(tauloop, tau2, episodes);
};

/** Nearly all of a run of one episode is its start. */
const start: Benchmark = async (scratch, endpoint) => {
  const runs: Measured[] = [];
  for (let run = 0; run < 15; run++)
    runs.push(await ours(scratch, endpoint, `start-${run}`, 1, 1, TASKS.slice(0, 1)));
  const typical = (key: "seconds" | "cpuSeconds"): string => fixed(median(runs.map((run) => run[key])), 2);
  return [
    `A run of one episode, median of ${runs.length}: ${typical("seconds")} s, ${typical("cpuSeconds")} s of CPU`,
  ];
};

/** The same measure in another domain. */
const cpuIn =
  (domain: string): Benchmark =>
  async (scratch) => {
    const world = await worldOf(domain);
    const endpoint = await startEndpoint(world);
    try {
      const taskIds = world.tasks.map(({ id }) => id);
      const config = endpoint.config({ domain, trials: 4 }, "reference");
      const tauloop = await measureTauloop(scratch, "run", scratch.write("cpu.json", config), "--yes");
      const job = { taskIds, agent: "reference", trials: 4, concurrency: 16, maxSteps: 200 };
      return cpuLines(tauloop, await runTau2(scratch, endpoint.url, job, world), taskIds.length * 4);
    } finally {
      await endpoint.close();
    }
  };

/** The agent searches and greps once, and then makes the reference actions. */
const banking: Benchmark = async (scratch) => {
  const [domain, domainOptions] = ["banking_knowledge", { retrieval_variant: "bm25_grep" }];
  const world = await otherWorldOf(domain, domainOptions);
  if (!world) return ["Skipped: set TAULOOP_PYTHON to upstream tau2-bench, with rank-bm25."];
  const endpoint = await startEndpoint(
    world,
    player(world.tasks, () => "reference"),
  );
  try {
    const taskIds = world.tasks.map(({ id }) => id);
    const config = endpoint.config({ domain, domainOptions, trials: 4 }, "reference");
    const tauloop = await measureTauloop(scratch, "run", scratch.write("cpu.json", config), "--yes");
    const job = { taskIds, agent: "reference", trials: 4, concurrency: 16, maxSteps: 200 };
    return cpuLines(tauloop, await runTau2(scratch, endpoint.url, job, world), taskIds.length * 4);
  } finally {
    await endpoint.close();
  }
};

const streamed: Benchmark = async (scratch) => {
  const lines: string[] = [];
  for (const name of VENDOR_NAMES) {
    const vendor = await startVendor(name, catalogue);
    const figures: string[] = [];
    for (const stream of [false, true]) {
      const design = { tasks: { ids: TASKS }, trials: 4, limits: { maxCalls: 1e6, concurrency: 16 } };
      const config = scratch.write("config.json", vendor.config(design, { stream, apiKeyEnv: undefined }));
      const { cpuSeconds } = await measureTauloop(
        scratch,
        "run",
        config,
        "--id",
        `${name}-${stream}`,
        "--yes",
      );
      figures.push(`${each(cpuSeconds, TASKS.length * 4)} ${stream ? "streamed" : "whole"}`);
    }
    await vendor.close();
    lines.push(`CPU per episode, ${name}: ${figures.join(", ")}`);
  }
  return lines;
};

const wall: Benchmark = async (scratch, endpoint) => {
  // Each action is a call, each write needs a question and a yes, and three more calls open and close.
  const calls = catalogue.tasks.map((task) => {
    const actions = referenceActions(task);
    const writes = actions.filter(({ name }) => name in DEFAULT_DOMAIN.writes);
    return actions.length + 2 * writes.length + 3 + Math.min(1, judgedAssertions(task).length);
  });
  const floor = (Math.max(...calls) * REPLY_MS) / 1000;
  endpoint.intercept = () => sleep(REPLY_MS, undefined);
  const tauloop = await ours(scratch, endpoint, "wall", 1, TASKS.length);
  const tau2 = await theirs(scratch, endpoint, 1, TASKS.length);
  return [
    `Floor: the longest episode's ${Math.max(...calls)} calls at ${REPLY_MS} ms, ${fixed(floor)} s`,
    ...Object.entries({ tauloop, tau2 }).map(
      ([name, { seconds }]) => `${name}: ${fixed(seconds)} s, ${fixed(seconds / floor, 2)}× the floor`,
    ),
  ];
};

const arms: Benchmark = async (scratch, endpoint) => {
  endpoint.intercept = () => sleep(REPLY_MS, undefined);
  const ids = TASKS.slice(0, 40);
  const variants = ["fallible", "idle"].map((model) => ({
    name: model,
    agent: { provider: "local", model },
  }));
  const limits = { maxCalls: 1e6, concurrency: 3 * ids.length };
  const config = scratch.write(
    "three.json",
    endpoint.config({ tasks: { ids }, variants, limits }, "reference"),
  );
  await scratch.json("plan", config);
  const one = await ours(scratch, endpoint, "one", 1, limits.concurrency, ids);
  const three = await measureTauloop(scratch, "run", config, "--yes");
  return [
    `${ids.length} tasks at ${REPLY_MS} ms a reply: one arm ${fixed(one.seconds)} s, three arms on three models ${fixed(three.seconds)} s, ${fixed(three.seconds / one.seconds, 2)}×`,
  ];
};

const scale: Benchmark = async (scratch, endpoint) => {
  const stored = (): number => statSync(scratch.path(".tauloop", "store.sqlite")).size;
  const lines: string[] = [];
  const times: number[] = [];
  for (const trials of [4, 40]) {
    const [episodes, before] = [TASKS.length * trials, trials === 4 ? 0 : stored()];
    const { seconds, megabytes } = await ours(scratch, endpoint, `scale-${trials}`, trials, 16);
    const kilobytes = (stored() - before) / 1024 / episodes;
    lines.push(
      `${episodes} episodes: ${each(seconds, episodes)} and ${fixed(kilobytes)} KB of store each, ${fixed(megabytes, 0)} MB in all`,
    );
    times.push(seconds / episodes);
  }
  await scratch.json("resume", "scale-40", "--trials", "44", "--yes");
  const report = await measureTauloop(scratch, "report", "scale-40");
  return [
    ...lines,
    `Time per episode, large / small: ${fixed((times[1] ?? 0) / (times[0] ?? 1), 2)}×`,
    `Report on ${TASKS.length * 44} episodes: ${fixed(report.seconds, 2)} s`,
    ...(findChromium()
      ? [`Review app, same run: ${fixed(await secondsToOpen(scratch, "scale-40"), 2)} s`]
      : []),
  ];
};

const regrade: Benchmark = async (scratch, endpoint) => {
  const unjudged = catalogue.tasks.filter((task) => judgedAssertions(task).length === 0).map(({ id }) => id);
  await ours(scratch, endpoint, "live", 6, 16, unjudged);
  await scratch.json("export", "live", "--format", "tau2", "--out", "results.json");
  await scratch.json("import", "results.json", "--id", "imported");
  const tauloop = await measureTauloop(scratch, "grade", "imported");
  const { output } = await runTau2<{ cpuSeconds: number; rewards: number[] }>(scratch, "", {
    results: "results.json",
  });
  const episodes = output.rewards.length;
  return [
    `CPU per state check, ${episodes} episodes: tauloop ${each(tauloop.cpuSeconds, episodes)} (whole command), tau2 ${each(output.cpuSeconds, episodes)} (evaluator alone)`,
    `tau2 / tauloop: ${fixed(output.cpuSeconds / tauloop.cpuSeconds)}×`,
  ];
};

const importing: Benchmark = async (scratch, endpoint) => {
  await ours(scratch, endpoint, "live", 1, 16);
  await scratch.json("export", "live", "--format", "tau2", "--out", "small.json");
  const { simulations, info, ...rest } = JSON.parse(scratch.read("small.json"));
  const trials = Math.ceil(IMPORT_BYTES / JSON.stringify(simulations).length);
  const head = JSON.stringify({ ...rest, info: { ...info, num_trials: trials }, simulations: [] });
  const file = scratch.path(scratch.write("large.json", head.slice(0, -"]}".length)));
  for (let trial = 0; trial < trials; trial++) {
    const copies = simulations.map((one: object, index: number) => ({
      ...one,
      id: `${trial}-${index}`,
      trial,
    }));
    appendFileSync(file, JSON.stringify(copies).slice(1, -1) + (trial + 1 < trials ? "," : "]}"));
  }
  const { cpuSeconds, megabytes } = await measureTauloop(scratch, "import", file);
  const size = `${fixed(statSync(file).size / 2 ** 20, 0)} MB, ${trials * TASKS.length} episodes`;
  return [`Import of ${size}: ${fixed(cpuSeconds)} s of CPU, ${fixed(megabytes, 0)} MB in all`];
};

export const BENCHMARKS = {
  cpu,
  start,
  airline: cpuIn("airline"),
  telecom: cpuIn("telecom"),
  banking,
  streamed,
  wall,
  arms,
  python,
  "large-project": largeProject,
  typescript,
  openai,
  env,
  scale,
  regrade,
  import: importing,
  bundle,
  table: tableOf(1),
  "large-table": tableOf(4),
  operations,
  "python-package": pythonPackage,
};
