import {
  type Checkpoint,
  type EpisodeOutcome,
  type Grading,
  isJudgeVariant,
  type Message,
  ORIGINAL_GRADING,
} from "@tauloop/core";
import type { Store } from "@tauloop/store";
import { parseExactly } from "../exact-json.ts";
import type { Output } from "./output.ts";

/** One run under one grading. */
export type ExportSource = ReturnType<typeof readSource>;

/** An export that is ready to be written to `path`, a file or folder. */
export interface Exported {
  path: string;
  episodes: number;
  output: Output;
}

export function readSource(store: Store, id: string, gradingId: string = ORIGINAL_GRADING) {
  const run = store.runs.get(id);
  const grading = store.grades.grading(id, gradingId);
  return { store, run, grading, tasks: store.runs.tasks(id), outcomes: store.outcomes(run, gradingId) };
}

/** The episode's checkpoint, or else what its last attempt left. */
export function evidenceOf({ store, run }: ExportSource, outcome: EpisodeOutcome): Partial<Checkpoint> {
  if (outcome.ending) return store.episodes.checkpoint(run.id, outcome) ?? {};
  return { simulation: store.episodes.errors(run.id, outcome).at(-1)?.simulation };
}

/** The agent's system prompt in one episode, whose policy may be its task's own, as under `golden_retrieval`. */
export function promptIn(simulation: string | undefined, prompt: string, runPolicy: string | null): string {
  const { policy }: { policy?: string } = JSON.parse(simulation ?? "{}");
  return policy && runPolicy ? prompt.replace(runPolicy, () => policy) : prompt;
}

/** For writing with `exactJson`: the numbers in these steps keep their spelling and cannot be computed with. */
export function exactMessages(simulation: string | undefined): Message[] {
  return (parseExactly(simulation ?? "{}").messages as Message[] | null) ?? [];
}

/** The judge as it must be named wherever its score appears. */
export function describeJudge({ judge }: Grading): string {
  if (!judge) return "none";
  if (judge.model === null) return "unknown";
  return isJudgeVariant(judge) ? `${judge.model} (variant)` : judge.model;
}
