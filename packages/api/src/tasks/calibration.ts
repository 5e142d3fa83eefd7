import { type Calibration, calibrate, changesBesideTasks, isPlainRun, readRunFacts } from "@tauloop/analysis";
import { Refusal, type Task } from "@tauloop/core";
import type { Catalogue } from "@tauloop/domains";
import { readLanes, tasksOfSplit } from "@tauloop/ledger";
import type { Scope } from "../scope.ts";

export type FeatureShares = ReturnType<typeof featureShares>;

/** The share of tasks with each feature, and how many tasks each side has. The native ones are those for development. */
export function featureShares(scope: Scope, catalogue: Catalogue, minted: readonly Task[]) {
  const native = tasksOfSplit("dev", catalogue, readLanes(scope.workspace));
  const shares = Object.entries(catalogue.database.minter?.features ?? {}).map(([feature, has]) => {
    const share = (tasks: readonly Task[]): number =>
      tasks.filter(({ definition }) => has(definition)).length / Math.max(1, tasks.length);
    const both = { native: share(native), minted: share(minted) };
    return { feature, ...both, gap: both.minted - both.native };
  });
  return { native: native.length, minted: minted.length, shares };
}

/** `ids` names a run on native tasks and one on the minted `tasks`, in either order. */
export function calibrateRuns(
  { store }: Scope,
  ids: string[],
  tasks: readonly Task[] | undefined,
): Calibration {
  const refusal = (message: string): Refusal =>
    new Refusal("invalid-option", {
      message,
      fix: "Run one config on `split: dev` and on the minted file, then give --minted FILE --runs NATIVE MINTED.",
    });
  if (!tasks) throw refusal("--runs needs --minted, the file of minted tasks.");
  const runs = ids.map((id) => store.runs.get(id));
  const minted = runs.find(({ provenance }) => provenance.labels.includes("minted"));
  const native = runs.find(({ provenance }) => !provenance.labels.includes("minted"));
  if (!minted || !native || runs.length > 2)
    throw refusal("--runs takes one run on native tasks and one on minted tasks.");
  const odd = runs.find((run) => !isPlainRun(run));
  if (odd)
    throw refusal(
      `"${odd.id}" is a fork or part of a search, or ran tasks that were reserved or chosen by their outcome.`,
    );
  const inFile = new Set(tasks.map(({ id }) => id));
  if (!store.runs.tasks(minted.id).every(({ id }) => inFile.has(id)))
    throw refusal(`"${minted.id}" ran tasks that are not in this file.`);
  const changes = changesBesideTasks(native.provenance, minted.provenance);
  if (changes.length > 0) throw refusal(`The runs differ in more than their tasks: ${changes.join(", ")}.`);
  const calibration = calibrate(readRunFacts(store, native.id), readRunFacts(store, minted.id));
  if (!calibration) throw refusal("One of the runs has no graded episode.");
  return calibration;
}
