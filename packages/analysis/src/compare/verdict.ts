import { count } from "@tauloop/core";
import { points, pValue } from "@tauloop/render";
import { ALPHA, FEWEST_CUSTOMERS } from "@tauloop/stats";
import type { Pairing } from "./pairing.ts";

/** Where the candidate's score stands against the baseline's. */
export type PairedVerdict = "higher" | "lower" | "inconclusive";

type Aggregates = Omit<Pairing, "fixed" | "broken">;

/** With several candidates, pass `decidingP` after Holm's adjustment. */
export function verdictOf(pairing: Aggregates, decidingP = pairing.decidingP): PairedVerdict {
  if (decidingP > ALPHA || !pairing.difference) return "inconclusive";
  return pairing.difference > 0 ? "higher" : "lower";
}

const pIs = (p: number): string => (p < 0.001 ? "p < 0.001" : `p = ${pValue(p)}`);

/** What the numbers show and why they do or do not settle the question, in a sentence that names no task. */
export function describePairing(
  pairing: Aggregates,
  names: { baseline: string; candidate: string },
  decidingP = pairing.decidingP,
): string {
  const { difference, p, k, unfavourable, customersDiffering } = pairing;
  if (difference === null) return `no task has a pass^${k} in both ${names.baseline} and ${names.candidate}.`;
  if (difference === 0)
    return `${names.candidate} and ${names.baseline} score the same on pass^${k} (${pIs(p)}).`;
  const size = points(Math.abs(difference)).replace("+", "");
  const gap = `${names.candidate} scores ${size} points ${difference > 0 ? "higher" : "lower"} than ${names.baseline} on pass^${k} (${pIs(p)})`;
  if (customersDiffering < FEWEST_CUSTOMERS) {
    return `${gap}, but the runs differ on only ${count(customersDiffering, "customer")}, and the test needs ${FEWEST_CUSTOMERS}.`;
  }
  if (p > ALPHA) return `${gap}, a gap that chance alone could give.`;
  if (pairing.decidingP > ALPHA) {
    return `${gap}, but that does not survive the unfavourable reading of ungraded episodes (${points(unfavourable.difference)} points, ${pIs(unfavourable.p)}).`;
  }
  if (decidingP > ALPHA)
    return `${gap}, but not after Holm's adjustment for several candidates (${pIs(decidingP)}).`;
  const ungraded = pairing.bounds?.[0] !== pairing.bounds?.[1];
  return `${gap}, a gap that chance alone would rarely give${ungraded ? ", even on the unfavourable reading of ungraded episodes" : ""}.`;
}
