import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { ALPHA, ASSUMED_BASELINE, POWER } from "@tauloop/core";
import { sum } from "./interval.ts";
import { FEWEST_CUSTOMERS } from "./paired.ts";

export interface Design {
  /** Each task's customer. */
  customers: readonly string[];
  trials: number;
  /** The baseline's pass^1; `ASSUMED_BASELINE` by default. */
  baseline?: number;
  /** A stopping rule gives up on gains below its own, however many trials it may run. */
  stopEarly?: { gain: number };
}

const STEPS = 1000;
/** However small the noise, six customers must gain an episode. Eight expected gains give that 80% of the time. */
const FEWEST_GAINS = 8;

// These three are assumptions, not measurements.
/** The correlation between trials of one task: the share of an outcome's variance that is the task's difficulty. */
const WITHIN_TASK = 0.45;
/** The correlation between a task's difficulty for one agent and for the other. */
const BETWEEN_ARMS = 0.75;
/** The correlation between the gains on two tasks of one customer. */
const WITHIN_CUSTOMER = 0.25;

/**
 * The smallest gain in pass^1, as a share, that the paired test detects with 80% power, by a t approximation.
 * `null` when the design can detect none: too few customers, or no room above the baseline.
 */
export function detectableGain(design: Design): number | null {
  const { customers, trials, baseline = ASSUMED_BASELINE, stopEarly } = design;
  const sizes = new Map<string, number>();
  for (const customer of customers) sizes.set(customer, (sizes.get(customer) ?? 0) + 1);
  if (sizes.size < FEWEST_CUSTOMERS) return null;

  const tasks = customers.length;
  const siblings = sum([...sizes.values()].map((size) => size * (size - 1))) / tasks;
  const trialNoise = (1 - WITHIN_TASK) / trials;
  const unevenGains = WITHIN_TASK * (1 - BETWEEN_ARMS) * (1 + WITHIN_CUSTOMER * siblings);
  const errorsNeeded = tQuantile(1 - ALPHA / 2, sizes.size - 1) + tQuantile(POWER, sizes.size - 1);
  // The exact test moves in steps: flipping one episode shifts its sum by two.
  const continuity = 2 / (tasks * trials);

  for (let step = 1; baseline + step / STEPS <= 1; step++) {
    const gain = step / STEPS;
    const variance = sum([baseline, baseline + gain].map((rate) => rate * (1 - rate)));
    const error = Math.sqrt((variance * (trialNoise + unevenGains)) / tasks);
    if (gain >= errorsNeeded * error + continuity && gain * tasks * trials >= FEWEST_GAINS)
      return Math.max(gain, stopEarly?.gain ?? 0);
  }
  return null;
}
