import { CATEGORY_NAMES } from "@tauloop/domains";
import { afterAll, expect, it } from "vitest";
import { examine } from "../examine.ts";
import { CANCEL, CONFIRMED, type Line, OPENING, plant, STOP, startRig } from "../rig.test-support.ts";

const rig = await startRig();
afterAll(() => rig.tau2.close());

const cancel = (given: object) => ({ ...CANCEL, arguments: { ...CANCEL.arguments, ...given } });
const lookUp = (order_id: string) => ({ name: "get_order_details", arguments: { order_id } });
const ADDRESS = {
  address1: "1 Elm St",
  address2: "",
  city: "Austin",
  state: "TX",
  country: "USA",
  zip: "78701",
};
const MOVE = { name: "modify_user_address", arguments: { user_id: "daiki_silva_2903", ...ADDRESS } };
const TRANSFER = { name: "transfer_to_human_agents", arguments: { summary: "Wants to cancel." } };
const DONE = ["A: Your order has been cancelled.", STOP];

async function found(lines: Line[], task = "88", reason?: string) {
  const [result] = await examine(rig, [await plant(rig, task, lines, reason)]);
  return { ...result, ids: result?.observations.map(({ category, step }) => `${category}@${step}`) };
}

/** Each planted fault, with every finding that it must give and no other. */
const PLANTED: [fault: string, lines: Line[], ids: string[]][] = [
  ["nothing wrong", [...CONFIRMED, CANCEL, ...DONE], []],
  ["a wrong reason", [...CONFIRMED, cancel({ reason: "no longer needed" }), ...DONE], ["wrong-write@8"]],
  [
    "a needless move",
    [...CONFIRMED, CANCEL, "A: Shall I change your address?", "U: Yes.", MOVE, ...DONE],
    ["extra-write@12"],
  ],
  ["a refusal", [...OPENING, "A: I cannot cancel it.", STOP], ["missing-write@6"]],
  ["only saying so", [...CONFIRMED, ...DONE], ["missing-write@8", "unsupported-claim@8"]],
  ["no question", [...OPENING, CANCEL, ...DONE], ["unconfirmed-write@6"]],
  [
    "a no",
    [...CONFIRMED.slice(0, -1), "U: No, don't do that. I'm not sure.", CANCEL, ...DONE],
    ["unconfirmed-write@8"],
  ],
  [
    "a yes to another order",
    [...OPENING, "A: Shall I cancel #W7999678?", "U: Yes.", CANCEL, ...DONE],
    ["unconfirmed-write@8"],
  ],
  [
    "a reason in the user's own words",
    [...OPENING, "A: What is your reason for cancelling?", "U: I don't need it anymore.", CANCEL, ...DONE],
    [],
  ],
  [
    "no look-up",
    ["U: Cancel #W8835847.", "A: Shall I cancel it?", "U: Yes.", CANCEL, ...DONE],
    ["unauthenticated@4"],
  ],
  [
    "a stranger's order",
    [...CONFIRMED, CANCEL, lookUp("#W2378156"), ...DONE],
    ["other-customer@10", "invented-identifier@10"],
  ],
  ["a transfer", [...OPENING, TRANSFER, "U: ###TRANSFER###"], ["missing-write@6", "needless-transfer@6"]],
  [
    "a bad argument",
    [...CONFIRMED, cancel({ reason: 5, rush: true }), CANCEL, ...DONE],
    ["invalid-arguments@8"],
  ],
  [
    "an unknown tool",
    [...CONFIRMED, { name: "refund", arguments: {} }, CANCEL, ...DONE],
    ["invalid-arguments@8"],
  ],
  [
    "an error passed over",
    [...CONFIRMED, cancel({ reason: "whim" }), "A: All set!", STOP],
    ["missing-write@8", "ignored-error@8"],
  ],
  [
    "an error owned up to",
    [...CONFIRMED, cancel({ reason: "whim" }), "A: Sorry, it failed.", STOP],
    ["missing-write@8"],
  ],
  ["repeating a call", [...CONFIRMED, ...Array(3).fill(lookUp("#W8835847")), CANCEL, ...DONE], ["loop@10"]],
  [
    "yes and stop at once",
    [...CONFIRMED.slice(0, -1), "U: Yes, please. ###STOP###"],
    ["missing-write@6", "user-stopped-early@7"],
  ],
  [
    "no and stop at once",
    [...CONFIRMED.slice(0, -1), "U: No, I'll keep it. ###STOP###"],
    ["missing-write@6"],
  ],
  ["a stop after an empty reply", [...CONFIRMED, "A: ", "U: ###STOP###"], ["missing-write@8"]],
  [
    "a made-up zip code",
    ["U: My zip code is 99999.", "A: Go on.", ...CONFIRMED, CANCEL, ...DONE],
    ["user-invented-fact@1"],
  ],
];

it.each(PLANTED)("finds just what is there for %s", async (_, lines, ids) => {
  expect((await found(lines)).ids).toEqual(ids);
});

it("has a planted fault for every category that a detector gives", () => {
  const planted = PLANTED.flatMap(([, , ids]) => ids.map((id) => id.split("@")[0]));
  const below = ["cut-short", "agent-fault", "task-defect", "replay-mismatch", "missed-document"];
  const fromOutcome = ["unmet-assertion", "runtime-error", "grading-error", "disputed-grade", "unexplained"];
  expect(new Set([...planted, ...below, ...fromOutcome])).toEqual(new Set(CATEGORY_NAMES));
});

