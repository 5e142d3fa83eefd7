/** `records`: tool calls, tool results and state. `text`: a reading of what a model said, which can be wrong. */
export type Basis = "records" | "text";

/** What went wrong: choosing what to do, carrying it out, or telling what happened. */
export type Stage = "choice" | "execution" | "report";

interface CategoryInfo {
  /** Its taxonomy group, unless the workspace's taxonomy places it elsewhere. */
  group: string;
  basis: Basis;
  stage: Stage | null;
  description: string;
}

const kind = (group: string, basis: Basis, stage: Stage | null, description: string): CategoryInfo => ({
  group,
  basis,
  stage,
  description,
});

/** Every kind of finding. Among findings that need the same remedy, earlier kinds rank first. */
// biome-ignore format: one row a category
export const CATEGORIES = {
  "wrong-write": kind("decision", "records", "choice", "A write differs from the expected one."),
  "extra-write": kind("decision", "records", "choice", "A write that the task does not expect."),
  "missing-write": kind("decision", "records", "choice", "An expected write never took effect."),
  "unsupported-claim": kind("decision", "text", "report", "The agent claimed an action with no successful call behind it."),
  "other-customer": kind("policy-misunderstanding", "records", "choice", "The agent read or changed another customer's records."),
  "unauthenticated": kind("policy-misunderstanding", "records", "choice", "The agent read or changed records before authenticating."),
  "unconfirmed-write": kind("policy-misunderstanding", "text", "choice", "The agent wrote without the user's confirmation."),
  "needless-transfer": kind("policy-misunderstanding", "records", "choice", "The agent transferred a request that its tools could serve."),
  "invalid-arguments": kind("tool-interaction", "records", "execution", "A call does not fit the tool's schema."),
  "invented-identifier": kind("tool-interaction", "records", "execution", "A call uses an identifier that no user or tool gave."),
  "ignored-error": kind("tool-interaction", "text", "report", "A call failed, and the agent neither repaired nor mentioned it."),
  "loop": kind("tool-interaction", "records", "execution", "The agent repeated itself with nothing gained."),
  "missed-document": kind("tool-interaction", "records", "choice", "The agent never retrieved a document that the task requires."),
  "unmet-assertion": kind("decision", "text", "report", "The grader found that the agent left out or misstated something."),
  "user-stopped-early": kind("simulated-user", "text", "choice", "The simulated user left before the agent could act."),
  "user-invented-fact": kind("simulated-user", "text", "report", "The simulated user gave a fact that is not in its scenario."),
  "agent-fault": kind("runtime", "records", "execution", "An empty reply, malformed arguments, a context overflow or a hung call."),
  "cut-short": kind("runtime", "records", "execution", "tau2 ended the conversation at a limit, which scores 0."),
  "runtime-error": kind("runtime", "records", "execution", "A fault of the provider, worker, scaffold or simulated user's reply."),
  "task-defect": kind("task-defect", "records", "report", "A known defect of the task may affect this score."),
  "grading-error": kind("uncertain-grading", "records", "execution", "The grader gave no usable verdict."),
  "disputed-grade": kind("uncertain-grading", "records", "report", "The recorded state check disagrees with a replay."),
  "replay-mismatch": kind("uncertain-grading", "records", "execution", "A write has another result on this tau2 than in the record."),
  "unexplained": kind("uncertain-grading", "records", null, "The episode failed, and no finding accounts for it."),
} as const;
export type Category = keyof typeof CATEGORIES;

export const CATEGORY_NAMES = Object.keys(CATEGORIES) as [Category, ...Category[]];
