/** Finds where a candidate would first act differently in stored conversations. It calls no model. */
import { isDeepStrictEqual } from "node:util";
import {
  type Agent,
  AgentFailed,
  type AgentTurn,
  type Candidate,
  UNMETERED,
  withoutSharedCode,
} from "@tauloop/agent";
import {
  type ChatMessage,
  type ChatRequest,
  type Checkpoint,
  type EpisodeKey,
  type EpisodeOutcome,
  isUserToolStep,
  type Message,
  type ModelReply,
  messagesOf,
  type Run,
  replyAsMessage,
} from "@tauloop/core";
import type { Context } from "./context.ts";
import { storedCandidate } from "./create-run.ts";
import { hostAgent } from "./hosting.ts";

export interface Screened extends Pick<EpisodeOutcome, "taskId" | "trial" | "status"> {
  /** The first of the agent's steps at which the candidate asks or does something else, or `null` if there is none. */
  step: number | null;
  /** What it does there. */
  reason: string | null;
}

interface Side {
  agent: Agent;
  prompt: string;
}

/** What an agent did in one turn: its requests and then its reply, and the side events that it recorded. */
interface Played {
  acts: unknown[];
  events: string[];
}

const OTHER_CODE = "The run's agent used different code, which is not replayed.";

/** Sets the candidate against the run's own agent, in every episode that has a conversation or in just `only`. */
export async function screenCandidate(
  context: Context,
  candidate: Candidate | null,
  run: Run,
  only?: readonly EpisodeKey[],
): Promise<Screened[]> {
  const { store, tau2 } = context;
  const comparable = withoutSharedCode(storedCandidate(run), candidate);
  const sides: Side[] = [];
  try {
    for (const each of comparable ?? [candidate]) {
      const agent = await hostAgent(context, each, run.config ?? {}, { quiet: true });
      sides.push({ agent, prompt: await tau2.agentPrompt(agent.instruction) });
      await agent.check();
    }
    const screened: Screened[] = [];
    for (const { taskId, trial, status } of store.outcomes(run)) {
      if (only && !only.some((key) => key.taskId === taskId && key.trial === trial)) continue;
      const checkpoint = store.episodes.checkpoint(run.id, { taskId, trial });
      if (!checkpoint) continue;
      const found = comparable
        ? await firstDifference(sides, checkpoint)
        : { step: turnsIn(checkpoint)[0]?.step ?? null, reason: OTHER_CODE };
      screened.push({ taskId, trial, status, ...found });
    }
    return screened;
  } finally {
    await Promise.all(sides.map(({ agent }) => agent.close()));
  }
}

async function firstDifference(
  sides: Side[],
  stored: Checkpoint,
): Promise<Pick<Screened, "step" | "reason">> {
  const episodes = sides.map(({ agent, prompt }) => ({ episode: agent.begin(), prompt }));
  try {
    for (const { step, history, replies } of turnsIn(stored)) {
      const [theirs, ours] = await Promise.all(
        episodes.map(({ episode, prompt }) =>
          play(episode.respond, [{ role: "system", content: prompt }, ...history], replies),
        ),
      );
      if (isDeepStrictEqual(ours?.acts, theirs?.acts)) continue;
      const event = ours?.events.find((text) => !theirs?.events.includes(text));
      return { step, reason: event ?? "The agent's prompt or reply is different." };
    }
    return { step: null, reason: null };
  } finally {
    for (const { episode } of episodes) episode.close();
  }
}

/** Takes one turn with the recorded replies in the model's place. Once they run out, the last is given again. */
async function play(
  respond: (turn: AgentTurn) => Promise<ModelReply>,
  messages: ChatMessage[],
  replies: ModelReply[],
): Promise<Played> {
  const played: Played = { acts: [], events: [] };
  const ask: AgentTurn["ask"] = async (model, request) => {
    const reply = replies[Math.min(played.acts.length, replies.length - 1)] as ModelReply;
    played.acts.push(actOf(model, request));
    return { ...UNMETERED, reply };
  };
  const record: AgentTurn["record"] = ({ text }) => played.events.push(text);
  try {
    const reply = await respond({ messages, ask, record, stopping: () => false });
    played.acts.push(actOf("", { messages: [replyAsMessage(reply)] }));
  } catch (error) {
    if (!(error instanceof AgentFailed)) throw error;
    played.events.push(error.message);
  }
  return played;
}

/** An SDK writes an absent text or list in its own way, which makes no difference to the model. */
function actOf(model: string, { messages, tools, seed, settings, demands }: ChatRequest): unknown {
  const said = messages.map((message) => [
    message.role,
    message.content ?? "",
    (message.role === "assistant" && message.tool_calls) || [],
  ]);
  return [model, said, tools, seed, { ...settings, ...demands }];
}

/** Each of the agent's steps after tau2's greeting, with what it had seen and what its model replied, drafts first. */
function turnsIn({ simulation, sideEvents }: Checkpoint) {
  const messages = messagesOf(simulation);
  const history: ChatMessage[] = [];
  const turns: { step: number; history: ChatMessage[]; replies: ModelReply[] }[] = [];
  for (const [step, message] of messages.entries()) {
    if (message.role === "system" || isUserToolStep(messages, step)) continue;
    if (message.role !== "assistant") {
      const content = message.content ?? "";
      history.push(
        message.role === "tool"
          ? { role: "tool", content, tool_call_id: idOf(step) }
          : { role: "user", content },
      );
      continue;
    }
    const reply = replyOf(message, step);
    const drafts = sideEvents.flatMap((event) => (event.step === step && event.draft) || []);
    if (history.length > 0) turns.push({ step, history: [...history], replies: [...drafts, reply] });
    history.push(replyAsMessage(reply));
  }
  return turns;
}

/** An import may lack its calls' ids or repeat them, so a call is known by the step that answers it. */
const idOf = (answeredAt: number): string => `call_${answeredAt}`;

function replyOf({ content, tool_calls }: Exclude<Message, { role: "tool" }>, step: number): ModelReply {
  const toolCalls = (tool_calls ?? []).map(({ name, arguments: given }, place) => ({
    id: idOf(step + 1 + place),
    type: "function" as const,
    function: { name, arguments: JSON.stringify(given) },
  }));
  return { content: content ?? null, toolCalls };
}
