import type { Range } from "@tauloop/core";
import { clusteredInterval, mean } from "./interval.ts";
import { graded, type Tally, taskScore } from "./pass-hat-k.ts";
import { gcd, signFlipTest } from "./sign-flip.ts";

/** One task under two arms. */
export interface TaskPair {
  customer: string;
  baseline: Tally;
  candidate: Tally;
}

export interface PairedTest {
  /** The candidate's pass^k minus the baseline's, on the tasks scored in both; `null` when there is none. */
  difference: number | null;
  /** The 95% interval. It only describes: `p` decides. */
  interval: Range | null;
  /** The two-sided p-value, from flipping the sign of each customer's difference. */
  p: number;
  /** When false, `p` is a close upper bound. That happens with many tasks whose graded counts differ. */
  exact: boolean;
  tasksUsed: number;
  tasksDropped: number;
  /** How many customers score differently in the two runs. */
  customersDiffering: number;
}

/** With fewer customers that differ, no sign-flip test reaches `ALPHA`. */
export const FEWEST_CUSTOMERS = 6;

export function pairedTest(pairs: readonly TaskPair[], k = 1): PairedTest {
  const scored = pairs.filter(({ baseline, candidate }) => graded(baseline) >= k && graded(candidate) >= k);
  const differences = scored.map(({ customer, baseline, candidate }) => ({
    customer,
    value: taskScore(candidate, k) - taskScore(baseline, k),
  }));
  const differing = customerDifferences(scored, k).filter((difference) => difference !== 0n);
  const balanced = scored.length > 0 && differing.reduce((sum, difference) => sum + difference, 0n) === 0n;
  return {
    difference: balanced ? 0 : mean(differences.map(({ value }) => value)),
    interval: clusteredInterval(differences, [-1, 1]),
    ...signFlipTest(differing),
    tasksUsed: scored.length,
    tasksDropped: pairs.length - scored.length,
    customersDiffering: differing.length,
  };
}

/** Each customer's summed difference over one common denominator: rounding would break the ties that decide p. */
function customerDifferences(pairs: readonly TaskPair[], k: number): bigint[] {
  const orderedDraws = (from: number): bigint => {
    let ways = 1n;
    for (let drawn = 0; drawn < k; drawn++) ways *= BigInt(from - drawn);
    return ways;
  };
  const counts = new Set(pairs.flatMap(({ baseline, candidate }) => [graded(baseline), graded(candidate)]));
  const common = [...counts].map(orderedDraws).reduce((lcm, ways) => (lcm / gcd(lcm, ways)) * ways, 1n);
  const score = (tally: Tally): bigint => orderedDraws(tally.passed) * (common / orderedDraws(graded(tally)));

  const sums = new Map<string, bigint>();
  for (const { customer, baseline, candidate } of pairs) {
    sums.set(customer, (sums.get(customer) ?? 0n) + score(candidate) - score(baseline));
  }
  return [...sums.values()];
}
