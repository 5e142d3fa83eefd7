import type { Task } from "@tauloop/core";
import type { Call, Detector, Turn } from "./evidence.ts";
import type { ReplayCall } from "./replay.ts";
import type { Tracing } from "./tracing.ts";

/** A domain's own detectors, and what the shared ones ask of it. */
export interface Rules {
  detectors: Detector[];
  tracing?: Tracing;
  /** A write's arguments in one form for all the orders that ask for the same. */
  comparable?(given: ReplayCall["arguments"]): ReplayCall["arguments"];
  /** An id with what it stands for, such as `1234567890 (Desk Lamp: black, high, USB)`. */
  describeId?(id: string): string;
  /** Whether a reply confirms what was asked, where the domain knows better than the usual words for yes. */
  isConfirmation?(asked: string, reply: Turn, calls: Call[]): boolean | undefined;
  /** Whether an agreed proposal on a write's topic is about that write's record. */
  covers?(proposal: string, reply: string, write: Call): boolean;
  /** Facts that a user may state and that can be looked up exactly. The first group is the part to look for. */
  facts: [name: string, pattern: RegExp][];
  /** What a user may truly say although the scenario leaves it out. */
  knownTo?(task: Task): string | undefined;
  /** Without them, no claim is checked. */
  claims?: Claims;
}

/** How an agent says that it has acted. The words are fragments of regular expressions. */
export interface Claims {
  actions: ClaimedAction[];
  /** What "your request has been processed" claims, where a message names nothing more exact. */
  anyAction: ClaimedAction;
  /** Narrows an action to fewer tools, where the clause says more. */
  narrowed?(action: ClaimedAction, clause: string): ClaimedAction;
  /** The word for a record, the shape of its id, and the words for what else can be changed. */
  record: { noun: string; id: string; others: string };
  /** The ids of the records that a sentence says were acted on. */
  recordsIn(sentence: string): string[];
  /** As the episode started. */
  statusOf(record: string): string | undefined;
}

/** Something that an agent can say it did. The words are fragments of regular expressions. */
export interface ClaimedAction {
  name: string;
  /** A successful call of any of these bears the claim out. */
  tools: readonly string[];
  /** The status of a record of which the claim is true already. */
  status?: RegExp;
  /** As in "your request to cancel it". */
  verb: string;
  /** As in "I have cancelled it". */
  done: string;
  /** As in "the cancellation is complete". */
  noun: string;
  /** Wordings that only this action has. */
  idioms?: string[];
}

export const TRANSFER_TOOL = "transfer_to_human_agents";

export const TRANSFER_ACTION: ClaimedAction = {
  name: "transfer",
  tools: [TRANSFER_TOOL],
  verb: "transfer you",
  done: "transferred|escalated|(?:handed|passed|connected|forwarded)(?=(?: \\S+){0,4} a human)",
  noun: "transfer",
  idioms: ["^you are being transferred"],
};
