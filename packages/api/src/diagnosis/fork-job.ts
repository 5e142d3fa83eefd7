/** A job of many forks of one run. The same command finds it again by its setup, and so resumes it. */
import {
  type Caps,
  type EpisodeKey,
  hashJson,
  keyOf,
  type Label,
  type Run,
  type Stop,
  seededRandom,
  shortHash,
  sumKnown,
} from "@tauloop/core";
import { createUnderFreeName, estimate, forkSpec, planForks } from "@tauloop/harness";
import type { ConfigInput } from "../fields.ts";
import { capsIn, configSource } from "../inputs.ts";
import type { Scope } from "../scope.ts";

export interface ForkJobInput extends Caps {
  config?: ConfigInput;
  candidate?: string;
  expose?: string;
  id?: string;
}

export type ForkJob = Awaited<ReturnType<typeof planForkJob>>;
export type ForkJobPreview = ReturnType<ForkJob["spending"]>["preview"];
export type ForkJobEnd = ReturnType<ForkJob["end"]>;

/** With a `candidate`, each point has two forks: its control, and then the candidate's. */
export async function planForkJob(
  scope: Scope,
  kind: "replay" | "fork",
  source: Run,
  failures: EpisodeKey[],
  input: ForkJobInput,
) {
  const context = await scope.context(source.provenance);
  const { store } = context;
  const taskIds = failures.map(({ taskId }) => taskId);
  const changes = { expose: input.expose, config: input.config && configSource(scope, input.config) };
  const control = await planForks(context, source, taskIds, changes);
  const candidate = scope.path(input.candidate);
  const changed = candidate ? await planForks(context, source, taskIds, { ...changes, candidate }) : null;
  const setups = changed ? [control, changed] : [control];

  const { config, tasks } = control;
  const labels: Label[] = [...control.labels, "outcome-selected"];
  const limits = { ...config.limits, ...capsIn(input) };
  const settings = { ...control.settings, limits };
  const models = [config.roles, config.providers, config.seed, limits.maxSteps, limits.maxErrors];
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

  return {
    id,
    labels,
    context,
    candidate: changed?.candidate ?? null,
    forksOf,
    /** Makes the forks from a step, unless they exist. Those that are made together share replies. */
    async forksFrom({ taskId, trial }: EpisodeKey, step: number, times: number): Promise<Run[]> {
      const fork = { run: source.id, taskId, trial, step };
      // With the source's seed, or another step's, a continuation would be no independent sample.
      const seed = seededRandom(config.seed, kind, taskId, trial, step).int(0, 2 ** 30);
      const specs = setups.map((setup, side) => ({
        ...forkSpec({ ...setup, labels, config: { ...setup.config, seed, limits } }, fork, times),
        kind,
        id: `${id.slice(0, 60)}-${shortHash(hashJson([id, fork]))}${side > 0 ? "-candidate" : ""}`,
        arm: armOf(fork),
      }));
      if (forksOf(fork, step).length === 0)
        await createUnderFreeName(
          context,
          () => id,
          () => specs,
        );
      return forksOf(fork, step);
    },
    /** What `spend` needs to know of at most `most` continuations for each of these failures. */
    spending(open: EpisodeKey[], most: number) {
      const each = open.flatMap(({ taskId }) => tasks.filter((task) => task.id === taskId));
      const work = { tasks: each, trials: most, maxSteps: limits.maxSteps, settings };
      const { episodes, expected, worstCase } = estimate(store, work);
      const { provider, model } = config.roles.agent;
      return {
        context,
        tasks,
        settings,
        reads: source.id,
        exposesReservedTasks: control.labels.includes("exposed"),
        preview: {
          version: 1 as const,
          run: source.id,
          failures: open.map(({ taskId, trial }) => ({ taskId, trial })),
          mostContinuations: episodes,
          agent: { provider, model },
          candidate: changed?.candidate?.identity ?? null,
          /** If every continuation were needed, and were a whole episode. */
          expected,
          worstCase,
          limits,
          spent: store.calls.spent(id),
          warnings: control.warnings,
        },
      };
    },
    /** `unfinished` counts the failures whose forks need more work. */
    end(unfinished: number, stopped: Stop | undefined) {
      const { calls, tokens } = store.calls.spent(id);
      const costUsd = sumKnown(store.calls.usage({ account: id }).map((usage) => usage.costUsd));
      const outcomes = failures.flatMap((one) => forksOf(one)).flatMap((run) => store.outcomes(run));
      return {
        id,
        unfinished,
        stopped: stopped ?? null,
        firstError: outcomes.find(({ error }) => error)?.error ?? null,
        bill: { calls, tokens, costUsd, sharedReplies: store.calls.sharedCount(id) },
      };
    },
  };
}
