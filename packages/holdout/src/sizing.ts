import { detectableGain } from "@tauloop/analysis";
import { Refusal } from "@tauloop/core";
import { MOST_MINTED } from "@tauloop/domains";

/** What a minted holdout detects with 80% power, if each task gets `trials` and the baseline's pass^1 is `baseline`. */
export interface Sizing {
  tasks: number;
  trials: number;
  baseline: number;
  detectableGain: number | null;
}

type Assumed = Pick<Sizing, "trials" | "baseline">;

export function sizingOf(tasks: number, assumed: Assumed): Sizing {
  const customers = Array.from({ length: Math.min(tasks, MOST_MINTED) }, (_, index) => String(index));
  return { tasks, ...assumed, detectableGain: detectableGain({ customers, ...assumed }) };
}

/** The fewest minted tasks that detect `gain`. */
export function sizeFor(gain: number, assumed: Assumed): number {
  const detects = (tasks: number): boolean => (sizingOf(tasks, assumed).detectableGain ?? Infinity) <= gain;
  const room = assumed.baseline + gain <= 1;
  if (!room || !detects(MOST_MINTED)) {
    throw new Refusal("invalid-option", {
      message: room
        ? `Even ${MOST_MINTED} tasks would not detect a gain of ${gain}.`
        : `A gain of ${gain} on a baseline of ${assumed.baseline} would exceed 100%.`,
      fix: room ? "Ask for a larger gain, or more trials." : "Give your baseline's pass^1 as --baseline.",
    });
  }
  let [tooFew, enough] = [0, MOST_MINTED];
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (detects(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}
