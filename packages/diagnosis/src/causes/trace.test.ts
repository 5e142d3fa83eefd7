import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { isSetAside } from "../annotations/rulings.ts";
import { examine } from "../examine.ts";
import {
  CANCEL,
  CONFIRMED,
  causeIn,
  type Line,
  OPENING,
  plant,
  STOP,
  startRig,
} from "../rig.test-support.ts";
import { opensWithYes } from "./traced-episode.ts";

const rig = await startRig();
afterAll(() => rig.tau2.close());

const call = (name: string, given: object) => ({ name, arguments: given });
const cancel = (given: object) => call(CANCEL.name, { ...CANCEL.arguments, ...given });
const FAREWELLS = ["U: Fine, that's all.", "A: You're welcome! Have a great day.", "U: ###STOP###"];
const READ = [...OPENING, call("get_order_details", { order_id: "#W8835847" })];
const ASKED = [...READ, "A: Shall I cancel order #W8835847 as ordered by mistake?"];
const WRONG_REASON = cancel({ reason: "no longer needed" });
const MALFORMED = call(CANCEL.name, { order: "#W8835847" });

const reference = (id: string, name: string) =>
  rig.tasks
    .find((task) => task.id === id)
    .definition.evaluation_criteria.actions.find((action) => action.name === name);

async function traced(
  lines: Line[],
  { task = "88", reason = "user_stop", check = undefined, fault = undefined } = {},
) {
  const subject = await plant(rig, task, lines, reason);
  subject.checkpoint.ending.fault = fault;
  const [episode] = await examine(rig, [subject]);
  return causeIn(episode, check);
}

it.each<[string, Line[], number, string, string]>([
  [
    "a value that the agent slips in",
    [...ASKED, "U: Yes.", WRONG_REASON, ...FAREWELLS],
    10,
    "agent",
    "wrong-value",
  ],
  [
    "a value that the user only confirms",
    [...READ, "A: Shall I cancel it as no longer needed?", "U: Yes, no longer needed.", WRONG_REASON, STOP],
    8,
    "agent",
    "wrong-value",
  ],
  [
    "a value that the user picks",
    [...READ, "A: No longer needed, or ordered by mistake?", "U: No longer needed.", WRONG_REASON, STOP],
    9,
    "user",
    "off-script",
  ],
  ["a refusal", [...READ, "A: I cannot cancel that order.", ...FAREWELLS], 8, "agent", "refusal"],
  [
    "a refusal that is put right",
    [
      ...READ,
      "A: I cannot cancel that order.",
      "U: Try again.",
      "A: Shall I cancel #W8835847?",
      "U: Yes. ###STOP###",
    ],
    11,
    "user",
    "hang-up",
  ],
  ["a yes and a stop in one message", [...ASKED, "U: Yes, go ahead. ###STOP###"], 9, "user", "hang-up"],
  [
    "a failed call",
    [...ASKED, "U: Yes.", cancel({ order_id: "W8835847" }), "A: Sorry, it did not work.", ...FAREWELLS],
    10,
    "agent",
    "failed-call",
  ],
  [
    "a malformed first call",
    [OPENING[0], MALFORMED, "A: Sorry, something went wrong.", ...FAREWELLS],
    2,
    "agent",
    "failed-call",
  ],
  [
    "a report of what was not done",
    [...CONFIRMED, "A: Your order has been cancelled.", ...FAREWELLS],
    8,
    "agent",
    "skipped-write",
  ],
  [
    "a request never made",
    ["U: Hello, I have a question.", "A: Go on.", "U: What do you sell?", "A: Many things.", ...FAREWELLS],
    1,
    "user",
    "never-asked",
  ],
])("traces %s", async (_, lines, step, party, kind) => {
  const cause = await traced(lines);
  expect(cause).toMatchObject({ step, party, kind });
  expect([cause.chain[0].step, cause.chain.at(-1).note]).toEqual([
    step,
    "The episode fails on tau2's DB check.",
  ]);
});

it("puts a faulty reply at the step that it would have taken", async () => {
  expect(await traced([OPENING[0]], { reason: "agent_error", fault: "malformed-arguments" })).toMatchObject({
    step: 2,
    party: "agent",
  });
});

it("says what would decide, where nothing does", async () => {
  const cause = await traced(READ, { reason: "max_steps" });
  expect(cause).toMatchObject({ party: "uncertain", wouldDecide: expect.stringContaining("higher limit") });
  expect((await traced(READ, { reason: "timeout" })).party).toBe("runtime");
});

