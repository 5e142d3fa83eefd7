/** Testing one comparison at several looks, as its trials come in. */
import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { ALPHA, groupBy, type StoppingRule } from "@tauloop/core";
import { mean, type Scored, sum } from "./interval.ts";
import { FEWEST_CUSTOMERS } from "./paired.ts";

/** An early look must reach this share of the p-value that the last planned look must. */
const EARLY_SHARE = 1 / 15;

/** The planned looks have used the error rate, so the nth look beyond them gets only this share of it over n². */
const UNPLANNED_SHARE = 0.1;

/**
 * One p-value for all looks so far, from each look's own. `planned` has the first of `most` planned looks. It is at
 * most `ALPHA` once any look has crossed its boundary, which for equal arms happens that seldom over all `most`.
 */
export function sequentialP(
  planned: readonly number[],
  most: number,
  unplanned: readonly number[] = [],
): number {
  const level = Math.min(...planned.map((p, look) => (look + 1 < most ? p / EARLY_SHARE : p)));
  const beyond = unplanned.map((p, look) => (p * (look + 1) ** 2) / UNPLANNED_SHARE);
  return Math.min(1, most === 1 ? level : chanceOfCrossing(level, most), ...beyond);
}

const known = new Map<string, number>();

/** The chance that equal arms reach `level` at the last look, or its early share at any look before. */
function chanceOfCrossing(level: number, looks: number): number {
  if (level >= 1) return 1;
  // The integral loses its precision here, and Bonferroni's bound is close.
  if (level < 1e-3) return level * (1 + (looks - 1) * EARLY_SHARE);
  // Levels are rounded up by at most 1%, so that few integrals are needed.
  const rounded = 1.01 ** Math.ceil(Math.log(level) / Math.log(1.01));
  const key = `${rounded} ${looks}`;
  if (!known.has(key)) known.set(key, 1 - chanceOfStayingInside(rounded, looks));
  return known.get(key) ?? 1;
}

export const normalQuantile = (share: number): number => tQuantile(share, 1e6);

const POINTS = 200;

/**
 * Follows the density of a normal random walk from look to look (Armitage, McPherson and Rowe, 1969). Where arms differ
 * by customer and are equal only on average, the looks are more alike than such a walk's, and cross less often.
 */
function chanceOfStayingInside(level: number, looks: number): number {
  let masses = [{ at: 0, mass: 1 }];
  for (let look = 1; look <= looks; look++) {
    const p = look < looks ? level * EARLY_SHARE : level;
    const boundary = normalQuantile(1 - p / 2) * Math.sqrt(look);
    const [width, before] = [(2 * boundary) / POINTS, masses];
    masses = Array.from({ length: POINTS }, (_, point) => {
      const at = (point + 0.5) * width - boundary;
      const density = before.reduce(
        (total, from) => total + from.mass * Math.exp(-((at - from.at) ** 2) / 2),
        0,
      );
      return { at, mass: (density * width) / Math.sqrt(2 * Math.PI) };
    });
  }
  return sum(masses.map(({ mass }) => mass));
}

/** Whether the tasks' differences after so many trials rule out the gain that is worth having. */
export function rulesOutGain(differences: readonly Scored[], trials: number, rule: StoppingRule): boolean {
  const estimate = mean(differences.map(({ value }) => value)) ?? 0;
  const residuals = [...groupBy(differences, ({ customer }) => customer).values()].map((own) =>
    sum(own.map(({ value }) => value - estimate)),
  );
  const [tasks, clusters] = [differences.length, residuals.length];
  const observed = ((clusters / (clusters - 1)) * sum(residuals.map((value) => value ** 2))) / tasks ** 2;
  return estimate < ruledOutBelow(observed, tasks, clusters, trials, rule);
}

/** The estimate under which the rule's gain is ruled out, given that estimate's variance. */
export function ruledOutBelow(
  variance: number,
  tasks: number,
  clusters: number,
  trials: number,
  rule: StoppingRule,
): number {
  if (clusters < FEWEST_CUSTOMERS) return -Infinity;
  // Arms that share replies may not have differed yet. A real gain would vary by at least this much.
  const least = (rule.gain * (1 - rule.gain)) / (tasks * trials);
  // Giving up costs the most power at the first looks, so they need the widest margin.
  const errors = tQuantile(1 - ALPHA / 2, clusters - 1) * (1.1 - (0.25 * trials) / rule.trials);
  return rule.gain - errors * Math.sqrt(Math.max(variance, least));
}
