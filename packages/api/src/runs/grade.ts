import { isJudgeVariant, judgedAssertions } from "@tauloop/core";
import { estimate, isFree, planGrading } from "@tauloop/harness";
import type { Fact } from "@tauloop/render";
import { amount, describeCaps, dollars } from "@tauloop/render";
import { caps, config, option, runArgument, string, toggle } from "../fields.ts";
import { capsIn, configSource } from "../inputs.ts";
import { operation } from "../operation.ts";
import { spend } from "../spending.ts";
import { jobView } from "../views/job.ts";
import { previewBlocks } from "../views/shared.ts";
import { concludeRun } from "./conclude.ts";

export default operation({
  summary: "Finish a run's grading, or grade it again with another judge. It calls only the judge.",
  examples: ["grade baseline", "grade baseline --config configs/native.yaml", "grade baseline --again"],
  arguments: ["run"],
  input: {
    run: runArgument,
    config: option("config", config, "grade with this config's judge and limits"),
    grading: option("name", string, "the grading to finish, or a name for the new one"),
    again: toggle("add a second grading by the same judge, to measure its agreement with itself"),
    ...caps,
  },
  async plan(scope, input, call) {
    const changedCaps = capsIn(input);
    const context = await scope.contextOfRun(input.run);
    const config = input.config && configSource(scope, input.config);
    const plan = await planGrading(context, input.run, { ...input, config, caps: changedCaps });
    const { run, tasks, grading, isNew, ungraded, account, settings, warnings } = plan;
    const { expected } = estimate(context.store, { tasks: ungraded, trials: 1, maxSteps: 0, settings });
    const judgeCalls = ungraded.filter((task) => judgedAssertions(task).length > 0).length;
    return spend(scope, call, {
      context,
      tasks,
      settings,
      free: judgeCalls === 0 || isFree(settings),
      preview: {
        version: 1 as const,
        run: run.id,
        grading: grading.id,
        isNew,
        judge: grading.judge,
        episodes: ungraded.length,
        judgeCalls,
        costUsd: expected.costUsd,
        limits: settings.limits,
        warnings,
      },
      begin: () => ({
        id: run.account,
        budgets: [{ account, settings, changedCaps }],
        async schedule(driver) {
          if (isNew) context.store.grades.addGrading(run.id, grading);
          await driver.grade(run, grading.id);
        },
      }),
      conclude: ({ stopped }) => concludeRun(scope, run.id, stopped, grading.id),
    });
  },
  preview({ run, grading, isNew, judge, episodes, judgeCalls, costUsd, limits, warnings }) {
    const spending: Fact[] = [
      ["Judge", `${judge?.provider}: ${judge?.model}${judge && isJudgeVariant(judge) ? " (a variant)" : ""}`],
      ["Expected", `${amount(judgeCalls)} judge calls, cost ${dollars(costUsd)}`],
      ["Caps", describeCaps(limits)],
    ];
    const rows: Fact[] = [["Episodes to grade", amount(episodes)], ...(judgeCalls > 0 ? spending : [])];
    return previewBlocks(
      `${isNew ? "Adding" : "Finishing"} the grading "${grading}" of ${run}`,
      rows,
      warnings,
    );
  },
  view: jobView,
});
