import type { Candidate } from "@tauloop/agent";
import { mean } from "@tauloop/analysis";
import { groupBy, type Random, type Task } from "@tauloop/core";
import type { Evaluation } from "./evaluator.ts";

/** The baseline, or a rewrite that beat its parent on a minibatch. */
export interface Member {
  /** `baseline`, or the round that made it, such as `r3`. */
  name: string;
  parent: string | null;
  candidate: Candidate | null;
  /** Its runs on feedback tasks, the oldest first. */
  evidence: Evaluation[];
  /** By feedback task: whether it, or else its nearest ancestor, failed when last tried. */
  fails: Map<string, boolean>;
  /** Only in a search that an earlier release began. */
  validation?: Evaluation;
}

export const episodesOf = (runs: Evaluation[]) => runs.flatMap(({ episodes }) => episodes);

export function addEvidence(member: Member, ...runs: Evaluation[]): void {
  member.evidence = [...new Set([...member.evidence, ...runs])];
  for (const [task, score] of taskScores(...runs)) member.fails.set(task, score < 1);
}

/** Each task's pass rate over its graded episodes. A task with none has no score, rather than 0. */
function taskScores(...runs: Evaluation[]): Map<string, number> {
  const graded = episodesOf(runs).filter(({ status }) => status === "passed" || status === "failed");
  const rateOf = (own: typeof graded) => mean(own.map(({ status }) => Number(status === "passed"))) ?? 0;
  return new Map([...groupBy(graded, ({ taskId }) => taskId)].map(([task, own]) => [task, rateOf(own)]));
}

/** A run's score on the tasks that every rival has a score on, and the tasks on which no rival does better. */
export function standingAmong(own: Evaluation, rivals: Evaluation[]): { score: number | null; wins: number } {
  const [scores, others] = [[...taskScores(own)], rivals.map((rival) => taskScores(rival))];
  const shared = scores.filter(([task]) => others.every((other) => other.has(task)));
  const wins = scores.filter(([task, score]) => others.every((other) => score >= (other.get(task) ?? 0)));
  return { score: mean(shared.map(([, score]) => score)), wins: wins.length };
}

/** The newest member. Where members were validated, it is the best of them, and the baseline wins a tie. */
export function leaderOf(pool: readonly Member[]): Member | undefined {
  const rivals = pool.flatMap(({ validation }) => validation ?? []);
  if (rivals.length === 0) return pool.at(-1);
  const scores = rivals.map((own) => Math.round((standingAmong(own, rivals).score ?? 0) * 1e9));
  const best = Math.max(...scores);
  return pool[scores[0] === best ? 0 : scores.lastIndexOf(best)];
}

/** The leader, unless that is the baseline. */
export function winnerOf(pool: readonly Member[]): Member | undefined {
  const leader = leaderOf(pool);
  return leader?.parent ? leader : undefined;
}

/** Mostly tasks that the parent is known to fail, so that there is something to learn. The rest catch regressions. */
export function pickMinibatch<T extends Task>(
  tasks: readonly T[],
  { fails }: Member,
  size: number,
  random: Random,
): T[] {
  const shuffled = random.shuffle(tasks);
  const failing = shuffled.filter(({ id }) => fails.get(id));
  const untried = shuffled.filter(({ id }) => !fails.has(id));
  const passing = shuffled.filter(({ id }) => fails.get(id) === false);
  const mostFailing = Math.ceil(size * 0.75);
  return [...new Set([...failing.slice(0, mostFailing), ...untried, ...passing, ...failing])].slice(0, size);
}
