import {
  EDITS,
  type Edit,
  errorRate,
  figureIn,
  isWrong,
  judgeErrors,
  judgeKey,
  saveJudgeCheck,
  scoreUnderErrors,
} from "@tauloop/analysis";
import {
  count,
  judgedAssertions,
  type Label,
  REHEARSAL_PROVIDER,
  type RoleIdentity,
  type Run,
  sha256,
  shortHash,
} from "@tauloop/core";
import { currentLimits, estimate, isFree, type JobEnd, planGrading } from "@tauloop/harness";
import { describeCaps, type Fact } from "@tauloop/render";
import type { Store } from "@tauloop/store";
import pLimit from "p-limit";
import { caps, config, option, optionOr, runArgument, wholeNumber } from "../fields.ts";
import { capsIn, configSource } from "../inputs.ts";
import { operation } from "../operation.ts";
import { spend } from "../spending.ts";
import { judgeCheckBlocks } from "../views/judge-check.ts";
import { describeUse, previewBlocks } from "../views/shared.ts";
import { casesOf, rule } from "./judge-cases.ts";

export type JudgeCheck = ReturnType<typeof concludeCheck>;

export default operation({
  summary:
    "Measure a judge's error rate on a run's conversations, edited so that the right verdict is known.",
  examples: ["judge check baseline --dry-run", "judge check baseline --config configs/native.yaml"],
  arguments: ["run"],
  input: {
    run: runArgument,
    config: option("config", config, "use this config's judge and limits (default: the run's)"),
    cases: optionOr("n", wholeNumber(1), 300, "the most cases to send to the judge"),
    ...caps,
  },
  async plan(scope, input, call) {
    const context = await scope.contextOfRun(input.run);
    const { store } = context;
    const cases = casesOf(context, store.runs.get(input.run)).slice(0, input.cases);
    const config = input.config && configSource(scope, input.config);
    const plan = await planGrading(context, input.run, { config, caps: {} });
    const { run, tasks, grading, settings: models, warnings } = plan;
    const { judge } = grading;
    if (!judge) throw new Error("A run with assertions has a judge.");

    // It has a budget of its own, so its calls count in no run's cost.
    const id = `${run.id}#judge-check-${shortHash(sha256(judgeKey(judge)))}`;
    const changedCaps = capsIn(input);
    const limits = currentLimits(store, id, { ...models.limits, maxSteps: 0, maxErrors: 0 }, changedCaps);
    const settings = { ...models, limits };
    const open = cases
      .filter(({ thread }) => store.calls.answers(id, thread).size === 0)
      .map(({ task }) => task);
    const { costUsd } = estimate(store, { tasks: open, trials: 1, maxSteps: 0, settings }).expected;
    // Only the cases that the journal does not answer yet are paid for.
    const expected = { calls: open.length, costUsd };
    return spend(scope, call, {
      context,
      tasks,
      settings,
      changedCaps,
      free: open.length === 0 || isFree(settings),
      reads: run.id,
      preview: { version: 1 as const, run: run.id, judge, cases: cases.length, expected, limits, warnings },
      begin: () => ({
        id,
        schedule: (driver) =>
          pLimit(limits.concurrency).map(cases, (one) => rule(context, driver, id, run, one)),
      }),
      conclude: (end) => concludeCheck(store, run, judge, end),
    });
  },
  preview({ run, judge, cases, expected, limits, warnings }) {
    const rows: Fact[] = [
      ["Judge", `${judge.provider}: ${judge.model}`],
      ["Expected", describeUse(expected)],
      ["Caps", describeCaps(limits)],
    ];
    return previewBlocks(
      `Checking a judge on ${count(cases, "edited conversation")} of ${run}`,
      rows,
      warnings,
    );
  },
  view: (check) => ({
    blocks: judgeCheckBlocks(check),
    exit: check.coverage.ruled < check.coverage.planned && "ungraded",
  }),
});

function concludeCheck(
  store: Store,
  run: Run,
  judge: RoleIdentity,
  { outcome: ends, stopped }: JobEnd<Awaited<ReturnType<typeof rule>>[]>,
) {
  const { id } = run;
  const ruled = ends.filter((end) => typeof end === "object");
  const errors = judgeErrors(ruled);
  if (ruled.length === ends.length) saveJudgeCheck(store, id, judge, errors);

  const graded = store.grades
    .gradings(id)
    .find((one) => one.judge && judgeKey(one.judge) === judgeKey(judge));
  const score = graded && scoreUnderErrors(store.outcomes(run, graded.id), errors);
  const assertions = [...new Set(store.runs.tasks(id).flatMap(judgedAssertions))];
  return {
    version: 1 as const,
    run: id,
    judge,
    ...errors,
    labels: (judge.provider === REHEARSAL_PROVIDER ? ["rehearsal"] : []) as Label[],
    coverage: { planned: ends.length, ruled: ruled.length },
    /** The run's assertions. Those that ask for no figure cannot be edited, so the check says nothing of them. */
    assertions: {
      all: assertions.length,
      withFigure: assertions.filter(figureIn).length,
      checked: new Set(ruled.map(({ assertion }) => assertion)).size,
    },
    byEdit: (Object.keys(EDITS) as Edit[]).map((edit) => ({
      edit,
      ...errorRate(ruled.filter((one) => one.edit === edit)),
    })),
    wrong: ruled.filter(isWrong),
    /** pass^1 under this judge, and where its errors could put it. `null` if it has not graded the run. */
    score: graded && score ? { grading: graded.id, ...score } : null,
    /** Why cases have no verdict. */
    problems: [...new Set(ends.filter((end) => typeof end === "string"))].slice(0, 5),
    stopped: stopped ?? null,
  };
}
