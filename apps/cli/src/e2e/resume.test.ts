import { appendFileSync, cpSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { hashJson, seededRandom } from "@tauloop/core";
import { Scratch, startEndpoint, TAULOOP_BIN } from "@tauloop/testkit";
import { execa } from "execa";
import { afterAll, beforeAll, beforeEach, expect, it, vi } from "vitest";
import { catalogue, environment } from "./world.ts";

const KILLS = process.env.TAULOOP_SLOW_TESTS ? 20 : 3;
const CONCURRENCY = 4;

const scratch = new Scratch();
const endpoint = await startEndpoint(catalogue);
const ids = catalogue.tasks.slice(0, KILLS * 3).map(({ id }) => id);
const config = scratch.write(
  "config.json",
  endpoint.config({ tasks: { ids }, trials: 2, limits: { maxCalls: 9000, concurrency: CONCURRENCY } }),
);

let requests;
let onRequest;
let undisturbed;
const resultsOf = ({ episodes }) =>
  episodes.map(({ taskId, trial, status, parts, steps }) => ({ taskId, trial, status, parts, steps }));
const start = (id) => scratch.tauloop("run", config, "--id", id, "--yes", "--json");
const workersOf = async (pid) =>
  (await execa("pgrep", ["-P", String(pid)], { reject: false, lines: true })).stdout.map(Number);

endpoint.intercept = async ({ request }) => {
  requests.push(hashJson(request));
  await onRequest?.(requests.length);
};
beforeEach(() => {
  [requests, onRequest] = [[], undefined];
});
beforeAll(async () => {
  requests = [];
  await scratch.json("init", "--no-holdout");
  const report = await scratch.json("run", config, "--id", "clean", "--yes");
  expect(report.coverage.failed).toBeGreaterThan(0);
  undisturbed = { results: resultsOf(report), requests };
});
afterAll(async () => {
  await endpoint.close();
  scratch.remove();
});

/** Resumes the run, and returns how many more calls it took in all than an undisturbed one. */
async function finish(id) {
  onRequest = undefined;
  expect(resultsOf(await scratch.json("resume", id, "--yes"))).toEqual(undisturbed.results);
  expect(new Set(requests)).toEqual(new Set(undisturbed.requests));
  return requests.length - undisturbed.requests.length;
}

it("survives kill -9 at random moments, paying again only for calls in flight, and leaves no worker", async () => {
  const random = seededRandom("kills");
  for (let kill = 0; kill < KILLS; kill++) {
    const child = kill === 0 ? start("killed") : scratch.tauloop("resume", "killed", "--yes");
    const first = requests.length + 1;
    const moment = first + random.int(1, Math.floor(undisturbed.requests.length / KILLS) - 5 * CONCURRENCY);
    let workers;
    onRequest = async (number) => {
      workers ??= workersOf(child.pid);
      await workers;
      if (number === moment) sleep(random.int(0, 3)).then(() => child.kill("SIGKILL"));
    };
    expect((await child).signal).toBe("SIGKILL");
    const [worker] = await workers;
    const state = async () =>
      (await execa("ps", ["-o", "stat=", "-p", String(worker)], { reject: false })).stdout;
    await vi.waitFor(async () => expect(await state()).toMatch(/^(Z.*)?$/), { timeout: 30_000 });
  }
  const repeated = await finish("killed");
  // A call is journalled as sent before it leaves, so the journal knows of every one that was in flight.
  const { usage } = await scratch.json("report", "killed");
  expect(repeated).toBeLessThanOrEqual(usage.reduce((sum, { unanswered }) => sum + unanswered, 0));
  expect(repeated).toBeLessThanOrEqual(KILLS * CONCURRENCY);
});

it("lets others read a run but not run it, and loses no reply to Ctrl-C", async () => {
  const child = start("interrupted");
  let meanwhile;
  onRequest = async (number) => {
    if (number < 40) return;
    meanwhile ??= Promise.all([
      scratch.tauloop("resume", "interrupted", "--yes"),
      scratch.json("report", "interrupted"),
    ]).then(async (seen) => {
      child.kill("SIGINT");
      await sleep(300);
      return seen;
    });
    await meanwhile;
  };
  const { exitCode, stdout } = await child;
  const [second, report] = await meanwhile;
  expect(second).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("Another tauloop process") });
  expect(report.run.running).toBe(true);
  expect([exitCode, JSON.parse(stdout).stopped.cause]).toEqual([3, "interrupted"]);
  expect(await finish("interrupted")).toBe(0);
});

it("goes on with a new worker when one dies, at no cost", async () => {
  const child = start("worker");
  onRequest = async (number) => {
    if (number === 50) for (const worker of await workersOf(child.pid)) process.kill(worker, "SIGKILL");
  };
  expect(resultsOf(JSON.parse((await child).stdout))).toEqual(undisturbed.results);
  expect(requests.length).toBe(undisturbed.requests.length);
});

it("stops when the store cannot grow, and resumes when it can", async () => {
  const limited = 'ulimit -f 3000; exec "$@"';
  const command = [process.execPath, TAULOOP_BIN, "run", config, "--id", "full", "--yes"];
  const { exitCode, stderr } = await execa("bash", ["-c", limited, "-", ...command], {
    cwd: scratch.path(),
    reject: false,
  });
  expect([exitCode, stderr]).toEqual([3, expect.stringContaining("Free some disk space")]);
  expect(await finish("full")).toBeLessThanOrEqual(CONCURRENCY);
});

it("adds trials on the record, but not on other data", async () => {
  cpSync(environment.dataDir, scratch.path("data"), {
    recursive: true,
    filter: (path) => !/airline|telecom|banking|results|voice/.test(path),
  });
  appendFileSync(scratch.path("data/tau2/domains/retail/policy.md"), "Be nice.");
  scratch.env.TAU2_DATA_DIR = scratch.path("data");
  const refused = await scratch.tauloop("resume", "clean", "--trials", "3", "--yes");
  delete scratch.env.TAU2_DATA_DIR;
  expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("The tau2 data changed") });

  const report = await scratch.json("resume", "clean", "--trials", "3", "--yes");
  expect(resultsOf(report).filter(({ trial }) => trial < 2)).toEqual(undisturbed.results);
  expect(report.coverage).toMatchObject({ planned: ids.length * 3, pending: 0 });
  expect(report.run.events).toContainEqual(expect.objectContaining({ type: "trials-added", trials: 3 }));
});
