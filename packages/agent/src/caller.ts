import type { Answer, ChatRequest, ModelReply } from "@tauloop/core";
import { z } from "zod";
import { chatReplySchema } from "./own/returned.ts";
import type { Agent } from "./seam.ts";

/** What a caller says in a turn: an assistant message as a chat-completions dict, or just its text. */
export const actionSchema = z.preprocess(
  (given) => (typeof given === "string" ? { content: given } : given),
  chatReplySchema,
);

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
