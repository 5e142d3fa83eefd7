/** A job of many forks of one run. The same command finds it again by its setup, and so resumes it. */
import {
  type EpisodeKey,
  hashJson,
  keyOf,
  type Label,
  type Run,
  type Stop,
  seededRandom,
  shortHash,
} from "@tauloop/core";
import { createUnderFreeName, type Driver, forkSpec } from "@tauloop/harness";
import pLimit from "p-limit";
import { billOf } from "../runs/conclude.ts";
import type { Scope } from "../scope.ts";
import { type ForkInput, forkSetup, priceForks } from "./fork-setup.ts";

export type ForkJob = Awaited<ReturnType<typeof planForkJob>>;
export type ForkJobPreview = ReturnType<ForkJob["spending"]>["preview"];
export type ForkJobEnd = ReturnType<ForkJob["end"]>;

/** With a `candidate`, each point has two forks: its control, and then the candidate's. */
export async function planForkJob(
  scope: Scope,
  kind: "replay" | "fork",
  source: Run,
  failures: EpisodeKey[],
  input: ForkInput & { id?: string },
) {
  const context = await scope.context(source.provenance);
  const { store } = context;
  const control = await forkSetup(scope, source, failures, { ...input, candidate: undefined });
  const changed = input.candidate ? await forkSetup(scope, source, failures, input) : undefined;
  const setups = changed ? [control, changed] : [control];
  const labels: Label[] = [...control.labels, "outcome-selected"];

  const { roles, providers, seed: firstSeed, limits } = control.config;
  const models = [roles, providers, firstSeed, limits.maxSteps, limits.maxErrors];
  const candidates = setups.map((setup) => setup.candidate?.identity.hash);
  const hash = shortHash(hashJson([source.createdAt, models, candidates]));
  const id = input.id ?? `${kind}-${hash}`;
  if (!store.jobs.get(id).arms[0]?.name.startsWith(hash)) store.checkUnused(id);
  const armOf = (episode: EpisodeKey): string => `${hash} ${keyOf(episode)}`;

  /** The forks of an episode, or just those from one step. */
  function forksOf(episode: EpisodeKey, step?: number): Run[] {
    const arms = store.jobs.get(id).arms.filter(({ name }) => name === armOf(episode));
    return arms.map(({ run }) => store.runs.get(run)).filter(({ fork }) => !step || fork?.step === step);
  }

  /** Brings the forks from a step to `times` continuations each. Those that are made together share replies. */
  async function continueFrom(driver: Driver, { taskId, trial }: EpisodeKey, step: number, times: number) {
    const fork = { run: source.id, taskId, trial, step };
    // With the source's seed, or another step's, a continuation would be no independent sample.
    const seed = seededRandom(firstSeed, kind, taskId, trial, step).int(0, 2 ** 30);
    const name = () => id;
    const specs = setups.map((setup, side) => ({
      ...forkSpec({ ...setup, labels, config: { ...setup.config, seed } }, fork, times),
      kind,
      id: `${id.slice(0, 60)}-${shortHash(hashJson([id, fork]))}${side > 0 ? "-candidate" : ""}`,
      arm: armOf(fork),
    }));
    if (forksOf(fork, step).length === 0) await createUnderFreeName(context, name, () => specs);
    await driver.execute(forksOf(fork, step), times);
  }

  /** For `spend`: does `work` on each of the `open` failures, which takes at most `most` continuations. */
  function spending<Open extends EpisodeKey>(
    open: Open[],
    most: number,
    work: (driver: Driver, one: Open) => Promise<void>,
  ) {
    const { price, ...consent } = priceForks(store, changed ?? control, open, most);
    // A few failures at a time, so that a cap leaves most of them either finished or untouched.
    const limit = pLimit(limits.concurrency);
    async function schedule(driver: Driver): Promise<void> {
      const one = (failure: Open) =>
        driver.stopped ?? work(driver, failure).catch((error) => driver.stopOn(error));
      const ends = await Promise.allSettled(open.map((failure) => limit(async () => one(failure))));
      for (const end of ends) if (end.status === "rejected") throw end.reason;
    }
    return {
      ...consent,
      context,
      reads: source.id,
      preview: {
        ...price,
        run: source.id,
        candidate: changed?.candidate?.identity ?? null,
        failures: open.map(({ taskId, trial }) => ({ taskId, trial })),
        mostContinuations: open.length * most,
        spent: store.calls.spent(id),
      },
      begin: () => ({ id, schedule, episodesAhead: () => limit.pendingCount * most }),
    };
  }

  /** `unfinished` counts the failures whose forks need more work. */
  function end(unfinished: number, stopped: Stop | null = null) {
    const outcomes = failures.flatMap((one) => forksOf(one)).flatMap((run) => store.outcomes(run));
    const firstError = outcomes.find(({ error }) => error)?.error ?? null;
    return { id, unfinished, stopped, firstError, bill: billOf(store, id) };
  }

  return { context, labels, candidate: changed?.candidate ?? null, forksOf, continueFrom, spending, end };
}
