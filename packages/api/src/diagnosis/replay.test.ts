import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { type Plant, plantedWorkspace } from "./planted.test-support.ts";

const consent = true;
const TASKS = {
  retail: "16",
  telecom:
    "[mobile_data_issue]airplane_mode_on|bad_network_preference|data_mode_off|data_saver_mode_on[PERSONA:Hard]",
};
const worlds = {
  retail: await plantedWorkspace("retail", TASKS.retail),
  telecom: await plantedWorkspace("telecom", TASKS.telecom),
};
const { workspace, endpoint, plant, config, scratch } = worlds.retail;
const sharp: Plant = { speaker: "agent", nth: 1, rates: [0.7, 0] };
const calls = () => endpoint.counts.agent + endpoint.counts.user;
const replayOf = async (run: string, options = {}, on = workspace) =>
  (await on.diagnose(run, { replay: true, consent, ...options })).episodes[0].replay;
const forksOf = async (job: string) =>
  (await workspace.runs({ all: true })).runs.filter(({ id }) => id.startsWith(job));

describe.each(["retail", "telecom"] as const)("in %s", (domain) => {
  const world = worlds[domain];
  it.each(["agent", "user"] as const)("finds a step planted in the %s's words", async (speaker) => {
    const step = await world.plant(speaker, { ...sharp, speaker, reworded: true });
    const replay = await replayOf(speaker, {}, world.workspace);
    expect(replay).toMatchObject({ outcome: "found", step, speaker, after: { passed: 0 }, finished: true });
    expect(replay.before.passed).toBeGreaterThan(0);
    expect(replay.after.graded).toBeGreaterThan(1);
  });

  it.runIf(process.env.TAULOOP_SLOW_TESTS).each([
    [0.7, 0, 0.8],
    [0.6, 0.1, 0.35],
  ])(
    "finds steps at which the pass rate falls from %d to %d",
    { timeout: 3_600_000 },
    async (before, after, least) => {
      const tally = { right: 0, wrong: 0, plants: 20 };
      for (let seed = 0; seed < tally.plants; seed++) {
        const [id, speaker] = [`slow-${before}-${seed}`, seed % 2 ? "agent" : "user"] as const;
        const step = await world.plant(id, {
          speaker,
          nth: seed % 3,
          rates: [before, after],
          reworded: true,
          seed,
        });
        const replay = await replayOf(id, {}, world.workspace);
        expect(step).toBeGreaterThan(0);
        expect(replay.steps.reduce((sum, { graded }) => sum + graded, 0)).toBeLessThanOrEqual(32);
        if (replay.outcome === "found") tally[replay.step === step ? "right" : "wrong"]++;
      }
      console.log(domain, before, after, tally);
      // These bounds allow for the chance in twenty plants. The simulation beside the posterior tests the rates.
      expect(tally.right / tally.plants).toBeGreaterThanOrEqual(least);
      expect(tally.wrong).toBeLessThanOrEqual(3);
    },
  );
});

it("is planned, stops at its cap, goes on, and then costs nothing", async () => {
  const step = await plant("capped", sharp);
  const start = calls();
  const preview = await workspace.diagnose("capped", { replay: true, dryRun: true });
  expect(preview).toMatchObject({ mostContinuations: 32, failures: [{ taskId: "16", trial: 0 }] });
  await expect(workspace.diagnose("capped", { replay: true })).rejects.toMatchObject({
    code: "consent-needed",
  });
  expect(calls()).toBe(start);

  const { replayJob, episodes } = await workspace.diagnose("capped", { replay: true, consent, maxCalls: 25 });
  expect(replayJob).toMatchObject({ unfinished: 1, stopped: { cap: "maxCalls" } });
  expect(episodes[0].replay).toMatchObject({ outcome: "undecided", step: null, finished: false });
  expect(calls() - start).toBeLessThanOrEqual(25);
  await expect(workspace.resume(replayJob.id)).rejects.toThrow("diagnose --replay");

  const found = await replayOf("capped");
  expect(found).toMatchObject({ outcome: "found", step, ungraded: 0 });
  const spent = calls();
  await workspace.rename("capped", "renamed");
  expect(await replayOf("renamed", { consent: false })).toEqual(found);
  expect((await workspace.diagnose("renamed")).episodes[0].replay).toEqual(found);
  expect(calls()).toBe(spent);

  expect((await workspace.runs()).runs.filter(({ kind }) => kind !== "run" && kind !== "import")).toEqual([]);
  expect((await workspace.fork("renamed", "16", { list: true })).forks).toEqual([]);
  expect((await forksOf(replayJob.id)).length).toBeGreaterThan(1);
  await workspace.remove("renamed", { consent });
  expect(await forksOf(replayJob.id)).toEqual([]);
});

