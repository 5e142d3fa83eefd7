import { asSent, callerReply } from "@tauloop/agent";
import {
  type ChatMessage,
  type ChatRequest,
  type ChatTool,
  type Deferred,
  deferred,
  type EpisodeKey,
  type EpisodeStatus,
  type ModelReply,
  Refusal,
  replyAsMessage,
} from "@tauloop/core";
import type { Finding, ReplayCall, StateDifference } from "@tauloop/domains";
import type { Turns } from "./turns.ts";

/** What a finished conversation did. None of it changes the reward. */
export interface StepDetails {
  /** The task's reference writes, and whether the episode made each. */
  expectedWrites: (ReplayCall & { made: boolean })[];
  /** The fields whose end value is not the expected one. It is `null` if a replay cannot tell. */
  stateDifferences: StateDifference[] | null;
  policyFindings: Pick<Finding, "category" | "step" | "message" | "basis">[];
  /** An agent that does nothing passes this task. */
  idlePasses: boolean;
}

/** How an episode came out. */
export interface StepOutcome {
  /** tau2's reward. It is `null`, and never 0, until the episode is graded, and when it cannot be. */
  reward: number | null;
  /** The conversation came to its own end. */
  terminated: boolean;
  /** It was cut short: by `maxSteps`, a cap or an execution error. */
  truncated: boolean;
  status: EpisodeStatus;
  /** Reward by part. */
  parts: Record<string, number>;
  /** tau2's `termination_reason`. */
  ending: string | null;
  /** Why an episode that is over has no reward. */
  error: string | null;
  /** `null` until the conversation has ended. */
  details: StepDetails | null;
}

export interface StepIdentity extends EpisodeKey {
  /** Names it in `step`. */
  episode: string;
  /** The run that stores it. That is a fork, if it began at a step of another episode. */
  run: string;
  /** The seed that `reset` was given. */
  seed: number | null;
}

/** An episode as its caller sees it, after `reset` or a step. */
export interface Step extends StepIdentity, StepOutcome {
  version: 1;
  /** All that the agent has seen, system prompt first. */
  messages: ChatMessage[];
  tools: ChatTool[];
}

export const UNDER_WAY: StepOutcome = {
  reward: null,
  terminated: false,
  truncated: false,
  status: "pending",
  parts: {},
  ending: null,
  error: null,
  details: null,
};

/** Hands one episode back and forth between tau2 and a caller. */
export class SteppedEpisode {
  #seen: Pick<Step, "messages" | "tools">;
  #asked = 0;
  /** The caller, waiting to see the next step. */
  #watching: Deferred<Step> | undefined;
  /** tau2, waiting for the caller's turn. */
  #asking: Deferred<ModelReply> | undefined;
  #expiry: NodeJS.Timeout | undefined;
  #abandoned: Error | undefined;

  constructor(
    private readonly identity: StepIdentity,
    private readonly turns: Turns,
    tools: ChatTool[],
    private readonly idleSeconds: number,
  ) {
    this.#seen = { messages: turns.messages, tools };
  }

  /** The step at which the episode waits for its caller, or else the next such step or its last. */
  next(): Promise<Step> {
    this.#watching ??= deferred();
    const { promise } = this.#watching;
    if (!this.#asking) return promise;
    this.#expiry?.refresh();
    this.show(UNDER_WAY);
    return promise;
  }

  ask({ messages, tools = [] }: ChatRequest): Promise<ModelReply> {
    // An episode that was begun before a restart is taken through its stored turns first.
    const stored = this.turns.sent[this.#asked++];
    if (stored) return Promise.resolve(callerReply(stored));
    if (this.#abandoned) return Promise.reject(this.#abandoned);
    this.#seen = { messages: messages.map(asSent), tools };
    const expire = () => this.abandon(new Error(`It expired after ${this.idleSeconds} s without a step.`));
    this.#expiry = setTimeout(expire, this.idleSeconds * 1000);
    this.#asking = deferred();
    this.show(UNDER_WAY);
    return this.#asking.promise;
  }

  step(action: unknown): Promise<Step> {
    if (!this.#asking) {
      const message =
        "The episode is not waiting for a step: its last has not been answered, or it is ending.";
      throw new Refusal("busy", { message });
    }
    const reply = callerReply(action);
    this.turns.add(this.#seen.messages, asSent(replyAsMessage(reply)));
    this.#seen = { ...this.#seen, messages: this.turns.messages };
    this.#take()?.resolve(reply);
    return this.next();
  }

  abandon(why: Error): void {
    this.#abandoned ??= why;
    this.#take()?.reject(this.#abandoned);
  }

  show(outcome: StepOutcome): void {
    this.#watching?.resolve({ version: 1, ...this.identity, ...this.#seen, ...outcome });
    this.#watching = undefined;
  }

  fail(error: unknown): void {
    this.#watching?.reject(error);
  }

  #take(): Deferred<ModelReply> | undefined {
    const asking = this.#asking;
    this.#asking = undefined;
    clearTimeout(this.#expiry);
    return asking;
  }
}
