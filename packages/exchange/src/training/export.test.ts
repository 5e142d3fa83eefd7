import { existsSync } from "node:fs";
import type { Task } from "@tauloop/core";
import { addAnnotation, diagnoseRun, readDiagnosis } from "@tauloop/diagnosis";
import { readLedger } from "@tauloop/ledger";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { readSource } from "../export/source.ts";
import { call, OPENING, results, say, simulation, startRig } from "../rig.test-support.ts";
import { exportTrainingData, type TrainingFormat } from "./export.ts";

const rig = await startRig();
afterAll(() => rig.close());
const { scratch, workspace, lanes, store, importFiles, save } = rig.newWorkspace({ holdout: true });
const open = rig.catalogue.tasks.filter((task) => !lanes.isReserved(task));
const task = open[0] as Task;
const idle = open.find(({ id }) => ["10", "12", "25", "50", "57", "65"].includes(id)) as Task;
const reserved = rig.catalogue.tasks.find(lanes.isReserved) as Task;

const services = {
  startTau2: async () => rig.tau2,
  async diagnose({ run }) {
    await diagnoseRun({ store, tau2: rig.tau2, database: rig.catalogue.database }, run.id);
    return readDiagnosis(store, run).episodes;
  },
};

function write(run: string, format: TrainingFormat, out: string, includeUnapproved = false, more = {}) {
  const request = { format, out: scratch.path(out), includeUnapproved, ...more };
  return exportTrainingData(workspace, readSource(store, run), request, services);
}
const rows = (file: string) =>
  scratch
    .read(file)
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const exportsOnRecord = () =>
  readLedger(workspace)
    .ofType("use")
    .filter(({ use }) => use === "training-export");

describe("sft", async () => {
  const simulations = [1, 1, 1, 0].map((reward, trial) => simulation(task, reward, { trial }));
  const file = save(
    results([task, idle, reserved], [...simulations, simulation(idle, 1), simulation(reserved, 1)]),
  );
  await importFiles([file], { id: "passes", expose: "A test" });

  it("refuses while nothing is approved, and writes nothing", async () => {
    await expect(write("passes", "sft", "none")).rejects.toThrow(
      /3 passes that nobody approved.*--include-unapproved/s,
    );
    expect([existsSync(scratch.path("none")), exportsOnRecord()]).toEqual([false, []]);
  });

  it("takes approved passes, but none that is idle, reserved or failed", async () => {
    const rulings = [
      [task, 0, "approved"],
      [task, 1, "rejected"],
      [task, 3, "approved"],
      [idle, 0, "approved"],
      [reserved, 0, "approved"],
    ] as const;
    for (const [{ id }, trial, training] of rulings)
      addAnnotation(store, "passes", { taskId: id, trial, training, author: "Ada" });
    const { omissions } = await write("passes", "sft", "sft");
    expect(omissions).toEqual({
      scripted: 0,
      reserved: 1,
      idle: 1,
      rejected: 1,
      filtered: 0,
      unapproved: 1,
      breach: 0,
    });

    const [row, ...others] = rows("sft/train.jsonl");
    expect(others).toEqual([]);
    expect(row.tauloop).toMatchObject({ taskId: task.id, trial: 0, approvedBy: ["Ada"] });
    expect(row.messages).toMatchObject([
      { role: "system", content: expect.stringContaining("<policy>\nBe kind.\n</policy>") },
      { role: "assistant" },
      { role: "user" },
      {
        tool_calls: [{ type: "function", function: { name: "calculate", arguments: { expression: "1+1" } } }],
      },
      { role: "tool", name: "calculate", content: "ok" },
      { role: "assistant", content: "Done." },
    ]);
    expect(row.tools).toEqual((await rig.tau2.describe()).tools);
    expect(scratch.read("sft/README.md")).toContain(`\ncustomers: ["${task.customer}"]\n`);
    expect(exportsOnRecord()).toMatchObject([{ tasks: { [task.id]: task.customer } }]);
  });

  it("takes unapproved passes by a flag, on the record, and still no rejected one", async () => {
    await write("passes", "sft", "sft", true);
    expect(rows("sft/train.jsonl").map(({ tauloop }) => tauloop.trial)).toEqual([0, 2]);
    expect(scratch.read("sft/README.md")).toContain("`--include-unapproved`: 1");
    expect(store.runs.get("passes").events.at(-1)).toMatchObject({
      text: expect.stringContaining("1 of them unapproved"),
    });
  });

  it("gives a row its episode's own policy, where that depends on the task", async () => {
    const own = [{ ...simulations[0], policy: "Read $& first." }, simulations[1]];
    await importFiles([save(results([task], own))], { id: "golden" });
    await write("golden", "sft", "golden", true);
    const policies = rows("golden/train.jsonl").map(({ messages }) => messages[0].content.split("\n").at(-2));
    expect(policies).toEqual(["Read $& first.", "Be kind."]);
  });

  it("leaves out an episode that was rejected after its approval, though the clock was set back", async () => {
    await importFiles([save(results([task], simulations.slice(0, 2)))], { id: "clock" });
    const rule = (trial, training) =>
      addAnnotation(store, "clock", { taskId: task.id, trial, training, author: "Ada" });
    rule(0, "approved");
    rule(1, "approved");
    vi.setSystemTime(Date.now() - 86_400_000);
    onTestFinished(() => void vi.useRealTimers());
    rule(0, "rejected");
    expect(await write("clock", "sft", "clock")).toMatchObject({ examples: 1, omissions: { rejected: 1 } });
    expect(rows("clock/train.jsonl")).toMatchObject([{ tauloop: { trial: 1 } }]);
  });

  it("says when the candidate's list of customers is incomplete", async () => {
    const source = readSource(store, "passes");
    source.run.candidate = { files: { "candidate.yaml": "{ customers: [a_b_1], unknownAncestor: true }" } };
    const request = { format: "sft" as const, out: scratch.path("partial") };
    await exportTrainingData(workspace, source, request, services);
    expect(scratch.read("partial/README.md")).toContain("\nunknownAncestor: true\n");
  });

  it("leaves someone's README alone", async () => {
    scratch.write("project/README.md", "Mine");
    await expect(write("passes", "sft", "project")).rejects.toThrow("not be overwritten");
    expect(existsSync(scratch.path("project/train.jsonl"))).toBe(false);
  });
});

