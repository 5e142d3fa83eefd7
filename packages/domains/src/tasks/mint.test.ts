import { createHash } from "node:crypto";
import { referenceActions, scenarioText, seededRandom } from "@tauloop/core";
import { resolveEnvironment, Tau2 } from "@tauloop/tau2";
import { Scratch } from "@tauloop/testkit";
import { afterAll, describe, expect, it } from "vitest";
import { customersWith, databaseOf } from "../kit/domain.ts";
import { plainCall } from "../kit/replay.ts";
import { solve } from "../retail/solver/solve.ts";
import { referenceWrites } from "./audit.ts";
import { loadCatalogue } from "./catalogue.ts";
import { chooseClusters } from "./choose-clusters.ts";
import { mintTasks } from "./mint.ts";
import { readMintedTasks } from "./minted-file.ts";

const SLOW = Boolean(process.env.TAULOOP_SLOW_TESTS);
const LONG = { timeout: 3_600_000 };
const scratch = new Scratch();
const tau2 = new Tau2(await resolveEnvironment(scratch.workspace, process.env, () => {}));
const catalogue = loadCatalogue(tau2.environment.dataDir);
const { database } = catalogue;
const mint = (count, seed, excluded = []) =>
  mintTasks({ catalogue, tau2, count, seed, excludeCustomers: new Set(excluded) });
const tasks = await mint(SLOW ? 2000 : 250, "second");
const played = SLOW ? tasks : tasks.slice(0, 30);
const answersOf = ({ definition }) => definition.evaluation_criteria.communicate_info;
const recordsOf = ({ definition }) => definition.initial_state.initialization_data.agent_data;

afterAll(async () => {
  await tau2.close();
  scratch.remove();
});

/** An episode under tau2's orchestrator and evaluator, in which the agent makes `calls` and then says `words`. */
async function play({ definition: task }, calls, words, accelerate = true) {
  const left = [...calls];
  const spec = { task, seed: 1, trial: 0, maxSteps: 99, maxErrors: 99, accelerate };
  const { simulation } = await tau2.runEpisode(spec, async ({ role, step }) => {
    const call = role === "agent" && left.shift();
    const made = call && { name: call.name, arguments: JSON.stringify(call.arguments) };
    const said = role === "agent" ? words : step === 1 ? "Hello" : "###STOP###";
    const toolCalls = made ? [{ id: `c${step}`, type: "function", function: made }] : [];
    return { content: made ? null : said, toolCalls, cost: null, usage: null };
  });
  const { rewardInfo } = await tau2.grade({ task, simulation, lenient: false, accelerate }, async () => null);
  return { said: JSON.parse(simulation).messages.map(({ content }) => content), ...JSON.parse(rewardInfo) };
}
const tell = (task) => `Done. ${answersOf(task)}`;

/** Right in all but this: it takes the first variant in stock that has the wanted options which the scenario spells out. */
function hasty(task) {
  return referenceWrites(task).map(({ name, arguments: given }) => {
    const new_item_ids = given.new_item_ids?.map((id, at) => {
      const { variants } = Object.values(database.tables.products).find((product) => product.variants[id]);
      const named = Object.entries(variants[id].options).filter(([, value]) =>
        scenarioText(task).includes(`"${value}"`),
      );
      return Object.values(variants).find(
        ({ item_id, available, options }) =>
          available &&
          item_id !== given.item_ids[at] &&
          named.every(([option, value]) => options[option] === value),
      ).item_id;
    });
    return { name, arguments: { ...given, new_item_ids } };
  });
}

