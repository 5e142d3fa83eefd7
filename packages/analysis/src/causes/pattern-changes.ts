import { groupBy } from "@tauloop/core";
import { byPattern, type EpisodeDiagnosis, type Pattern, readDiagnosis } from "@tauloop/diagnosis";
import type { Store } from "@tauloop/store";
import type { Comparison } from "../compare/comparison.ts";
import { sum } from "../stats/interval.ts";

export interface PatternChange extends Pick<Pattern, "party" | "pattern"> {
  /** Failed episodes with this cause in each run. */
  baseline: number;
  candidate: number;
  /** Where it went from, or came to. */
  tasks: string[];
}

/** On the tasks that both runs have graded. They are counts, and no test. */
export interface PatternChanges {
  /** Patterns that became rarer on tasks that now fail less often, and commoner on tasks that fail more often. */
  mended: PatternChange[];
  brought: PatternChange[];
  /** Graded episodes in each run. */
  graded: { baseline: number; candidate: number };
  /** Failures of either run that `diagnose` has yet to trace. While there are any, both lists are empty. */
  untraced: number;
}

/** Adds to each pair the patterns of failure that changed, as far as they have been traced. */
export function withPatternChanges<Compared extends Comparison>(
  store: Store,
  comparison: Compared,
): Compared {
  const episodes = new Map(
    comparison.runs.map(({ name, id, provenance }) => [
      name,
      readDiagnosis(store, store.runs.get(id), { grading: provenance.grading.id }).episodes,
    ]),
  );
  const comparisons = comparison.comparisons.map((pair) => ({
    ...pair,
    patterns: patternChanges(episodes.get(pair.baseline) ?? [], episodes.get(pair.candidate) ?? []),
  }));
  return { ...comparison, comparisons };
}

export function patternChanges(baseline: EpisodeDiagnosis[], candidate: EpisodeDiagnosis[]): PatternChanges {
  const isGraded = ({ status }: EpisodeDiagnosis): boolean => status === "passed" || status === "failed";
  const gradedIn = [baseline, candidate].map(
    (run) => new Set(run.filter(isGraded).map(({ taskId }) => taskId)),
  );
  const shared = new Set(
    baseline.map(({ taskId }) => taskId).filter((id) => gradedIn.every((ids) => ids.has(id))),
  );
  const among = (run: EpisodeDiagnosis[], isCandidate: boolean) =>
    run.filter((one) => isGraded(one) && shared.has(one.taskId)).map((one) => ({ ...one, isCandidate }));
  const [before, after] = [among(baseline, false), among(candidate, true)];
  const all = [...before, ...after];
  const untraced = all.filter(({ status, cause }) => status === "failed" && !cause).length;

  type Episode = (typeof all)[number];
  const ofTask = groupBy(all, ({ taskId }) => taskId);
  /** How much the share of a task's episodes that `holds` rose from the baseline to the candidate. */
  const rise = (task: string, holds: (one: Episode) => boolean): number => {
    const [was = 0, is = 0] = [false, true].map((side) => {
      const own = ofTask.get(task)?.filter(({ isCandidate }) => isCandidate === side) ?? [];
      return own.filter(holds).length / own.length;
    });
    return is - was;
  };
  const changes = byPattern(untraced > 0 ? [] : all).map(({ party, pattern, members }) => {
    // A task that fails as often as before, only in another way, is neither mended nor broken.
    const shifts = [...new Set(members.map(({ taskId }) => taskId))].map((task) => {
      const own = rise(task, (one) => members.includes(one));
      const failures = rise(task, ({ status }) => status === "failed");
      return {
        task,
        by: own * failures > 0 ? Math.sign(own) * Math.min(Math.abs(own), Math.abs(failures)) : 0,
      };
    });
    const is = members.filter(({ isCandidate }) => isCandidate).length;
    const was = members.length - is;
    const net = sum(shifts.map(({ by }) => by));
    const shift = net * (is / after.length - was / before.length) > 0 ? net : 0;
    const isOnBothSides = (task: string): boolean =>
      new Set(members.filter(({ taskId }) => taskId === task).map((one) => one.isCandidate)).size > 1;
    const tasks = shifts
      .filter(({ task, by }) => by * shift > 0 && !isOnBothSides(task))
      .map(({ task }) => task);
    return { shift, change: { party, pattern, baseline: was, candidate: is, tasks } };
  });
  const moved = (sign: number): PatternChange[] =>
    changes
      .filter(({ shift }) => shift * sign > 1e-9)
      .sort((a, b) => (b.shift - a.shift) * sign)
      .map(({ change }) => change);
  return {
    mended: moved(-1),
    brought: moved(1),
    graded: { baseline: before.length, candidate: after.length },
    untraced,
  };
}
