import { ALPHA, type EpisodeOutcome, keyOf } from "@tauloop/core";
import type { RunFacts } from "../run-facts.ts";
import { sum } from "../stats/interval.ts";
import { graded } from "../stats/pass-hat-k.ts";
import { type ScoredTask, talliesOf } from "../tally.ts";
import { type Pairing, pairArms } from "./pairing.ts";
import type { ArmNames } from "./verdict.ts";

/** Each run's episodes that failed with an agent fault or a leaked tool call. */
export type RestsOnFaults = Record<"baseline" | "candidate", number>;

const isFaulty = ({ ending, status }: EpisodeOutcome): boolean =>
  status === "failed" && Boolean(ending?.fault ?? ending?.leakedCalls);

/** The counts of faults, if the run that leads no longer does once those trials are left out of both runs. */
export function faultsBehind(
  { difference, k }: Pairing,
  tasks: readonly ScoredTask[],
  baseline: readonly EpisodeOutcome[],
  candidate: readonly EpisodeOutcome[],
): RestsOnFaults | undefined {
  const ids = new Set(tasks.map(({ id }) => id));
  const faultsIn = (outcomes: readonly EpisodeOutcome[]) =>
    outcomes.filter((outcome) => ids.has(outcome.taskId) && isFaulty(outcome)).map(keyOf);
  const [before, after] = [faultsIn(baseline), faultsIn(candidate)];
  if (!difference || (difference > 0 ? before : after).length === 0) return undefined;

  const faulty = new Set([...before, ...after]);
  const sound = (outcomes: readonly EpisodeOutcome[]) =>
    outcomes.filter((outcome) => !faulty.has(keyOf(outcome)));
  const rest = pairArms(tasks, sound(baseline), sound(candidate), k).difference ?? 0;
  return rest * difference > 0 ? undefined : { baseline: before.length, candidate: after.length };
}

export function describeFaultsBehind(faults: RestsOnFaults, { baseline, candidate }: ArmNames): string {
  return `The whole difference rests on agent faults or leaked tool calls (${faults.baseline} in ${baseline}, ${faults.candidate} in ${candidate}): it is gone once those trials are left out. Check that the servers and their limits are alike.`;
}

/** A random choice of tasks is taken for a picked one about this often, at most. */
const UNLIKELY = ALPHA / 5;

/**
 * Why the shared tasks look picked by this run's results, if they do. Ids copied from a report carry no label, yet a
 * mere rerun of an agent's failures does better, and one of its passes worse.
 */
export function pickedFrom({ name, tasks, outcomes }: RunFacts, shared: readonly ScoredTask[]): string[] {
  const [all, within] = [tasks, shared].map((some) => {
    const tallies = talliesOf(some, outcomes).filter((tally) => graded(tally) > 0);
    return { tasks: tallies.length, failed: tallies.filter(({ failed }) => failed > 0).length };
  }) as [Failures, Failures];
  if (2 * tail(all, within) > UNLIKELY) return [];
  return [
    `the tasks look chosen by their results (${name} failed ${within.failed} of the ${within.tasks} that are shared, and ${all.failed - within.failed} of its other ${all.tasks - within.tasks})`,
  ];
}

/** A results file keeps the label of an early stop, but not the rule, without which p cannot allow for the looks. */
export function lostRule({ name, run }: RunFacts): string[] {
  return run.provenance.labels.includes("stopped-early") && !run.stopping
    ? [`${name} stopped early, by a rule that a bundle keeps and a results file does not`]
    : [];
}

interface Failures {
  tasks: number;
  failed: number;
}

/** The chance that a random draw holds so many failed tasks, or so few, whichever is less: Fisher's exact test. */
function tail(all: Failures, drawn: Failures): number {
  const logFactorial = [0];
  for (let n = 1; n <= all.tasks; n++) logFactorial.push((logFactorial[n - 1] ?? 0) + Math.log(n));
  const log = (n: number): number => logFactorial[n] ?? Number.POSITIVE_INFINITY;
  const ways = (n: number, k: number): number => log(n) - log(k) - log(n - k);
  const chances = Array.from({ length: drawn.tasks + 1 }, (_, k) =>
    Math.exp(
      ways(all.failed, k) + ways(all.tasks - all.failed, drawn.tasks - k) - ways(all.tasks, drawn.tasks),
    ),
  );
  return Math.min(sum(chances.slice(0, drawn.failed + 1)), sum(chances.slice(drawn.failed)));
}
