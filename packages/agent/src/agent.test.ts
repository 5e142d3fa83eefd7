import { replyAsMessage } from "@tauloop/core";
import { describe, expect, it, onTestFinished } from "vitest";
import { candidateFromFiles, createAgent, refuseUnknownTools } from "./index.ts";

const tool = (name, properties) => ({
  type: "function",
  function: {
    name,
    description: "",
    parameters: { type: "object", properties, required: Object.keys(properties) },
  },
});
const NATIVE = {
  agentInstruction: "Native.",
  tools: [
    tool("get_order_details", { order_id: { type: "string" } }),
    tool("return_delivered_order_items", {}),
  ],
};
const says = (content) => ({ content, toolCalls: [] });
const calls = (name, given) => ({
  content: null,
  toolCalls: [
    {
      id: name,
      type: "function",
      function: { name, arguments: typeof given === "string" ? given : JSON.stringify(given) },
    },
  ],
});
const OPENING = [
  { role: "system", content: "Policy." },
  { role: "user", content: "Return my lamp." },
];

/** One episode of a candidate, whose model gives `replies` in order and then repeats the last. */
async function episode(files, ...replies) {
  const agent = await createAgent(files && candidateFromFiles("c", files), NATIVE);
  onTestFinished(() => agent.close());
  await agent.check();
  const { respond } = agent.begin();
  const [requests, events] = [[], []];
  const ask = async (_, request) => ({
    reply: replies[Math.min(requests.push(request), replies.length) - 1],
  });
  const step = (messages = OPENING) =>
    respond({ messages, ask, stopping: () => false, record: (event) => events.push(event) });
  return { agent, requests, events, step };
}

it("is tau2's own agent without a candidate", async () => {
  const { agent, requests, step } = await episode(null, calls("nonsense", "{"));
  expect(await step()).toEqual(calls("nonsense", "{"));
  expect(requests).toEqual([{ messages: OPENING, tools: NATIVE.tools }]);
  expect(agent.instruction).toBeUndefined();
});

it("keeps a withheld tool from tau2, and refuses an unknown one", async () => {
  const narrow = { "candidate.yaml": "tools: [get_order_details]" };
  const { agent, events, step } = await episode(narrow, calls("return_delivered_order_items", {}));
  expect(agent.tools).toHaveLength(1);
  expect((await step()).toolCalls).toEqual([]);
  expect(events[0].kind).toBe("blocked");
  await expect(episode({ "candidate.yaml": "tools: [get_order_detail]" })).rejects.toThrow(/Did you mean/);
});

it("puts skills in the prompt, or loads them on demand and keeps them in view", async () => {
  const skill = (name, load) =>
    `---\nname: ${name}\ndescription: About ${name}.\nload: ${load}\n---\nBody of ${name}.`;
  const files = { "skills/a/SKILL.md": skill("a", "always"), "skills/b/SKILL.md": skill("b", "On demand") };
  const { agent, requests, events, step } = await episode(
    files,
    calls("load_skill", { name: "b" }),
    says("Hi"),
  );
  expect(agent.instruction).toMatch(/^Native\..*Body of a.*b: About b/s);
  expect(agent.instruction).not.toContain("Body of b");
  expect(await step()).toEqual(says("Hi"));
  await step([...OPENING, { role: "assistant", content: "Hi" }, { role: "user", content: "Well?" }]);
  expect(requests[2].messages.map(({ content }) => content).slice(2)).toEqual([
    null,
    "Body of b.",
    "Hi",
    "Well?",
  ]);
  expect(events.map(({ kind }) => kind)).toEqual(["skill"]);
});

