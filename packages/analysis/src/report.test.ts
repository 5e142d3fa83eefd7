import { reportBlocks, runListBlocks } from "@tauloop/api/views";
import { addAnnotation } from "@tauloop/diagnosis";
import { toTerminal } from "@tauloop/render";
import { conversationThread, judgeThread } from "@tauloop/store";
import { expect, it } from "vitest";
import { buildReport, listRuns } from "./index.ts";
import { checkpoint, plantGrading, plantRun, role, temporaryStore } from "./planted-run.test-support.ts";

const store = temporaryStore();
const printed = (id, options) => toTerminal(reportBlocks(buildReport(store, id, options), options), {});

function answer(run, role, { model = "served", costUsd = 0.5, truncated = false } = {}) {
  const journal = store.calls.journal(run);
  const charge = { tokens: 15, costUsd: 0 };
  const thread = role === "judge" ? judgeThread("original", "0", 0) : conversationThread("0", 0);
  const usage = { inputTokens: 10, outputTokens: 5, cachedTokens: null, reasoningTokens: null, costUsd };
  journal.end(journal.begin({ run, thread, position: 0, requestHash: "h" }, role, charge), {
    ...{ state: "answered", charge, raw: "{}" },
    answer: { reply: { content: "Hi", toolCalls: [] }, usage, served: { model, host: null }, truncated },
  });
}

it("shows errors as coverage and bounds, never as zeros", () => {
  plantRun(store, "errors", ["PP", "PF", "PE", "G."]);
  const report = buildReport(store, "errors");
  expect(report.coverage).toEqual({
    planned: 8,
    passed: 4,
    failed: 1,
    executionErrors: 1,
    gradingErrors: 1,
    pending: 1,
  });
  expect(report.passHatK).toMatchObject([
    { k: 1, estimate: 2.5 / 3, bounds: [0.5, 0.875] },
    { k: 2, estimate: 0.5, tasksDropped: 2 },
  ]);
  expect(report.episodes[5]).toMatchObject({
    taskId: "2",
    trial: 1,
    status: "execution_error",
    reward: null,
  });
  expect(JSON.parse(JSON.stringify(report))).toEqual(report);
  expect(printed("errors")).toMatch(/3 of 8 planned episodes are ungraded.*tauloop resume errors/);
  expect(printed("errors")).toContain("execution error: HTTP 503");
  expect(printed("errors")).toContain("clustered by customer (3 tasks");
  expect(printed("errors")).toContain("the tasks are not the leaderboard's full 114");
  expect(report.provenance.leaderboardCaveats).toContain("the tasks are not its 114");
});

it("labels any judge but GPT-4.1 a variant, and never mixes gradings", () => {
  plantRun(store, "judged", ["P", "N"]);
  plantGrading(store, "judged", ["P", "P"], { id: "native", judge: role("gpt-4.1") });
  expect(buildReport(store, "judged")).toMatchObject({
    provenance: { judge: { model: "deepseek-v4", variant: true } },
    gradings: ["original", "native"],
    passHatK: [{ estimate: 0.5 }],
  });
  expect(printed("judged")).toMatch(/pass\^1 +50\.0%.*judge variant/);
  expect(printed("judged", { grading: "native" })).toMatch(/pass\^1 +100\.0%/);
  expect(printed("judged", { grading: "native" })).not.toContain("variant");
});

it("labels a score a rehearsal when a scripted judge decided it", () => {
  plantRun(store, "real", ["P"]);
  plantGrading(store, "real", ["P"], { id: "script", judge: { ...role("judge"), provider: "rehearsal" } });
  expect(buildReport(store, "real").provenance.labels).toEqual([]);
  expect(buildReport(store, "real", { grading: "script" }).provenance.labels).toEqual(["rehearsal"]);
});

it("averages a reward part over the tasks that it checks", () => {
  const unchecked = { definition: { id: "0", user_scenario: { instructions: "Say hello." } } };
  plantRun(store, "parts", ["P", "P", "N"], { task: [unchecked] });
  expect(buildReport(store, "parts").parts).toEqual([
    { part: "DB", episodes: 3, mean: 1 },
    { part: "NL_ASSERTION", episodes: 2, mean: 0.5 },
  ]);
});

it("counts agent faults apart, and says why", () => {
  plantRun(store, "faulty", ["P", "."]);
  const key = { taskId: "1", trial: 0 };
  const { ending, ...rest } = checkpoint();
  store.episodes.addCheckpoint("faulty", key, { ...rest, ending: { ...ending, fault: "empty-reply" } });
  store.grades.add("faulty", "original", key, {
    reward: 0,
    parts: {},
    verdicts: [],
    rewardInfo: "{}",
    rejectedReplies: [],
  });
  expect(buildReport(store, "faulty").agentFaults).toEqual({ "empty-reply": 1 });
  expect(printed("faulty")).toMatch(/empty reply \(1\).*retry or drop/);
});

