import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Scratch } from "@tauloop/testkit";
import { afterAll, expect, it, onTestFinished, vi } from "vitest";
import { openWorkspace } from "../workspace.ts";

const scratch = new Scratch();
const workspace = await openWorkspace(scratch.path());
afterAll(() => workspace.close().then(() => scratch.remove()));
await workspace.init({ holdout: false });

const role = (model: string) => ({ provider: "rehearsal", model });
const roles = { agent: role("careless"), user: role("user"), judge: role("judge") };
const config = { name: "base", tasks: { ids: [0, 6, 16, 88] }, trials: 2, limits: { maxCalls: 5000 }, roles };
await workspace.run(config, { id: "base" });
const failed = (await workspace.diagnose("base")).episodes.filter(({ status }) => status === "failed");

function candidateWith(name: string, files: Record<string, string>): string {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(join(scratch.path(name), file, ".."), { recursive: true });
    writeFileSync(join(scratch.path(name), file), text);
  }
  return scratch.path(name);
}
const careful = candidateWith("careful", {
  "instruction.md": "Check each item. Never say that a change is done until it is. Answer every question.",
});

it("continues every failure with and without a candidate, as one job that resumes and is paid for once", async () => {
  const options = { candidate: careful, times: 2 };
  const preview = await workspace.forkFailures("base", { ...options, dryRun: true });
  expect(preview.mostContinuations).toBe(4 * failed.length);
  const capped = await workspace.forkFailures("base", { ...options, maxCalls: 10 });
  expect(capped).toMatchObject({ stopped: { cap: "maxCalls" }, bill: { calls: 10 } });
  expect(capped.unfinished).toBeGreaterThan(0);
  expect(capped.failures.filter(({ finished }) => !finished)).toHaveLength(capped.unfinished);

  const result = await workspace.forkFailures("base", options);
  expect(result).toMatchObject({ id: capped.id, unfinished: 0, stopped: null });
  expect(result.labels).toContain("outcome-selected");
  expect(result.failures).toMatchObject(failed.map(({ taskId, trial }) => ({ taskId, trial })));
  const passes = (side: string) => result.failures.reduce((sum, row) => sum + row[side].coverage.passed, 0);
  expect(passes("candidate")).toBeGreaterThan(passes("control"));
  expect(result.bill.sharedReplies).toBeGreaterThan(0);
  expect(await workspace.forkFailures("base", options)).toEqual(result);
  expect((await workspace.runs()).runs.map(({ id }) => id)).toEqual(["base"]);
});

it("chooses failures by their pattern, and leaves out only what a person or the records set aside", async () => {
  await workspace.run(config, { id: "ruled" });
  const chosen = async (pattern?: string) =>
    (await workspace.forkFailures("ruled", { candidate: careful, times: 3, pattern, dryRun: true })).failures;
  const [{ taskId, trial, cause }] = failed;
  const alike = failed.filter((episode) => episode.cause.pattern === cause.pattern);
  expect(await chosen(cause.pattern.toUpperCase())).toHaveLength(alike.length);
  const suggest = { ...config, roles: { ...roles, analyst: role("analyst") } };
  const [{ categories }] = (await workspace.diagnose("ruled", { suggest })).suggested;
  expect(await chosen(categories[0].category)).toHaveLength(categories[0].episodes);
  await expect(chosen("no such pattern")).rejects.toMatchObject({ code: "no-evidence" });
  await workspace.annotate("ruled", taskId, {
    trial,
    author: "Test Reviewer",
    causeStep: 1,
    causeParty: "user",
  });
  expect(await chosen()).toHaveLength(failed.length - 1);
});

it("starts where a check would act, or else at the cause, where a check that never acts costs nothing", async () => {
  const check = (tool: string) =>
    candidateWith(tool, {
      "skills/look/SKILL.md": `---\nname: look\ndescription: Looking again.\nload: before\ntools: [${tool}]\n---\nLook again.\n`,
    });
  const [{ name: tool }] = failed.flatMap(({ state }) => state.writes);
  const acting = await workspace.forkFailures("base", { candidate: check(tool), times: 1 });
  const rows = acting.failures.filter(({ reason }) => reason === "the candidate acts");
  expect(rows.length).toBeGreaterThan(0);
  for (const { taskId, trial, step } of rows) {
    const { messages } = await workspace.show("base", taskId, { trial });
    expect(step).toBe(messages.findIndex(({ tool_calls }) => tool_calls?.[0]?.name === tool));
  }
  const idle = await workspace.forkFailures("base", { candidate: check("calculate"), times: 1 });
  expect(idle.bill.sharedReplies).toBe(idle.bill.calls);
  for (const { taskId, trial, step, control, candidate } of idle.failures) {
    expect(step).toBe((await workspace.fork("base", taskId, { trial, dryRun: true })).fork.step);
    expect(candidate.coverage).toEqual(control.coverage);
  }
});

it("keeps apart the forks of two arms that were made in the same millisecond", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const idle = { ...config, tasks: { ids: [6] }, trials: 1, roles: { ...roles, agent: role("idle") } };
  const variants = [{ name: "other", agent: { ...role("idle"), params: { temperature: 1 } } }];
  const { runs } = await workspace.run({ ...idle, variants }, { id: "twins" });
  vi.useRealTimers();
  const [first, second] = runs.map(({ id }) => id);
  const options = { candidate: careful, times: 1, config: idle };
  const one = await workspace.forkFailures(first, options);
  expect((await workspace.forkFailures(second, options)).id).not.toBe(one.id);
});

it("never starts a fork after the last step, and does not select by a finding that a person rejected", async () => {
  const idle = { ...config, tasks: { ids: [6] }, trials: 1, roles: { ...roles, agent: role("idle") } };
  await workspace.run(idle, { id: "late" });
  const { messages, findings } = await workspace.show("late", "6");
  const ruling = { causeStep: messages.length, causeParty: "agent", reject: findings.map(({ id }) => id) };
  await workspace.annotate("late", "6", { author: "Test Reviewer", ...ruling });
  const { failures } = await workspace.forkFailures("late", { candidate: careful, times: 1 });
  expect(failures[0].step).toBeLessThan(messages.length);
  expect((await workspace.fork("late", "6", { dryRun: true })).fork.step).toBeLessThan(messages.length);
  expect((await workspace.diagnose("late", { category: findings[0].category })).episodes).toEqual([]);
});

it("refuses to continue failures on reserved tasks", async () => {
  const other = new Scratch();
  const guarded = await openWorkspace(other.path());
  onTestFinished(() => guarded.close().then(() => other.remove()));
  await guarded.init();
  const reserved = (await guarded.tasks.list()).tasks.find(({ lane }) => lane === "holdout");
  const idle = {
    ...config,
    trials: 1,
    tasks: { ids: [reserved.id] },
    roles: { ...roles, agent: role("idle") },
  };
  await guarded.run(idle, { id: "seen", expose: "a test", consent: true });
  const refusal = { code: "reserved-tasks" };
  await expect(guarded.diagnose("seen", { replay: true, consent: true })).rejects.toMatchObject(refusal);
  await expect(guarded.forkFailures("seen", { candidate: careful, consent: true })).rejects.toMatchObject(
    refusal,
  );
  const { episodes } = await guarded.diagnose("seen", { replay: true, consent: true, expose: "a test" });
  expect(episodes[0].replay).toMatchObject({ outcome: "always-fails" });
  expect(episodes[0].replay.copies).toBeGreaterThanOrEqual(12);
});