describe("a check", () => {
  const WRITE = "return_delivered_order_items";
  const check = (name, load, tools = WRITE) => ({
    [`skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: d\nload: ${load}\ntools: ${tools}\n---\nBody of ${name}.`,
  });
  const [write, read] = [calls(WRITE, {}), calls("get_order_details", { order_id: "#W1" })];
  const ran = (reply, content = "{}") => [
    replyAsMessage(reply),
    { role: "tool", tool_call_id: reply.toolCalls[0].id, content },
  ];

  // Stored runs and freezes rest on this wording.
  it("is shown in the released words, and is absent from the prompt", async () => {
    const files = { ...check("a", "Before"), ...check("b", "after", "[Get_Order_Details]") };
    const both = { content: null, toolCalls: [...write.toolCalls, ...read.toolCalls] };
    const { agent, requests, step } = await episode(files, both);
    expect(await step([...OPENING, ...ran(read)])).toEqual(both);
    expect([agent.instruction, agent.tools]).toEqual([undefined, NATIVE.tools]);
    expect(requests[1].messages.slice(3).map(({ content }) => content)).toEqual([
      "{}\n\nGo through this check before you continue. The customer does not see it.\n\n## Check: b\nBody of b.",
      null,
      "Error: not run yet. First go through this check, which the customer does not see. Then send the call again if it is right, or else do what the check calls for.\n\n## Check: a\nBody of a.",
      "Error: not run yet. Another call in the same reply has a check. Send this one again if it is still needed.",
    ]);
  });

  it("holds a call back once, across turns too, and again after its tool has run", async () => {
    const { events, step } = await episode(check("a", "before"), write, read, write, write, says("Done."));
    expect(await step()).toEqual(read);
    expect(await step([...OPENING, ...ran(read)])).toEqual(write);
    expect(await step([...OPENING, ...ran(read), ...ran(write)])).toEqual(says("Done."));
    expect(events).toMatchObject([1, 2].map(() => ({ kind: "check", draft: write })));
  });

  it("does not hide from guarded an order that was read", async () => {
    const grounded = calls(WRITE, { order_id: "#W1", item_ids: ["11"] });
    const files = { ...check("a", "before"), "candidate.yaml": "scaffold: guarded" };
    const { events, step } = await episode(files, grounded);
    const agreed = [
      { role: "assistant", content: "Shall I?" },
      { role: "user", content: "Yes." },
    ];
    expect(await step([...OPENING, ...ran(read, '{"item_id": "11"}'), ...agreed])).toEqual(grounded);
    expect(events.map(({ kind }) => kind)).toEqual(["check"]);
  });

  it("is refused without a tool", () =>
    expect(episode(check("a", "before", ""))).rejects.toThrow(/at least one tool/));

  it.each([
    [check("a", "after", "get_order"), /"get_order", which the agent does not have/],
    [{ ...check("a", "before"), "candidate.yaml": "tools: [get_order_details]" }, /does not have/],
  ])("is refused without a tool of the agent's", async (files, reason) => {
    const candidate = candidateFromFiles("a", files);
    const { tools } = await createAgent(candidate, NATIVE);
    expect(() => refuseUnknownTools(candidate, tools)).toThrow(reason);
  });
});

describe("repair", () => {
  const files = { "candidate.yaml": "scaffold: repair" };
  const valid = calls("get_order_details", { order_id: "#W1" });

  it.each([
    [calls("get_order_details", "{"), /not a JSON object/],
    [calls("get_order_details", { order_id: 1 }), /order_id must be string/],
    [calls("get_order_details", { order_id: "#W1", x: 1 }), /no argument x/],
    [calls("get_order_detail", {}), /Did you mean "get_order_details"/],
  ])("hands back an invalid call", async (invalid, reason) => {
    const { requests, events, step } = await episode(files, invalid, valid);
    expect(await step()).toEqual(valid);
    expect(requests[1].messages.at(-1).content).toMatch(reason);
    expect(events).toMatchObject([{ kind: "repair", draft: invalid }]);
  });

  it("lets the fault stand after two tries", async () => {
    const { requests, step } = await episode(files, calls("get_order_details", "{"));
    expect(await step()).toEqual(calls("get_order_details", "{"));
    expect(requests).toHaveLength(3);
  });
});

describe("guarded", () => {
  const write = { order_id: "#W1", item_ids: ["11"], payment_method_id: "paypal_1" };
  const attempt = async (answer, changes) => {
    const reply = calls("return_delivered_order_items", { ...write, ...changes });
    const { events, step } = await episode({ "candidate.yaml": "scaffold: guarded" }, reply);
    const { toolCalls } = await step([
      ...OPENING,
      { role: "assistant", tool_calls: calls("get_order_details", { order_id: "#W1" }).toolCalls },
      { role: "tool", tool_call_id: "get_order_details", content: '{"item_id": "11", "paid": "paypal_1"}' },
      { role: "assistant", content: "Shall I?" },
      { role: "user", content: answer },
    ]);
    return toolCalls.length > 0 ? "made" : events[0].text;
  };

  it.each(["Yes.", "ok, go ahead", "No problem, please proceed."])(
    "passes a grounded write after %j",
    async (said) => expect(await attempt(said)).toBe("made"),
  );
  it.each(["How much is it?", "No, don't proceed.", "I'm not sure.", "Can you confirm the price?"])(
    "stops a write after %j",
    async (said) => expect(await attempt(said)).toMatch(/not confirmed/),
  );
  it.each([
    [{ order_id: "#W2" }, /has not been read/],
    [{ item_ids: ["1"] }, /not in that order/],
    [{ payment_method_id: "paypal_2" }, /in nothing that has been read/],
  ])("stops a write with %j", async (changes, reason) =>
    expect(await attempt("Yes", changes)).toMatch(reason),
  );
});

describe("a user's scaffold", () => {
  const own = (body) => ({
    "scaffold.ts": `import type { Scaffold } from "tauloop/scaffold";
      export default (async (turn) => { ${body} }) satisfies Scaffold;`,
  });

  it("runs from its text, on a copy of the conversation, with bounded events", async () => {
    const { events, step } = await episode(
      own(`turn.messages[0].content = "x";
        for (let i = 0; i < 500; i++) turn.record({ kind: "note", text: "n".repeat(9000) });
        return turn.callModel(turn.messages);`),
      says("Hi"),
    );
    expect(await step()).toEqual(says("Hi"));
    expect(OPENING[0].content).toBe("Policy.");
    expect([events.length, events[0].text.length]).toEqual([200, 4000]);
  });

  it("fails when it loops or returns no reply", async () => {
    const looping = await episode(own("for (;;) await turn.callModel(turn.messages);"), says("Hi"));
    await expect(looping.step()).rejects.toThrow(/limit of 40/);
    await expect((await episode(own("return 'Hi';"))).step()).rejects.toThrow(/did not return a reply/);
  });

  it.each(["export default (", "export const x = 1", "import x from './x.ts'; export default x"])(
    "is refused when it does not load: %s",
    (source) => expect(episode({ "scaffold.ts": source })).rejects.toMatchObject({ name: "Refusal" }),
  );
});
