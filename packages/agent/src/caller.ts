import {
  type Answer,
  type ChatMessage,
  type ChatRequest,
  invalidOptions,
  type ModelReply,
} from "@tauloop/core";
import { chatReplySchema } from "./own/returned.ts";
import type { Agent } from "./seam.ts";

/**
 * Reads what a caller says in a turn: an assistant message as a chat-completions dict, or just its text.
 * The caller's message travels beside its reply, where a model's reasoning does, so that `asSent` can give it back.
 * Only what a conversation needs is filled in: the role, and each call's id and type.
 */
export function callerReply(action: unknown): ModelReply {
  const given = typeof action === "string" ? { content: action } : action;
  const { data: reply, error } = chatReplySchema.safeParse(given);
  if (error) throw invalidOptions(error, "message");
  const sent = { role: "assistant", ...JSON.parse(JSON.stringify(given)) };
  for (const [index, { id, type }] of reply.toolCalls.entries())
    Object.assign(sent.tool_calls[index], { id, type });
  const { reasoning, reasoning_content, reasoning_details } = sent;
  const received = { from: "caller", parts: sent };
  return { ...reply, reasoning: { reasoning, reasoning_content, reasoning_details, received } };
}

/** A caller's own message as it was sent, with all its fields. Any other message is returned as it is. */
export function asSent(message: ChatMessage): ChatMessage {
  const received = message.role === "assistant" ? message.reasoning?.received : undefined;
  return received?.from === "caller" ? (received.parts as ChatMessage) : message;
}

/** The rest of an answer that no model gave. */
export const UNMETERED: Omit<Answer, "reply"> = {
  usage: { inputTokens: null, outputTokens: null, cachedTokens: null, reasoningTokens: null, costUsd: null },
  served: { model: null, host: null },
  truncated: false,
};

/** For one episode: the agent, with a caller in its model's place. If the episode begins again, no turn is asked twice. */
export function steppedBy(agent: Agent, caller: (request: ChatRequest) => Promise<ModelReply>): Agent {
  const given: Promise<ModelReply>[] = [];
  return {
    ...agent,
    begin(inherited) {
      const episode = agent.begin(inherited);
      let place = 0;
      const ask = async (_: string, request: ChatRequest): Promise<Answer> => {
        const reply = given[place] ?? caller(request);
        given[place++] = reply;
        return { ...UNMETERED, reply: await reply };
      };
      return { ...episode, respond: (turn) => episode.respond({ ...turn, ask }) };
    },
  };
}
