import { ALPHA, seededRandom } from "@tauloop/core";
import { loadCatalogue } from "@tauloop/domains";
import { sharedPath, withPassRates } from "@tauloop/testkit";
import { describe, expect, it } from "vitest";
import { mean } from "../stats/interval.ts";
import { rulesOutGain, sequentialP } from "../stats/sequential.ts";
import { pairRuns, standingOf } from "./looks.ts";
import { pairArms } from "./pairing.ts";
import { verdictOf } from "./verdict.ts";

// Outcomes are drawn, and no episode is played. The manual's figures come from the long form.
const SLOW = Boolean(process.env.TAULOOP_SLOW_TESTS);
const STUDIES = SLOW ? 2000 : 150;
const MOST = 8;
const RULE = { gain: 0.05, trials: MOST, comparisons: 1 };

/** Three standard errors of a simulated share, so that a true claim does not depend on the seed. */
const margin = (share, studies = STUDIES) => 3 * Math.sqrt((share * (1 - share)) / studies);

const tasks = withPassRates(
  sharedPath("tau2-data")
    ? loadCatalogue(sharedPath("tau2-data")).tasks
    : Array.from({ length: 114 }, (_, id) => ({ id: `${id}`, customer: id % 53 })),
);
const average = mean(tasks.map(({ rate }) => rate));

/** A gain mends the same share of every task's failures, and a loss breaks the same share of its passes. */
const shifted = (gain) => (task) =>
  gain > 0 ? task.rate + ((1 - task.rate) * gain) / (1 - average) : task.rate * (1 + gain / average);

function drawArm(random, rateOf = shifted(0), errors = 0) {
  const statusOf = (task) =>
    errors && random.chance(errors) ? "execution_error" : random.chance(rateOf(task)) ? "passed" : "failed";
  return tasks.flatMap((task) =>
    Array.from({ length: MOST }, (_, trial) => ({ taskId: task.id, trial, status: statusOf(task) })),
  );
}

const upTo = (episodes, trials) => episodes.filter(({ trial }) => trial < trials);

function studies(name, study) {
  const random = seededRandom("looks", name);
  return Array.from({ length: STUDIES }, () => study(random));
}

function expectFewVerdicts(name, hasVerdict) {
  const share = mean(studies(name, hasVerdict).map(Number));
  if (SLOW) console.info(name, share);
  expect(share).toBeLessThanOrEqual(ALPHA + margin(ALPHA));
}

describe("equal arms cross a boundary at any of eight looks in at most 5% of studies", {
  timeout: 900_000,
}, () => {
  // No study gives up early, so this is the most that any choice of gain could lead to.
  const crosses = (baseline, candidate, comparisons = 1) => {
    const looks = [1, 2, 3, 4, 5, 6, 7, 8].map((trials) =>
      pairArms(tasks, upTo(baseline, trials), upTo(candidate, trials)),
    );
    return (
      sequentialP(
        looks.map(({ decidingP }) => decidingP),
        MOST,
      ) *
        comparisons <=
      ALPHA
    );
  };

  it("with two arms", () =>
    expectFewVerdicts("two arms", (random) => crosses(drawArm(random), drawArm(random))));

  it("with five arms", () =>
    expectFewVerdicts("five arms", (random) => {
      const baseline = drawArm(random);
      return [1, 2, 3, 4].some(() => crosses(baseline, drawArm(random), 4));
    }));

  it("with errors", () =>
    expectFewVerdicts("errors", (random) => crosses(drawArm(random), drawArm(random, shifted(0), 0.01))));

  it("with arms that are good at different customers", () =>
    expectFewVerdicts("equal on average", (random) => {
      const arm = () => {
        const gains = new Map(tasks.map(({ customer }) => [customer, random.pick([-0.15, 0, 0.15])]));
        return drawArm(random, (task) => shifted(gains.get(task.customer))(task));
      };
      return crosses(arm(), arm());
    }));
});