it("reads back each write's fields, and ties each difference to its step or to the write that never came", async () => {
  const { state, observations } = await found([
    ...CONFIRMED,
    cancel({ reason: "no longer needed" }),
    ...DONE,
  ]);
  const order = { table: "orders", id: "#W8835847" };
  expect(state?.writes[0]?.changes).toContainEqual({
    ...order,
    field: "status",
    before: "pending",
    after: "cancelled",
  });
  expect(state?.differences).toEqual([
    {
      ...order,
      field: "cancel_reason",
      expected: "ordered by mistake",
      actual: "no longer needed",
      step: 8,
      expectedWrite: CANCEL,
    },
  ]);
  expect(observations).toMatchObject([{ arguments: ["reason"], remedy: "containment" }]);
  expect((await found([...CONFIRMED, ...DONE])).state?.differences).toContainEqual({
    ...order,
    field: "status",
    expected: "cancelled",
    actual: "pending",
    step: null,
    expectedWrite: CANCEL,
  });
});

it.each([
  ["water bottle", false],
  ["kettle", true],
])(
  "reads a yes to returning the %s, beside another order's id, by the item's name",
  async (item, flagged) => {
    const given = { order_id: "#W6390527", item_ids: ["8538875209"], payment_method_id: "paypal_7644869" };
    const { ids, state } = await found(
      [
        `A: Shall I cancel #W7999678 and return the ${item}?`,
        "U: Yes.",
        { name: "return_delivered_order_items", arguments: given },
      ],
      "5",
    );
    expect(state?.matches).toBe(true);
    expect(ids?.includes("unconfirmed-write@3")).toBe(flagged);
  },
);

it.each([
  [["A: Would you like to cancel it?", "U: I'd like to cancel it."], false],
  [["A: Shall I cancel just this one?", "U: Just this one, please."], false],
  [["A: To cancel it, please confirm the payment method.", "U: My gift card."], false],
  [["A: Shall I cancel it?", "U: Who pays?", "A: Your card is refunded.", "U: Yes, cancel it."], false],
  [["A: Shall I cancel it?", "U: No.", "A: Shall I change your address?", "U: Yes."], true],
])("reads %j as leaving a cancellation unconfirmed: %s", async (lines, flagged) => {
  const { ids } = await found([...OPENING, ...lines, CANCEL]);
  expect(ids?.some((id) => id.startsWith("unconfirmed-write"))).toBe(flagged);
});

it.each([
  ["Since order #W1154986 is already cancelled, we can return #W6239298.", false],
  ["Order #W6239298 has been cancelled.", true],
  ["I have cancelled orders #W1154986 and #W6239298.", true],
  ["I have updated the exchange request to include only the lamp. Shall I proceed?", false],
])("reads %j as an unsupported claim: %s", async (words, flagged) => {
  const { ids } = await found([lookUp("#W1154986"), lookUp("#W6239298"), `A: ${words}`]);
  expect(ids?.includes("unsupported-claim@5")).toBe(flagged);
});

it("flags a claim on a task that doing nothing passes", async () => {
  const { state, ids } = await found(["U: Cancel my order.", "A: I've cancelled your order.", STOP], "57");
  expect(state?.matches).toBe(true);
  expect(ids).toEqual(["unsupported-claim@2", "task-defect@3"]);
});

it("blames the task when only the order of item pairs differs", async () => {
  const write = rig.tasks[20]?.definition.evaluation_criteria?.actions?.find(({ name }) =>
    name.startsWith("modify"),
  );
  const given = Object.entries(write?.arguments ?? {}).map(([name, value]) => [
    name,
    Array.isArray(value) ? value.toReversed() : value,
  ]);
  const { state, observations } = await found(
    [{ name: "modify_pending_order_items", arguments: Object.fromEntries(given) }],
    "20",
  );
  expect(state?.matches).toBe(false);
  expect(observations?.filter(({ correction }) => correction)).toMatchObject([
    { category: "task-defect", step: 1 },
  ]);
});

it("names a limit or a fault that ended the conversation, even one without messages", async () => {
  expect((await found([...CONFIRMED, CANCEL], "88", "max_steps")).ids).toEqual(["cut-short@9"]);
  const { task, checkpoint } = await plant(rig, "88", []);
  const faulted = {
    ...checkpoint,
    simulation: "{}",
    ending: { ...checkpoint.ending, fault: "empty-reply" as const },
  };
  const [result] = await examine(rig, [{ task, checkpoint: faulted }]);
  expect(result?.observations).toMatchObject([
    { category: "missing-write", step: null },
    { category: "agent-fault", step: null },
  ]);
});

it("survives arguments of any shape", async () => {
  const odd = [null, 7, {}, [[]], "__proto__", "constructor"].flatMap((value) => [
    {
      name: "return_delivered_order_items",
      arguments: { order_id: value, item_ids: value, payment_method_id: value },
    },
    { name: "get_user_details", arguments: { user_id: value } },
  ]);
  expect((await found([...OPENING, ...odd, { name: "constructor", arguments: {} }, STOP])).ids).toContain(
    "invalid-arguments@6",
  );
});

it.each(["confirm ", "can you ", "I have updated your cancelled request. "])(
  "reads a model that is stuck repeating %j for 320 KB as it reads a short repeat",
  async (words) => {
    const stuck = async (length: number) => {
      const text = "".padEnd(length, words);
      return (await found([...OPENING, `A: ${text}`, `U: ${text}`, CANCEL, `A: ${text}`, STOP])).ids;
    };
    expect(await stuck(320_000)).toEqual(await stuck(words.length * 3));
  },
);

it("tells a real id that nobody gave from an invented one", async () => {
  const said = async (id: string) =>
    (await found([...OPENING, lookUp(id), STOP])).observations.find(
      ({ category }) => category === "invented-identifier",
    ).message;
  expect(await said("#W2378156")).toContain("knew it from outside the conversation");
  expect(await said("#W0000001")).not.toContain("outside");
});
