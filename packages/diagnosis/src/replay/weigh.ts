import { contentOf, type EpisodeOutcome, isOwnFault, type Run } from "@tauloop/core";
import type { Store } from "@tauloop/store";
import { episodeMessages } from "../conversation.ts";
import type { EpisodeDiagnosis } from "../read.ts";
import { MOST_CONTINUATIONS, passesFrom, weigh } from "./posterior.ts";
import { type Replay, speakerOf } from "./replay.ts";

/** More of the task's trials would outweigh the continuations, and they measure only the start. */
const MOST_TRIALS = 8;
/** One crash of an agent's own code may be chance. */
const MOST_CRASHES = 2;

/**
 * What a failure's stored `forks` show, and the step from which to continue it next, if any. `trials` are other
 * episodes of its task under the same setup, which are free continuations from the start.
 */
export function weighReplay(
  store: Store,
  run: string,
  failure: EpisodeDiagnosis,
  { forks, trials }: { forks: Run[]; trials: EpisodeOutcome[] },
) {
  const messages = episodeMessages(store, run, failure);
  const contents = messages.map(contentOf);
  // tau2 writes the greeting, and the environment writes tools' results.
  const turns = messages.flatMap(({ role }, step) => (step > 0 && role !== "tool" ? step : []));
  const { fault, reason } = store.episodes.checkpoint(run, failure)?.ending ?? {};
  if (fault && messages.at(-1)?.role !== "assistant") turns.push(messages.length);
  const firstReply = turns.find((step) => messages[step]?.role !== "user") ?? messages.length;
  const turnAt = (step: number): number => turns.filter((other) => other < step).length;
  const samplesOf = (id: string, outcomes: EpisodeOutcome[], step = 0) =>
    outcomes
      .filter(({ reward }) => reward !== null)
      .map((outcome) => {
        const own = episodeMessages(store, id, outcome).map(contentOf);
        const first = contents.findIndex((content, at) => at >= step && content !== own[at]);
        const same = first < 0 ? contents.length : first;
        const asLong = own.length === contents.length;
        return {
          from: turnAt(step),
          differsAt: turnAt(same),
          passed: outcome.status === "passed",
          copy: asLong && first < 0,
          sameUpToFarewell: asLong && reason === "user_stop" && same >= contents.length - 1,
          crashedMidway: step > firstReply && isOwnFault(outcome.ending?.fault) && !isOwnFault(fault),
        };
      });

  const own = forks.flatMap((fork) => samplesOf(fork.id, store.outcomes(fork), fork.fork?.step));
  const samples = [...samplesOf(run, trials.slice(0, MOST_TRIALS)), ...own];
  const lasting = failure.findings
    .filter(({ correction, rejected }) => correction && !rejected)
    .filter(({ remedy }) => remedy === "containment" || remedy === "recovery")
    .flatMap(({ category, step }) => (category === "missing-write" || step === null ? [] : turnAt(step)));
  const evidence = { turns: turns.length, samples, lostBy: Math.min(turns.length, ...lasting) };
  const { turn, belief, next, ...verdict } = weigh(evidence, MOST_CONTINUATIONS - own.length);
  // In either case the pass rate falls at some step, though nothing that was said there lost the episode.
  const regraded = own.some(({ passed, sameUpToFarewell }) => passed && sameUpToFarewell);
  const crashes = own.filter(({ crashedMidway }) => crashedMidway).length;
  const doubt: Replay["doubt"] = regraded ? "grading" : crashes >= MOST_CRASHES ? "memory" : null;
  const outcome = doubt ? "undecided" : verdict.outcome;
  const [step = 1, found] = [turns[turn], outcome === "found"];
  return {
    next: doubt || next === undefined ? undefined : turns[next],
    outcome,
    doubt,
    step: found ? step : null,
    speaker: found ? speakerOf(messages[step]) : null,
    before: passesFrom(samples, turn),
    // Nothing follows the last turn but the episode's own failure.
    after: turn + 1 < turns.length ? passesFrom(samples, turn + 1) : { passed: 0, graded: 1 },
    likeliest: { step, belief },
    steps: turns
      .map((at, from) => ({ step: at, ...passesFrom(samples, from) }))
      .filter(({ graded }) => graded > 0),
    copies: own.filter(({ copy }) => copy).length,
    ungraded: forks.reduce((sum, { trials: planned }) => sum + planned, 0) - own.length,
  };
}
