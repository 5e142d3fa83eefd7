import { capitalised, count } from "@tauloop/core";
import { type ArmResults, isRehearsal, type Results } from "./data.ts";

type Exposure = Results["exposure"];

/** What a model may have met of held-out tasks before it was assessed. */
export const pretrainingNote = ({ generated }: Exposure): string =>
  generated
    ? "The customers and orders are generated; only the products and the policy are public."
    : "If the tasks are public, a model may have seen them in pretraining.";

export const describeExposure = (exposure: Exposure): string =>
  ({
    development: "Development tasks. The result applies to these tasks only.",
    "held-out": `Held-out tasks, assessed once after a freeze. ${pretrainingNote(exposure)}`,
    exposed: "Reserved tasks that had been exposed. The result supports no generalisation claim.",
  })[exposure.state];

export function describeOtherRuns({ otherRuns }: ArmResults, { source }: Results): string {
  if (!otherRuns) return "other runs were not counted";
  const others = count(otherRuns.count, source.kind === "assessment" ? "other assessment" : "other run");
  return `${others}${otherRuns.removed > 0 ? ` (${otherRuns.removed} since removed)` : ""} at the time of approval`;
}

/** The site cannot import the list of domains, so a domain's title is made from its name. */
export const domainTitle = ({ domain }: Pick<ArmResults, "domain">): string => capitalised(domain);

/** In a rehearsal each caption ends in this, so that no excerpt passes for a model's score. */
export const rehearsalMark = (results: Results): string =>
  isRehearsal(results) ? " (rehearsal, scripted)" : "";

/** A caption that names its arm, if there are several. */
export const captionFor = (results: Results, arm: string, words: string): string =>
  `${results.arms.length > 1 ? `${arm}: ` : ""}${words}${rehearsalMark(results)}`;