it("warns of a changed model and of truncation, and leaves an unknown cost unknown", () => {
  plantRun(store, "served", ["P"]);
  answer("served", "agent", { model: "march" });
  answer("served", "agent", { model: "april", truncated: true });
  answer("served", "judge", { costUsd: null });
  store.runs.addEvent("served", { type: "caps-changed", caps: { maxCostUsd: 9 } });
  const report = buildReport(store, "served");
  expect(report.warnings).toEqual([
    expect.stringMatching(/changed.*march.*april/),
    expect.stringContaining("cut off"),
  ]);
  expect([report.costUsd, ...report.usage.map(({ costUsd }) => costUsd)]).toEqual([null, 1, null]);
  expect(printed("served")).toMatch(/Cost +unknown.*the rest cost \$1\.00/);
  expect(printed("served")).toContain("caps changed to maxCostUsd 9");
});

it("takes a reply that names no model for no change of model", () => {
  plantRun(store, "rejected", ["P"]);
  answer("rejected", "agent");
  answer("rejected", "agent", { model: null });
  const { warnings, provenance } = buildReport(store, "rejected");
  expect(warnings).toEqual([]);
  expect(provenance.agent.served).toEqual([{ model: "served", host: null, replies: 1 }]);
});

it("says that the cost leaves out a broken stream, and not a refusal, which is free", () => {
  plantRun(store, "broken", ["P"]);
  answer("broken", "agent");
  const journal = store.calls.journal("broken");
  const slot = { run: "broken", thread: conversationThread("0", 0), position: 1, requestHash: "h" };
  const reserved = { tokens: 900, costUsd: 2 };
  for (const charge of [reserved, { tokens: 0, costUsd: 0 }])
    journal.end(journal.begin(slot, "agent", reserved), { state: "failed", charge, error: "" });
  expect(buildReport(store, "broken").usage).toMatchObject([{ failed: 2, cutOff: 1, costUsd: 0.5 }]);
  expect(printed("broken")).toContain("The cost leaves out 1 failed call that may have been billed.");
});

it("shows the known part of a role's cost, and what it leaves out", () => {
  plantRun(store, "partly", ["P"]);
  for (const costUsd of [0.5, null, 0.25]) answer("partly", "agent", { costUsd });
  const { costUsd, usage } = buildReport(store, "partly");
  expect([costUsd, usage]).toMatchObject([null, [{ costUsd: null, knownCostUsd: 0.75, uncosted: 1 }]]);
  expect(printed("partly")).toMatch(/1 of the agent's replies; the rest cost \$0\.75/);
  expect(printed("partly")).toMatch(/at least \$0\.75.*The cost leaves out 1 of the agent's replies/s);
});

it("takes an import's $0 for tokens as unknown", () => {
  plantRun(store, "imported", ["."], { kind: "import", judge: null });
  const usage = { prompt_tokens: 100, completion_tokens: 10 };
  const messages = [
    { role: "assistant" },
    { role: "user", cost: 0.25, usage },
    { role: "assistant", cost: 0, usage },
  ];
  store.episodes.addCheckpoint("imported", { taskId: "0", trial: 0 }, checkpoint(messages));
  expect(buildReport(store, "imported").usage).toMatchObject([
    { role: "agent", inputTokens: 100, costUsd: null },
    { role: "user", costUsd: 0.25 },
  ]);
});

it("flags defective tasks and gives the do-nothing floor, leaving the score alone", () => {
  plantRun(store, "flagged", ["P", "P", "F", "F"], { task: [{ flags: ["idle-passes"] }] });
  expect(buildReport(store, "flagged")).toMatchObject({
    doNothingFloor: 0.25,
    passHatK: [{ estimate: 0.5 }],
  });
  expect(printed("flagged")).toContain("idle-passes, on task 0");
  expect(printed("flagged", { brief: true })).toContain("Doing nothing scores 25.0%");
  expect(printed("flagged", { brief: true })).not.toContain("✓");
});

it("gives a fork no score, and lists a search's runs only on request", () => {
  plantRun(store, "forked", ["PF"], { kind: "fork", provenance: { labels: ["fork"] } });
  plantRun(store, "searched", ["P"], { kind: "search" });
  expect(printed("forked")).not.toMatch(/pass\^|%/);
  expect(toTerminal(runListBlocks(listRuns(store)), {})).toMatch(/forked.*n\/a.*fork/);
  const ids = (options) => listRuns(store, options).map(({ id }) => id);
  expect(ids({ all: true })).toEqual([...ids(), "searched"]);
});

it("counts annotations, and claims nothing of episodes that are not diagnosed", () => {
  plantRun(store, "annotated", ["F", "P"]);
  addAnnotation(store, "annotated", { taskId: "0", trial: 0, author: "Ada", category: "wrong-write" });
  expect(printed("annotated")).toMatch(/1 episode annotated by Ada.*wrong-write/s);
  expect(printed("annotated")).toMatch(/irreversible actions +unknown.*tauloop diagnose annotated/s);
});

it("keeps a run's tags within the list's columns", () => {
  plantRun(store, "tagged", ["P"]);
  const tagged = { ...listRuns(store).find(({ id }) => id === "tagged"), tags: ["paper", "final"] };
  const [{ columns, rows }] = runListBlocks([tagged]);
  expect(rows[0]).toHaveLength(columns.length);
  expect(rows[0].join()).toContain("#paper #final");
});

it("does not let a stepped run pass for one of tau2's own agent", () => {
  plantRun(store, "stepped", ["PPPP"], { provenance: { labels: ["stepped"] } });
  expect(printed("stepped")).toMatch(/does not compare with the leaderboard's:.*a caller played the agent/);
});