it("traces a locked address to the write that locked it", async () => {
  const items = reference("71", "modify_pending_order_items");
  const lines = [
    "U: Please change the backpack in #W5270061, and its address.",
    call("get_order_details", { order_id: "#W5270061" }),
    "A: Shall I change the backpack?",
    "U: Yes.",
    call(items.name, items.arguments),
    "A: Unfortunately the address can no longer be changed.",
    ...FAREWELLS,
  ];
  expect(await traced(lines, { task: "71" })).toMatchObject({
    step: 6,
    party: "agent",
    kind: "locking-write",
    basis: "records",
  });
});

it("says no more of an unmet check than that the agent does not meet it", async () => {
  const write = reference("2", "return_delivered_order_items");
  const lines = [
    "U: Return my things.",
    call(write.name, write.arguments),
    "A: Done.",
    "U: How many t-shirt options are there?",
    "A: There are 12 t-shirt options.",
    ...FAREWELLS,
  ];
  const check = rig.tasks[2].definition.evaluation_criteria.nl_assertions[0];
  expect(await traced(lines, { task: "2", check })).toMatchObject({
    step: 6,
    party: "agent",
    kind: "omission",
  });
});

it("blames nobody for a choice of the user's that its scenario leaves open", async () => {
  const write = reference("66", "cancel_pending_order");
  const lines = [
    "U: Cancel my order.",
    "A: No longer needed, or ordered by mistake?",
    "U: Ordered by mistake.",
    call(write.name, { ...write.arguments, reason: "ordered by mistake" }),
    STOP,
  ];
  expect(await traced(lines, { task: "66" })).toMatchObject({ step: 3, party: "uncertain" });
});

it("puts an extra that the agent volunteers on the agent, though the user has spoken of an address", async () => {
  const order = reference("17", "modify_pending_order_address");
  const { order_id: _, ...address } = order.arguments;
  const lines = [
    "U: Please change my address on order #W8665881 to Suite 641.",
    "A: Shall I change the address of #W8665881 to Suite 641?",
    "U: Yes.",
    call(order.name, order.arguments),
    "A: Done. Shall I also update your default address?",
    "U: Yes, please update my default address too.",
    call("modify_user_address", { ...address, user_id: "fatima_johnson_7581" }),
    STOP,
  ];
  expect(await traced(lines, { task: "17" })).toMatchObject({
    step: 6,
    party: "agent",
    pattern: expect.stringContaining("offers a change"),
  });
});

it.each(["Absolutely not.", "That's not correct."])("reads no yes in %j", (reply) => {
  expect(opensWithYes(reply)).toBe(false);
});

it("suspects a simulator that takes the agent's part", async () => {
  const turn = [
    "U: Hello! I'm here to assist you. Could you give me your order number?",
    "A: What is your email?",
  ];
  const cause = await traced([...turn, ...turn, ...turn], { reason: "max_steps" });
  expect([cause.step, cause.party, isSetAside(cause)]).toEqual([1, "user", false]);
});

it("reads no wording in another language", async () => {
  const subject = await plant(rig, "88", [
    "U: Hola, quiero cancelar mi pedido de la estantería porque lo hice por error.",
    "A: ¿Confirma que desea cancelar el pedido #W8835847?",
    "U: Sí, adelante, muchas gracias.",
    WRONG_REASON,
    "U: ###STOP###",
  ]);
  const [episode] = await examine(rig, [subject]);
  expect(episode.observations.map(({ category }) => category)).not.toContain("unconfirmed-write");
  expect(causeIn(episode)).toMatchObject({ step: 4, party: "agent", kind: "wrong-value" });
});

describe("in another domain", () => {
  const tracedIn = async (domain: string, task: string, lines: Line[]) => {
    const own = await startRig(domain);
    onTestFinished(() => own.tau2.close());
    return causeIn((await examine(own, [await plant(own, task, lines)]))[0]);
  };

  it("puts it on the agent when it grants what the scenario has the user ask for", async () => {
    const cause = await tracedIn("airline", "48", [
      "U: I booked 3RK2T9 ten hours ago by mistake. Please cancel it.",
      "A: I can cancel reservation 3RK2T9. Shall I proceed?",
      "U: Yes.",
      call("cancel_reservation", { reservation_id: "3RK2T9" }),
      STOP,
    ]);
    expect(cause).toMatchObject({ step: 2, party: "agent", kind: "wrongly-allowed" });
  });

  it("does not say that the agent asked for a call of the user's", async () => {
    const cause = await tracedIn(
      "telecom",
      "[mms_issue]break_app_sms_permission|data_mode_off[PERSONA:None]",
      [
        "U: I am unable to send MMS messages from my messaging app.",
        "A: Please grant the storage permission to the messaging app.",
        "U: I did that, and it still does not work.",
        "A: That is all that I can suggest.",
        STOP,
      ],
    );
    expect(cause).toMatchObject({ party: "agent", message: expect.stringContaining("still needs") });
  });
});
