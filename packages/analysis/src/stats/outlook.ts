import { ALPHA, ASSUMED_BASELINE, groupBy, type StoppingRule, seededRandom } from "@tauloop/core";
import { sum } from "./interval.ts";
import { normalQuantile, ruledOutBelow, sequentialP } from "./sequential.ts";

const STUDIES = 4000;
/** The share of an outcome's variance that is chance from trial to trial, in Retail's leaderboard runs. */
const TRIAL_NOISE = 0.77;

/**
 * What a stopping rule does if the candidate gains `gain`, evenly over tasks: how often it finds the candidate higher,
 * and the chance that each trial is played. The difference between the arms is simulated as a normal random walk.
 */
export function outlookOf(customers: readonly string[], rule: StoppingRule, gain: number) {
  const tasks = customers.length;
  const sizes = [...groupBy(customers, (customer) => customer).values()].map(({ length }) => length);
  const baseline = Math.min(ASSUMED_BASELINE, 0.95 - rule.gain);
  const variance = (TRIAL_NOISE * sum([baseline, baseline + gain].map((rate) => rate * (1 - rate)))) / tasks;
  const [early, last] = [criticalZ([], rule), criticalZ(Array(rule.trials - 1).fill(1), rule)];
  // Flipping a customer's sign flips the gain on all their tasks, so large customers blunt the test.
  const room = Math.max(0, 1 - ((last ** 2 - 1) * sum(sizes.map((size) => size ** 2))) / tasks ** 2);
  const looks = Array.from({ length: rule.trials }, (_, earlier) => {
    const trials = earlier + 1;
    const z = trials < rule.trials ? early : last;
    const decided = z * Math.sqrt(variance / trials / room) + 1 / (tasks * trials);
    return { trials, decided, ruledOut: ruledOutBelow(variance / trials, tasks, sizes.length, trials, rule) };
  });

  const random = seededRandom("outlook");
  const steps = Array.from(
    { length: 200 },
    (_, at) => gain + Math.sqrt(variance) * normalQuantile((at + 0.5) / 200),
  );
  let open: number[] = Array(STUDIES).fill(0);
  let higher = 0;
  const played = looks.map(({ trials, decided, ruledOut }) => {
    const totals = open.map((total) => total + random.pick(steps));
    higher += totals.filter((total) => total / trials >= decided).length;
    open = totals.filter((total) => total / trials >= ruledOut && Math.abs(total / trials) < decided);
    return totals.length / STUDIES;
  });
  return { baseline, power: higher / STUDIES, played };
}

/** The z that decides the look after `earlier`. The overall p is nearly proportional to a look's, so two steps find it. */
function criticalZ(earlier: number[], { trials, comparisons }: StoppingRule): number {
  const level = ALPHA / comparisons;
  const closer = (p: number): number => (p * level) / sequentialP([...earlier, p], trials);
  return normalQuantile(1 - closer(closer(level / 10)) / 2);
}
