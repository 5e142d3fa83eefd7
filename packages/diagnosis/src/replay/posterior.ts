/**
 * Finds the turn at which an episode was lost. Continuations that play that turn anew pass at one rate, and those that
 * keep it pass at a lower one. Neither rate is known, so the posterior is over the turn and both rates.
 */

export const MOST_CONTINUATIONS = 32;
/** The search ends early at this belief. */
const SURE = 0.97;
/** Once the continuations are used up, a turn is named at this belief. */
const LIKELY = 0.6;
/** A turn is named early only after this many continuations on each side of it. */
const FEWEST_BESIDE = 2;
/** This many failures from the start put the pass rate under 23%, with 95% confidence. */
const FEWEST_FROM_START = 12;

/** The prior weight of each pass rate, in percent. The rate must fall by more than half. */
const BEFORE = { 30: 0.15, 50: 0.3, 70: 0.35, 90: 0.2 };
const AFTER = { 0.5: 0.5, 10: 0.4, 30: 0.1 };
const RATES = Object.entries(BEFORE)
  .flatMap(([high, share]) =>
    Object.entries(AFTER).map(([low, weight]) => ({
      before: +high / 100,
      after: +low / 100,
      weight: share * weight,
    })),
  )
  .filter(({ before, after }) => before > 2 * after);
/** The prior that no turn is decisive, since the pass rate is low from the start. */
const NO_TURN = 0.2;
/** How much less likely a turn is if it follows a wrong write that cannot be undone. */
const AFTER_LOSS = 0.005;

/** A graded episode that kept the turns before `from`. Turns count from 0. */
export interface Sample {
  from: number;
  /** The first turn at which it differs from the failed episode, which is `from` or later. */
  differsAt: number;
  passed: boolean;
}

export interface Evidence {
  turns: number;
  samples: readonly Sample[];
  /** The turn of the first wrong write that cannot be undone. */
  lostBy?: number;
}

interface Verdict {
  outcome: "found" | "always-fails" | "undecided";
  /** The likeliest turn, and the posterior probability that it is the decisive one. */
  turn: number;
  belief: number;
  /** The turn from which to continue next. It is absent once more continuations are not worth their cost. */
  next?: number;
}

export function passesFrom(samples: readonly Sample[], turn: number): { passed: number; graded: number } {
  const own = samples.filter(({ from }) => from === turn);
  return { passed: own.filter(({ passed }) => passed).length, graded: own.length };
}

/** What the evidence shows, given how many continuations are `left`. */
export function weigh(evidence: Evidence, left: number): Verdict {
  const { turns, samples } = evidence;
  const hypotheses = posterior(evidence);
  const [none, ...ofTurns] = hypotheses;
  const { turn, belief } = ofTurns.reduce((best, one) => (one.belief > best.belief ? one : best));
  const hopeless = none !== undefined && none.belief >= SURE;
  if (hopeless && passesFrom(samples, 0).graded >= FEWEST_FROM_START)
    return { outcome: samples.some(({ passed }) => passed) ? "undecided" : "always-fails", turn, belief };
  if (hopeless && left > 0) return { outcome: "undecided", turn, belief, next: 0 };

  // The rates on both sides of a turn are measured before it is named.
  const unmeasured = (fewest: number): number | undefined =>
    [turn, turn + 1].find((side) => side < turns && passesFrom(samples, side).graded < fewest) ??
    (passesFrom(samples, turn).passed === 0 ? turn : undefined);
  if (left <= 0) {
    const found = belief >= LIKELY && unmeasured(1) === undefined;
    return { outcome: found ? "found" : "undecided", turn, belief };
  }
  const next = belief >= SURE ? unmeasured(FEWEST_BESIDE) : mostInformative(hypotheses);
  return { outcome: next === undefined ? "found" : "undecided", turn, belief, next };
}

type Hypothesis = Record<"turn" | "belief" | "before" | "after", number>;

/** Each turn's probability and expected rates. The first, turn -1, stands for no turn. */
function posterior({ turns, samples, lostBy = turns }: Evidence): Hypothesis[] {
  const passes = samples.filter(({ passed }) => passed);
  const failures = samples.filter(({ passed }) => !passed);
  const weighed = Array.from({ length: turns + 1 }, (_, place) => {
    const turn = place - 1;
    // A pass that repeated this turn word for word has kept it, wherever it began.
    const passed = passes.filter(({ differsAt }) => differsAt <= turn).length;
    const failed = failures.filter(({ from }) => from <= turn).length;
    const prior = turn < 0 ? NO_TURN : (turn > lostBy ? AFTER_LOSS : 1) / Math.min(turns, lostBy + 1);
    const sums = { turn, belief: 0, before: 0, after: 0 };
    for (const { before, after, weight } of RATES) {
      const early = before ** passed * (1 - before) ** failed;
      const late = after ** (passes.length - passed) * (1 - after) ** (failures.length - failed);
      const mass = prior * weight * early * late;
      sums.belief += mass;
      sums.before += mass * before;
      sums.after += mass * after;
    }
    return sums;
  });
  const total = weighed.reduce((sum, { belief }) => sum + belief, 0);
  return weighed.map(({ turn, belief, before, after }) => ({
    turn,
    belief: belief / total,
    before: before / belief,
    after: after / belief,
  }));
}

const entropy = (rate: number): number => -rate * Math.log(rate) - (1 - rate) * Math.log(1 - rate);

/** The turn whose next result has the most mutual information with the decisive turn. */
function mostInformative(hypotheses: Hypothesis[]): number {
  const gains = hypotheses.slice(1).map(({ turn: from }) => {
    const expected = (of: (rate: number) => number): number =>
      hypotheses.reduce((sum, one) => sum + one.belief * of(from <= one.turn ? one.before : one.after), 0);
    return entropy(expected((rate) => rate)) - expected(entropy);
  });
  return gains.indexOf(Math.max(...gains));
}
