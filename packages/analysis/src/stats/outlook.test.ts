import { readFileSync } from "node:fs";
import { seededRandom } from "@tauloop/core";
import { sharedPath } from "@tauloop/testkit";
import { expect, it } from "vitest";
import { standingOf } from "../compare/looks.ts";
import { mean, sum } from "./interval.ts";
import { outlookOf } from "./outlook.ts";

const STUDIES = process.env.TAULOOP_SLOW_TESTS ? 1000 : 100;

const file = sharedPath("retail-difficulty.json");
/** Each task's pass rate: Retail's where they are at hand, and otherwise a like spread. */
const rates = file
  ? Object.values(JSON.parse(readFileSync(file, "utf8")).tasks).map(([passes, graded]) => passes / graded)
  : Array.from({ length: 114 }, (_, task) => [0.3, 0.7, 0.85, 0.9, 0.9, 1, 0.8][task % 7]);

/** Plays whole studies, episode by episode, under the rule that a run applies. */
function simulate(tasks, rule, gain, baseline) {
  const random = seededRandom("outlook test");
  const failures = mean(tasks.map(({ id }) => 1 - rates[id]));
  const scaled = (rate, to) =>
    1 - to < failures ? 1 - ((1 - rate) * (1 - to)) / failures : (rate * to) / (1 - failures);
  const play = (trial, passRate) =>
    tasks.map(({ id }) => ({
      taskId: id,
      trial,
      status: random.chance(scaled(rates[id], passRate)) ? "passed" : "failed",
    }));
  const studies = Array.from({ length: STUDIES }, () => {
    const arms = [[], []];
    for (let trials = 1; ; trials++) {
      arms[0].push(...play(trials - 1, baseline));
      arms[1].push(...play(trials - 1, baseline + gain));
      const standing = standingOf(tasks, ...arms, trials, rule);
      if (standing !== "open" || trials === rule.trials)
        return { trials, higher: Number(standing === "higher") };
    }
  });
  return {
    power: mean(studies.map(({ higher }) => higher)),
    trials: mean(studies.map(({ trials }) => trials)),
  };
}

/** Customers have one to four tasks, as Retail's do. */
const tasksOf = (count) =>
  Array.from({ length: count }, (_, task) => ({
    id: `${task}`,
    customer: `${Math.floor(task / 11)} ${"abcccddddee"[task % 11]}`,
  }));

const DESIGNS = [
  [74, { gain: 0.1, trials: 4, comparisons: 1 }],
  [74, { gain: 0.15, trials: 3, comparisons: 4 }],
  [50, { gain: 0.3, trials: 1, comparisons: 1 }],
  [20, { gain: 0.1, trials: 4, comparisons: 1 }],
];
const LONG_DESIGNS = [
  [114, { gain: 0.05, trials: 9, comparisons: 1 }],
  [74, { gain: 0.05, trials: 15, comparisons: 1 }],
];

it.each([...DESIGNS, ...(process.env.TAULOOP_SLOW_TESTS ? LONG_DESIGNS : [])])(
  "foresees the power and the trials on %i tasks under %j",
  (count, rule) => {
    const tasks = tasksOf(count);
    const customers = tasks.map(({ customer }) => customer);
    for (const gain of [0, rule.gain]) {
      const { power, played, baseline } = outlookOf(customers, rule, gain);
      const simulated = simulate(tasks, rule, gain, baseline);
      // Three standard errors of the simulation, and what the normal approximation is allowed.
      expect(Math.abs(power - simulated.power)).toBeLessThan(
        3 * Math.sqrt((power * (1 - power)) / STUDIES) + 0.02,
      );
      expect(Math.abs(sum(played) / simulated.trials - 1)).toBeLessThan(0.15);
    }
  },
  300_000,
);
