import { pairArms } from "@tauloop/analysis";
import type { Evaluation, Trial } from "./evaluator.ts";
import type { Steps } from "./rounds.ts";

type Pairing = ReturnType<typeof pairArms>;

export interface Race {
  before: Evaluation;
  after: Evaluation;
  pairing: Pairing;
}

/** Runs a rewrite against its parent on the same tasks and seeds, one trial at a time, until the choice is made. */
export async function race(steps: Steps, parent: Trial, rewrite: Trial, first: Evaluation): Promise<Race> {
  const { config, settings, validatesRewrites } = steps.record;
  const { tasks, draw } = rewrite;
  const raceOf = (before: Evaluation, after: Evaluation): Race => ({
    before,
    after,
    pairing: pairArms(tasks, before.episodes, after.episodes),
  });

  // A rewrite that mends no failure has lost already. The whole minibatch gets these replies again for free.
  const failed = tasks.filter(({ id }) =>
    first.episodes.some(({ taskId, status }) => taskId === id && status === "failed"),
  );
  if (config.shareReplies !== false && !validatesRewrites && failed.length < tasks.length) {
    const tried = await steps.evaluate({ ...rewrite, step: `${draw}-failures`, tasks: failed });
    if (tried.episodes.every(({ status }) => status === "failed")) return raceOf(first, tried);
  }

  let trials = first.episodes.length / tasks.length;
  let latest = raceOf(first, await steps.evaluate({ ...rewrite, trials }));
  while (trials < settings.trials && isOpen(latest.pairing)) {
    const more = { trials: ++trials, addsTrial: true };
    latest = raceOf(
      await steps.evaluate({ ...parent, ...more }),
      await steps.evaluate({ ...rewrite, ...more }),
    );
  }
  return latest;
}

/** A lead of two tasks to none, or four to one, is seldom overturned. A race selects, and claims nothing. */
function isOpen({ difference, fixed, broken }: Pairing): boolean {
  return fixed.length > 0 && (difference ?? 0) >= 0 && fixed.length < 2 * (broken.length + 1);
}
