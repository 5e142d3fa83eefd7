import { ALPHA, count, type Label } from "@tauloop/core";
import { describeP, points } from "@tauloop/render";
import { FEWEST_CUSTOMERS } from "../stats/paired.ts";
import type { Difference } from "./differences.ts";
import type { Pairing } from "./pairing.ts";

/** Where the candidate's score stands against the baseline's. */
export type PairedVerdict = "higher" | "lower" | "inconclusive";

export type ArmNames = Record<"baseline" | "candidate", string> & {
  /** What the domain calls a cluster. */ cluster?: string;
};

type PairedNumbers = Omit<Pairing, "fixed" | "broken">;

/** With several candidates, pass `decidingP` after Holm's adjustment. */
export function verdictOf(pairing: PairedNumbers, decidingP = pairing.decidingP): PairedVerdict {
  if (decidingP > ALPHA || !pairing.difference) return "inconclusive";
  return pairing.difference > 0 ? "higher" : "lower";
}

function describeGap({ difference, p, k }: PairedNumbers, { baseline, candidate }: ArmNames): string {
  if (difference === null) return `no task has a pass^${k} in both ${baseline} and ${candidate}`;
  if (difference === 0) return `${candidate} and ${baseline} score the same on pass^${k} (${describeP(p)})`;
  const gap = `${points(Math.abs(difference)).replace("+", "")} points ${difference > 0 ? "higher" : "lower"}`;
  return `${candidate} scores ${gap} than ${baseline} on pass^${k} (${describeP(p)})`;
}

/** What the numbers show and why they do or do not settle the question, in a sentence that names no task. */
export function describePairing(
  pairing: PairedNumbers,
  names: ArmNames,
  decidingP = pairing.decidingP,
): string {
  return `${describeGap(pairing, names)}${pairing.difference ? `, ${weigh(pairing, decidingP, names.cluster)}` : ""}.${describeLooks(pairing)}`;
}

/** Sentences to follow a result that was looked at more than once. */
function describeLooks({ sequential }: PairedNumbers): string {
  if (!sequential) return "";
  const { looks, trials, rule, stoppedEarly } = sequential;
  if (!rule)
    return ` Trials were added after a result could be seen, so p is adjusted for testing ${count(looks, "time")}.`;
  if (trials >= rule.trials) return " p is adjusted for testing after each trial.";
  const gain = `, with a gain of ${points(rule.gain).replace("+", "")} points on these tasks ruled out`;
  const stop = `It ${stoppedEarly ? "stopped after" : "uses the first"} ${trials} of at most ${rule.trials} trials${stoppedEarly?.reason === "no-gain" ? gain : ""}`;
  return ` ${stop}. p is adjusted for repeated testing, but an estimate from an early stop tends to be too large.`;
}

function weigh(
  { p, customersDiffering, unfavourable, bounds, decidingP, resampled }: PairedNumbers,
  adjustedP: number,
  cluster = "customer",
): string {
  const reading = `the unfavourable reading of ungraded${resampled ? " and resampled" : ""} episodes`;
  if (customersDiffering < FEWEST_CUSTOMERS) {
    return `but they differ on only ${count(customersDiffering, cluster)}, and the test needs ${FEWEST_CUSTOMERS}`;
  }
  if (p > ALPHA) return "a gap that chance alone could give";
  if (decidingP > ALPHA) {
    return `but that does not survive ${reading} (${points(unfavourable.difference)} points, ${describeP(unfavourable.p)})`;
  }
  if (adjustedP > ALPHA)
    return `but that does not survive the adjustment for several candidates (${describeP(adjustedP)})`;
  return `a gap that chance alone would rarely give${bounds?.[0] === bounds?.[1] ? "" : `, even on ${reading}`}`;
}

export interface Conclusion {
  /** `none` when the runs support no verdict; `sentence` says why. */
  verdict: PairedVerdict | "none";
  /** The verdict was asked for although more than the agent differs. */
  forced: boolean;
  /** Set where `force` would give a verdict. */
  forcible?: true;
  sentence: string;
}

interface Circumstances extends ArmNames {
  labels: Label[];
  differences: Difference[];
  force: boolean;
  /** One of the runs is a step of a search. */
  searched: boolean;
  /** Other signs that the tasks or trials were chosen by their results. */
  picked: string[];
  /** After Holm's adjustment. */
  decidingP: number;
}

const NO_VERDICT: Partial<Record<Label, string>> = {
  rehearsal: "a rehearsal supports no claim",
  leaky: "episodes read a changing file that the candidate's hash does not cover",
  "outcome-selected": "the tasks were chosen by their results",
};
const SEARCHED = { "outcome-selected": "a search's tasks and candidates are chosen by their results" };

/** What two development runs allow one to say. */
export function conclude(
  pairing: Pairing,
  { labels, differences, force, searched, picked, decidingP, ...names }: Circumstances,
): Conclusion {
  const aspects = new Set(differences.filter(({ confounds }) => confounds).map(({ aspect }) => aspect));
  const confounded = aspects.size > 0;
  const confound = `more than the agent differs (${[...aspects].join(", ")})`;
  const why = searched ? { ...NO_VERDICT, ...SEARCHED } : NO_VERDICT;
  const reasons = new Set(labels.flatMap((label) => why[label] ?? []));
  if (reasons.size === 0) for (const sign of picked) reasons.add(sign);
  const forcible = reasons.size === 0;
  if (confounded && !force) reasons.add(confound);
  if (reasons.size > 0) {
    const sentence = `No verdict: ${[...reasons].join(", and ")}. On the numbers alone, ${describeGap(pairing, names)}.${describeLooks(pairing)}`;
    return { verdict: "none", forced: false, ...(forcible && { forcible }), sentence };
  }
  const verdict = verdictOf(pairing, decidingP);
  const result = `The result is ${verdict === "inconclusive" ? verdict : "significant"}: ${describePairing(pairing, names, decidingP)}`;
  const caveat = confounded
    ? ` This verdict was forced: ${confound}, so the gap may not be the agent's.`
    : "";
  return { verdict, forced: confounded, sentence: result + caveat };
}
