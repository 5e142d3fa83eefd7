import type { Agent } from "@tauloop/agent";
import {
  type AgentFault,
  type Answer,
  type CallOutcome,
  type ChatMessage,
  type ChatRequest,
  type ChatTool,
  type Checkpoint,
  count,
  describeCut,
  type ExecutionError,
  errorMessage,
  fieldsSchema,
  type ModelReply,
  parseJson,
  type Reasoning,
  Refusal,
  type RoleName,
  reasoningText,
  rolesByName,
  type SideEvent,
  sumKnown,
  type Usage,
} from "@tauloop/core";
import { isStorageError } from "@tauloop/store";
import type { Question, WorkerReply } from "@tauloop/tau2";
import { AgentTurns } from "./agent-turns.ts";
import type { Episode } from "./episode.ts";
import { EpisodeCalls } from "./episode-calls.ts";
import { inheritedReasoning } from "./fork-reasoning.ts";

/** Why a speaker had no reply to give. */
export type NoReply =
  | { kind: "stopped" }
  | { kind: "fault"; fault: AgentFault; message: string; limit?: string }
  | { kind: "error"; cause: ExecutionError["cause"]; message: string };

/** Thrown to end a turn at once. The reason is in `Speakers.noReply`. */
class TurnAbandoned extends Error {}

/** A stepped run was closed during the agent's turn. The episode can go on once the run is open again. */
export class RunClosed extends Error {}

/** Gives tau2 the agent's and the simulated user's turns in one episode. */
export class Speakers {
  readonly sideEvents: SideEvent[] = [];
  /** The parts of the agent's reasoning that are plain text, for the checkpoint. */
  readonly reasoningTexts: NonNullable<Checkpoint["reasoning"]> = [];
  readonly calls: EpisodeCalls;
  noReply: NoReply | undefined;
  lastReply: ModelReply | undefined;
  /** The limit that cut the agent's latest reply short, if one did. */
  lastCut: string | undefined;
  /** tau2's messages drop a model's reasoning, so it is kept here, by the index of its message in each history. */
  readonly #reasoning: Partial<Record<"agent" | "user", Map<number, Reasoning>>> = {};
  readonly #turns: AgentTurns;

  constructor(
    private readonly episode: Episode,
    agent: Agent,
    private readonly userTools: ChatTool[],
  ) {
    this.calls = new EpisodeCalls(episode);
    this.#turns = new AgentTurns(episode, agent, this.calls, (role, request) => this.#call(role, request));
  }

  close(): void {
    this.#turns.close();
  }

  async respond(question: Question): Promise<WorkerReply | null> {
    try {
      const { reply, usage } = await (question.role === "agent"
        ? this.#asAgent(question)
        : this.#asUser(question));
      this.lastReply = reply;
      return this.noReply ? null : forWorker(reply, usage);
    } catch (error) {
      if (isStorageError(error) || error instanceof Refusal) throw error;
      const cause = error instanceof RunClosed ? "closed" : "scaffold";
      this.noReply ??= this.episode.gateway.stopped
        ? { kind: "stopped" }
        : { kind: "error", cause, message: `The agent did not reply: ${errorMessage(error)}` };
      return null;
    }
  }

  async #asAgent(question: Question): Promise<ReplyWithUsage> {
    const kept = this.#reasoningOf("agent", question.messages);
    const messages = withReasoning(question.messages, kept);
    const { said, events, usage } = await this.#turns.take({ ...question, messages });
    this.sideEvents.push(...events);
    if ("fault" in said) return this.#abandonTurn({ kind: "fault", ...said });
    if (said.reply.reasoning) kept.set(messages.length, said.reply.reasoning);
    const text = reasoningText(said.reply.reasoning)?.toWellFormed();
    if (text) this.reasoningTexts.push({ step: question.step, text });
    return { reply: said.reply, usage };
  }

