import type { Label } from "@tauloop/core";
import type { Experiment } from "../experiments.ts";
import { isRehearsal, type Results } from "../summary/data.ts";

type Badge = [words: string, tone: "plain" | "accent" | "good" | "caution"];

const LANES: Record<Results["exposure"]["state"], Badge> = {
  development: ["Development", "accent"],
  "held-out": ["Held-out", "good"],
  exposed: ["Exposed: no generalisation claim", "caution"],
};
const LABEL_BADGES: Partial<Record<Label, Badge>> = {
  minted: ["Minted tasks", "plain"],
  custom: ["Custom agent", "plain"],
  imported: ["Imported", "plain"],
  "outcome-selected": ["Outcome-selected", "caution"],
};

export function badges(experiment: Experiment): string {
  const all: Badge[] =
    experiment.status === "planned" ? [["Planned", "plain"]] : badgesOf(experiment.results);
  return `<p class="badges">${all.map(([words, tone]) => `<span class="${tone}">${words}</span>`).join(" ")}</p>`;
}

function badgesOf(results: Results): Badge[] {
  if (isRehearsal(results)) return [["Rehearsal", "caution"]];
  const variant: Badge[] = results.arms.some(({ judge }) => judge?.variant)
    ? [["Judge variant", "caution"]]
    : [];
  return [
    LANES[results.exposure.state],
    ...results.labels.map((label) => LABEL_BADGES[label]).filter((badge) => badge !== undefined),
    ...variant,
  ];
}
