import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { messagesOf, referenceActions } from "@tauloop/core";
import { afterAll, expect, it } from "vitest";
import { results, simulation, startRig } from "../rig.test-support.ts";

const rig = await startRig();
afterAll(() => rig.close());
const { scratch, store, importFiles, save } = rig.newWorkspace();
const [task, other] = [rig.task(0), rig.task(5)];

function saved(name, bytes) {
  writeFileSync(scratch.path(name), bytes);
  return scratch.path(name);
}

it("reads gzipped results, with the day on which they ran and the time of each reply", async () => {
  const stamped = (role, second) => ({ role, content: "Hi.", timestamp: `2025-08-01T16:16:${second}` });
  const messages = [stamped("assistant", "10"), stamped("user", "11"), stamped("assistant", "13.5")];
  const content = results([task], [simulation(task, 1, { start_time: "2025-08-01T16:16:10", messages })]);
  const { id, coverage } = await importFiles([saved("packed.json.gz", gzipSync(JSON.stringify(content)))]);
  expect([id, coverage.passed]).toEqual(["packed", 1]);
  const run = store.runs.get(id);
  expect(run.ranAt).toBe("2025-08-01T16:16:10");
  expect(store.outcomes(run)[0].ending.replySeconds).toEqual([2.5]);
});

const TAR = Buffer.from(`${"results.json".padEnd(257, "\0")}ustar  `.padEnd(1024, "\0"));

it.each([
  ["a zip archive", Buffer.from("PK\x03\x04\x14\x00")],
  ["a tar archive", TAR],
  ["a tar archive", gzipSync(TAR)],
  ["a Git LFS pointer", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"],
  ["cut short", gzipSync(JSON.stringify(results([task], []))).subarray(0, 200)],
  ["nor a list of tau-bench's results", '[{ "name": "something else" }]'],
  ["holds no episode", "[]"],
  ["simulations without the `info`", JSON.stringify([simulation(task, 1)])],
])("names a file that is not results: %s", async (message, bytes) => {
  await expect(importFiles([saved("mistaken.json", bytes)])).rejects.toThrow(message);
});

it("reads results without tasks on the local ones, unless they ran on others", async () => {
  const bare = (episode) => save({ ...results([], [episode]), tasks: undefined });
  const { provenance, tasks } = await importFiles([bare(simulation(task, 1))]);
  expect(provenance.labels).toEqual(["imported", "local-tasks"]);
  expect(tasks.map(({ definition }) => definition)).toEqual([task.definition]);
  await expect(importFiles([bare(simulation(other, 1, { task_id: task.id }))])).rejects.toThrow(
    "do not match this machine's tasks",
  );
});

it("labels the score of tau2's ground-truth agent", async () => {
  const agent_info = { implementation: "llm_agent_gt", llm: "an-agent" };
  const { provenance } = await importFiles([save(results([task], [simulation(task, 1)], { agent_info }))]);
  expect(provenance.labels).toEqual(["ground-truth", "imported"]);
});

it("invents no episodes between sparse trial numbers, and keeps numbers that fit the plan", async () => {
  const traj = [{ role: "system", content: "# Retail agent policy" }];
  const record = ([task_id, trial, reward]) => ({
    task_id,
    trial,
    reward,
    info: {},
    traj: [...traj, { role: "user", content: "Hi" }],
  });
  const statuses = async (content) => {
    const { id } = await importFiles([save(content)]);
    return store.outcomes(store.runs.get(id)).map(({ status }) => status);
  };
  const sparse = [
    [1, 105, 0],
    [1, 2, 1],
    [2, 41, 0],
    [2, 300, 1],
  ];
  expect(await statuses(sparse.map(record))).toEqual(["passed", "failed", "failed", "passed"]);
  await expect(
    statuses(
      [
        [1, 41, 1],
        [1, 41, 0],
      ].map(record),
    ),
  ).rejects.toThrow("duplicate");
  const late = [simulation(task, 1, { trial: 2 })];
  expect(await statuses(results([task], late))).toEqual(["passed"]);
  expect(await statuses(results([task], late, { num_trials: 3 }))).toEqual(["pending", "pending", "passed"]);
});

it("reads the first tau-bench's results on their own tasks, from tool calls or written actions", async () => {
  const actions = referenceActions(task).map(({ name, arguments: kwargs }) => ({ name, kwargs }));
  const info = {
    task: { instruction: "Exchange it.", actions, outputs: [] },
    reward_info: { info: { r_actions: 0 } },
  };
  const opening = [
    { role: "system", content: "# Retail agent policy" },
    { role: "user", content: "Hello." },
  ];
  const stop = { role: "user", content: "###STOP###" };
  const calling = [
    {
      role: "assistant",
      content: null,
      tool_calls: [{ id: "c", function: { name: "calculate", arguments: '{"expression": "1+1"}' } }],
    },
    { role: "tool", tool_call_id: "c", content: "2.0" },
    { role: "assistant", content: "Two." },
  ];
  const writing = [
    {
      role: "assistant",
      content: 'Thought:\nAdd.\nAction:\n{"name": "calculate", "arguments": {"expression": "1+1"}}',
    },
    { role: "user", content: "API output: 2.0" },
    {
      role: "assistant",
      content: 'Thought:\nTell.\nAction:\n{"name": "respond", "arguments": {"content": "Two."}}',
    },
  ];
  const records = [
    ...[calling, writing].map((steps, trial) => ({
      task_id: 7,
      trial,
      reward: trial,
      info,
      traj: [...opening, ...steps, stop],
    })),
    { task_id: 7, trial: 2, reward: 0, info: { error: "Rate limit" }, traj: [] },
  ];
  const name = "react-gpt-4o-0.0_range_0--1_user-gpt-4o-mini-llm_0101000000.json";
  const { id, provenance, coverage, tasks } = await importFiles([saved(name, JSON.stringify(records))]);
  expect(provenance).toMatchObject({
    labels: ["imported", "tau-bench"],
    agent: { model: "gpt-4o" },
    user: { model: "gpt-4o-mini" },
  });
  expect(coverage).toMatchObject({ planned: 3, passed: 1, failed: 1, executionErrors: 1 });
  expect(tasks).toMatchObject([{ id: "7", customer: task.customer }]);
  for (const trial of [0, 1]) {
    expect(messagesOf(store.episodes.checkpoint(id, { taskId: "7", trial }).simulation)).toMatchObject([
      { role: "user" },
      { role: "assistant", tool_calls: [{ name: "calculate", arguments: { expression: "1+1" } }] },
      { role: "tool", content: "2.0" },
      { role: "assistant", content: "Two." },
      stop,
    ]);
  }
});
