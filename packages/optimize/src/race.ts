import { pairArms } from "@tauloop/analysis";
import type { Evaluation, Trial } from "./evaluator.ts";
import { episodesOf } from "./pool.ts";
import type { Steps } from "./rounds.ts";

type Race = ReturnType<typeof pairArms> & { before: Evaluation[]; after: Evaluation[] };

/**
 * Runs a rewrite against its parent on the same tasks and seeds, one trial at a time, until the choice is made.
 * `first` is the parent's run of the minibatch.
 */
export async function race(steps: Steps, parent: Trial, rewrite: Trial, first: Evaluation): Promise<Race> {
  const { config, settings, validatesRewrites } = steps.record;
  const { tasks, draw, trials = 1 } = rewrite;
  const before = [first];
  const resultWith = (after: Evaluation[]): Race => ({
    before,
    after,
    ...pairArms(tasks, episodesOf(before), episodesOf(after)),
  });
  const failedIn = (runs: Evaluation[]) =>
    tasks.filter(({ id }) => episodesOf(runs).some((one) => one.taskId === id && one.status === "failed"));

  // A rewrite that mends no failure has lost already. The whole minibatch gets these replies again for free.
  const failed = failedIn(before);
  if (config.shareReplies !== false && !validatesRewrites && failed.length < tasks.length) {
    const tried = await steps.evaluate({ ...rewrite, step: `${draw}-failures`, tasks: failed });
    if (tried.episodes.every(({ status }) => status === "failed")) return resultWith([tried]);
  }

  const after = [await steps.evaluate(rewrite)];
  // Tasks that both passed would say little more. Choosing those that either failed favours neither.
  const contested = failedIn([...before, ...after]);
  for (let trial = trials + 1; trial <= settings.trials && isOpen(resultWith(after)); trial++) {
    const again = (side: Trial) =>
      steps.evaluate({ ...side, step: `${side.step}-${trial}`, draw: `${draw}-${trial}`, tasks: contested });
    before.push(await again(parent));
    after.push(await again(rewrite));
  }
  return resultWith(after);
}

/** A lead of two tasks to none, or four to one, is seldom overturned. A race selects, and claims nothing. */
function isOpen({ difference, fixed, broken }: Race): boolean {
  return fixed.length > 0 && (difference ?? 0) >= 0 && fixed.length < 2 * (broken.length + 1);
}
