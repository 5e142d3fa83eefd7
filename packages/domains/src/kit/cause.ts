import type { Basis } from "./categories.ts";

/** Who can cause a failure. */
export const PARTIES = {
  agent: "the agent",
  user: "the simulated user",
  task: "the task",
  grader: "the grader",
  runtime: "the runtime",
  uncertain: "uncertain",
} as const;
export type Party = keyof typeof PARTIES;
export const PARTY_NAMES = Object.keys(PARTIES) as [Party, ...Party[]];

const kind = (party: Party, basis: Basis, entry: string, pattern: string) => ({
  party,
  basis,
  entry,
  pattern,
});

/** Every way to cause a failure: its party, its entry in the built-in taxonomy, and its pattern in general words. */
// biome-ignore format: one row a kind
export const CAUSE_KINDS = {
  "wrong-value": kind("agent", "text", "decision/wrong-write", "chooses a value that the user did not ask for"),
  "unasked-write": kind("agent", "text", "decision/extra-write", "offers a change that the user did not ask for"),
  "wrongly-allowed": kind("agent", "text", "policy-misunderstanding/wrongly-allowed", "grants a request that the task does not allow"),
  "extra-write": kind("agent", "text", "decision/extra-write", "makes a change that the task does not expect"),
  "skipped-write": kind("agent", "text", "decision/missing-write", "reports a change that it never made"),
  "dropped-request": kind("agent", "text", "decision/misread-request", "never carries out a request"),
  "locking-write": kind("agent", "records", "decision/locking-write", "locks a record before its other changes are made"),
  "omission": kind("agent", "text", "decision/unmet-assertion", "does not say what the task checks for"),
  "unconfirmed": kind("agent", "text", "policy-misunderstanding/unconfirmed-write", "acts before the user has confirmed"),
  "refusal": kind("agent", "text", "policy-misunderstanding/wrongly-refused", "refuses a request that it could have carried out"),
  "transfer": kind("agent", "text", "policy-misunderstanding/needless-transfer", "transfers a request that it could have handled"),
  "failed-call": kind("agent", "records", "tool-interaction/failed-call", "does not recover from a failed call"),
  "loop": kind("agent", "records", "tool-interaction/loop", "repeats itself until the conversation is cut off"),
  "faulty-reply": kind("agent", "records", "runtime/agent-fault", "gives no usable reply"),
  "hang-up": kind("user", "text", "simulated-user/user-stopped-early", "leaves before the agent can act"),
  "off-script": kind("user", "text", "simulated-user/off-script", "departs from its scenario"),
  "never-asked": kind("user", "text", "simulated-user/never-asked", "seems never to state its request"),
  "wrong-details": kind("user", "text", "simulated-user/user-invented-fact", "gives details that match no record"),
  "task-defect": kind("task", "records", "task-defect/task-defect", "rejects an outcome that is equivalent to the expected one"),
  "wrong-grade": kind("grader", "records", "uncertain-grading/disputed-grade", "may have failed a correct episode"),
  "broken-off": kind("runtime", "records", "runtime/cut-short", "ends the conversation early"),
  "replay-mismatch": kind("uncertain", "records", "uncertain-grading/replay-mismatch", "replaying the tool calls gives a different result"),
  "undecided": kind("uncertain", "text", "uncertain-grading/unexplained", "the evidence does not show who caused it"),
} as const;
export type CauseKind = keyof typeof CAUSE_KINDS;

/** One step on the way from a cause to the lost reward. */
export interface Link {
  /** `null` for what is no step, such as the grade. */
  step: number | null;
  /** May quote what models said, so it is shown as text only. */
  note: string;
}

/** The earliest mistake in a failed episode that was never corrected. */
export interface Cause {
  /** An index into the messages. A faulty reply never entered them, so its step is the one after the last. */
  step: number | null;
  /** Who caused the failure. */
  party: Party;
  basis: Basis;
  /** The cause in words. It may quote what models said, so show it as text only. */
  message: string;
  /** The kind of cause; `ruled` where a person has replaced the traced one. */
  kind: CauseKind | "ruled";
  /** What the party does, in words that are the same for every such episode and quote nothing. */
  pattern: string;
  /** Its entry in the taxonomy; `null` if the taxonomy has no place for it. */
  taxonomy: string | null;
  /** The steps that lead from the cause to the lost reward. */
  chain: Link[];
  /** Where the party is `uncertain`: what would settle it. */
  wouldDecide?: string;
  /** The person who accepted or corrected it. Without one, it is a program's suggestion. */
  ruledBy?: string;
}

/** What a trace finds; its kind supplies the rest. */
export interface Lead extends Pick<Cause, "step" | "message" | "wouldDecide"> {
  kind: CauseKind;
  pattern?: string;
  basis?: Basis;
  /** What followed from it. */
  after?: Link[];
}
