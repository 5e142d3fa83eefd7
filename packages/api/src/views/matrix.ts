import type { Comparison, MatrixView, Ranking, RunPair } from "@tauloop/analysis";
import { AXES, type Axes, count, type StoppedEarly } from "@tauloop/core";
import {
  type Block,
  blocksOf,
  facts,
  figureChart,
  figureWords,
  muted,
  pValue,
  section,
  tableOf,
  text,
  warning,
} from "@tauloop/render";

const describeAxes = (axes: Axes): string =>
  Object.entries(axes)
    .map(([axis, value]) => `${axis} ${value}`)
    .join(", ");

export const describeIdentical = ({ identical }: RunPair): string =>
  identical ? `${identical.episodes} of ${identical.of}` : "unknown";

export function matrixBlocks(
  { runs, comparisons }: Comparison,
  { contrasts, rankings }: MatrixView,
): Block[] {
  const tests = comparisons.map((pair, place) => ({ ...pair, ...contrasts[place] }));
  const withheld = comparisons.flatMap(({ verdict, sentence }) =>
    verdict === "none" ? sentence.replace(/ On the numbers alone.*/s, "") : [],
  );
  const along = AXES.map((axis) => {
    const rows = tests.filter((test) => test.axis === axis);
    const contrastTable = tableOf(rows, [
      ["Comparison", ({ from, to }) => `${to} against ${from}`],
      ["Held fixed", ({ held = {} }) => describeAxes(held)],
      ["Difference", ({ figure }) => figureWords(figure).value],
      ["Based on", ({ figure }) => `${figureWords(figure).uncertainty}\n${figureWords(figure).basis}`],
      ["Identical episodes", describeIdentical],
      ["Adjusted p", ({ figure, adjustedP }) => (figure.estimate === null ? "n/a" : pValue(adjustedP))],
      ["Verdict", ({ verdict, sequential }) => verdict + describeStop(sequential?.stoppedEarly)],
    ]);
    return section(`Along the ${axis} axis`, rows.length > 0 && contrastTable);
  });
  const method = comparisons.some(({ sequential }) => sequential)
    ? ", and for repeated testing"
    : " by Holm's method";
  const scores = runs.map(({ figure }) => figure);
  return blocksOf(
    figureChart(`pass^${scores[0]?.k ?? 1} of each cell`, scores),
    along,
    muted(`Each p is adjusted for all ${count(comparisons.length, "comparison")}${method}.`),
    [...new Set(withheld)].map(warning),
    section("Is the ranking the same with each user simulator?", rankings.map(rankingBlocks)),
  );
}

function describeStop(stop: StoppedEarly | null | undefined): string {
  if (!stop) return "";
  return `\n${stop.reason === "decided" ? "decided" : "gain ruled out"} after ${count(stop.trials, "trial")}`;
}

function rankingBlocks({ axis, held, orders, survives, reversals }: Ranking): Block[] {
  const changes = reversals.map(
    ({ values, significant }) =>
      `${values.join(" and ")} change places, ${significant ? "and both leads are significant" : "which noise could explain"}`,
  );
  const answer =
    survives === null
      ? "not known until every cell has a score"
      : survives
        ? `yes, no two ${axis}s change places`
        : `no, ${changes.join("; ")}`;
  return [
    text(`${describeAxes(held) ? `With ${describeAxes(held)}` : "Over all cells"}: ${answer}.`, "strong"),
    facts(
      orders.map(({ user, places }) => [`user ${user}`, places.map((tied) => tied.join(" = ")).join(" > ")]),
    ),
  ];
}
