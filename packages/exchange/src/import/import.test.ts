import { coverageOf, Refusal } from "@tauloop/core";
import { readLedger } from "@tauloop/ledger";
import { sharedPath } from "@tauloop/testkit";
import { afterAll, describe, expect, it } from "vitest";
import { call, OPENING, results, say, simulation, startRig } from "../rig.test-support.ts";

const rig = await startRig();
afterAll(() => rig.close());
const [a, b] = [rig.task(0), rig.task(5)];
const { scratch, workspace, store, importFiles, save } = rig.newWorkspace();
const outcomes = (id: string) => store.outcomes(store.runs.get(id));
const first = { taskId: a.id, trial: 0 };

describe("import", () => {
  it("gives every planned episode one status", async () => {
    const lost = { termination_reason: "infrastructure_error", messages: [], info: { error: "502" } };
    const simulations = [
      simulation(a, 1),
      simulation(a, 0, {
        trial: 1,
        termination_reason: "max_steps",
        reward_info: { reward: 0, db_check: null },
      }),
      simulation(a, 0, { trial: 2, ...lost }),
      simulation(b, 0, { reward_info: null }),
      simulation(b, 0, { trial: 1, ...lost, reward_info: null }),
      simulation(b, 1, { trial: 1 }),
    ];
    const plan = await importFiles([save(results([a, b], simulations, { num_trials: 3 }))], {
      id: "statuses",
    });
    expect(outcomes("statuses").map(({ status }) => status)).toEqual([
      "passed",
      "failed",
      "execution_error",
      "grading_error",
      "passed",
      "pending",
    ]);
    expect(outcomes("statuses")[2]?.error).toBe("502");
    expect(plan?.coverage).toEqual(coverageOf(outcomes("statuses")));
    expect(outcomes("statuses")[0]?.ending?.usage.agent.costUsd).toBeNull();
    expect(store.grades.gradings("statuses")).toMatchObject([
      { source: "recorded", build: { kind: "unknown" } },
    ]);
  });

  it("keeps number spellings, whatever the order of keys, line ends and byte-order mark", async () => {
    const messages = [...OPENING, ...call("calculate", { amount: "@", big: "#" })];
    const { info, tasks, simulations } = results([a], [simulation(a, 1, { messages, task_id: 0 })]);
    const text = JSON.stringify({ simulations, tasks, info }, null, 1)
      .replace('"@"', "25.0")
      .replace('"#"', "12345678901234567890");
    await importFiles([save(`\ufeff${text.replaceAll("\n", "\r\n")}`)], { id: "exact" });
    expect(store.episodes.checkpoint("exact", first)?.simulation).toContain(
      '{"amount":25.0,"big":12345678901234567890}',
    );
  });

  it("drops keys wherever they are, and no word of the conversation", async () => {
    const keys = [
      "key-in-arguments-1",
      "key-in-a-header-2",
      "key-in-an-address-3",
      "key-in-raw-data-4",
      `sk-${"5".repeat(30)}`,
    ];
    const llm_args = {
      api_key: keys[0],
      extra_headers: { "X-Custom": keys[1] },
      api_base: `https://me:${keys[2]}@host/v1`,
      max_tokens: 9,
    };
    const link = "See https://shop.example/track?token=ABCDEFGH1234";
    const messages = [...OPENING, { ...say("assistant", link), raw_data: { params: { apiKey: keys[3] } } }];
    const { simulations, ...rest } = results(
      [a],
      [simulation(a, 1, { messages, info: { error: `Bad: ${keys[0]}, ${keys[4]}` } })],
      { agent_info: { llm: "m", llm_args } },
    );
    await importFiles([save({ simulations, ...rest })], { id: "keys" });
    expect(keys.flatMap((key) => scratch.filesContaining(key, ".tauloop"))).toEqual([]);
    expect(store.runs.get("keys").provenance.agent.params.max_tokens).toBe(9);
    expect(store.episodes.checkpoint("keys", first)?.simulation).toContain(link);
  });

  it("reads the directory format, and notices a lost file", async () => {
    const { simulations, ...header } = results([a, b], []);
    const both = [simulation(a, 1), simulation(b, 0)];
    scratch.write("folder/results.json", { ...header, simulation_index: both.map(({ id }) => ({ id })) });
    scratch.write(`folder/simulations/${both[0]?.id}.json`, both[0]);
    await expect(importFiles([scratch.path("folder")])).rejects.toThrow(`missing: ${both[1]?.id}`);
    scratch.write(`folder/simulations/${both[1]?.id}.json`, both[1]);
    const plan = await importFiles([scratch.path("folder/results.json")]);
    expect(plan).toMatchObject({ id: "folder", coverage: { passed: 1, failed: 1 } });
  });

  it("merges repeats as trials and shards as tasks, and nothing else", async () => {
    const of = (task: typeof a, info = {}) => save(results([task], [simulation(task, 1)], info));
    expect(await importFiles([of(a), of(b), of(a), of(b)])).toMatchObject({
      trials: 2,
      coverage: { passed: 4 },
    });
    await expect(importFiles([of(a), of(a, { agent_info: { llm: "other" } })])).rejects.toThrow(
      "differ in the agent",
    );
    await expect(importFiles([of(a), of(a), of(b)])).rejects.toThrow("fewer trials of tasks 5");
    const file = of(a);
    await expect(importFiles([file, file])).rejects.toThrow("duplicate");
  });

  const good = results([a, b], [simulation(a, 1)]);
  const withSecond = (overrides: object) => ({
    ...good,
    simulations: [...good.simulations, simulation(b, 1, { id: "e2", ...overrides })],
  });
  const asMei = [
    say("user", "I am mei@example.com"),
    ...call("find_user_id_by_email", { email: "mei@example.com" }, b.customer),
  ];
  it.each([
    [
      "a missing field",
      withSecond({ termination_reason: undefined }),
      /e2 \(task 5\) has no termination_reason/,
    ],
    ["a bad field", withSecond({ messages: [{ role: "user", content: 3 }] }), /e2.*messages\.0\.content/],
    ["an unknown task", withSecond({ task_id: "77" }), /e2.*no such task/],
    ["another task's grade", withSecond({ task_id: "0", trial: 1 }), /reference actions of task 5/],
    [
      "another task's customer",
      withSecond({ task_id: "0", trial: 1, messages: asMei, reward_info: { reward: 0 } }),
      /customer is that of task 5/,
    ],
    ["one trial twice", results([a], [simulation(a, 1), simulation(a, 0)]), /also trial 0/],
    ["voice", withSecond({ mode: "full_duplex" }), /voice/],
    ["a later export", { ...good, tauloop: { format: 2 } }, /Upgrade tauloop/],
    ["a truncated file", JSON.stringify(good).slice(0, -40), /truncated/],
    ["brackets that never close", "[".repeat(1e6), /nested too deeply/],
    ["an empty file", "", /empty/],
    ["text after the end", `${JSON.stringify(good)}{}`, /not valid JSON/],
    ["other JSON", [1, 2], /not a tau2 results file/],
  ])("refuses %s, and changes nothing", async (_, content, cause) => {
    const state = () => [store.runs.ids(), readLedger(workspace).events.length];
    const before = state();
    const refusal = await importFiles([save(content)]).catch((error) => error);
    expect(refusal).toBeInstanceOf(Refusal);
    expect(refusal.message).toMatch(cause);
    expect(state()).toEqual(before);
  });

  it("takes reserved tasks only on the record, or leaves no trace of them", async () => {
    const held = rig.newWorkspace({ holdout: true });
    const [open, reserved] = [false, true].map((lane) =>
      rig.catalogue.tasks.find((task) => held.lanes.isReserved(task) === lane),
    ) as [typeof a, typeof a];
    const file = held.save(
      results([open, reserved], [simulation(open, 1), simulation(reserved, 1, { id: "secret-episode" })]),
    );
    const uses = () => readLedger(held.workspace).ofType("use");

    await expect(held.importFiles([file])).rejects.toThrow("--exclude-reserved");
    await expect(held.importFiles([file], { expose: "A look" }, false)).rejects.toThrow("Declined");
    expect(uses()).toEqual([]);
    await held.importFiles([file], { id: "dev", excludeReserved: true });
    expect(held.store.runs.tasks("dev").map(({ id }) => id)).toEqual([open.id]);
    expect(held.scratch.filesContaining("secret-episode", ".tauloop")).toEqual([]);
    await held.importFiles([file], { id: "all", expose: "A look" });
    expect(uses().find(({ subject }) => subject === "all")?.reason).toBe("A look");
    expect(held.store.runs.get("all").provenance.labels).toContain("exposed");
  });
});