describe("minted tasks", () => {
  it(
    "are passed by their reference, and not by doing nothing or by keeping the answer back",
    LONG,
    async () => {
      for (const task of played) {
        const reference = await play(task, referenceActions(task), tell(task));
        expect(
          [reference.reward, reference.said.filter((text) => text?.startsWith("Error"))],
          task.id,
        ).toEqual([1, []]);
        expect((await play(task, [], tell(task))).reward, task.id).toBe(0);
        if (answersOf(task).length === 0) continue;
        const { said } = await play(task, referenceWrites(task), "Done.");
        expect((await play(task, referenceWrites(task), said.join(" "))).reward, task.id).toBe(0);
      }
    },
  );

  it("ask for counts that no other number, and no number in passing, will answer", LONG, async () => {
    const counting = tasks.filter((task) => scenarioText(task).includes("how many"));
    const kinds = ["available", "items in all"].map((unit) =>
      counting.filter((task) => answersOf(task)[0].endsWith(` ${unit}]`)),
    );
    expect(kinds.map(({ length }) => length > 0)).toEqual([true, true]);
    for (const task of kinds.flatMap((kind) => (SLOW ? kind : kind.slice(0, 1)))) {
      const [answer] = answersOf(task);
      const reward = async (words) => (await play(task, referenceActions(task), words)).reward;
      const right = Number(/\d+/.exec(answer));
      const others = Array.from({ length: 300 }, (_, number) => number).filter((number) => number !== right);
      expect(await reward(`Here you are: **${answer}**.`), task.id).toBe(1);
      expect(await reward(others.map((number) => answer.replace(/\d+/, number)).join(" ")), task.id).toBe(0);
      expect(
        await reward(`${right}. Done, in ${right} days. [${right}] ${scenarioText(task)}`),
        task.id,
      ).toBe(0);
    }
  });

  it("are those that release 0.2.0 wrote for the seed", () => {
    const file = JSON.stringify(tasks.slice(0, 40).map(({ definition }) => definition));
    expect(createHash("sha256").update(file).digest("hex")).toBe(
      "96bf77b14b4eb5f53f74a544328be513c895a0678f1fc1024b913a1c4b06a093",
    );
  });

  it("ask for no amount that a wrong one could begin with", () => {
    const amounts = tasks.flatMap(answersOf).filter((answer) => answer.includes("."));
    expect(amounts.length).toBeGreaterThan(20);
    expect(amounts.filter((amount) => !/\.\d[1-9]$/.test(amount))).toEqual([]);
  });

  it(
    "fail an agent that takes the first plausible variant at least a third of the time",
    LONG,
    async ({ annotate }) => {
      let failed = 0;
      for (const task of tasks) {
        const [right, taken] = await tau2.replay([referenceWrites(task).map(plainCall), hasty(task)], {
          task: task.definition,
        });
        if (right.hash !== taken.hash) failed++;
      }
      await annotate(`${failed} of ${tasks.length} failed`);
      expect(failed / tasks.length).toBeGreaterThan(1 / 3);
    },
  );

  it("have each feature within 10 points of the native development tasks", () => {
    const reserved = chooseClusters(catalogue.tasks);
    const native = catalogue.tasks.filter((task) => !reserved.includes(task));
    // A share of 250 tasks is off by up to 6 points by chance alone.
    const drawn = Array.from({ length: 1000 }, (_, at) => database.minter.draw(seededRandom("features", at)));
    const minted = SLOW ? tasks : drawn.flatMap((definition) => (definition ? { definition } : []));
    for (const [feature, has] of Object.entries(database.minter.features)) {
      const share = (some) => some.filter(({ definition }) => has(definition)).length / some.length;
      expect(Math.abs(share(minted) - share(native)), feature).toBeLessThan(0.1);
    }
  });

  it("play on the shared database exactly as on the one that tau2 rebuilds", LONG, async () => {
    for (const task of tasks.slice(0, SLOW ? 10 : 1)) {
      const calls = referenceActions(task);
      expect(await play(task, calls, tell(task))).toEqual(await play(task, calls, tell(task), false));
    }
    // An initial state may also change a part of a record that exists.
    const [user_id] = Object.keys(database.tables.users);
    for (const task of tasks.slice(0, SLOW ? 30 : 1)) {
      const edited = structuredClone(task);
      recordsOf(edited).users[user_id] = { address: { zip: "00001" } };
      const calls = [
        ...referenceActions(task).map(plainCall),
        { name: "get_user_details", arguments: { user_id } },
      ];
      const replay = (accelerate) => tau2.replay([calls], { task: edited.definition, accelerate });
      expect(await replay(true)).toEqual(await replay(false));
    }
    const [later] = await tau2.replay([
      [{ name: "get_user_details", arguments: { user_id: tasks[0].customer } }],
    ]);
    expect(later.results[0].error).toBe(true);
  });

  it("have new customers, whose identifiers are known from their ids alone", () => {
    const ids = tasks.map(({ customer }) => customer);
    expect(new Set(ids.filter((id) => !database.customers.has(id))).size).toBe(tasks.length);
    const known = customersWith(database, ids);
    for (const task of played) {
      const { name, identifiers } = databaseOf(database, task).customers.get(task.customer);
      expect(known.get(task.customer)).toEqual({ name, identifiers: expect.arrayContaining(identifiers) });
    }
  });

  it("depend on the seed alone, skip excluded customers, read back, and have a limit", async () => {
    expect(await mint(3, "second")).toEqual(tasks.slice(0, 3));
    expect(await mint(2, "second", [tasks[0].customer])).toEqual(tasks.slice(1, 3));
    const file = scratch.path(
      scratch.write(
        "minted.json",
        played.map(({ definition }) => definition),
      ),
    );
    expect(readMintedTasks(file, catalogue)).toEqual(played.map(({ flags: _, ...task }) => task));
    await expect(mint(5001, "second")).rejects.toThrow("At most 5000");
  });
});

