import {
  type Checkpoint,
  type EpisodeOutcome,
  type ExecutionError,
  type Grade,
  type Message,
  messagesOf,
  Refusal,
  scenarioText,
  someOf,
  type TaskFlag,
} from "@tauloop/core";
import type { Store } from "@tauloop/store";
import { readEvidence } from "../evidence.ts";
import type { Identity } from "../identity.ts";

/** All that is stored of one episode under one grading, as plain JSON. */
export interface EpisodeView extends EpisodeOutcome, Pick<Checkpoint, "sideEvents" | "faultDetail"> {
  version: 1;
  run: string;
  provenance: Identity;
  task: { customer: string; scenario: string; flags: TaskFlag[] };
  /** The checkpoint's trajectory; without one, as far as the last attempt got. A step is an index into it. */
  messages: Message[];
  grade: Omit<Grade, "rewardInfo"> | null;
  /** Attempts that ended in an execution error, oldest first. */
  executionErrors: (Omit<ExecutionError, "simulation"> & { messages: Message[] })[];
}

export function readEpisode(
  store: Store,
  runId: string,
  { taskId, trial = 0, grading }: { taskId: string; trial?: number; grading?: string },
): EpisodeView {
  const { run, tasks, outcomes, identity } = readEvidence(store, runId, grading);
  const task = tasks.find(({ id }) => id === taskId);
  if (!task) {
    throw new Refusal({
      message: `Run "${run.id}" has no task "${taskId}".`,
      fix: `Choose one of: ${someOf(
        tasks.map(({ id }) => id),
        40,
      )}.`,
    });
  }
  const outcome = outcomes.find((episode) => episode.taskId === taskId && episode.trial === trial);
  if (!outcome) {
    throw new Refusal({
      message: `Run "${run.id}" has no trial ${trial}.`,
      fix: `Trials count from 0, and this run's last is ${run.trials - 1}.`,
    });
  }
  const checkpoint = store.episodes.checkpoint(run.id, outcome);
  const grade = store.grades.get(run.id, identity.grading.id, outcome);
  const executionErrors = store.episodes
    .errors(run.id, outcome)
    .map(({ simulation, ...error }) => ({ ...error, messages: simulation ? messagesOf(simulation) : [] }));
  return {
    version: 1,
    run: run.id,
    ...outcome,
    provenance: identity,
    task: { customer: task.customer, scenario: scenarioText(task), flags: task.flags },
    messages: checkpoint ? messagesOf(checkpoint.simulation) : (executionErrors.at(-1)?.messages ?? []),
    sideEvents: checkpoint?.sideEvents ?? [],
    faultDetail: checkpoint?.faultDetail,
    grade: grade ? withoutRewardInfo(grade) : null,
    executionErrors,
  };
}

function withoutRewardInfo({ rewardInfo: _, ...grade }: Grade): Omit<Grade, "rewardInfo"> {
  return grade;
}
