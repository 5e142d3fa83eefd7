import {
  type EpisodeKey,
  type EpisodeOutcome,
  groupBy,
  type Identity,
  ORIGINAL_GRADING,
  type Range,
  Refusal,
  type Verdict,
} from "@tauloop/core";
import type { Store } from "@tauloop/store";
import { type CauseAgreement, causeAgreement } from "../causes/cause-agreement.ts";
import { pairArms } from "../compare/pairing.ts";
import { judgeKey } from "../judge/check.ts";
import { readRunFacts } from "../run-facts.ts";
import { passHatK } from "../stats/pass-hat-k.ts";
import { customerLookup, type ScoredTask, talliesOf } from "../tally.ts";
import { type Concordance, concordance, type Rating } from "./concordance.ts";
import { gradingRater, PEOPLE, peopleRater, type Rater } from "./raters.ts";
import { drawSample, type RulingSample } from "./sample.ts";

type Side = Pick<Rater, "name" | "judge"> & {
  /** pass^1 on the episodes that both sides graded. */
  score: number | null;
};
type Ruling = Omit<Verdict, "assertion">;

export interface RaterPair {
  first: Side;
  second: Side;
  /** One judge, asked twice. */
  sameJudge: boolean;
  assertions: Concordance;
  episodes: Concordance;
  /** 95%, of the second side's score minus the first's. */
  effectInterval: Range | null;
  /** Planned episodes that one side or both did not grade. */
  episodesLeftOut: number;
  disagreements: (EpisodeKey & { assertion: string; first: Ruling; second: Ruling })[];
  /** Episodes that pass for one side and fail for the other. */
  flipped: (EpisodeKey & { passedBy: string })[];
}

/** One pair of judges, or of a judge and people, over every run that both have ruled on. */
export interface PooledPair extends Pick<RaterPair, "assertions" | "episodes"> {
  runs: string[];
  first: Pick<Side, "name" | "judge">;
  second: Pick<Side, "name" | "judge">;
}

export interface AgreementOptions {
  /** Other runs to pool with this one. */
  with?: string[];
  /** Draw this many of the run's judged episodes for people to rule on. */
  sample?: number;
}

export interface Agreement {
  version: 1;
  run: string;
  provenance: Identity;
  pairs: RaterPair[];
  /** The traced causes and each analyst against people, unless only gradings were named. */
  causes: CauseAgreement[];
  pooled?: PooledPair[];
  /** The runs named for pooling that share no pair of judges with this one. */
  notPooled?: string[];
  sample?: RulingSample;
}

/**
 * Between the two named, each a grading or `people`; with one name, between the original grading and it; with none,
 * between the original and every other.
 */
export function buildAgreement(
  store: Store,
  runId: string,
  names: readonly string[] = [],
  options: AgreementOptions = {},
): Agreement {
  const firstName =
    names.length > 1 ? (names.find((name) => name !== PEOPLE) ?? ORIGINAL_GRADING) : ORIGINAL_GRADING;
  const { run, tasks, provenance, first, pairs } = pairsOf(store, runId, firstName, names);
  const pooledWith = [...new Set(options.with)].filter((id) => id !== runId);
  const all = [...pairs, ...pooledWith.flatMap((id) => pairsOf(store, id, firstName, names).pairs)];
  const causes =
    names.length === 0 || names.includes(PEOPLE) ? causeAgreement(store, run, tasks, firstName) : [];
  if (all.length + causes.length === 0 && !options.sample) {
    throw new Refusal("no-evidence", {
      message: names.includes(PEOPLE)
        ? `No annotation on run "${run.id}" gives a verdict on an assertion.`
        : `There is no second grading or annotation to compare with the grading "${firstName}" of run "${run.id}".`,
      fix: `Add a grading with \`tauloop grade ${run.id} --config CONFIG\` (--again asks the same judge a second time), or give your own verdicts on assertions or causes in \`tauloop ui\`.`,
    });
  }
  const pooled = pool(all);
  const joined = pooled.flatMap(({ runs }) => (runs.includes(runId) ? runs : []));
  return {
    version: 1,
    run: run.id,
    provenance,
    pairs: pairs.map(({ pair }) => pair),
    ...(pooledWith.length > 0 && { pooled, notPooled: pooledWith.filter((id) => !joined.includes(id)) }),
    sample: options.sample
      ? drawSample(runId, tasks, first, peopleRater(store, runId, first), options.sample)
      : undefined,
    causes,
  };
}

