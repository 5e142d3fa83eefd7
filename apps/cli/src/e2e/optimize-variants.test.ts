import { Scratch } from "@tauloop/testkit";
import { afterAll, beforeAll, expect, it } from "vitest";

const scratch = new Scratch();
const role = (model) => ({ provider: "rehearsal", model });
const config = (variants) =>
  scratch.write("configs/trial.yaml", {
    name: "trial",
    tasks: { ids: [15, 75] },
    trials: 1,
    roles: { agent: role("careless"), user: role("user") },
    limits: { maxCalls: 30 },
    variants,
  });

let outcome;
beforeAll(async () => {
  await scratch.json("init");
  await scratch.json("candidate", "new", "candidates/guard", "--scaffold", "guarded");
  await scratch.json(
    "candidate",
    "new",
    "candidates/mine",
    "--scaffold",
    "own",
    "--parent",
    "candidates/careful",
  );
  const scaffold = "candidates/mine/scaffold.ts";
  scratch.write(scaffold, `console.log("Logged by the scaffold.");\n${scratch.read(scaffold)}`);
  const file = config([
    { name: "guard", candidate: "../candidates/guard" },
    { name: "both", candidate: "../candidates/mine", agent: role("reference") },
  ]);
  const capped = await scratch.tauloop("run", file, "--json");
  const { stdout, stderr } = await scratch.tauloop("resume", "trial", "--max-calls", "1000", "--json");
  outcome = { capped, resumed: JSON.parse(stdout), stderr };
});
afterAll(() => scratch.remove());

it("runs variants on one budget and the same seeds, resumes them together, and compares them", () => {
  const { capped, resumed } = outcome;
  expect([capped.exitCode, JSON.parse(capped.stdout).stopped.cause]).toEqual([3, "cap"]);
  expect(resumed.coverage).toMatchObject({ planned: 6, pending: 0, executionErrors: 0 });
  expect(resumed.runs.map(({ provenance }) => [provenance.agent.model, provenance.protocol.seed])).toEqual([
    ["careless", 300],
    ["careless", 300],
    ["reference", 300],
  ]);
  expect(resumed.comparisons.map(({ candidate }) => candidate)).toEqual(["trial-guard", "trial-both"]);
});

it("counts every model's episodes in its progress, and warns of no change of model", () => {
  expect(outcome.stderr).toContain("6/6 episodes");
  expect(outcome.stderr).not.toContain("serving the agent");
});

it("sends what a scaffold logs to standard error, which leaves --json whole", () => {
  expect(outcome.stderr).toContain("Logged by the scaffold.");
});

it("says when a variant changes more than one thing", () => {
  expect(outcome.resumed.variants[0].changes).toEqual(["scaffold"]);
  const warning = expect.stringContaining(
    "both changes more than one thing (model, instruction, skills, scaffold)",
  );
  expect(outcome.resumed.warnings).toEqual([warning]);
  expect(outcome.capped.stderr).toContain("more than one thing");
});

it("shows in the episode that guarded stopped an unconfirmed write", async () => {
  const unconfirmed = async (run) =>
    (await scratch.json("diagnose", run)).episodes.filter(({ findings }) =>
      findings.some(({ category }) => category === "unconfirmed-write"),
    );
  const [{ taskId, trial }] = await unconfirmed("trial");
  expect(await unconfirmed("trial-guard")).toEqual([]);
  const { stdout } = await scratch.tauloop("show", "trial-guard", taskId, String(trial));
  expect(stdout).toMatch(/has not\s+confirmed/);
});

it("refuses every bad variant before running any", async () => {
  const file = config([
    { name: "a", candidate: "nowhere" },
    { name: "b", agent: { provider: "nobody", model: "m" } },
  ]);
  const { exitCode, stderr } = await scratch.tauloop("plan", file);
  expect([exitCode, stderr]).toEqual([
    2,
    expect.stringMatching(/No such candidate.*variants\.1\.agent\.provider/s),
  ]);
});
