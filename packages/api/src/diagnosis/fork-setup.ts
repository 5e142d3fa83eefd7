/** What every kind of fork settles before it runs: its models, its price and its first step. */
import type { Caps, EpisodeKey, Run } from "@tauloop/core";
import { decisiveStepOf, type EpisodeDiagnosis, episodeMessages, standingCause } from "@tauloop/diagnosis";
import { estimate, type ForkSetup, planForks } from "@tauloop/harness";
import type { Store } from "@tauloop/store";
import type { ConfigInput } from "../fields.ts";
import { capsIn, configSource } from "../inputs.ts";
import type { Scope } from "../scope.ts";

export type ForkInput = Caps & { config?: ConfigInput; candidate?: string; expose?: string };
export type ForkPrice = ReturnType<typeof priceForks>["price"];

export async function forkSetup(scope: Scope, source: Run, episodes: EpisodeKey[], input: ForkInput) {
  return planForks(await scope.context(source.provenance), source, episodes, {
    expose: input.expose,
    caps: capsIn(input),
    candidate: scope.path(input.candidate),
    config: input.config && configSource(scope, input.config),
  });
}

/** What `spend` needs to know of `times` continuations of each episode. They are priced as whole episodes. */
export function priceForks(store: Store, setup: ForkSetup, episodes: EpisodeKey[], times: number) {
  const { tasks, settings, config, labels, warnings } = setup;
  const { limits, roles } = config;
  const each = episodes.flatMap(({ taskId }) => tasks.filter(({ id }) => id === taskId));
  const { expected, worstCase } = estimate(store, {
    tasks: each,
    trials: times,
    maxSteps: limits.maxSteps,
    settings,
  });
  const agent = { provider: roles.agent.provider, model: roles.agent.model };
  const price = { version: 1 as const, agent, expected, worstCase, limits, warnings };
  return { tasks, settings, exposesReservedTasks: labels.includes("exposed"), price };
}

/** The failures that have a conversation to go on from. */
export function forkable(store: Store, run: string, episodes: EpisodeDiagnosis[]): EpisodeDiagnosis[] {
  return episodes.filter((one) => one.status === "failed" && episodeMessages(store, run, one).length > 1);
}

/** Where a fork of an episode starts by default, and why. The first of these that is a turn counts. */
export function forkStart(store: Store, run: string, episode: EpisodeDiagnosis) {
  const messages = episodeMessages(store, run, episode);
  const fault = store.episodes.checkpoint(run, episode)?.ending.fault;
  const found = episode.findings.flatMap(({ step, rejected }) =>
    !rejected && step !== null && step < messages.length - 1 ? step : [],
  );
  const choices = [
    { reason: "ruling", step: standingCause(store, run, { ...episode, cause: null })?.step },
    { reason: "decisive step", step: decisiveStepOf(store, run, episode) },
    { reason: "suggested cause", step: episode.traced?.step },
    ...found.sort((a, b) => a - b).map((step) => ({ reason: "finding", step })),
  ];
  return choices.flatMap(({ reason, step }) =>
    step && (messages[step] ? messages[step].role !== "tool" : fault) ? { reason, step } : [],
  )[0];
}
