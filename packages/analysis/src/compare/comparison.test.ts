import { comparisonBlocks } from "@tauloop/api/views";
import { toTerminal } from "@tauloop/render";
import { expect, it } from "vitest";
import { compareRuns } from "../index.ts";
import { plantGrading, plantRun, role, temporaryStore } from "../planted-run.test-support.ts";

const store = temporaryStore();

let planted = 0;
function run(letters, planting) {
  const id = `run-${planted++}`;
  plantRun(store, id, [...letters], planting);
  return id;
}
const pair = (names, options) => compareRuns(store, names, options).comparisons[0];
const [weak, strong] = [run("FFFFFFPP"), run("PPPPPPPP")];

it("gives a verdict either way when only the agent differs", () => {
  const result = pair([weak, strong]);
  expect(result).toMatchObject({ verdict: "higher", difference: 0.75, p: 1 / 32, broken: [], forced: false });
  expect(result.fixed.map(({ id }) => id)).toEqual([..."012345"]);
  expect(result.differences.map(({ aspect }) => aspect)).toEqual(["agent"]);
  expect(pair([strong, weak]).verdict).toBe("lower");
  expect(toTerminal(comparisonBlocks(compareRuns(store, [weak, strong])), {})).not.toMatch(/improve/i);
});

it("is inconclusive when the gap does not survive the ungraded episodes", () => {
  const gappy = run("PPPPPPE.");
  expect(pair([weak, gappy])).toMatchObject({
    ...{ verdict: "inconclusive", p: 1 / 32, bounds: [0.5, 0.75] },
    sentence: expect.stringContaining("unfavourable reading"),
  });
  expect(pair([gappy, weak]).verdict).toBe("inconclusive");
});

it("claims no power for episodes that are not graded", () => {
  const gain = (trials) => pair([run(Array(40).fill("PF")), run(Array(40).fill(trials))]).detectableGain;
  expect(gain("P.")).toBeGreaterThan(gain("PF"));
});

it("keeps a verdict that does survive them", () => {
  expect(pair([run("F".repeat(12)), run(`${"P".repeat(11)}G`)]).verdict).toBe("higher");
});

it("counts a customer's tasks once", () => {
  const task = [..."aaabbbcd"].map((customer) => ({ customer }));
  const result = pair([run("FFFFFFPP", { task }), run("PPPPPPPP", { task })]);
  expect(result).toMatchObject({
    verdict: "inconclusive",
    sentence: expect.stringContaining("only 2 customers"),
  });
});

it("adjusts for several candidates", () => {
  const result = pair([weak, strong, run("FFFFFFPF")]);
  expect(result).toMatchObject({
    verdict: "inconclusive",
    adjustedP: 1 / 16,
    sentence: expect.stringContaining("the adjustment for several candidates"),
  });
});

const protocol = { seed: 300, maxSteps: 200, maxErrors: 10, policyHash: "p", userGuidelinesHash: "g" };
it.each([
  ["user simulator", { provenance: { user: role("another") } }],
  ["grader", { judge: role("gpt-4.1") }],
  ["protocol", { provenance: { protocol: { ...protocol, maxSteps: 30 } } }],
  ["data", { provenance: { protocol: { ...protocol, policyHash: "edited" } } }],
  ["tau2 build", { provenance: { build: { kind: "managed", version: "26.3", hash: "m" } } }],
  ["task set", { task: [{ definition: { id: "0", user_scenario: { instructions: "Other." } } }] }],
])("withholds the verdict when the %s differs, unless forced", (aspect, planting) => {
  const names = [weak, run("PPPPPPPP", planting)];
  expect(pair(names)).toMatchObject({ verdict: "none", sentence: expect.stringContaining(`(${aspect})`) });
  expect(pair(names, { force: true })).toMatchObject({
    verdict: "higher",
    forced: true,
    sentence: expect.stringContaining("forced"),
  });
});

it("lists another seed, and still gives a verdict", () => {
  const result = pair([weak, run("PPPPPPPP", { provenance: { protocol: { ...protocol, seed: 1 } } })]);
  expect(result.verdict).toBe("higher");
  expect(result.differences).toContainEqual(expect.objectContaining({ what: "seed", confounds: false }));
});