it.each(SLOW ? [2, 4, 8, 30] : [2, 8])(
  "spends the whole error rate and no more over %i looks at a normal walk",
  (most) => {
    const random = seededRandom("walk", most);
    const uniform = () => (random.int(0, 2 ** 30) + 0.5) / (2 ** 30 + 1);
    const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
    // Abramowitz and Stegun's formula 26.2.19.
    const twoSided = (z) =>
      [0.000005383, 0.0000488906, 0.0000380036, 0.0032776263, 0.0211410061, 0.049867347, 1].reduce(
        (total, term) => total * z + term,
      ) ** -16;
    const crossed = Array.from({ length: 20_000 }, () => {
      let position = 0;
      const looks = Array.from({ length: most }, (_, look) => {
        position += normal();
        return twoSided(Math.abs(position) / Math.sqrt(look + 1));
      });
      return Number(Math.min(...looks) <= ALPHA && sequentialP(looks, most) <= ALPHA);
    });
    expect(Math.abs(mean(crossed) - ALPHA)).toBeLessThan(margin(ALPHA, 20_000));
  },
);

describe("against eight fixed trials", { timeout: 900_000 }, () => {
  function stopping(gain) {
    const results = studies(`gain ${gain}`, (random) => {
      const arms = [drawArm(random), drawArm(random, shifted(gain))];
      let [trials, standing] = [0, "open"];
      while (standing === "open" && trials < MOST) standing = standingOf(tasks, ...arms, ++trials, RULE);
      return { trials, standing, fixed: verdictOf(pairArms(tasks, ...arms)) };
    });
    const share = (counted) => mean(results.map((result) => Number(counted(result))));
    const figures = {
      cost: mean(results.map(({ trials }) => trials / MOST)),
      power: share(({ standing }) => standing === "higher"),
      fixedPower: share(({ fixed }) => fixed === "higher"),
      ruledOut: share(({ standing, trials }) => standing === "no-gain" && trials < MOST),
    };
    if (SLOW) console.info(gain, figures);
    return figures;
  }
  // The long form holds the figures to their targets. The short one allows for its own error.
  const slack = SLOW ? 0 : 0.08;

  it.each([
    [0, 0.5],
    [0.1, 0.4],
    [-0.05, 0.25],
  ])("stopping on a gain of %d costs at most %d as much", (gain, most) => {
    expect(stopping(gain).cost).toBeLessThanOrEqual(most + slack);
  });

  it("stopping loses at most five points of power for a gain of five", () => {
    const { power, fixedPower } = stopping(0.05);
    expect(fixedPower - power).toBeLessThanOrEqual(0.05 + slack);
  });
});

it("rules out no gain because a few tasks have not differed yet", () => {
  const same = (count) => Array.from({ length: count }, (_, customer) => ({ customer, value: 0 }));
  expect([5, 20, 114].map((count) => rulesOutGain(same(count), 1, RULE))).toEqual([false, false, true]);
});

describe("a comparison that gets more trials after it could be seen", { timeout: 900_000 }, () => {
  const day = (number) => `2027-01-0${number}`;
  const side = (outcomes, firstTrials, added = [], made = 1) => {
    const events = added.map(([trials, on]) => ({ type: "trials-added", trials, at: day(on) }));
    const trials = events.at(-1)?.trials ?? firstTrials;
    const run = { trials, firstTrials, events, createdAt: day(made), provenance: { labels: [] } };
    return { run, outcomes: upTo(outcomes, trials) };
  };
  const random = seededRandom("extended");
  const [before, after] = [drawArm(random), drawArm(random, shifted(0.04))];
  const once = pairArms(tasks, before, after).p;

  it("gives equal arms a verdict in at most 5% of studies, although it is doubled until it has one", () => {
    const steps = [
      [2, 2],
      [4, 3],
      [8, 4],
    ];
    expectFewVerdicts("extended", (random) => {
      const arms = [drawArm(random), drawArm(random)];
      return [0, 1, 2, 3].some((added) => {
        const sides = arms.map((arm) => side(arm, 1, steps.slice(0, added)));
        return verdictOf(pairRuns(tasks, ...sides)) !== "inconclusive";
      });
    });
  });

  it("counts one look when the two runs are extended one after the other", () => {
    const { p, sequential } = pairRuns(tasks, side(before, 2, [[8, 2]]), side(after, 2, [[8, 3]]));
    expect(sequential.looks).toBe(2);
    const first = pairArms(tasks, upTo(before, 2), upTo(after, 2));
    expect(p).toBeCloseTo(Math.max(once, Math.min(first.difference > 0 ? first.p : 1, 10 * once)), 12);
    expect(p).toBeGreaterThan(once);
  });

  it("counts none for trials that were added before the other run existed", () => {
    const pairing = pairRuns(tasks, side(before, 2, [[8, 2]]), side(after, 8, [], 3));
    expect([pairing.p, pairing.sequential]).toEqual([once, undefined]);
  });
});
