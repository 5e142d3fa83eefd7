import type { Agent } from "@tauloop/agent";
import type { EpisodeKey, Run, Task } from "@tauloop/core";
import type { Gateway } from "@tauloop/models";
import { WorkerDied } from "@tauloop/tau2";
import type { Send } from "../call-thread.ts";
import type { Context } from "../context.ts";
import { converse } from "./converse.ts";
import { gradeCheckpoint } from "./grade.ts";

export interface Episode {
  context: Context;
  gateway: Gateway;
  /** Goes through the gateway, unless another arm has the reply. */
  send: Send;
  run: Run;
  task: Task;
  key: EpisodeKey;
  grading: string;
  /** Absent when only grading. */
  agent?: Agent;
  /** Replaces the trial's seed. */
  seed?: number;
}

/** `pending` when the job stopped first. */
export type EpisodeEnd = "graded" | "error" | "pending";

/** Takes an episode from wherever it stands to its grade: converse, checkpoint, grade. */
export async function finishEpisode(episode: Episode): Promise<EpisodeEnd> {
  const { context, run, key, grading } = episode;
  const { episodes, grades } = context.store;

  if (!episodes.hasCheckpoint(run.id, key)) {
    const conversation = await retryIfWorkerDies((last) => converse(episode, last));
    if (conversation.kind === "stopped") return "pending";
    if (conversation.kind === "error") {
      episodes.addError(run.id, key, conversation.error);
      return "error";
    }
    episodes.addCheckpoint(run.id, key, conversation.checkpoint);
  }

  // Graders read the stored copy, so a grade can only ever describe what was kept.
  const stored = episodes.checkpoint(run.id, key);
  const grade = stored && (await retryIfWorkerDies((last) => gradeCheckpoint(episode, stored, last)));
  if (!grade) return "pending";
  grades.add(run.id, grading, key, grade);
  return grade.reward === null ? "error" : "graded";
}

const WORKER_TRIES = 3;

/** A new worker picks up from the journal for free, so a death is an error only when it keeps happening. */
async function retryIfWorkerDies<T>(work: (last: boolean) => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await work(tries === WORKER_TRIES);
    } catch (error) {
      if (!(error instanceof WorkerDied)) throw error;
    }
  }
}
