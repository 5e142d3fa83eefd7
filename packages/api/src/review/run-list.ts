import { listRuns } from "@tauloop/analysis";
import type { Run } from "@tauloop/core";
import type { Store } from "@tauloop/store";

/** A job of several runs. */
export interface JobName {
  kind: "search" | "experiment";
  id: string;
}

export interface JobSummary extends JobName {
  runs: number;
  running: boolean;
}

export type ListedRun = RunList["runs"][number];

export type RunList = ReturnType<typeof readRunList>;

export type Gradings = ReturnType<typeof readGradings>[number];

/** The search or experiment that a run is part of, if any. */
export function jobOf(store: Store, { kind, account: id }: Run): JobName | undefined {
  if (kind === "search") return { kind, id };
  return kind === "run" && store.jobs.get(id).arms.length > 1 ? { kind: "experiment", id } : undefined;
}

export function readRunList(store: Store, workspace: string, all: boolean) {
  const origins = new Map(
    store.runs.list().map((run) => [run.id, { job: jobOf(store, run), fork: run.fork }]),
  );
  const jobs = new Map<string, JobSummary>();
  for (const { job } of origins.values()) {
    if (!job) continue;
    const { runs = 0, running = store.isRunning(job.id) } = jobs.get(job.id) ?? {};
    jobs.set(job.id, { ...job, runs: runs + 1, running });
  }
  return {
    workspace,
    runs: listRuns(store, { all }).map((run) => ({ ...run, ...origins.get(run.id) })),
    jobs: [...jobs.values()],
  };
}

/** All that can be compared: every run but the forks, searches' runs last. */
export function readGradings(store: Store) {
  return store.runs
    .list()
    .filter(({ fork }) => !fork)
    .sort((a, b) => Number(a.kind === "search") - Number(b.kind === "search"))
    .map(({ id }) => ({ run: id, gradings: store.grades.gradings(id).map((grading) => grading.id) }));
}