describe("a minted file", () => {
  const [first] = tasks.map(({ definition }) => definition);
  const read = (content) => readMintedTasks(scratch.path(scratch.write("minted.json", content)), catalogue);

  it("reads back, whatever its line ends", () => {
    const text = `\uFEFF${JSON.stringify([first], null, 2).replaceAll("\n", "\r\n")}`;
    expect(read(text)).toEqual(tasks.slice(0, 1).map(({ flags: _, ...task }) => task));
  });

  it.each([
    ["not JSON", "[{"],
    ["no task", []],
    ["listed twice", [first, first]],
    ["not minted", [catalogue.tasks[0].definition]],
    ["also appears in one of tau2's own tasks", [{ ...catalogue.tasks[0].definition, id: "minted-0" }]],
    ["format 2", [{ ...first, description: { notes: "Minted by tauloop, format 2." } }]],
  ])("is refused with the cause: %s", (cause, content) => expect(() => read(content)).toThrow(cause));
});

describe("the solver", () => {
  const lamp = (item_id, color, power, price, available = true) => ({
    item_id,
    options: { color, power },
    price,
    available,
  });
  const lamps = [
    lamp("1", "red", "USB", 30),
    lamp("2", "blue", "AC", 20),
    lamp("3", "blue", "USB", 40),
    lamp("4", "white", "USB", 10, false),
  ];
  const order = (order_id, status) => ({
    ...{ order_id, status, address: {}, items: [{ name: "Lamp", product_id: "p", ...lamps[0] }] },
    payment_history: [{ payment_method_id: "card" }],
  });
  const payment_methods = {
    card: { id: "card", source: "credit_card" },
    gift: { id: "gift", source: "gift_card", balance: 5 },
  };
  const tables = {
    products: { p: { name: "Lamp", product_id: "p", variants: { ...lamps } } },
    users: { u: { email: "u@example.com", name: {}, orders: ["a", "b"], payment_methods } },
    orders: { a: order("a", "delivered"), b: order("b", "pending") },
  };
  const read = (words) =>
    solve(
      { instructions: { known_info: "u@example.com", reason_for_call: `You want to swap ${words}` } },
      tables,
    )?.writes[0].arguments;
  const CARD = "Any price difference goes on your credit card.";

  it.each([
    [`one with color "blue", and otherwise like your current one. ${CARD}`, "3"],
    [`the cheapest one in stock, whatever its other options. ${CARD}`, "2"],
    [
      `one with color "white", and otherwise like your current one. If that is not available, you would take the priciest one in stock. ${CARD}`,
      "3",
    ],
    [`one with color "blue", whatever its other options. ${CARD}`, undefined],
    [`the cheapest one in stock that keeps its power, whatever its other options. ${CARD}`, undefined],
    ["the priciest one in stock. Any price difference goes on your gift card.", undefined],
  ])("reads: %s", (wish, variant) => {
    expect(read(`the lamp that you received for ${wish}`)?.new_item_ids[0]).toBe(variant);
  });

  it.each([
    ['lamp options are available. Write it exactly as "[N available]".', ["[3 available]"]],
    ['items there are in all your orders. Write it exactly as "[N items]".', ["[2 items]"]],
    ["lamp options are available.", undefined],
    ['days it takes. Write it exactly as "[N days]".', undefined],
  ])("counts: how many %s", (question, answers) => {
    const instructions = {
      known_info: "u@example.com",
      reason_for_call: `You want to know how many ${question}`,
    };
    expect(solve({ instructions }, tables)?.answers).toEqual(answers);
  });

  it("turns down words that fit two orders", () => {
    expect(read(`the lamp for the cheapest one in stock. ${CARD}`)).toBeUndefined();
  });
});
