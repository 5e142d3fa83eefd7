import { toTerminal } from "@tauloop/render";
import { Scratch } from "@tauloop/testkit";
import { afterAll, expect, it } from "vitest";
import { diagnosisBlocks } from "./views/diagnosis.ts";
import { openWorkspace } from "./workspace.ts";

const scratch = new Scratch();
const workspace = await openWorkspace(scratch.path());
afterAll(() => workspace.close().then(() => scratch.remove()));
await workspace.init({ holdout: false });

const role = (model: string) => ({ provider: "rehearsal", model });
const run = (name: string, agent: string, more: object = {}) =>
  workspace.run(
    {
      ...{ name, tasks: { ids: [0, 6, 88] }, trials: 1, limits: { maxCalls: 5000 } },
      roles: { agent: role(agent), user: role("user"), judge: role("judge") },
      ...more,
    },
    { id: name, consent: true },
  );
await run("good", "reference");
await run("idle", "idle");
await run("idle-too", "idle", { seed: 2 });
const [{ cause }] = (await workspace.diagnose("idle")).episodes;

it("gives each failure a cause, and counts them in the report", async () => {
  expect(cause).toMatchObject({
    step: expect.any(Number),
    party: "agent",
    basis: expect.any(String),
    message: expect.any(String),
  });
  expect((await workspace.diagnose("good")).episodes.map((episode) => episode.cause)).toEqual([
    null,
    null,
    null,
  ]);
  expect((await workspace.diagnose("idle", { party: "user" })).episodes).toEqual([]);
  const { diagnosis, faultsSetAside } = await workspace.report("idle");
  expect(diagnosis.causes).toMatchObject({ parties: [{ party: "agent", episodes: 3 }], untraced: 0 });
  expect(faultsSetAside).toMatchObject({ episodes: 0, passHatK: [{ bounds: [0, 0] }] });
});

it("prints the most common cause first, then three examples with different causes", async () => {
  const { episodes, ...diagnosis } = await workspace.diagnose("idle");
  const many = ["a", "a", "a", "b", "b", "c", "d"].map((pattern, trial) => ({
    ...episodes[0],
    trial,
    cause: { ...cause, pattern },
  }));
  const printed = (all) =>
    toTerminal(diagnosisBlocks({ ...diagnosis, episodes: many }, { all, detailed: false }), {});
  expect(printed(false)).toMatch(/3 episodes: 0 passed, 3 failed\. The most common cause.*\nCauses\n/s);
  expect(printed(false).match(/trial \d/g)).toEqual(["trial 0", "trial 3", "trial 5"]);
  expect(printed(false).split("\nNext\n")[1].trim().split("\n")).toHaveLength(3);
  expect(printed(true).match(/trial \d/g)).toHaveLength(7);
});

it("finds patterns across runs, and the tasks that every agent fails alike", async () => {
  const { patterns, commonFailures } = await workspace.patterns(["idle", "idle-too"]);
  const gains = patterns.flatMap(({ runs }) =>
    runs.filter((one) => one.run === "idle").map(({ mostGain }) => mostGain),
  );
  expect(gains.reduce((sum, gain) => sum + gain)).toBeCloseTo(1);
  expect(patterns[0].examples[0]).toMatchObject({ run: "idle", trial: 0 });
  expect(commonFailures.map(({ taskId }) => taskId)).toEqual(["0", "6", "88"]);
  expect((await workspace.patterns(["idle", "good"])).commonFailures).toEqual([]);
});

it("shows in a comparison which patterns were mended, and which brought", async () => {
  const [{ patterns: better }] = (await workspace.compare("idle", "good")).comparisons;
  const [{ patterns: worse }] = (await workspace.compare("good", "idle")).comparisons;
  expect(better.mended.flatMap(({ tasks }) => tasks).sort()).toEqual(["0", "6", "88"]);
  expect([better.brought, worse.mended]).toEqual([[], []]);
  expect(worse.brought[0]).toMatchObject({ party: "agent", pattern: better.mended[0].pattern, baseline: 0 });
});

it("starts a fork at the cause, or where a person has put it, and measures the two against each other", async () => {
  const start = async (task: string) => (await workspace.fork("idle-too", task, { dryRun: true })).fork.step;
  expect(await start("0")).toBe(cause.step);
  await workspace.annotate("idle-too", "0", { author: "Test Reviewer", causeStep: 1, causeParty: "user" });
  await workspace.annotate("idle-too", "6", { author: "Test Reviewer", acceptCause: true });
  expect(await start("0")).toBe(1);
  const half = { episodes: 2, rate: 0.5, interval: [expect.any(Number), expect.any(Number)] };
  expect((await workspace.agreement("idle-too")).causes).toEqual([
    { source: "traced", step: half, party: half },
  ]);
  await expect(
    workspace.annotate("good", "0", { author: "Test Reviewer", acceptCause: true }),
  ).rejects.toThrow("no traced cause");
});

it("forks at the call when a person points at its result, and at the traced cause when they name no turn", async () => {
  const start = async (run: string, causeStep: number) => {
    await workspace.annotate(run, "88", { author: "Test Reviewer", causeStep, causeParty: "agent" });
    return (await workspace.fork(run, "88", { dryRun: true })).fork.step;
  };
  const result = (await workspace.show("good", "88")).messages.findIndex(({ role }) => role === "tool");
  expect(await start("good", result)).toBe(result - 1);
  expect(await start("idle", 0)).toBe((await workspace.diagnose("idle")).episodes[2].traced.step);
});

it("traces Airline's and Telecom's failures, and puts what the user was never asked to do down to the agent", async () => {
  await run("air", "idle", { domain: "airline", tasks: { ids: [11] } });
  await run("phone", "idle", {
    domain: "telecom",
    tasks: { ids: ["[mobile_data_issue]data_mode_off|data_usage_exceeded[PERSONA:None]"] },
  });
  const { patterns } = await workspace.patterns(["air", "phone"]);
  expect(patterns.flatMap(({ party, runs }) => runs.map((one) => [one.run, party]))).toEqual([
    ["air", "agent"],
    ["phone", "agent"],
  ]);
});

it("follows a person's correction in every count, bound and pattern, until it is withdrawn", async () => {
  await run("ruled", "idle");
  const rule = (author: string, said: object) => workspace.annotate("ruled", "0", { author, ...said });
  await rule("Test Reviewer", { causeStep: 1, causeParty: "task" });
  await rule("Second Reviewer", { causeStep: 1, causeParty: "user" });
  const { findings } = await workspace.show("ruled", "0");
  await rule("Test Reviewer", { reject: findings.map(({ id }) => id) });

  const { diagnosis, faultsSetAside } = await workspace.report("ruled");
  expect(diagnosis.causes.parties).toContainEqual({ party: "user", episodes: 1 });
  expect(diagnosis.categories).toContainEqual(
    expect.objectContaining({ category: "missing-write", episodes: 2 }),
  );
  expect(faultsSetAside).toMatchObject({ episodes: 1, passHatK: [{ bounds: [0, 1 / 3] }] });
  const { episodes, patterns } = await workspace.diagnose("ruled", { party: "user" });
  expect(episodes).toMatchObject([
    { cause: { step: 1, ruledBy: "Second Reviewer" }, traced: { party: "agent" }, setAside: true },
  ]);
  expect(patterns).toContainEqual(expect.objectContaining({ party: "user", episodes: 1 }));

  for (const author of ["Test Reviewer", "Second Reviewer"]) await rule(author, { retract: true });
  expect((await workspace.report("ruled")).faultsSetAside.episodes).toBe(0);
});
