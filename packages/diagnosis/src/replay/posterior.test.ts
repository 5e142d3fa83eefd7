import { seededRandom } from "@tauloop/core";
import { describe, expect, it } from "vitest";
import { type Evidence, MOST_CONTINUATIONS, type Sample, weigh } from "./posterior.ts";

/** Retail's are the middles of the deciles of 165 real failures. Telecom's is the mean of its public results. */
const TURNS = { retail: [4, 9, 11, 13, 15, 17, 18, 19, 22, 27], telecom: [38] };
const EPISODES = process.env.TAULOOP_SLOW_TESTS ? 2000 : 300;

function search(evidence: Evidence, sample: (from: number) => Sample) {
  const samples = [...evidence.samples];
  for (let used = 0; ; used++) {
    const { next, ...found } = weigh({ ...evidence, samples }, MOST_CONTINUATIONS - used);
    if (next === undefined) return { ...found, used };
    samples.push(sample(next));
  }
}

/** No free evidence, and every continuation is worded anew from its first turn: the hardest case. */
function simulate(lengths: number[], before: number, after: number, episodes = EPISODES) {
  const random = seededRandom("decisive steps", before, after);
  const tally = { right: 0, wrong: 0, alwaysFails: 0, continuations: 0 };
  for (let episode = 0; episode < episodes; episode++) {
    const turns = lengths[episode % lengths.length] ?? 0;
    const planted = random.pick([...Array(turns).keys()]);
    const { outcome, turn, used } = search({ turns, samples: [] }, (from) => ({
      from,
      differsAt: from,
      passed: random.chance(from <= planted ? before : after),
    }));
    expect(used).toBeLessThanOrEqual(32);
    if (outcome === "found") tally[turn === planted ? "right" : "wrong"] += 1 / episodes;
    if (outcome === "always-fails") tally.alwaysFails += 1 / episodes;
    tally.continuations += used / episodes;
  }
  if (process.env.TAULOOP_SLOW_TESTS) console.log(lengths.join(), before, after, tally);
  return tally;
}

describe.each(["retail", "telecom"] as const)(
  "on episodes as long as %s's",
  { timeout: 600_000 },
  (domain) => {
    it("names the step at which the pass rate falls from 70% to 0", () => {
      const { right, wrong } = simulate(TURNS[domain], 0.7, 0);
      expect(right).toBeGreaterThanOrEqual(0.9);
      expect(wrong).toBeLessThanOrEqual(0.07);
    });

    it("names the step at which it falls from 60% to 10%, or else is undecided", () => {
      const { right, wrong, alwaysFails } = simulate(TURNS[domain], 0.6, 0.1);
      expect(right).toBeGreaterThanOrEqual(0.55);
      expect(wrong).toBeLessThanOrEqual(0.07);
      expect(alwaysFails).toBeLessThanOrEqual(0.01);
    });

    it("seldom names a step where the pass rate is 10% throughout", () => {
      const { right, wrong } = simulate(TURNS[domain], 0.1, 0.1, EPISODES / 4);
      expect(right + wrong).toBeLessThanOrEqual(0.07);
    });
  },
);

const failing = (from: number): Sample => ({ from, differsAt: from, passed: false });

it("says that an episode always fails, unless another trial of its task passed", () => {
  const alone = search({ turns: 14, samples: [] }, failing);
  expect(alone.outcome).toBe("always-fails");
  expect(alone.used).toBeLessThan(20);
  const passed = { from: 0, differsAt: 0, passed: true };
  expect(search({ turns: 14, samples: [passed] }, failing).outcome).not.toBe("always-fails");
});

it("needs fewer continuations with free evidence, and is not bound by it", () => {
  const sharp = (from: number): Sample => ({ from, differsAt: from, passed: from <= 5 });
  const plain = search({ turns: 38, samples: [] }, sharp);
  const withWrite = search({ turns: 38, samples: [], lostBy: 5 }, sharp);
  const withTrial = search({ turns: 38, samples: [{ from: 0, differsAt: 5, passed: true }] }, sharp);
  const misled = search({ turns: 38, samples: [], lostBy: 2 }, sharp);
  for (const found of [plain, withWrite, withTrial, misled])
    expect(found).toMatchObject({ outcome: "found", turn: 5 });
  expect(withWrite.used).toBeLessThan(plain.used);
  const beliefWith = (differsAt: number) =>
    weigh({ turns: 38, samples: [{ from: 0, differsAt, passed: true }, ...Array(4).fill(failing(6))] }, 9)
      .belief;
  expect(beliefWith(5)).toBeGreaterThan(2 * beliefWith(0));
});
