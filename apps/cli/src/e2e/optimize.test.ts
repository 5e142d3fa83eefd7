import { existsSync } from "node:fs";
import { scenarioText } from "@tauloop/core";
import { asksForRewrite } from "@tauloop/harness";
import { Scratch, startEndpoint } from "@tauloop/testkit";
import { afterAll, beforeAll, expect, it } from "vitest";
import { catalogue } from "./world.ts";

const scratch = new Scratch();
const endpoint = await startEndpoint(catalogue);
const CONCURRENCY = 4;

function config(name, provider, overrides = {}) {
  const role = (model) => ({ provider, model });
  return scratch.write(`configs/${name}.yaml`, {
    name,
    tasks: { ids: [2, 36, 44, 45, 47, 70, 108] },
    trials: 1,
    providers: { local: { baseUrl: endpoint.url } },
    roles: {
      agent: role("careless"),
      user: role("user"),
      judge: role("judge"),
      optimizer: role("optimizer"),
    },
    limits: { maxCalls: 10_000, concurrency: CONCURRENCY },
    optimize: { rounds: 6, minibatch: 4, trials: 2, validationShare: 0.3 },
    ...overrides,
  });
}

let rehearsed, loggedByRehearsal;
beforeAll(async () => {
  await scratch.json("init");
  rehearsed = await scratch.json("optimize", config("planted", "rehearsal"));
  loggedByRehearsal = scratch.filesContaining("optimisation", "holdout");
});
afterAll(async () => {
  await endpoint.close();
  scratch.remove();
});

it("repairs three planted faults, in a rehearsal that leaves the ledger alone", async () => {
  expect(scratch.read("candidates/planted/skills/item-ids/SKILL.md")).toMatch(
    /load: before.*check each item/s,
  );
  const instruction = scratch.read("candidates/planted/instruction.md");
  for (const lesson of ["Never say that a change is done", "answer every question"]) {
    expect(instruction).toContain(lesson);
  }
  expect(rehearsed.remeasured.comparisons[0].difference).toBeGreaterThan(0);
  const [fresh, again] = rehearsed.remeasured.runs.map(({ provenance }) => provenance.protocol.seed);
  expect(again).toBe(fresh);
  expect((await scratch.json("report", rehearsed.lineage[0].run)).provenance.protocol.seed).not.toBe(fresh);
  expect(rehearsed.labels).toContain("rehearsal");
  expect(rehearsed.winner.identity.customers).toHaveLength(6);
  expect(loggedByRehearsal).toEqual([]);
});

it("repairs none when findings and diffs are withheld", async () => {
  const optimize = { rounds: 2, minibatch: 4, trials: 1, evidence: ["transcripts"] };
  const blind = await scratch.json("optimize", config("blind", "rehearsal", { optimize }));
  expect(blind.rounds.map(({ outcome }) => outcome)).toEqual(["lost", "lost"]);
  expect(blind).toMatchObject({ winner: null, gain: false, handover: null });
  expect(existsSync(scratch.path("candidates/blind"))).toBe(false);
});

it("ends alike when capped, killed and resumed, and shows the optimiser feedback tasks only", async () => {
  const file = config("broken", "local");
  expect((await scratch.tauloop("optimize", file)).exitCode).toBe(2);
  expect(await scratch.json("optimize", file, "--dry-run")).toMatchObject({
    dryRun: true,
    split: rehearsed.split,
  });
  expect(endpoint.counts.agent).toBe(0);

  const [requests, rewrites] = [[], []];
  let running;
  endpoint.intercept = ({ request }) => {
    if (asksForRewrite(request)) rewrites.push(JSON.stringify(request));
    if (requests.push(request) === Math.round(0.7 * rehearsed.spent.calls)) running.kill("SIGKILL");
  };
  const capped = await scratch.json("optimize", file, "--yes", "--max-calls", "100");
  expect([capped.stopped.cause, requests.length]).toEqual(["cap", 100]);
  expect(scratch.filesContaining("optimisation", "holdout")).toHaveLength(1);
  running = scratch.tauloop("optimize", "--resume", "broken", "--max-calls", "10000", "--yes");
  expect((await running).signal).toBe("SIGKILL");
  const resumed = await scratch.json("optimize", file, "--id", "broken", "--yes");
  expect(resumed.winner.identity.hash).toBe(rehearsed.winner.identity.hash);
  expect(resumed.rounds).toEqual(rehearsed.rounds);
  expect(requests.length - rehearsed.spent.calls).toBeLessThanOrEqual(CONCURRENCY);

  const shown = rewrites.join();
  const feedback = catalogue.tasks.filter(({ id }) => resumed.split.feedback.includes(id));
  const others = catalogue.tasks.filter(
    ({ customer }) => !feedback.some((task) => task.customer === customer),
  );
  expect(feedback.some(({ customer }) => shown.includes(customer))).toBe(true);
  const secrets = others.flatMap((task) => [
    task.customer,
    scenarioText(task).slice(0, 60),
    ...catalogue.database.tables.users[task.customer].orders,
  ]);
  expect(secrets.filter((secret) => shown.includes(secret))).toEqual([]);
});

it("hands its candidate to freeze and assess, and takes no held-out run back", async () => {
  await scratch.json(...rehearsed.handover.next.split(" ").slice(1));
  const { exitCode, stdout } = await scratch.tauloop("assess", "planted", "--yes");
  expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/rehearsal/i)]);

  const fed = await scratch.tauloop("optimize", config("fed", "rehearsal"), "--from", "planted.candidate");
  expect([fed.exitCode, fed.stderr]).toEqual([2, expect.stringContaining("no development run")]);
  const reserved = await scratch.tauloop(
    "optimize",
    config("all", "rehearsal", { tasks: { split: "base" } }),
  );
  expect([reserved.exitCode, reserved.stderr]).toEqual([2, expect.stringContaining("reserved")]);
});
