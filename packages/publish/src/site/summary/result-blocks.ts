import { ALPHA, capitalised, count, FIGURE_LABELS, isCaution } from "@tauloop/core";
import {
  type Block,
  describeFigure,
  differenceChart,
  dollars,
  figures,
  figureTile,
  muted,
  notShownEqual,
  percent,
  points,
  scoreChart,
  section,
  span,
  text,
  variantBlocks,
  warning,
} from "@tauloop/render";
import { captionFor, describeExposure, describeOtherRuns, rehearsalMark } from "./captions.ts";
import { isRehearsal, type Results } from "./data.ts";
import { conclusionsOf, headlineFigures, scoresOf } from "./figures.ts";

/** What the data allows one to say. It stands above the author's prose, and takes nothing from it. */
export function verdictBlocks(results: Results): Block[] {
  const { arms, exposure, repeated } = results;
  const [baseline, candidate, ...more] = arms;
  const conclusions = conclusionsOf(results).map(({ sentence, figure, test, verdict, p, detectableGain }) => [
    text(sentence, "strong"),
    text(`Difference in pass^1: ${describeFigure(figure)}; ${test}.`),
    (verdict === "inconclusive" || p > ALPHA) && text(notShownEqual(detectableGain)),
  ]);
  const alone = headlineFigures(results).map((figure) => [
    text("No verdict: there is only one run, so nothing is compared.", "strong"),
    text(`Its pass^1 is ${describeFigure(figure)}.`),
  ]);
  const labels = new Set(headlineFigures(results).flatMap(({ labels }) => labels));
  return section(
    "Verdict",
    conclusions.length > 0 ? conclusions : alone,
    // An assessment's verdict and the starter text speak of "the baseline" and "the candidate".
    candidate &&
      (baseline.name !== "baseline" || candidate.name !== "candidate") &&
      text(
        `The baseline is "${baseline.name}"${more.length > 0 ? "" : `, and the candidate is "${candidate.name}"`}.`,
      ),
    muted(describeExposure(exposure)),
    [...labels]
      .filter((label) => isCaution(label) && label !== "judge variant")
      .map((label) => warning(`${capitalised(FIGURE_LABELS[label])}.`)),
    repeated && warning(repeated),
    arms
      .filter(({ otherRuns }) => otherRuns?.count)
      .map((arm) =>
        warning(
          `The setup of "${arm.name}" had ${describeOtherRuns(arm, results)}. The result shown here may be the best of several.`,
        ),
      ),
    exposure.reasons.map((reason) => warning(`Exposed by: ${reason}.`)),
    variantBlocks(arms.map(({ judge }) => judge)),
  );
}

export const MOST_K = 8;

/** The scores and their charts. */
export function resultBlocks(results: Results): Block[] {
  const { arms, caveats, calibration = [] } = results;
  const scores = arms.flatMap((arm) => scoresOf(arm, results).slice(0, MOST_K)).sort((a, b) => a.k - b.k);
  const firsts = scores.filter(({ k }) => k === 1);
  const conclusions = conclusionsOf(results);
  const differences = conclusions.map(({ figure }) => figure);
  const mark = rehearsalMark(results);
  const floor = arms.every((arm) => arm.doNothingFloor === arms[0].doNothingFloor)
    ? arms[0].doNothingFloor
    : null;
  const unpaired = differences.some(({ tasks }, index) =>
    [firsts[0], firsts[index + 1]].some((score) => score?.tasks.used !== tasks.used),
  );
  const scoreTiles = firsts.map((figure) => figureTile(figure, captionFor(results, figure.of, "pass^1")));
  const gapTiles = conclusions.map(({ figure, test }) => {
    const tile = figureTile(figure, (arms.length > 2 ? `${figure.of}: difference` : "Difference") + mark);
    return { ...tile, note: `${test}; ${tile.note}` };
  });
  const cost =
    arms.length === 1 ? [{ label: "Cost", value: dollars(arms[0].costUsd), note: "in all roles" }] : [];
  return section(
    isRehearsal(results) ? "Rehearsal figures" : "Results",
    (arms.length > 2 ? [scoreTiles, gapTiles] : [[...scoreTiles, ...gapTiles, ...cost]]).map(figures),
    unpaired &&
      warning(
        "The difference may not equal one score minus the other. Each score covers all of its run's tasks, but the difference covers only the tasks graded in both runs.",
      ),
    scoreChart(scores, floor, mark),
    differences.length > 0 && differenceChart(differences, arms[0].name, mark),
    developmentGaps(results).concat(caveats, calibration).map(muted),
  );
}

function developmentGaps({ arms }: Results): string[] {
  return arms.flatMap(({ name, tasks, development }) => {
    if (!development) return [];
    const { estimate, gap, interval } = development;
    const doubt = interval
      ? `95% interval ${span(interval, points)}`
      : "no interval is on record, so this may be chance";
    return `${name} had a pass^1 of ${percent(estimate)} on ${count(development.tasks, "development task")}. On ${count(tasks.count, "held-out task")} it differs by ${points(gap)} points (${doubt}).`;
  });
}
