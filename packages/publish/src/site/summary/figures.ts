import { differenceFigure, type Figure, type FigureBasis, scoreFigure } from "@tauloop/core";
import { describeP } from "@tauloop/render";
import type { ArmResults, Contrast, Results } from "./data.ts";

const VERDICTS: Record<Contrast["verdict"], string> = {
  higher: "higher on these tasks",
  lower: "lower on these tasks",
  improved: "improved",
  worse: "worse",
  inconclusive: "inconclusive",
  none: "no verdict",
};

/** One arm against the first. */
export type Conclusion = ReturnType<typeof conclusionsOf>[number];

function basisOf(arm: ArmResults, results: Results): FigureBasis {
  const { name, domain, doNothingFloor, coverage, tasks, judge, labels = results.labels } = arm;
  return {
    name,
    coverage,
    doNothingFloor,
    provenance: { domain, labels, tasks, judge: { needed: true, variant: judge?.variant ?? false } },
  };
}

/** pass^1 first. */
export function scoresOf(arm: ArmResults, results: Results): Figure[] {
  const { planned, passed, failed } = arm.coverage;
  const all = passed + failed === planned ? arm.tasks.count : null;
  const basis = basisOf(arm, results);
  return arm.passHatK.map(({ tasksUsed, ...score }) =>
    scoreFigure({ ...score, tasksUsed: tasksUsed ?? all }, basis),
  );
}

export function conclusionsOf(results: Results) {
  const { arms, contrasts } = results;
  return contrasts.map((contrast, index) => {
    const [baseline, candidate] = [basisOf(arms[0], results), basisOf(arms[index + 1] ?? arms[0], results)];
    return {
      ...contrast,
      figure: differenceFigure(contrast, baseline, candidate),
      /** The verdict in a few words. */
      outcome: VERDICTS[contrast.verdict],
      /** Its p, as `compare` gives it. */
      test: testOf(contrast, contrasts.length),
    };
  });
}

function testOf({ p, unadjustedP }: Contrast, candidates: number): string {
  if (candidates === 1 && unadjustedP === undefined) return describeP(p);
  // A stopping rule also allows for the job's candidates that the summary leaves out.
  const adjustment =
    candidates === 1
      ? "the adjustment for its experiment's other candidates"
      : `Holm's adjustment for ${candidates} candidates`;
  const adjusted = `${describeP(p)} after ${adjustment}`;
  return unadjustedP === undefined ? adjusted : `${describeP(unadjustedP)}, and ${adjusted}`;
}

/** The main figures: each difference from the baseline, or the pass^1 of a single run. */
export function headlineFigures(results: Results): Figure[] {
  const differences = conclusionsOf(results).map(({ figure }) => figure);
  return differences.length > 0 ? differences : scoresOf(results.arms[0], results).slice(0, 1);
}
