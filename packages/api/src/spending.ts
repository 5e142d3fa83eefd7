/** The one way to spend: caps, the preview, consent, the ledger and the driver meet here. */

import type { Caps, Task } from "@tauloop/core";
import { type Context, driveJob, isFree, type JobEnd, type JobPlan } from "@tauloop/harness";
import type { ModelSettings } from "@tauloop/models";
import { describeCaps } from "@tauloop/render";
import type { Call, Plan } from "./operation.ts";
import type { Scope } from "./scope.ts";

interface ConsentFacts {
  /** The models, and the caps as they will stand. */
  settings: ModelSettings;
  /** Nothing will be paid for. By default, that is so if every role is scripted. */
  free?: boolean;
  exposesReservedTasks?: boolean;
}

/** A job's name and schedule, with whatever else it does not take from its `Spending`. */
type StartedJob<Outcome> = Pick<JobPlan<Outcome>, "id" | "schedule"> & Partial<JobPlan<Outcome>>;

interface Spending<Preview, Outcome, Result> extends ConsentFacts {
  context: Context;
  tasks: readonly Task[];
  preview: Preview;
  /** In place of the usual question. It is asked even if the job is free. */
  question?: string;
  changedCaps?: Caps;
  /** The config file changed them, and no flag did. */
  byConfig?: boolean;
  /** A run whose trajectories the job reads. That look goes in the ledger first. */
  reads?: string;
  /** Runs once consent is given, and stores whatever is new. New runs are written to the ledger as they are made. */
  begin(): StartedJob<Outcome> | Promise<StartedJob<Outcome>>;
  conclude(end: JobEnd<Outcome>): Result | Promise<Result>;
}

/** A rehearsal is free, and needs consent only if it exposes reserved tasks. */
export function spendingQuestion({
  settings,
  free = isFree(settings),
  exposesReservedTasks,
}: ConsentFacts): string | undefined {
  const caps = describeCaps(settings.limits);
  if (exposesReservedTasks) return `Expose reserved tasks and spend up to ${caps}?`;
  return free ? undefined : `Spend up to ${caps}?`;
}

/** The plan of an operation that calls models. */
export function spend<Preview, Outcome, Result>(
  scope: Scope,
  call: Call,
  spending: Spending<Preview, Outcome, Result>,
): Plan<Preview, Result> {
  const { context, tasks, preview, settings, changedCaps, byConfig, reads } = spending;
  return {
    preview,
    question: spending.question ?? spendingQuestion(spending),
    async execute() {
      if (reads !== undefined) scope.recordLook(reads);
      const job = await spending.begin();
      const budget = { account: job.id, settings, changedCaps, byConfig };
      return spending.conclude(await driveJob({ context, tasks, budgets: [budget], ...job }, call));
    },
  };
}
