import { mean, standingOf } from "@tauloop/analysis";
import { seededRandom } from "@tauloop/core";
import { expect, it } from "vitest";
import { winnerOf } from "./pool.ts";
import { race } from "./race.ts";
import { playRounds } from "./rounds.ts";

const SEARCHES = process.env.TAULOOP_SLOW_TESTS ? 2000 : 200;
const RULE = { gain: 0.05, trials: 3, comparisons: 1 };

/** The real rounds, races and stopping rule, on drawn outcomes. Each rewrite avoids the share `avoided` of failures. */
async function simulateSearch(seed, avoided) {
  const random = seededRandom("simulated search", seed);
  const tasks = Array.from({ length: 60 }, (_, task) => ({
    id: `${task}`,
    customer: `${task}`,
    failureRate: random.pick([0.1, 0.4, 0.7]),
  }));
  const [feedback, validation] = [tasks.slice(0, 36), tasks.slice(36)];
  // As with shared replies, one candidate has one outcome for each seed, task and trial.
  const evaluate = ({ step, candidate, tasks, draw, trials = 1 }) => ({
    run: step,
    episodes: tasks.flatMap(({ id, failureRate }) =>
      Array.from({ length: trials }, (_, trial) => {
        const own = seededRandom(seed, candidate?.round ?? 0, draw, id, trial);
        const failed = own.chance(failureRate * (candidate ? 1 - avoided : 1));
        return { taskId: id, trial, status: failed ? "failed" : "passed" };
      }),
    ),
  });
  const settings = { rounds: 6, minibatch: 8, trials: 2 };
  const record = { baseline: null, feedback, validation, config: { seed }, settings };
  const propose = ({ round }) => ({ hypothesis: "A rewrite.", candidate: { round } });
  const course = { pool: [], rounds: [] };
  await playRounds({ record, evaluate, propose, begun() {} }, course);

  const winner = winnerOf(course.pool);
  if (!winner) return { hasWinner: false, gain: false };
  const fresh = [null, winner.candidate].map(
    (candidate) => evaluate({ candidate, tasks: validation, draw: "fresh", trials: RULE.trials }).episodes,
  );
  const standings = [1, 2, 3].map((trials) => standingOf(validation, ...fresh, trials, RULE));
  return { hasWinner: true, gain: standings.find((standing) => standing !== "open") === "higher" };
}

async function sharesOfSearches(avoided) {
  const results = await Promise.all(
    Array.from({ length: SEARCHES }, (_, seed) => simulateSearch(seed, avoided)),
  );
  const share = (key) => mean(results.map((result) => Number(result[key])));
  return { winners: share("hasWinner"), gains: share("gain") };
}

it("gives a close race a second trial on fresh seeds, on just the tasks that either side failed", async () => {
  const tasks = [..."abcd"].map((id) => ({ id, customer: id }));
  const failures = { parent: "ab", "r-failures": "", rewrite: "c", "parent-2": "a", "rewrite-2": "bc" };
  const taken = [];
  const evaluate = ({ step, draw, tasks }) => {
    taken.push(`${step} ${draw} ${tasks.map(({ id }) => id).join("")}`);
    const statusOf = (id) => (failures[step].includes(id) ? "failed" : "passed");
    return { episodes: tasks.map(({ id }) => ({ taskId: id, trial: 0, status: statusOf(id) })) };
  };
  const [parent, rewrite] = ["parent", "rewrite"].map((step) => ({ step, tasks, draw: "r" }));
  const steps = { record: { config: {}, settings: { trials: 2 } }, evaluate };
  expect((await race(steps, parent, rewrite, evaluate(parent))).difference).toBe(0);
  expect(taken).toEqual([
    "parent r abcd",
    "r-failures r ab",
    "rewrite r abcd",
    "parent-2 r-2 abc",
    "rewrite-2 r-2 abc",
  ]);
});

it("often selects a winner among useless rewrites, and calls it a gain in at most 5% of searches", async () => {
  const { winners, gains } = await sharesOfSearches(0);
  expect(winners).toBeGreaterThan(0.3);
  expect(gains).toBeLessThanOrEqual(0.05);
});

it("finds a gain in most searches whose rewrites avoid three failures in four", async () => {
  expect((await sharesOfSearches(0.75)).gains).toBeGreaterThan(0.8);
});
