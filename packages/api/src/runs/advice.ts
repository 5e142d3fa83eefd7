/** What a comparison that stops early would cost and find, and which one to run. */
import { detectableGain, outlookOf, pairsAmong, sum } from "@tauloop/analysis";
import { POWER, Refusal, seededRandom, sumKnown, type Task } from "@tauloop/core";
import { type Context, episodeRoles, estimate, settingsFor } from "@tauloop/harness";
import { readLanes } from "@tauloop/ledger";
import type { Arms } from "./run-preview.ts";

export type StudyDesign = ReturnType<ReturnType<typeof studyOf>["design"]>;

/** Beyond this, how unevenly a gain is spread over tasks matters more than the chance in a trial. */
const MOST_TRIALS = 20;
export const LARGEST_GAIN = 0.5;

/** A comparison of a config's arms, or of its one arm and a candidate that costs the same, on tasks of `pool`. */
export function studyOf({ store }: Context, given: Arms, pool: readonly Task[]) {
  const arms = given.length > 1 ? given : [given[0], { ...given[0] }];
  const pairs = pairsAmong(arms, ({ axes }) => (given.length > 1 ? axes : undefined));
  const costs = arms.map(({ config }) => {
    const settings = settingsFor(config, episodeRoles(pool));
    return estimate(store, { ...config.limits, tasks: pool, trials: 1, settings }).expected.costUsd;
  });
  const trialCost = sumKnown(costs);
  const taskCost = trialCost && trialCost / pool.length;

  function design(tasks: readonly Task[], trials: number, gain: number) {
    const customers = tasks.map(({ customer }) => customer);
    const rule = { gain, trials, comparisons: pairs.length };
    const sizeOf = (chances: number[]) => {
      // An arm plays a trial if any of its comparisons is still open.
      const open = arms.map((arm) => pairs.filter(({ from, to }) => arm === from || arm === to).length);
      const played = sum(open.flatMap((count) => chances.map((chance) => 1 - (1 - chance) ** count)));
      const episodes = Math.round(tasks.length * played);
      return { episodes, costUsd: taskCost && (taskCost * episodes) / arms.length };
    };
    const { baseline, power, played } = outlookOf(customers, rule, gain);
    return {
      ...rule,
      taskIds: tasks.map(({ id }) => id),
      arms: arms.length,
      baseline,
      power,
      /** What it detects if the gain is uneven over tasks. */
      unevenGain: detectableGain({ customers, trials, baseline, stopEarly: rule }),
      noGain: sizeOf(outlookOf(customers, rule, 0).played),
      withGain: sizeOf(played),
      most: sizeOf(played.map(() => 1)),
    };
  }
  return { taskCost, design };
}

/** The cheapest design that detects `gain`, or without one the largest that `budget` pays for in full. */
export function advise(context: Context, arms: Arms, gain?: number, budget = Infinity) {
  const lanes = readLanes(context.workspace);
  const minted = arms[0].labels.includes("minted");
  const pool = (minted ? arms[0].tasks : context.catalogue.tasks).filter((task) => !lanes.isReserved(task));
  if (pool.length === 0) throw refusal("Every task is reserved, so none is left for a comparison.");
  const { taskCost, design } = studyOf(context, arms, pool);
  if (taskCost === null && budget < Infinity) throw refusal("--budget needs a price for every role's model.");

  // More tasks are never worse than more trials, so only a design of one trial leaves tasks out.
  const shuffled = seededRandom("advice").shuffle(pool);
  const subsets = range(minted ? 0 : Math.ceil(pool.length / 10) - 1).map((tens) => 10 * tens);
  const sizes = [
    ...subsets.map((count) => ({ tasks: shuffled.slice(0, count), trials: 1 })),
    ...range(MOST_TRIALS).map((trials) => ({ tasks: pool, trials })),
  ];
  const affordable = sizes.filter(({ tasks, trials }) => (taskCost ?? 0) * tasks.length * trials <= budget);
  const largest = affordable.at(-1);
  if (!largest) throw refusal("The budget is too small for any comparison. --gain shows the cost.");
  const gains = range(LARGEST_GAIN * 200).map((step) => step / 200);
  const best = gain
    ? firstWithPower(affordable, ({ tasks, trials }) => design(tasks, trials, gain))
    : firstWithPower(gains, (gain) => design(largest.tasks, largest.trials, gain));
  const limitedByBudget = affordable.length < sizes.length;
  return { ...best, reached: best.power >= POWER, availableTasks: pool.length, limitedByBudget };
}

const refusal = (message: string): Refusal => new Refusal("invalid-option", { message });

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

/** The first choice that has enough power, or else the last. Power must grow from each choice to the next. */
function firstWithPower<Choice>(choices: Choice[], design: (choice: Choice) => StudyDesign): StudyDesign {
  const half = Math.ceil(choices.length / 2);
  const middle = design(choices[half - 1] as Choice);
  if (choices.length === 1) return middle;
  return firstWithPower(middle.power >= POWER ? choices.slice(0, half) : choices.slice(half), design);
}
