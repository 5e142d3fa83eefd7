import type { Run, Stop } from "@tauloop/core";
import {
  type EpisodeDiagnosis,
  episodeMessages,
  MOST_CONTINUATIONS,
  storeReplay,
  weighReplay,
} from "@tauloop/diagnosis";
import type { Driver } from "@tauloop/harness";
import type { Call, Plan } from "../operation.ts";
import type { Scope } from "../scope.ts";
import { spend } from "../spending.ts";
import { type ForkJobEnd, type ForkJobPreview, planForkJob } from "./fork-job.ts";
import { changesOf } from "./fork-results.ts";
import type { ForkInput } from "./fork-setup.ts";

/** After this many continuations without a grade, a failure waits for the next sitting, which retries them. */
const MOST_ERRORS = 3;

/** Plans the search for the decisive step of each failure among `episodes`. */
export async function planReplays(
  scope: Scope,
  call: Call,
  source: Run,
  episodes: EpisodeDiagnosis[],
  input: ForkInput,
): Promise<Plan<ForkJobPreview, ForkJobEnd> | undefined> {
  const { store } = scope;
  const outcomes = store.outcomes(source);
  const failures = episodes.filter(
    (episode) => episode.status === "failed" && episodeMessages(store, source.id, episode).length > 1,
  );
  if (failures.length === 0)
    return void scope.notice("No chosen episode has a failed conversation to replay.");
  const job = await planForkJob(scope, "replay", source, failures, input);
  const scripted = job.labels.includes("rehearsal") && !source.provenance.labels.includes("rehearsal");

  function weighed(failure: EpisodeDiagnosis) {
    const others = outcomes.filter(
      ({ taskId, trial }) => taskId === failure.taskId && trial !== failure.trial,
    );
    // Another config may bring other models, and a fork's trials do not begin at the start.
    const trials = input.config || source.fork ? [] : others;
    return weighReplay(store, source.id, failure, { forks: job.forksOf(failure), trials });
  }

  function record(failure: EpisodeDiagnosis) {
    const { next, ...result } = weighed(failure);
    const [fork] = job.forksOf(failure);
    const changes = fork ? changesOf(store, fork, source) : [];
    if (fork || next === undefined)
      storeReplay(store, source.id, failure, { ...result, finished: next === undefined, changes, scripted });
    return { next, ungraded: result.ungraded };
  }

  /** One continuation at a time, since each result picks the next step. */
  async function replay(driver: Driver, failure: EpisodeDiagnosis): Promise<void> {
    await driver.execute(job.forksOf(failure));
    for (;;) {
      const { next, ungraded } = record(failure);
      const made = job.forksOf(failure).reduce((sum, { trials }) => sum + trials, 0);
      if (next === undefined || driver.stopped || ungraded >= MOST_ERRORS || made >= MOST_CONTINUATIONS)
        return;
      const times = (job.forksOf(failure, next)[0]?.trials ?? 0) + 1;
      await job.continueFrom(driver, failure, next, times);
    }
  }

  const end = (stopped?: Stop): ForkJobEnd => {
    // A full disk takes no result, and the next sitting works them out again.
    const states = failures.map(stopped?.cause === "storage" ? weighed : record);
    return job.end(states.filter(({ next }) => next !== undefined).length, stopped);
  };
  const open = failures.filter((failure) => weighed(failure).next !== undefined);
  if (open.length === 0 && !call.dryRun) return { execute: () => end() };
  const spending = job.spending(open, MOST_CONTINUATIONS, replay);
  return spend(scope, call, { ...spending, conclude: ({ stopped }) => end(stopped) });
}
