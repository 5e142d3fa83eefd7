import { decisiveStepOf, type EpisodeDiagnosis, episodeMessages, standingCause } from "@tauloop/diagnosis";
import type { Store } from "@tauloop/store";

/** Where a fork of an episode starts by default, and why. The first of these that is a turn counts. */
export function forkStart(store: Store, run: string, episode: EpisodeDiagnosis) {
  const { traced, findings } = episode;
  const messages = episodeMessages(store, run, episode);
  const found = findings.flatMap(({ step }) => (step !== null && step < messages.length - 1 ? step : []));
  const choices = [
    { reason: "ruling", step: standingCause(store, run, { ...episode, cause: null })?.step },
    { reason: "decisive step", step: decisiveStepOf(store, run, episode) },
    { reason: "suggested cause", step: traced?.step },
    ...found.sort((a, b) => a - b).map((step) => ({ reason: "finding", step })),
  ];
  return choices.flatMap(({ reason, step }) =>
    step && messages[step]?.role !== "tool" ? { reason, step } : [],
  )[0];
}
