import { PARTIES } from "@tauloop/domains";
import type { Opinion } from "./opinion.ts";

export function describeCause({ party, step }: NonNullable<Opinion["cause"]>): string {
  return `${PARTIES[party]}${step === null ? "" : `, at step ${step}`}`;
}

/** An annotation as text, with one line for each part. */
export function annotationLines({ steps = [], findings = [], assertions = [], ...said }: Opinion): string[] {
  const parts = {
    Cause: said.cause && describeCause(said.cause),
    Category: said.category,
    Hypothesis: said.hypothesis,
    Confidence: said.confidence,
    Steps: steps.join(", "),
    Training: said.training,
  };
  return [
    ...Object.entries(parts).flatMap(([label, value]) => (value ? [`${label}: ${value}`] : [])),
    ...findings.map(({ id, accepted }) => `${accepted ? "Accepts" : "Rejects"} ${id}`),
    ...assertions.map(({ assertion, met }) => `${met ? "Met" : "Not met"}: ${assertion}`),
  ];
}
