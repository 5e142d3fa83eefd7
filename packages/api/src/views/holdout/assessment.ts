import { ARMS, count } from "@tauloop/core";
import { domainFlag, domainNamed } from "@tauloop/domains";
import type { Standing, tallyAudit } from "@tauloop/holdout";
import {
  amount,
  type Block,
  blocksOf,
  describeFigure,
  differenceChart,
  dollars,
  type Fact,
  facts,
  gradedOfPlanned,
  heading,
  heldBlocks,
  labelBlocks,
  listLeaderboardCaveats,
  listSection,
  muted,
  notShownEqual,
  scoreChart,
  section,
  tableOf,
  text,
  variantBlocks,
  warning,
} from "@tauloop/render";
import type { Paused } from "../../holdout/assess.ts";
import type { Assessed } from "../../holdout/report.ts";
import { provenanceSection } from "../provenance.ts";
import { nextSection, raisingFlag } from "../shared.ts";

export const COMMIT_REMINDER = "Commit holdout/ to share this with your colleagues.";

export const freezeCommand = ({ domain }: { domain: string }): string =>
  `tauloop freeze BASELINE_CONFIG CANDIDATE_CONFIG${domainFlag(domain)}`;

export function describeAudit({ untouched, exposed, related }: ReturnType<typeof tallyAudit>): string {
  return `${untouched} untouched, ${exposed} exposed, ${related} related to an exposed task`;
}

export function assessmentBlocks(assessment: Assessed): Block[] {
  const { id, labels, exposure, sentence, repeated, test, figures, caveats, holdout } = assessment;
  const { domain, leaderboardCaveats } = assessment.baseline.provenance;
  const arms = ARMS.map((name) => ({ ...assessment[name], name }));
  const scores = ARMS.flatMap((arm) => figures[arm].filter(({ k }) => k === 1 || k === figures[arm].length));
  const gaps = arms.map(({ name, development }): Fact => {
    const gap = figures.gaps[name];
    return [name, gap && development ? `${describeFigure(gap)} from ${development.run}` : "no matching run"];
  });
  return blocksOf(
    text(`Assessment ${id}`, "strong"),
    heading("Verdict"),
    text(sentence, "strong"),
    repeated && warning(repeated),
    test.outcome === "inconclusive" && muted(notShownEqual(assessment.detectableGain)),
    labelBlocks(labels),
    exposure.map((what) => warning(`Exposed by: ${what}.`)),
    variantBlocks(arms.map(({ provenance }) => provenance.judge)),
    heading("Paired test"),
    differenceChart([figures.difference], "the baseline"),
    muted(
      `Permutation (sign-flip) test on ${count(test.tasksUsed, "paired task")}: ${test.customersDiffering} of ${count(holdout.customers, domainNamed(domain).cluster)} differ.`,
    ),
    heading("Scores"),
    scoreChart(scores),
    tableOf(arms, [
      ["Arm", ({ name }) => name],
      ["Graded", ({ coverage }) => gradedOfPlanned(coverage)],
      ["Agent faults", ({ agentFaults }) => amount(agentFaults)],
      ["Cost", ({ costUsd }) => dollars(costUsd)],
    ]),
    section("Difference from the score on development tasks", facts(gaps)),
    listSection("Caveats", caveats),
    heldBlocks(assessment.held, arms),
    provenanceSection(arms),
    muted(
      `These scores do not compare with the leaderboard's: ${listLeaderboardCaveats(leaderboardCaveats)}.`,
    ),
  );
}

export function describeStanding(standing: Standing): string {
  const { planned, graded, executionErrors, gradingErrors, causes } = standing;
  const byCause = Object.entries(causes).map(([cause, episodes]) => `${cause}: ${episodes}`);
  return [
    `${amount(graded)} of ${count(planned, "episode")} graded`,
    ...(executionErrors > 0 ? [`${count(executionErrors, "execution error")} (${byCause.join(", ")})`] : []),
    ...(gradingErrors > 0 ? [count(gradingErrors, "grading error")] : []),
  ].join(", ");
}

export function pausedBlocks({ freeze: name, standing, stopped: stop }: Paused): Block[] {
  const again = `tauloop assess ${name}`;
  return blocksOf(
    text(`The assessment of ${name} is paused at ${describeStanding(standing)}.`, "strong"),
    stop && warning(stop.message),
    text("No result has been shown yet, so you can continue it."),
    nextSection(
      stop?.cause === "cap" ? `${again}${raisingFlag(stop)}` : `${again}  # continues, and retries errors`,
      stop?.cause === "model-changed" &&
        `${again} --accept-model-change REASON  # if the frozen model is gone for good`,
      `${again} --finish  # gives up on the ungraded episodes, which then count against any claim`,
    ),
  );
}
