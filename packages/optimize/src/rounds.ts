import { type AuditedTask, type Coverage, coverageOf, type Random, seededRandom } from "@tauloop/core";
import type { Evaluation, Trial } from "./evaluator.ts";
import { addEvidence, episodesOf, leaderOf, type Member, pickMinibatch } from "./pool.ts";
import { NOT_THE_AGENTS, type Proposal, type RewriteRequest } from "./proposal.ts";
import { race } from "./race.ts";
import type { SearchRecord } from "./search-record.ts";

/** While the baseline is known to fail fewer tasks than this, it is run on up to `SURVEYED` minibatches of others. */
const FEWEST_FAILING = 3;
export const SURVEYED = 3;

export interface Round {
  round: number;
  parent: string;
  /** The minibatch's task ids. */
  tasks: string[];
  /** A rewrite that mends none of its parent's failures is not run on the other tasks. */
  minibatch: { parent: Coverage; rewrite: Coverage | null };
  /** The tasks on which the rewrite did better than its parent, and worse. Absent if it was not run. */
  changed?: { fixed: number; broken: number };
  /** Generated text. */
  hypothesis: string | null;
  /** `rejected` rewrites were never run; `lost` ones did not beat their parent. */
  outcome: "accepted" | "lost" | "rejected" | "no-failures";
  reason: string;
}

/** The search so far. It is rebuilt from the recorded steps at every resume. */
export interface Course {
  pool: Member[];
  rounds: Round[];
}

/** How a search's steps are taken: live, or only as far as they were recorded. */
export interface Steps {
  record: SearchRecord;
  evaluate(trial: Trial): Promise<Evaluation>;
  propose(request: RewriteRequest): Promise<Proposal>;
  /** The candidate and tasks of a step that has begun. It keeps them, however they would be chosen today. */
  begun(step: string): { hash: string | undefined; tasks: AuditedTask[] } | undefined;
}

/** Plays every round. It throws `Halted`, leaving `course` as far as it got. */
export async function playRounds(steps: Steps, course: Course): Promise<void> {
  const { baseline: candidate, feedback: tasks, settings, validatesRewrites } = steps.record;
  const baseline: Member = { name: "baseline", parent: null, candidate, evidence: [], fails: new Map() };
  await admit(steps, course, baseline);
  if (validatesRewrites) {
    const trial = { step: "baseline-feedback", candidate, tasks, draw: "feedback", trials: settings.trials };
    addEvidence(baseline, await steps.evaluate(trial));
  }
  for (let round = 1; round <= settings.rounds; round++) {
    course.rounds.push(await playRound(steps, course, round, leaderOf(course.pool) ?? baseline));
  }
}

async function admit(steps: Steps, { pool }: Course, member: Member): Promise<void> {
  const { validation: tasks, settings, validatesRewrites } = steps.record;
  const { name, candidate } = member;
  const trial = { step: `${name}-validation`, candidate, tasks, draw: "validation", trials: settings.trials };
  if (validatesRewrites) member.validation = await steps.evaluate(trial);
  pool.push(member);
}

async function playRound(steps: Steps, course: Course, round: number, leader: Member): Promise<Round> {
  const { config, feedback, settings, validatesRewrites } = steps.record;
  const name = `r${round}`;
  const random = seededRandom(config.seed, "search round", round);
  if (round > 1 && leader.parent === null) await survey(steps, name, leader, random);
  const begun = steps.begun(`${name}-parent`);
  const parent =
    (begun && course.pool.findLast(({ candidate }) => candidate?.identity.hash === begun.hash)) ?? leader;
  const tasks = begun?.tasks ?? pickMinibatch(feedback, parent, settings.minibatch, random);

  // The tasks were chosen for earlier failures, so the parent runs again: against those, any rewrite would look good.
  const trials = validatesRewrites ? settings.trials : 1;
  const ofParent = { step: `${name}-parent`, candidate: parent.candidate, tasks, draw: name, trials };
  const first = await steps.evaluate(ofParent);
  addEvidence(parent, first);
  const minibatch = { parent: coverageOf(first.episodes), rewrite: null };
  const played = { round, parent: parent.name, tasks: tasks.map(({ id }) => id), minibatch };
  if (minibatch.parent.failed === 0) {
    return { ...played, hypothesis: null, outcome: "no-failures", reason: "the parent failed nothing" };
  }

  const proposal = await steps.propose({ round, parent, evaluation: first, course });
  if ("rejection" in proposal) {
    const outcome = proposal.rejection === NOT_THE_AGENTS ? "no-failures" : "rejected";
    return { ...played, hypothesis: proposal.hypothesis, outcome, reason: proposal.rejection };
  }

  const { candidate, hypothesis } = proposal;
  const ofRewrite = { ...ofParent, step: `${name}-rewrite`, candidate };
  const { before, after, difference, fixed, broken } = await race(steps, ofParent, ofRewrite, first);
  addEvidence(parent, ...before);
  const raced = {
    ...played,
    minibatch: { parent: coverageOf(episodesOf(before)), rewrite: coverageOf(episodesOf(after)) },
    changed: { fixed: fixed.length, broken: broken.length },
    hypothesis,
  };
  if ((difference ?? 0) <= 0) return { ...raced, outcome: "lost", reason: "it did not beat its parent" };

  const member: Member = { name, parent: parent.name, candidate, evidence: [], fails: new Map(parent.fails) };
  addEvidence(member, ...after);
  await admit(steps, course, member);
  return { ...raced, outcome: "accepted", reason: "it beat its parent" };
}

/** An agent that seldom fails gives a random minibatch too little to learn from. */
async function survey(steps: Steps, round: string, baseline: Member, random: Random): Promise<void> {
  const { feedback, settings, validatesRewrites } = steps.record;
  const { candidate, fails } = baseline;
  if (validatesRewrites || feedback.filter(({ id }) => fails.get(id)).length >= FEWEST_FAILING) return;
  const untried = random.shuffle(feedback).filter(({ id }) => !fails.has(id));
  const [step, tasks] = [`${round}-feedback`, untried.slice(0, SURVEYED * settings.minibatch)];
  if (tasks.length > 0) addEvidence(baseline, await steps.evaluate({ step, candidate, tasks, draw: step }));
}
