/** What bundling, restoring, renaming and removing runs have in common. */

import { rmSync } from "node:fs";
import { join } from "node:path";
import { buildReport } from "@tauloop/analysis";
import { checkName, type Problem, Refusal, type Run } from "@tauloop/core";
import { annotationCounts } from "@tauloop/diagnosis";
import { summariesOn } from "@tauloop/publish";
import { amount, type Block, dollars, table } from "@tauloop/render";
import type { Store } from "@tauloop/store";
import { pageOf } from "../runs/conclude.ts";
import type { Scope } from "../scope.ts";

/** All that the store holds of one run. */
export type RunContents = ReturnType<typeof contentsOf>;

export function contentsOf(store: Store, { id }: Run) {
  const { episodes, usage, costUsd, gradings, provenance } = buildReport(store, id);
  return {
    run: id,
    /** Those that have a conversation. */
    episodes: episodes.filter(({ ending }) => ending).length,
    calls: usage.reduce((sum, { calls }) => sum + (calls ?? 0), 0),
    costUsd,
    gradings,
    annotated: annotationCounts(store, id).episodes,
    candidate: provenance.candidate?.name ?? null,
    labels: provenance.labels,
  };
}

export function contentsTable(runs: RunContents[]): Block {
  return table(
    ["Run", "Episodes", "Calls", "Cost", "Gradings", "Annotated", "Candidate", "Labels"],
    runs.map(({ run, episodes, calls, costUsd, gradings, annotated, candidate, labels }) => [
      ...[run, amount(episodes), amount(calls), dollars(costUsd), amount(gradings.length), amount(annotated)],
      ...[candidate ?? "", labels.join(", ")],
    ]),
  );
}

/** Holds the locks of the runs' jobs during `work`, so that nothing adds to them meanwhile. */
export function whileStill<T>(store: Store, runs: readonly Run[], work: () => T): T {
  const releases: (() => void)[] = [];
  try {
    for (const job of new Set(runs.map(({ account }) => account))) releases.push(store.lock(job));
    return work();
  } finally {
    for (const release of releases) release();
  }
}

/** What renaming a run or an experiment renames. The arms that begin with an experiment's name follow it. */
export function newNames(store: Store, from: string, to: string): Map<string, string> {
  const own = store.jobs.named(from).flatMap(({ id }) => (id.startsWith(`${from}-`) ? id : []));
  return new Map([from, ...own].map((name) => [name, checkName(to + name.slice(from.length), "a run")]));
}

export function refuseIfNeeded(problems: Problem[]): void {
  if (problems.length > 0) throw new Refusal("in-use", problems);
}

/** What finds a run by its name, outside the runs themselves. */
export function namedBy({ workspace }: Scope, { id, kind, account }: Run): Problem[] {
  return [
    ...summariesOn(workspace, id).map((name) => ({
      message: `The summary "${name}" depends on run "${id}".`,
      fix: `Keep the run as it is, or delete experiments/${name} first.`,
    })),
    ...(kind === "search" ? [{ message: `The search "${account}" depends on run "${id}".` }] : []),
  ];
}

/** `tauloop report --out` makes one again. */
export function removePages({ store, workspace }: Scope, { id }: Run): void {
  for (const grading of store.grades.gradings(id))
    rmSync(join(workspace.root, pageOf(id, grading.id)), { force: true });
}
