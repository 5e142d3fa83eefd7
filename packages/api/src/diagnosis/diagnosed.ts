import type { TracedRun } from "@tauloop/analysis";
import { errorMessage, type Run } from "@tauloop/core";
import type { EpisodeDiagnosis } from "@tauloop/diagnosis";
import {
  diagnoseRun,
  hasOutdatedDiagnosis,
  loadTaxonomy,
  type RunDiagnosis,
  readDiagnosis,
} from "@tauloop/diagnosis";
import type { Scope } from "../scope.ts";

/** Diagnoses the episodes that are not yet. It starts Python, if no job has. */
export async function diagnoseNew(scope: Scope, run: Run): Promise<void> {
  const context = await scope.context(run.provenance);
  await diagnoseRun({ ...context, database: context.catalogue.database }, run.id);
}

/** For commands that only read: diagnoses again what another version of tauloop diagnosed, if that can be done here. */
export async function updateDiagnoses(scope: Scope, ids: string[]): Promise<void> {
  for (const id of ids.filter((one) => hasOutdatedDiagnosis(scope.store, one))) {
    await diagnoseNew(scope, scope.store.runs.get(id)).catch((error) =>
      scope.notice(`The findings of ${id} are out of date, and are left out: ${errorMessage(error)}`),
    );
  }
}

/** A run's findings under the workspace's taxonomy. Python starts only if an episode is not yet diagnosed. */
export async function diagnosed(scope: Scope, run: Run, grading?: string): Promise<RunDiagnosis> {
  if (grading !== undefined) scope.store.grades.grading(run.id, grading);
  const options = { grading, taxonomy: loadTaxonomy(scope.workspace) };
  const cached = readDiagnosis(scope.store, run, options);
  if (cached.undiagnosed === 0) return cached;
  await diagnoseNew(scope, run);
  return readDiagnosis(scope.store, run, options);
}

export function tracedRun(
  { store }: Scope,
  { id, provenance }: Run,
  episodes: EpisodeDiagnosis[],
): TracedRun {
  const { domain } = provenance;
  return { id, domain, labels: provenance.labels, tasks: store.runs.tasks(id), episodes };
}