it("starts forks and pairs at the decisive step, unless a person has ruled", async () => {
  const step = await plant("paired", { ...sharp, rates: [0.8, 0] });
  const start = async () => (await workspace.fork("paired", "16", { dryRun: true })).fork.step;
  expect(await start()).not.toBe(step);
  expect(await replayOf("paired")).toMatchObject({ step });
  expect(await start()).toBe(step);
  const out = scratch.path("pairs.jsonl");
  await workspace.export("paired", { format: "dpo", out, includeUnapproved: true, consent });
  const pairs = readFileSync(out, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).tauloop);
  expect(pairs).toContainEqual(expect.objectContaining({ step, rejected: { run: "paired", trial: 0 } }));
  await workspace.annotate("paired", "16", { author: "Test Reviewer", causeStep: 1, causeParty: "user" });
  expect(await start()).toBe(1);
});

it("gives each continuation its own seed, and counts errors as neither passes nor failures", async () => {
  await plant("hopeless", { ...sharp, rates: [0, 0] });
  const playing = endpoint.intercept;
  const seeds = new Set();
  endpoint.intercept = (exchange) =>
    exchange.role === "user" ? { content: "", toolCalls: [] } : playing(exchange);
  const broken = await workspace.diagnose("hopeless", { replay: true, consent });
  expect(broken.episodes[0].replay).toMatchObject({
    outcome: "undecided",
    steps: [],
    ungraded: 3,
    finished: false,
  });
  expect(broken.replayJob.firstError).toContain("replied with nothing");

  endpoint.intercept = (exchange) => {
    seeds.add(exchange.request.seed);
    return playing(exchange);
  };
  const replay = await replayOf("hopeless");
  expect(replay).toMatchObject({ outcome: "always-fails", step: null, speaker: null, ungraded: 0 });
  seeds.delete(undefined);
  expect(seeds.size).toBe(replay.steps.reduce((sum, { graded }) => sum + graded, 0));
});

it("replays an import under a config", async () => {
  const step = await plant("exported", { ...sharp, speaker: "user" });
  const out = scratch.path("results.json");
  await workspace.export("exported", { format: "tau2", out, consent });
  await workspace.import(out, { id: "imported", consent });
  await expect(replayOf("imported")).rejects.toThrow("--config");
  expect(await replayOf("imported", { config: config() })).toMatchObject({ step, speaker: "user" });
});

it("names no step if the same conversation now passes, since then the grading differs", async () => {
  endpoint.intercept = undefined;
  const out = scratch.path("misgraded.json");
  await workspace.export("good", { format: "tau2", out, consent });
  const results = JSON.parse(readFileSync(out, "utf8"));
  results.simulations[0].reward_info = { reward: 0, reward_basis: ["DB"], reward_breakdown: { DB: 0 } };
  await workspace.import(scratch.write("misgraded.json", results), { id: "misgraded", consent });
  const replay = await replayOf("misgraded", { config: config() });
  expect(replay).toMatchObject({ outcome: "undecided", doubt: "grading", step: null, finished: true });
});

describe("with an agent's own code", () => {
  const runWith = (id: string, body: string) => {
    scratch.write(
      `${id}/agent.py`,
      `def respond(turn):\n${body}\n    return turn.call_model(turn.messages)\n`,
    );
    return plant(id, { ...sharp, nth: 2, rates: [1, 0] }, { candidate: scratch.path(id) });
  };

  it.runIf(process.env.TAULOOP_SLOW_TESTS)("finds the planted step", async () => {
    const step = await runWith("forgetful", "");
    expect(await replayOf("forgetful")).toMatchObject({ outcome: "found", step, doubt: null });
  });

  it("names no step if the code cannot begin midway", async () => {
    await runWith(
      "mindful",
      `    if len(turn.messages) == 3:\n        turn.memory["plan"] = "Help."\n    turn.record(turn.memory["plan"])`,
    );
    expect(await replayOf("mindful")).toMatchObject({
      outcome: "undecided",
      doubt: "memory",
      finished: true,
    });
  });
});

it("gives a lone fork other seeds than its source, so that a control does not repeat the failure", async () => {
  const seeds = new Set();
  endpoint.intercept = ({ role, request }) => void (role === "agent" && seeds.add(request.seed));
  await workspace.run(config(), { id: "seeded", consent });
  await workspace.fork("seeded", "16", { step: 2, times: 1, consent });
  expect(seeds.size).toBe(2);
});
