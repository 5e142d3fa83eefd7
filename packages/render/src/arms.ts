import {
  ASSUMED_BASELINE,
  type Coverage,
  capitalised,
  count,
  type Figure,
  isCaution,
  LABELS,
  type Label,
  POWER,
  type UnusedRequests,
} from "@tauloop/core";
import { type Block, facts, heading, text } from "./blocks.ts";
import { figureChart } from "./figure.ts";
import { amount, percent } from "./format.ts";

/** How the results of arms are shown. Reports, comparisons, assessments and the site all use these. */

/** `38 of 40`. */
export const gradedOfPlanned = ({ passed, failed, planned }: Coverage): string =>
  `${amount(passed + failed)} of ${amount(planned)}`;

/** `31 passed, 7 failed, 2 execution errors`: statuses that no episode has are left out. */
export function describeCoverage(coverage: Coverage): string {
  return [
    count(coverage.passed, "passed", "passed"),
    count(coverage.failed, "failed", "failed"),
    coverage.executionErrors > 0 && count(coverage.executionErrors, "execution error"),
    coverage.gradingErrors > 0 && count(coverage.gradingErrors, "grading error"),
    coverage.pending > 0 && count(coverage.pending, "pending", "pending"),
  ]
    .filter(Boolean)
    .join(", ");
}

const labelBlock = (label: Label, line = `${capitalised(LABELS[label])}.`): Block =>
  text(line, isCaution(label) ? "warning" : "muted");

export const labelBlocks = (labels: readonly Label[]): Block[] => labels.map((label) => labelBlock(label));

/** Each label of several runs once, with the names of the runs that carry it unless all do. */
export function sharedLabelBlocks(runs: readonly { name: string; labels: readonly Label[] }[]): Block[] {
  return [...new Set(runs.flatMap(({ labels }) => labels))].map((label) => {
    const names = runs.filter(({ labels }) => labels.includes(label)).map(({ name }) => name);
    const line = `${names.join(", ")} ${names.length > 1 ? "are" : "is"} labelled ${LABELS[label]}.`;
    return labelBlock(label, names.length < runs.length ? line : undefined);
  });
}

/** pass^k for each k and arm. `floor` is what doing nothing scores, and `mark` follows the title. */
export function scoreChart(scores: readonly Figure[], floor?: number | null, mark = ""): Block {
  const several = new Set(scores.map(({ of }) => of)).size > 1;
  return figureChart(`pass^k: the chance that all k trials of a task pass${mark}`, scores, {
    label: ({ of, k }) => (several ? `${of}: pass^${k}` : `pass^${k}`),
    reference: floor ? { label: `Doing nothing scores ${percent(floor)}`, value: floor } : undefined,
  });
}

export function differenceChart(differences: readonly Figure[], baseline: string, mark = ""): Block {
  return figureChart(
    `Difference in pass^${differences[0]?.k} from ${baseline}, in points${mark}`,
    differences,
  );
}

/** Completes a sentence such as "This design …". */
export function describeDetection(gain: number | null): string {
  return gain
    ? `reliably detects a gain of about ${Math.round(gain * 100)} points (${POWER * 100}% power, from an assumed baseline of ${ASSUMED_BASELINE * 100}%)`
    : "is too small to detect any gain reliably";
}

/** What must follow a result that is not significant. */
export const notShownEqual = (detectableGain: number | null): string =>
  `This does not mean that they are equal. This design ${describeDetection(detectableGain)}.`;

/** What an assessment checked by hash or only by name, and the calls that it paid for but did not use. */
export function heldBlocks(
  held: { byHash: { what: string }[]; byName: { what: string; name: string }[] } | undefined,
  arms: readonly { name: string; setAside?: UnusedRequests[] }[],
): Block[] {
  if (!held) return [];
  return [
    heading("What the freeze fixed"),
    facts([
      ["Checked by hash", held.byHash.map(({ what }) => what).join(", ")],
      ["Checked by name only", held.byName.map(({ what, name }) => `${what}: ${name}`).join("\n")],
      ["Discarded calls", arms.map((arm) => `${arm.name}: ${describeUnused(arm.setAside)}`).join("\n")],
    ]),
  ];
}

function describeUnused(setAside: UnusedRequests[] = []): string {
  const parts = setAside.flatMap(({ role, replies, failed, lost }) =>
    [
      replies > 0 && count(replies, `${role} reply`, `${role} replies`),
      failed > 0 && `${count(failed, `${role} request`)} that failed`,
      lost > 0 && `${count(lost, `${role} request`)} lost in a crash`,
    ].filter(Boolean),
  );
  return parts.join(", ") || "none";
}