const published = sharedPath("results");
describe.skipIf(!published)("published results", () => {
  const path = (name: string) => `${published}/${name}.json`;

  it.each([
    ["gpt-4.1", 40, 40, 34],
    ["gpt-4.1-finetuned", 40, 40, 34],
    ["deepseek-v3-partial", 114, 87, 56],
    ["qwen3-8b-partial", 114, 61, 16],
    ["gpt-4o-interrupted", 120, 21, 14],
    ["gpt-4.1-mini-v1", 1, 1, 1],
  ])("counts %s", async (id, planned, present, passed) => {
    await importFiles([path(id)]);
    expect(coverageOf(outcomes(id))).toMatchObject({ planned, passed, failed: present - passed });
  });

  it("merges three repeats", async () => {
    await importFiles([path("gpt-4o-repeat-1"), path("gpt-4o-repeat-2"), path("gpt-4o-repeat-3")], {
      id: "repeats",
    });
    const byTrial = [0, 1, 2].map((n) => coverageOf(outcomes("repeats").filter(({ trial }) => trial === n)));
    expect(byTrial).toMatchObject([31, 29, 26].map((passed) => ({ planned: 40, passed, pending: 0 })));
  });

  it("refuses the two damaged files", async () => {
    await expect(importFiles([path("wrong-task-ids")])).rejects.toThrow("task_id is wrong in 113 of 114");
    await expect(importFiles([path("missing-fields")])).rejects.toThrow(/no task_id.*no termination_reason/s);
  });
});