  async #asUser({ messages, seed }: Question): Promise<ReplyWithUsage> {
    const kept = this.#reasoningOf("user", messages);
    const tools = this.userTools.length > 0 ? this.userTools : undefined;
    const { reply, usage } = await this.#call("user", {
      messages: withReasoning(messages, kept),
      tools,
      seed,
    });
    this.calls.discardSkippedAnswers();
    if (reply.reasoning && this.#isSentBack("user", reply.reasoning))
      kept.set(messages.length, reply.reasoning);
    const flaw = flawOf(reply, tools !== undefined);
    if (!flaw) return { reply, usage: [usage] };
    this.calls.discardLatestAnswer();
    return this.#abandonTurn({
      kind: "error",
      cause: "user-reply",
      message: `The simulated user replied with ${flaw}.`,
    });
  }

  #reasoningOf(role: "agent" | "user", history: ChatMessage[]): Map<number, Reasoning> {
    const { context, run } = this.episode;
    this.#reasoning[role] ??= new Map(
      [...inheritedReasoning(context.store, run, role, history)].filter(([, each]) =>
        this.#isSentBack(role, each),
      ),
    );
    return this.#reasoning[role];
  }

  /** The simulated user's plain-text reasoning is sent back to its model only if it has tools. */
  #isSentBack(role: "agent" | "user", { received }: Reasoning): boolean {
    return role === "agent" || this.userTools.length > 0 || received !== undefined;
  }

  async #call(role: RoleName, request: ChatRequest): Promise<Answer> {
    if (this.noReply) throw new TurnAbandoned();
    const outcome = await this.calls.ask(role, request);
    const { config, provenance } = this.episode.run;
    if (outcome.kind !== "answered")
      return this.#abandonTurn(
        noReplyOf(role, outcome, config && rolesByName(config.roles)[role]?.contextTokens),
      );
    if (role === "agent") this.lastCut = describeCut(outcome.answer, provenance.agent.maxOutputTokens);
    return outcome.answer;
  }

  #abandonTurn(noReply: NoReply): never {
    this.noReply ??= noReply;
    throw new TurnAbandoned();
  }
}

/** A reply, and the use of each call behind it. */
interface ReplyWithUsage {
  reply: ModelReply;
  usage: Usage[];
}

function withReasoning(messages: ChatMessage[], kept: Map<number, Reasoning>): ChatMessage[] {
  return messages.map((message, place) => {
    const reasoning = kept.get(place);
    return reasoning && message.role === "assistant" ? { ...message, reasoning } : message;
  });
}

/** What is wrong with the simulated user's reply, which is never the agent's fault. */
function flawOf({ content, toolCalls }: ModelReply, hasTools: boolean): string | undefined {
  if (toolCalls.length === 0) return content?.trim() ? undefined : "nothing";
  if (!hasTools) return "a tool call, though it has no tools";
  const isObject = (text: string): boolean => fieldsSchema.safeParse(parseJson(text)).success;
  return toolCalls.every((call) => isObject(call.function.arguments))
    ? undefined
    : "malformed tool arguments";
}

/** A context overflow in a call of the agent or its helpers fails the episode. Any other failed call is an error. */
function noReplyOf(
  role: RoleName,
  outcome: Exclude<CallOutcome, { kind: "answered" }>,
  declared?: number | null,
): NoReply {
  if (outcome.kind === "stopped") return outcome;
  if (outcome.kind === "overflow" && role !== "user") {
    const tokens = outcome.contextTokens ?? declared;
    const limit = tokens
      ? `a context of ${count(tokens, "token")}`
      : "a context whose size the server did not state";
    return { kind: "fault", fault: "context-overflow", message: outcome.message, limit };
  }
  return { kind: "error", cause: "provider", message: outcome.message };
}

/** A turn's cost and tokens are those of every call behind it. */
function forWorker({ content, toolCalls }: ModelReply, calls: Usage[]): WorkerReply {
  const total = (key: keyof Usage): number | null => sumKnown(calls.map((usage) => usage[key]));
  const [input, output] = [total("inputTokens"), total("outputTokens")];
  return {
    content: content?.toWellFormed() ?? null,
    toolCalls,
    cost: total("costUsd"),
    usage: input === null || output === null ? null : { prompt_tokens: input, completion_tokens: output },
  };
}
