import { join } from "node:path";
import {
  buildReport,
  type Comparison,
  compareMatrix,
  compareRuns,
  type Report,
  type RunFacts,
  readRunFacts,
  stoppedEarlyIn,
  warningsOf,
} from "@tauloop/analysis";
import {
  type Coverage,
  coverageOf,
  type EpisodeOutcome,
  ORIGINAL_GRADING,
  type Run,
  type Stop,
  type StoppedEarly,
  someOf,
  sumKnown,
  writeAtomically,
} from "@tauloop/core";
import { loadTaxonomy } from "@tauloop/diagnosis";
import { changesBetween, storedCandidate } from "@tauloop/harness";
import { toHtml } from "@tauloop/render";
import type { Store } from "@tauloop/store";
import { diagnoseNew } from "../diagnosis/diagnosed.ts";
import type { Scope } from "../scope.ts";
import { reportBlocks } from "../views/report.ts";
import { controlWarnings } from "./run-preview.ts";

export interface RunResult extends Report {
  /** Why it has not finished. */
  stopped: Stop | null;
  /** Always `null`, since a single run has no comparison to decide. */
  stoppedEarly: null;
}

/** Each variant against the baseline, or a matrix along each of its axes. */
export interface ExperimentResult extends Comparison {
  id: string;
  variants: { name: string; run: string; changes: string[] }[];
  coverage: Coverage;
  stopped: Stop | null;
  /** `null` if every trial ran. */
  stoppedEarly: StoppedEarly | null;
  /** What the job paid. Each arm's own report counts the replies that it shared, as if it had run alone. */
  bill: { calls: number; tokens: number; costUsd: number | null; sharedReplies: number };
}

/** A job of several arms ends in a comparison, which `"variants" in result` tells. */
export type JobResult = RunResult | ExperimentResult;

/** Where a result is saved as a page, relative to the workspace. */
export const pageOf = (name: string, grading = ORIGINAL_GRADING): string =>
  join(".tauloop", "reports", `${grading === ORIGINAL_GRADING ? name : `${name}@${grading}`}.html`);

/** Diagnoses what is new, and saves the report as a page, unless the disk is full. */
export async function concludeRun(
  scope: Scope,
  id: string,
  stop: Stop | undefined,
  grading = ORIGINAL_GRADING,
): Promise<RunResult> {
  const writable = stop?.cause !== "storage";
  if (writable) await diagnoseNew(scope, scope.store.runs.get(id));
  const result = buildReport(scope.store, id, { grading, taxonomy: loadTaxonomy(scope.workspace) });
  const page = join(scope.workspace.root, pageOf(id, grading));
  if (writable) writeAtomically(page, toHtml({ title: `Report on ${id}`, blocks: reportBlocks(result) }));
  return { ...result, stopped: stop ?? null, stoppedEarly: null };
}

export async function concludeJob(scope: Scope, id: string, stop: Stop | undefined): Promise<JobResult> {
  const [first = { run: id, axes: undefined }, ...others] = scope.store.jobs.get(id).arms;
  if (others.length === 0 && !first.axes) return concludeRun(scope, first.run, stop);
  const { store, tau2 } = await scope.contextOfRun(first.run);

  const runs = store.jobs.runsOf(id);
  for (const run of stop?.cause === "storage" ? [] : runs) await diagnoseNew(scope, run);
  const { agentInstruction } = await tau2.describe();
  const design = (run: Run) => ({ candidate: storedCandidate(run), agent: run.config?.roles.agent });
  const variants = others.map(({ name, run }) => ({
    name,
    run,
    changes: changesBetween(design(store.runs.get(first.run)), design(store.runs.get(run)), agentInstruction),
  }));
  const comparison = first.axes
    ? compareMatrix(store, id)
    : compareRuns(
        store,
        runs.map((run) => run.id),
      );
  const facts = runs.map((run) => readRunFacts(store, run.id));
  const coverage = coverageOf(facts.flatMap(({ outcomes }) => outcomes));
  return {
    ...comparison,
    warnings: [...armWarnings(facts), ...controlWarnings(first.axes ? [] : variants)],
    id,
    variants,
    coverage,
    stopped: stop ?? null,
    stoppedEarly: stoppedEarlyIn(store, runs),
    bill: billOf(store, id),
  };
}

export function billOf(store: Store, id: string): ExperimentResult["bill"] {
  const { calls, tokens } = store.calls.spent(id);
  const costUsd = sumKnown(store.calls.usage({ account: id }).map((usage) => usage.costUsd));
  return { calls, tokens, costUsd, sharedReplies: store.calls.sharedCount(id) };
}

/** Errors and agent faults take one sentence each, however many arms have them. */
function armWarnings(arms: RunFacts[]): string[] {
  const countsOf = (applies: (outcome: EpisodeOutcome) => unknown): string[] =>
    arms
      .filter(({ outcomes }) => outcomes.some(applies))
      .map(({ run, outcomes }) => `${outcomes.filter(applies).length} in ${run.id}`);
  const errorOf = ({ reward, error }: EpisodeOutcome) => reward === null && error;
  const [errors, faults] = [countsOf(errorOf), countsOf(({ ending }) => ending?.fault)];
  const first = arms.flatMap(({ outcomes }) => outcomes.map(errorOf)).find(Boolean);
  return [
    first && `Some episodes ended in an error: ${someOf(errors, 5)}. The first: ${first}`,
    faults.length > 0 &&
      `Some episodes failed on an agent fault, such as an empty reply: ${someOf(faults, 5)}. \`tauloop report RUN\` names the faults.`,
    ...arms.flatMap((arm) => warningsOf(arm).map((warning) => `${arm.run.id}: ${warning}`)),
  ].filter((warning) => typeof warning === "string");
}
