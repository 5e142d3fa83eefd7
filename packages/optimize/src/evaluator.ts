import type { Candidate } from "@tauloop/agent";
import {
  type AuditedTask,
  count,
  episodeKeySchema,
  episodeStatusSchema,
  type Run,
  type Stop,
  type StoppingRule,
  seededRandom,
} from "@tauloop/core";
import { type Context, createRuns, type Driver, recordedIn, withRecordedDefaults } from "@tauloop/harness";
import type { Store } from "@tauloop/store";
import { z } from "zod";
import type { Steps } from "./rounds.ts";
import { once, runOfStep, type SearchRecord } from "./search-record.ts";

/** Beyond this share of ungraded episodes, and more than two of them, an evaluation says too little to steer by. */
const MOST_UNGRADED = 0.25;

/** Unwinds a search whose job has stopped. */
export class Halted extends Error {}

export const evaluationSchema = z.object({
  run: z.string(),
  episodes: z.array(episodeKeySchema.extend({ status: episodeStatusSchema })),
});
export type Evaluation = z.output<typeof evaluationSchema>;

export interface Trial {
  /** Ends the run's id. */
  step: string;
  candidate: Candidate | null;
  tasks: AuditedTask[];
  /** Runs that name the same draw share their seeds, and no others do. */
  draw: string;
  /** By default, 1. */
  trials?: number;
  stopping?: StoppingRule;
}

export function begunStep(store: Store, record: SearchRecord, step: string): ReturnType<Steps["begun"]> {
  const run = runOfStep(store, record, step);
  return run && { hash: run.provenance.candidate?.hash, tasks: store.runs.tasks(run.id) };
}

/** Runs a search's episodes as ordinary runs and arms of one job. */
export class Evaluator {
  constructor(
    readonly context: Context,
    readonly driver: Driver,
    readonly record: SearchRecord,
  ) {}

  evaluate(trial: Trial): Promise<Evaluation> {
    const { store } = this.context;
    return once(store, this.record.id, trial.step, evaluationSchema, async () => {
      const run = await this.runFor(trial);
      await this.execute([run]);
      const outcomes = store.outcomes(store.runs.get(run.id));
      const ungraded = outcomes.filter(({ reward }) => reward === null);
      if (
        ungraded.length === outcomes.length ||
        ungraded.length > Math.max(2, outcomes.length * MOST_UNGRADED)
      ) {
        const share = `${ungraded.length} of ${count(outcomes.length, "episode")}`;
        this.halt({
          cause: "provider",
          message: `${share} in ${run.id} have no grade: ${ungraded[0]?.error}`,
        });
      }
      return {
        run: run.id,
        episodes: outcomes.map(({ taskId, trial, status }) => ({ taskId, trial, status })),
      };
    });
  }

  async runFor({ step, candidate, tasks, draw, trials = 1, stopping }: Trial): Promise<Run> {
    const { store } = this.context;
    const { id: job, config: given, labels } = this.record;
    const id = `${job}.${step}`;
    if (store.runs.has(id)) return store.runs.get(id);
    const [first] = store.jobs.runsOf(job);
    const config = first ? withRecordedDefaults(given, recordedIn(store, first)) : given;
    const seed = seededRandom(config.seed, "search draw", draw).int(0, 2 ** 31 - 1);
    await createRuns(this.context, job, [
      {
        id,
        kind: "search",
        arm: step,
        config: { ...config, trials, seed },
        tasks,
        selection: `part of search ${job}`,
        candidate,
        labels,
        stopping,
        sharesWithEarlierArms: true,
      },
    ]);
    return store.runs.get(id);
  }

  async execute(runs: readonly Run[], trials?: number): Promise<void> {
    await this.driver.execute(runs, trials);
    if (this.driver.stopped) throw new Halted();
  }

  halt(stop: Stop): never {
    this.driver.stop(stop);
    throw new Halted();
  }
}
