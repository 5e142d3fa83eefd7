/** A job of many forks of one run. The same command finds it again by its setup, and so resumes it. */
import { type EpisodeKey, hashJson, keyOf, type Label, type Run, type Stop, shortHash } from "@tauloop/core";
import { createUnderFreeName, type Driver, forkSpec, provenanceOf } from "@tauloop/harness";
import pLimit from "p-limit";
import type { Call } from "../operation.ts";
import { billOf } from "../runs/conclude.ts";
import type { Scope } from "../scope.ts";
import { spend } from "../spending.ts";
import { type ForkInput, forkSetup, priceForks } from "./fork-setup.ts";

type JobPlan = ReturnType<Awaited<ReturnType<typeof planForkJob>>["plan"]>;
export type ForkJobPreview = NonNullable<JobPlan["preview"]>;
export type ForkJobEnd = Awaited<ReturnType<JobPlan["execute"]>>;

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

  const { roles, providers, limits } = control.config;
  const { protocol, data, build } = await provenanceOf(context, { ...control, selection: "" });
  // A rename changes the source's id, and the arms of an experiment can be made in the same millisecond.
  const arm = store.jobs.get(source.account).arms.find(({ run }) => run === source.id)?.name ?? null;
  const setting = [source.createdAt, arm, roles, providers, protocol, data?.hash ?? null, build.hash];
  const candidates = setups.map((setup) => setup.candidate?.identity.hash);
  const hash = shortHash(hashJson([setting, candidates]));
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
    const specs = setups.map((setup, side) => ({
      ...forkSpec({ ...setup, labels }, fork, times, kind),
      id: `${id.slice(0, 60)}-${shortHash(hashJson([id, fork]))}${side > 0 ? "-candidate" : ""}`,
      arm: armOf(fork),
    }));
    const name = () => id;
    if (forksOf(fork, step).length === 0) await createUnderFreeName(context, name, () => specs);
    await driver.execute(forksOf(fork, step), times);
  }

  /** Plans `work` on each failure that is `open`, which takes at most `most` continuations. */
  function plan<Open extends EpisodeKey>(
    call: Call,
    open: () => Open[],
    most: number,
    work: (driver: Driver, one: Open) => Promise<void>,
  ) {
    function conclude({ stopped }: { stopped?: Stop }) {
      const outcomes = failures.flatMap((one) => forksOf(one)).flatMap((run) => store.outcomes(run));
      const firstError = outcomes.find(({ error }) => error)?.error ?? null;
      const unfinished = open().length;
      return { id, unfinished, stopped: stopped ?? null, firstError, bill: billOf(store, id) };
    }
    const left = open();
    if (left.length === 0 && !call.dryRun) return { preview: undefined, execute: () => conclude({}) };

    const { price, ...consent } = priceForks(store, changed ?? control, left, most);
    // A few failures at a time, so that a cap leaves most of them either finished or untouched.
    const limit = pLimit(limits.concurrency);
    async function schedule(driver: Driver): Promise<void> {
      const one = async (failure: Open) =>
        driver.stopped ?? work(driver, failure).catch((error) => driver.stopOn(error));
      const ends = await Promise.allSettled(left.map((failure) => limit(one, failure)));
      for (const end of ends) if (end.status === "rejected") throw end.reason;
    }
    const preview = {
      ...price,
      run: source.id,
      candidate: changed?.candidate?.identity ?? null,
      failures: left.map(({ taskId, trial }) => ({ taskId, trial })),
      mostContinuations: left.length * most,
      spent: store.calls.spent(id),
    };
    const begin = () => ({ id, schedule, episodesAhead: () => limit.pendingCount * most });
    return spend(scope, call, { ...consent, context, reads: source.id, preview, begin, conclude });
  }

  return { context, labels, candidate: changed?.candidate ?? null, forksOf, continueFrom, plan };
}
