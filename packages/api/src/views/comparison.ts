import { type Comparison, graded, type RunPair, type TaskChange } from "@tauloop/analysis";
import { ALPHA, capitalised, count, someOf } from "@tauloop/core";
import { domainNamed } from "@tauloop/domains";
import {
  amount,
  type Block,
  blocksOf,
  differenceChart,
  dollars,
  facts,
  figureChart,
  gradedOfPlanned,
  heading,
  muted,
  notShownEqual,
  points,
  pValue,
  section,
  sharedLabelBlocks,
  table,
  tableOf,
  text,
  variantBlocks,
  warning,
} from "@tauloop/render";
import { patternChangeBlocks } from "./causes.ts";
import { describeIdentical, matrixBlocks } from "./matrix.ts";
import { provenanceSection } from "./provenance.ts";

export function comparisonBlocks(comparison: Comparison): Block[] {
  const { runs, comparisons, warnings, matrix } = comparison;
  return blocksOf(
    !matrix && section("Verdict", comparisons.map(verdictBlocks)),
    runLabelBlocks(runs),
    variantBlocks(runs.map(({ provenance }) => provenance.judge)),
    warnings.map(warning),
    matrix
      ? matrixBlocks(comparison, matrix)
      : [
          comparisons.map(differenceBlocks),
          testBlocks(comparison),
          runBlocks(comparison),
          comparisons.map((pair) => [changeBlocks(pair), patternChangeBlocks(pair)]),
        ],
    provenanceSection(runs),
  );
}

export function runLabelBlocks(runs: Comparison["runs"]): Block[] {
  return sharedLabelBlocks(runs.map(({ name, provenance: { labels } }) => ({ name, labels })));
}

function differenceBlocks({ baseline, candidate, differences }: RunPair): Block[] {
  const title = heading(`What differs between ${baseline} and ${candidate}`);
  if (differences.length === 0) return [title, text("Nothing that was recorded, not even the agent.")];
  const rows = differences.map((row) => [
    `${row.aspect}: ${row.what}`,
    row.baseline,
    row.candidate,
    row.confounds ? "could explain a gap" : "",
  ]);
  return [title, table(["Difference", baseline, candidate, ""], rows)];
}

function verdictBlocks({ sentence, verdict, forcible, detectableGain, k, p, sequential }: RunPair): Block[] {
  const open = verdict === "inconclusive" && sequential?.stoppedEarly?.reason !== "no-gain";
  return blocksOf(
    text(sentence, "strong"),
    forcible && muted("Add --force to get a verdict anyway. It will be labelled as forced."),
    open && p > ALPHA && k === 1 && muted(notShownEqual(detectableGain)),
  );
}

function testBlocks({ comparisons }: Comparison): Block[] {
  const differences = comparisons.map(({ figure }) => figure);
  const ungraded = comparisons.some(({ bounds }) => bounds?.[0] !== bounds?.[1]);
  const { cluster } = domainNamed(differences[0]?.domain);
  return section(
    "Paired test",
    differenceChart(differences, comparisons[0]?.baseline ?? ""),
    tableOf(comparisons, [
      ["Run", ({ candidate }) => candidate],
      ["Tasks paired", ({ tasksUsed }) => amount(tasksUsed)],
      [`${capitalised(cluster)}s that differ`, ({ customersDiffering }) => amount(customersDiffering)],
      comparisons.some(({ identical }) => identical) && ["Identical episodes", describeIdentical],
      ["p", ({ figure, p }) => (figure.estimate === null ? "n/a" : pValue(p))],
      comparisons.some(({ p, adjustedP }) => comparisons.length > 1 || adjustedP > p) && [
        "Adjusted p",
        ({ figure, adjustedP }) => (figure.estimate === null ? "n/a" : pValue(adjustedP)),
      ],
      ungraded && [
        "Worst case for ungraded",
        ({ unfavourable: { difference, p } }) => `${points(difference)}, p ${pValue(p)}`,
      ],
    ]),
    muted(
      `p is from a paired permutation (sign-flip) test, clustered by ${cluster}. A verdict needs p ≤ ${ALPHA}, and does not depend on the interval.`,
    ),
  );
}

function runBlocks({ runs }: Comparison): Block[] {
  const scores = runs.map(({ figure }) => figure);
  return section(
    "Runs",
    figureChart(`pass^${scores[0]?.k} of each run, on all of its tasks`, scores),
    tableOf(runs, [
      ["Run", ({ name }) => name],
      ["Graded", ({ coverage }) => gradedOfPlanned(coverage)],
      ["Steps per episode", ({ steps }) => amount(steps)],
      ["Agent cost per episode", ({ agentCostUsd }) => dollars(agentCostUsd)],
    ]),
  );
}

function changeBlocks({ candidate, fixed, broken }: RunPair): Block[] {
  const describe = (changes: TaskChange[]): string => {
    const tasks = changes.map(({ id, baseline: before, candidate: after }) =>
      graded(before) + graded(after) === 2
        ? id
        : `${id} (${before.passed}/${graded(before)} → ${after.passed}/${graded(after)})`,
    );
    return changes.length === 0 ? "none" : `${count(changes.length, "task")}: ${someOf(tasks, 40)}`;
  };
  return [
    heading(`Tasks that changed in ${candidate}`),
    facts([
      ["Fixed", describe(fixed)],
      ["Broken", describe(broken)],
    ]),
  ];
}