function pairsOf(store: Store, runId: string, firstName: string, names: readonly string[]) {
  const facts = readRunFacts(store, runId, firstName);
  const first = gradingRater(store, runId, firstName);
  const everyone = [...store.grades.gradings(runId).map(({ id }) => id), PEOPLE];
  const pairs = [...new Set(names.length > 0 ? names : everyone)]
    .filter((name) => name !== firstName)
    .flatMap((name) =>
      name === PEOPLE ? (peopleRater(store, runId, first) ?? []) : gradingRater(store, runId, name),
    )
    .map((other) => ({
      run: runId,
      domain: facts.provenance.domain,
      ...pairRaters(facts.tasks, first, other),
    }));
  return { ...facts, first, pairs };
}

const setupOf = ({ judge }: Pick<Rater, "judge">): string => (judge ? judgeKey(judge) : PEOPLE);

/**
 * Pairs pool by who ruled, and not by what their gradings are called. Each run gives a pool one pair at most.
 * Domains are never pooled, and the unknown judges of two runs are not known to be one.
 */
function pool(all: ReturnType<typeof pairsOf>["pairs"]): PooledPair[] {
  const sides = ({ run, domain, pair }: (typeof all)[number]): string =>
    [
      domain,
      ...[pair.first, pair.second].map((side) => (side.judge?.model === null ? run : setupOf(side))),
    ].join(" ");
  return [...groupBy(all, sides).values()].map((pairs) => {
    const members = [...groupBy(pairs, ({ run }) => run).values()].map(([one]) => one);
    const { first, second } = pairs[0].pair;
    return {
      runs: members.map(({ run }) => run),
      first: { name: first.name, judge: first.judge },
      second: { name: second.name, judge: second.judge },
      assertions: concordance(members.flatMap(({ ratings }) => ratings.assertions)),
      episodes: concordance(members.flatMap(({ ratings }) => ratings.episodes)),
    };
  });
}

function pairRaters(tasks: readonly ScoredTask[], first: Rater, second: Rater) {
  const graded = first.outcomes.flatMap((one, index) => {
    const other = second.outcomes[index];
    return other && one.reward !== null && other.reward !== null ? [[one, other] as const] : [];
  });
  const rulings = graded.flatMap(([{ taskId, trial }]) => {
    const others = second.verdicts({ taskId, trial });
    return first.verdicts({ taskId, trial }).flatMap(({ assertion, ...one }) => {
      const other = others.find((verdict) => verdict.assertion === assertion);
      return other
        ? [{ taskId, trial, assertion, first: one, second: { met: other.met, reasoning: other.reasoning } }]
        : [];
    });
  });
  const side = ({ name, judge }: Rater, outcomes: EpisodeOutcome[]): Side => ({
    name,
    judge,
    score: passHatK(talliesOf(tasks, outcomes), 1).estimate,
  });
  const passed = ({ status }: EpisodeOutcome): boolean => status === "passed";
  const customerOf = customerLookup(tasks);
  const rating = (episode: EpisodeKey, first: boolean, second: boolean): Rating => ({
    customer: customerOf(episode),
    first,
    second,
  });
  const ratings = {
    assertions: rulings.map((ruling) => rating(ruling, ruling.first.met, ruling.second.met)),
    episodes: graded.map(([one, other]) => rating(one, passed(one), passed(other))),
  };
  const [ones, others] = [graded.map(([one]) => one), graded.map(([, other]) => other)];
  const pair: RaterPair = {
    first: side(first, ones),
    second: side(second, others),
    effectInterval: pairArms(tasks, ones, others).interval,
    sameJudge: Boolean(first.judge?.model) && setupOf(first) === setupOf(second),
    assertions: concordance(ratings.assertions),
    episodes: concordance(ratings.episodes),
    episodesLeftOut: first.outcomes.length - graded.length,
    disagreements: rulings.filter((ruling) => ruling.first.met !== ruling.second.met),
    flipped: graded
      .filter(([one, other]) => passed(one) !== passed(other))
      .map(([one]) => ({
        taskId: one.taskId,
        trial: one.trial,
        passedBy: passed(one) ? first.name : second.name,
      })),
  };
  return { pair, ratings };
}
