import type { Run } from "@tauloop/core";
import { type EpisodeDiagnosis, MOST_CONTINUATIONS, storeReplay, weighReplay } from "@tauloop/diagnosis";
import type { Driver } from "@tauloop/harness";
import type { Call } from "../operation.ts";
import type { Scope } from "../scope.ts";
import { planForkJob } from "./fork-job.ts";
import { changesOf } from "./fork-results.ts";
import { type ForkInput, forkable } from "./fork-setup.ts";

/** After this many continuations without a grade, a failure waits for the next sitting, which retries them. */
const MOST_ERRORS = 3;

/** Plans the search for the decisive step of each failure among `episodes`. */
export async function planReplays(
  scope: Scope,
  call: Call,
  source: Run,
  episodes: EpisodeDiagnosis[],
  input: ForkInput,
) {
  const { store } = scope;
  const outcomes = store.outcomes(source);
  const failures = forkable(store, source.id, episodes);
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

  const open = () => failures.filter((failure) => weighed(failure).next !== undefined);
  const plan = job.plan(call, open, MOST_CONTINUATIONS, replay);
  async function execute() {
    const end = await plan.execute();
    // A full disk takes no result, and the next sitting works them out again.
    if (end.stopped?.cause !== "storage") failures.forEach(record);
    return end;
  }
  return { ...plan, execute };
}
