import type { Agent } from "@tauloop/agent";
import {
  type CallOutcome,
  type ChatMessage,
  type ChatRequest,
  type ExecutionError,
  errorMessage,
  type ModelReply,
  type Reasoning,
  type SideEvent,
  sumKnown,
  type Usage,
} from "@tauloop/core";
import { isStorageError } from "@tauloop/store";
import type { Question, WorkerReply } from "@tauloop/tau2";
import type { CallThread } from "../call-thread.ts";

/** Why a speaker had no reply to give. */
export type Silence =
  | { kind: "stopped" }
  | { kind: "overflow"; message: string }
  | { kind: "error"; cause: ExecutionError["cause"]; message: string };

/** Unwinds a scaffold. What it stands for is in `Speakers.silence`, in case the scaffold swallows it. */
class Silenced extends Error {}

/** Gives tau2 the agent's and the simulated user's turns in one episode. */
export class Speakers {
  readonly sideEvents: SideEvent[] = [];
  silence: Silence | undefined;
  lastReply: ModelReply | undefined;
  /** tau2's messages drop it, so it is kept here by place in the agent's history. */
  readonly #reasoning = new Map<number, Reasoning>();
  readonly #agentTurn: ReturnType<Agent["begin"]>;

  constructor(
    private readonly thread: CallThread,
    private readonly agent: Agent,
  ) {
    this.#agentTurn = agent.begin();
  }

  async respond(question: Question): Promise<WorkerReply | null> {
    const usage: Usage[] = [];
    try {
      const reply = await (question.role === "agent"
        ? this.#asAgent(question, usage)
        : this.#asUser(question, usage));
      this.lastReply = reply;
      return this.silence ? null : forWorker(reply, usage);
    } catch (error) {
      if (isStorageError(error)) throw error;
      this.silence ??= {
        kind: "error",
        cause: "scaffold",
        message: `The scaffold failed: ${errorMessage(error)}`,
      };
      return null;
    }
  }

  async #asAgent({ messages, seed, step }: Question, usage: Usage[]): Promise<ModelReply> {
    const withReasoning = (message: ChatMessage, place: number): ChatMessage => {
      const reasoning = this.#reasoning.get(place);
      return reasoning && message.role === "assistant" ? { ...message, reasoning } : message;
    };
    const reply = await this.#agentTurn({
      messages: messages.map(withReasoning),
      callModel: (asked, tools = this.agent.tools) =>
        this.#call("agent", { messages: [...asked], tools, seed }, usage),
      record: (event) => this.sideEvents.push({ ...event, step }),
    });
    if (reply.reasoning) this.#reasoning.set(messages.length, reply.reasoning);
    return reply;
  }

  async #asUser({ messages, seed }: Question, usage: Usage[]): Promise<ModelReply> {
    const reply = await this.#call("user", { messages, seed }, usage);
    const flaw =
      reply.toolCalls.length > 0
        ? "a tool call, though it has no tools"
        : !reply.content?.trim() && "nothing";
    if (!flaw) return reply;
    this.thread.supersedeFrom(this.thread.position - 1);
    return this.#fallSilent({
      kind: "error",
      cause: "user-reply",
      message: `The simulated user replied with ${flaw}.`,
    });
  }

  async #call(role: "agent" | "user", request: ChatRequest, usage: Usage[]): Promise<ModelReply> {
    if (this.silence) throw new Silenced();
    const outcome = await this.thread.ask(role, request);
    if (outcome.kind !== "answered") return this.#fallSilent(silenceOf(role, outcome));
    usage.push(outcome.answer.usage);
    return outcome.answer.reply;
  }

  #fallSilent(silence: Silence): never {
    this.silence ??= silence;
    throw new Silenced();
  }
}

/** Only the agent's own overflow is its failure. */
function silenceOf(role: "agent" | "user", outcome: Exclude<CallOutcome, { kind: "answered" }>): Silence {
  if (outcome.kind === "stopped" || (outcome.kind === "overflow" && role === "agent"))
    return outcome as Silence;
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
