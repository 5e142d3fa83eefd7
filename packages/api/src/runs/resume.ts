import { armsToContinue, untilDecided } from "@tauloop/analysis";
import { count, describeReserved, MAX_TRIALS, someOf, ungraded } from "@tauloop/core";
import { planResume } from "@tauloop/harness";
import type { Fact } from "@tauloop/render";
import { amount, describeCaps } from "@tauloop/render";
import { caps, option, runArgument, wholeNumber } from "../fields.ts";
import { capsIn } from "../inputs.ts";
import { operation } from "../operation.ts";
import { spend } from "../spending.ts";
import { jobView } from "../views/job.ts";
import { previewBlocks } from "../views/shared.ts";
import { concludeJob } from "./conclude.ts";

export default operation({
  summary: "Finish a run's pending episodes and retry its errors. Failed episodes are never run again.",
  examples: ["resume baseline", "resume baseline --max-cost-usd 10", "resume baseline --trials 8"],
  arguments: ["run"],
  input: {
    run: runArgument,
    trials: option("n", wholeNumber(1, MAX_TRIALS), "add trials, up to this many per task"),
    ...caps,
  },
  async plan(scope, input, call) {
    const { run, trials } = input;
    const changedCaps = capsIn(input);
    const { id } = scope.store.jobs.named(run)[0] ?? { id: run };
    const context = await scope.contextOfRun(id);
    const plan = await planResume(context, id, { caps: changedCaps, trials });
    const { job, runs, tasks, coverage, settings, free, warnings } = plan;
    if (ungraded(coverage) === 0 && armsToContinue(context.store, runs).length === 0 && !call.dryRun) {
      scope.notice(`Every episode of ${run} is already graded.`);
      return { execute: () => concludeJob(scope, job, undefined) };
    }
    const ids = runs.map((arm) => arm.id);
    const now = Math.max(...runs.map((arm) => arm.trials));
    return spend(scope, call, {
      context,
      tasks,
      settings,
      changedCaps,
      free,
      preview: {
        version: 1 as const,
        run,
        /** Every arm of its job. They go on together, and `coverage` is theirs. */
        runs: ids,
        trials: now,
        /** A stopping rule may add trials beyond `trials` and `coverage`, up to this total. */
        mostTrials: Math.max(now, (runs.length > 1 && runs[0]?.stopping?.trials) || 0),
        coverage,
        limits: settings.limits,
        spent: context.store.calls.spent(job),
        warnings,
      },
      begin: () => ({ id: job, schedule: untilDecided(context.store, trials), resumes: ids }),
      conclude: ({ stopped }) => concludeJob(scope, job, stopped),
    });
  },
  preview({ runs, trials, mostTrials, coverage, limits, spent, warnings }) {
    const { planned, pending, executionErrors, gradingErrors } = coverage;
    const errors = count(executionErrors + gradingErrors, "error");
    const used = describeCaps({
      maxCalls: spent.calls,
      maxCostUsd: limits.maxCostUsd && spent.costUsd,
      maxTokens: limits.maxTokens && spent.tokens,
      maxMinutes: limits.maxMinutes && Math.ceil(spent.seconds / 60),
    });
    const rows: Fact[] = [
      ["Episodes", `${amount(pending)} pending and ${errors} to retry, of ${amount(planned)}`],
      [
        "Trials",
        mostTrials > trials && `${trials} so far, and up to ${mostTrials} if the comparison stays open`,
      ],
      ["Caps", describeCaps(limits)],
      ["Used of them", (used || "nothing") + describeReserved(spent)],
    ];
    return previewBlocks(`Resuming ${someOf(runs)}`, rows, warnings);
  },
  view: jobView,
});
