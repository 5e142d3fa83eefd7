import { type Comparison, compareMatrix, compareRuns, withPatternChanges } from "@tauloop/analysis";
import { updateDiagnoses } from "../diagnosis/diagnosed.ts";
import { argument, gradingOfEach, listOf, oneOf, option, string, toggle, wholeNumber } from "../fields.ts";
import { operation } from "../operation.ts";
import { comparisonBlocks } from "../views/comparison.ts";

const VERDICTS = ["lower", "higher", "inconclusive", "none"] as const;

export interface GatedComparison extends Comparison {
  /** With `failOn`: the runs whose verdict is one of those, and those that have no verdict. */
  gate?: { failOn: (typeof VERDICTS)[number][]; failed: string[]; undecided: string[] };
}

export default operation({
  summary: "Test, task by task, whether runs score differently from a baseline.",
  examples: [
    "compare baseline careful",
    "compare baseline careful guarded --out comparison.html",
    "compare main branch --fail-on lower",
  ],
  arguments: ["baseline", "others"],
  input: {
    baseline: argument(string, "the baseline run's id, or the name of a matrix"),
    others: argument(listOf(string).default([]), "the runs to compare with it"),
    grading: gradingOfEach,
    k: option("n", wholeNumber(1), "compare pass^k in place of pass^1"),
    force: toggle("give a verdict although more than the agent differs; the result says so"),
    failOn: option(
      "verdicts",
      listOf(oneOf(VERDICTS)),
      `exit with code 4 on any of these: ${VERDICTS.join(", ")}`,
    ),
  },
  formats: [],
  async execute(scope, { baseline, others, failOn = [], ...options }): Promise<GatedComparison> {
    const { store } = scope;
    const compared =
      others.length > 0
        ? compareRuns(store, [baseline, ...others], options)
        : compareMatrix(store, baseline, options);
    await updateDiagnoses(
      scope,
      compared.runs.map(({ id }) => id),
    );
    const comparison = withPatternChanges(store, compared);
    if (failOn.length === 0) return comparison;
    const having = (verdicts: string[]): string[] => [
      ...new Set(
        comparison.comparisons.flatMap(({ verdict, candidate }) =>
          verdicts.includes(verdict) ? candidate : [],
        ),
      ),
    ];
    return { ...comparison, gate: { failOn, failed: having(failOn), undecided: having(["none"]) } };
  },
  view: (result, { baseline, others }) => ({
    title: result.matrix ? `Experiment ${baseline}` : `${others.join(", ")} against ${baseline}`,
    blocks: comparisonBlocks(result),
    remarks: result.gate && gateRemarks(result.gate),
    exit: Boolean(result.gate?.failed.length) && "failedCheck",
  }),
});

function gateRemarks({ failOn, failed, undecided }: NonNullable<GatedComparison["gate"]>): string[] {
  if (failed.length > 0)
    return [`The check fails: the verdict on ${failed.join(", ")} is ${failOn.join(" or ")}.`];
  if (undecided.length === 0) return [];
  return [
    `There is no verdict on ${undecided.join(", ")}, so nothing was checked. To fail in that case too, add none to --fail-on.`,
  ];
}