describe("a pass that breaks the policy", async () => {
  const done = [say("assistant", "Done."), say("user", "###STOP###")];
  const careless = [...OPENING, ...call("cancel_pending_order", { order_id: "#1" }), ...done];
  const simulations = [{ messages: careless }, { messages: careless }, {}].map((more, trial) =>
    simulation(task, 1, { trial, ...more }),
  );
  await importFiles([save(results([task], simulations))], { id: "careless" });
  addAnnotation(store, "careless", { taskId: task.id, trial: 1, training: "approved", author: "Ada" });
  const trials = (out: string) => rows(out).map(({ tauloop }) => tauloop.trial);

  it("is left out unless a person approved it, and counted", async () => {
    const { omissions } = await write("careless", "sft", "breach.jsonl", true);
    expect([trials("breach.jsonl"), omissions.breach]).toEqual([[1, 2], 1]);
    expect(scratch.read("breach.card.md")).toContain("1 pass with a breach of the policy");
  });

  it("can be filtered by its findings, approved or not", async () => {
    await write("careless", "sft", "without.jsonl", true, { withoutFinding: ["unauthenticated"] });
    await write("careless", "sft", "with.jsonl", true, { withFinding: ["unauthenticated"] });
    expect([trials("without.jsonl"), trials("with.jsonl")]).toEqual([[2], [1]]);
  });
});

describe("dpo", () => {
  const lookUp = () => [
    ...OPENING,
    ...call("find_user_id_by_email", { email: "a@example.com" }, task.customer),
  ];
  const transfer = () => [
    ...call("transfer_to_human_agents", { summary: "Help." }),
    say("user", "###TRANSFER###"),
  ];
  async function runOf(episodes: [number, object[]][]) {
    const simulations = episodes.map(([reward, messages], trial) =>
      simulation(task, reward, { trial, messages }),
    );
    return (await importFiles([save(results([task], simulations))]))?.id ?? "";
  }

  it("pairs a failure with the pass that stays with it longest, at the cause", async () => {
    const run = await runOf([
      [1, [...OPENING, say("assistant", "Another way.")]],
      [1, [...lookUp(), say("assistant", "Shall I cancel?"), say("user", "Yes")]],
      [0, [...lookUp(), ...transfer()]],
      [0, [...lookUp(), ...transfer()]],
    ]);
    await write(run, "dpo", "pairs.jsonl", true);
    expect(rows("pairs.jsonl")).toMatchObject([
      {
        tauloop: { trial: 1, rejected: { trial: 2 }, step: 4 },
        prompt: ["system", "assistant", "user", "assistant", "tool"].map((role) => ({ role })),
        chosen: [{ content: "Shall I cancel?" }],
        rejected: [{ tool_calls: [{ function: { name: "transfer_to_human_agents" } }] }],
      },
    ]);
    expect(scratch.read("pairs.card.md")).toContain("1 preference pair");
  });

  it("makes no pair of mere wording before the cause, unless a person puts the cause there", async () => {
    const run = await runOf([
      [1, [...lookUp(), say("assistant", "Hello, how may I help?")]],
      [0, [...lookUp(), say("assistant", "Hi, what can I do?"), say("user", "Well..."), ...transfer()]],
    ]);
    await expect(write(run, "dpo", "wording.jsonl", true)).rejects.toThrow("no usable pair");
    addAnnotation(store, run, {
      taskId: task.id,
      trial: 1,
      author: "Ada",
      cause: { step: 4, party: "agent" },
    });
    expect((await write(run, "dpo", "wording.jsonl", true)).examples).toBe(1);
  });

  it("makes no pair where the user parts first", async () => {
    const asked = () => [...lookUp(), say("assistant", "Shall I?")];
    const run = await runOf([
      [1, [...asked(), say("user", "Yes")]],
      [0, [...asked(), say("user", "No")]],
    ]);
    await expect(write(run, "dpo", "no-pairs", true)).rejects.toThrow("no usable pair");
  });
});

it("keeps reasoning only when asked", async () => {
  await importFiles([save(results([task], [simulation(task, 1)]))], { id: "thinker" });
  const source = readSource(store, "thinker");
  const checkpoint = store.episodes.checkpoint("thinker", source.outcomes[0]);
  store.runs.create({ ...source.run, id: "thought" }, source.tasks);
  store.grades.addGrading("thought", source.grading);
  store.episodes.addCheckpoint("thought", source.outcomes[0], {
    ...checkpoint,
    reasoning: [{ step: 2, text: "Add them." }],
  });
  store.grades.add(
    "thought",
    "original",
    source.outcomes[0],
    store.grades.get("thinker", "original", source.outcomes[0]),
  );
  await write("thought", "sft", "plain.jsonl", true);
  await write("thought", "sft", "reasoned.jsonl", true, { keepReasoning: true });
  expect(scratch.read("plain.jsonl")).not.toContain("Add them.");
  expect(rows("reasoned.jsonl")[0].messages[3]).toMatchObject({
    reasoning_content: "Add them.",
    tool_calls: [{}],
  });
});