it("minds unknown judges only where a judge counts", () => {
  const imports = (judge) => ["FFFFFF", "PPPPPP"].map((letters) => run(letters, { kind: "import", judge }));
  expect(pair(imports(null)).verdict).toBe("higher");
  expect(pair(imports(role(null))).verdict).toBe("none");
});

it("compares the gradings that are named", () => {
  const other = run("PPPPPPPP", { judge: role("gpt-4.1") });
  plantGrading(store, other, [..."PPPPPPPP"], { id: "same", judge: role("deepseek-v4") });
  expect(pair([weak, `${other}:same`]).verdict).toBe("higher");
});

it.each(["rehearsal", "outcome-selected"])("gives a run labelled %s no verdict, even by force", (label) => {
  const result = pair([weak, run("PPPPPPPP", { provenance: { labels: [label] } })], { force: true });
  expect(result).toMatchObject({ verdict: "none", difference: 0.75 });
});

it("gives no verdict on tasks that were picked from a run's failures or passes, even by force", () => {
  const forced = (...letters) =>
    pair(
      letters.map((one) => run(one)),
      { force: true },
    );
  const failures = `${"F".repeat(9)}P${"P".repeat(20)}`;
  expect(forced(failures, "P".repeat(10))).toMatchObject({
    verdict: "none",
    sentence: expect.stringContaining("failed 9 of the 10 that are shared, and 0 of its other 20"),
  });
  expect(forced("P".repeat(10), failures).verdict).toBe("none");
  expect(forced("P".repeat(10) + "F".repeat(10), "F".repeat(10)).verdict).toBe("none");
  expect(forced("FFFP".repeat(8), "P".repeat(10)).verdict).toBe("higher");
  expect(forced("F".repeat(30), "P".repeat(10)).verdict).toBe("higher");
});

it("offers --force only where it gives a verdict", () => {
  const shown = (...names) => toTerminal(comparisonBlocks(compareRuns(store, names)), {});
  expect(shown(weak, run("PPPPPPP"))).toContain("--force");
  expect(shown(weak, run("PPPPPPP", { provenance: { labels: ["rehearsal"] } }))).not.toContain("--force");
  expect(shown(run("F".repeat(8) + "P".repeat(20)), strong)).not.toContain("--force");
});

it("refuses minted against native, forks, and too large a k", () => {
  expect(() => pair([weak, run("PP", { provenance: { labels: ["minted"] } })], { force: true })).toThrow(
    "minted",
  );
  expect(() => pair([weak, run("PP", { kind: "fork" })])).toThrow("fork");
  expect(() => pair([weak, strong], { k: 2 })).toThrow("needs 2 trials");
});

it("names a helper that only one run has, and counts its cost as the agent's", () => {
  const helped = run("PP", { provenance: { helpers: { critic: role("fussy") } } });
  const [journal, charge] = [store.calls.journal(helped), { tokens: 2, costUsd: 1 }];
  for (const [position, caller] of ["agent", "helpers.critic"].entries()) {
    const call = journal.begin(
      { run: helped, thread: "episode/0/0", position, requestHash: "" },
      caller,
      charge,
    );
    const answer = {
      reply: { content: "", toolCalls: [] },
      usage: { inputTokens: 1, outputTokens: 1, costUsd: 1 },
      served: { model: null, host: null },
      truncated: false,
    };
    journal.end(call, { state: "answered", charge, answer, raw: "{}" });
  }
  const plain = run("PP");
  for (const names of [
    [plain, helped],
    [helped, plain],
  ]) {
    const { rows } = comparisonBlocks(compareRuns(store, names)).at(-1);
    expect(new Map(rows).get("Helper critic")).toMatch(new RegExp(`${helped}: fussy on local`));
    expect(new Map(rows).get("Helper critic")).toContain(`${plain}: none`);
  }
  expect(compareRuns(store, [plain, helped]).runs.map((one) => one.agentCostUsd)).toEqual([null, 1]);
});
