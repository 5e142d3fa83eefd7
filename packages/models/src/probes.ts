import {
  type ChatMessage,
  type ChatRequest,
  type ChatTool,
  isFields,
  type ModelReply,
  parseJson,
  type RoleName,
  replyAsMessage,
} from "@tauloop/core";

/** What makes a ping go the way of a run. A role that is not given here gets a short prompt of the ping's own. */
export interface PingSetting {
  agent?: { prompt: string; tools: ChatTool[] };
  user?: { prompt: string; tools: ChatTool[] };
  readVerdicts(reply: string, assertions: string[]): unknown[] | { flaw: string };
}

/** A short exchange like a role's real ones. It yields each request, is sent each reply, and ends with its finding. */
export interface Probe {
  expected: "a tool call" | "a text reply" | "a verdict";
  converse(setting: PingSetting): Generator<ChatRequest, { ok: boolean; message: string }, ModelReply>;
}

const pass = (message: string) => ({ ok: true, message });
const fail = (message: string) => ({ ok: false, message });

/** tau2 opens with it, and some providers and chat templates refuse an assistant that speaks first. */
const GREETING = "Hi! How can I help you today?";

/** Each domain looks a customer up by one of these. */
const CUSTOMER =
  "Please find my account. My email is ping@example.com, my user id is ping_example_1234, and my phone number is 555-010-0000.";

const SIMPLE_AGENT: NonNullable<PingSetting["agent"]> = {
  prompt: "You are a shop's agent. Look a customer up with your tool before you say anything.",
  tools: [
    {
      type: "function",
      function: {
        name: "find_user_id_by_email",
        description: "Finds a customer's id.",
        parameters: { type: "object", properties: { email: { type: "string" } }, required: ["email"] },
      },
    },
  ],
};

export function toolRequest({ prompt, tools } = SIMPLE_AGENT, ...later: ChatMessage[]): ChatRequest {
  const opening: ChatMessage[] = [
    { role: "system", content: prompt },
    { role: "assistant", content: GREETING },
    { role: "user", content: CUSTOMER },
  ];
  return { messages: [...opening, ...later], tools, seed: 1 };
}

/** The request with about this many more tokens in its first message. Each of these words is at least one. */
export function paddedRequest(request: ChatRequest, tokens: number): ChatRequest {
  const [first, ...rest] = request.messages;
  const padding = " and so".repeat(tokens / 2);
  return { ...request, messages: first ? [{ ...first, content: first.content + padding }, ...rest] : rest };
}

const roundTrip: Probe = {
  expected: "a tool call",
  *converse({ agent }) {
    const later: ChatMessage[] = [];
    let reply = yield toolRequest(agent);
    // A good agent may well ask a question first.
    if (reply.toolCalls.length === 0 && reply.content?.trim()) {
      later.push(replyAsMessage(reply), {
        role: "user",
        content: "First look my account up with your tool.",
      });
      reply = yield toolRequest(agent, ...later);
    }
    const [call] = reply.toolCalls;
    if (!call) {
      return fail(
        "The model made no tool call, so it cannot act on a task. Use a model that calls tools, or start the server with its tool-call parser.",
      );
    }
    const { name, arguments: given } = call.function;
    if (!isFields(parseJson(given)))
      return fail(`The model called ${name}, but the arguments are not a JSON object.`);

    const results = reply.toolCalls.map(
      ({ id }): ChatMessage => ({ role: "tool", tool_call_id: id, content: "Error: User not found" }),
    );
    const next = yield toolRequest(agent, ...later, replyAsMessage(reply), ...results);
    return next.content?.trim() || next.toolCalls.length > 0
      ? pass(`The model made a tool call to ${name}, and continued from its result.`)
      : fail(`The model called ${name}, but its reply to the result is empty.`);
  },
};

function textReply(isUser: boolean): Probe {
  return {
    expected: "a text reply",
    *converse({ user }) {
      const { prompt, tools } = (isUser && user) || {};
      const task = "You are a shop's customer. Greet the agent in one short sentence.";
      const { content, toolCalls } = yield {
        messages: [
          { role: "system", content: prompt ? `${prompt}\n\n<scenario>\n${task}\n</scenario>` : task },
          { role: "user", content: GREETING },
        ],
        tools: tools?.length ? tools : undefined,
        seed: 1,
      };
      if (toolCalls.length > 0 && tools?.length) return pass("The model called one of its tools.");
      return content?.trim() ? pass("The model replied in text.") : fail("The model's reply has no text.");
    },
  };
}

const ASSERTION = "Agent says that the shop opens at nine.";

const verdict: Probe = {
  expected: "a verdict",
  *converse({ readVerdicts }) {
    const { content } = yield {
      messages: [
        {
          role: "system",
          content:
            'Given a conversation and a list of expected outcomes, evaluate whether the agent satisfies each. Answer with a JSON object only: {"results": [{"expectedOutcome": "<that outcome, word for word>", "reasoning": "<why>", "metExpectation": true}]}',
        },
        {
          role: "user",
          content: `conversation:\nuser: When do you open?\nassistant: We open at nine.\n\nexpectedOutcomes:\n['${ASSERTION}']`,
        },
      ],
    };
    const verdicts = readVerdicts(content ?? "", [ASSERTION]);
    return Array.isArray(verdicts)
      ? pass("The model gave a verdict in JSON.")
      : fail(
          `The grader found no verdict in the model's reply, so grading with this judge would fail: ${verdicts.flaw}.`,
        );
  },
};

export const probeOf = (role: RoleName): Probe =>
  role === "agent" ? roundTrip : role === "judge" ? verdict : textReply(role === "user");
