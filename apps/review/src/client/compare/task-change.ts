import type { EpisodeRow } from "@tauloop/api/review";

/** `NaN` where no trial is graded. */
function passRate(trials: EpisodeRow[]): number {
  const having = (wanted: string): number => trials.filter(({ status }) => status === wanted).length;
  return having("passed") / (having("passed") + having("failed"));
}

/** How a task's pass rate changed, with two episodes that show it: a pass on the better side, and a failure on the other. */
export function changeOf(before: EpisodeRow[], after: EpisodeRow[], stoppedEarly: boolean) {
  // As in the paired test, a run that stopped early is set against the same trials of the other.
  const common = stoppedEarly ? Math.min(before.length, after.length) : undefined;
  const gain = passRate(after.slice(0, common)) - passRate(before.slice(0, common)) || 0;
  const [ones, others] = [showing(before, gain < 0), showing(after, gain > 0)];
  // Runs that share replies part where one acts differently, which only the same trial of both shows.
  const one = ones.find(({ trial }) => others.some((other) => other.trial === trial)) ?? ones[0];
  const other = others.find(({ trial }) => trial === one?.trial) ?? others[0];
  return { gain, example: [one, other] };
}

function showing(trials: EpisodeRow[], better: boolean): EpisodeRow[] {
  const fitting = trials.filter(({ status }) => status === (better ? "passed" : "failed"));
  return fitting.length > 0 ? fitting : trials;
}
