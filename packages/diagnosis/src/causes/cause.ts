import type { EpisodeOutcome } from "@tauloop/core";
import { CAUSE_KINDS, type Cause, type Finding, type Lead, quote } from "@tauloop/domains";
import type { Taxonomy } from "../taxonomy.ts";
import type { Trace } from "./trace.ts";
import { earliest } from "./traced-episode.ts";

const UNEXPLAINED: Lead = {
  kind: "undecided",
  step: null,
  basis: "records",
  message: "Nothing in the run's records explains the failure.",
  wouldDecide: "Grade the run again. If the episode then passes, it was a grading error.",
};

/** Picks the earliest traced mistake among those that cost the episode its reward under this grading. */
export function causeOf(
  trace: Trace,
  outcome: Pick<EpisodeOutcome, "parts">,
  findings: Finding[],
  taxonomy: Taxonomy,
): Cause {
  const {
    kind,
    step,
    message,
    after = [],
    wouldDecide,
    ...own
  } = leadOf(trace, outcome, findings) ?? UNEXPLAINED;
  const { party, basis, entry, pattern } = CAUSE_KINDS[kind];
  const lost = Object.keys(outcome.parts).filter((part) => outcome.parts[part] === 0);
  const reward = `The episode fails${lost.length > 0 ? ` on tau2's ${lost.join(" and ")} check${lost.length > 1 ? "s" : ""}` : ""}.`;
  // A taxonomy that lacks the entry may still have its category.
  const place = [entry, entry.split("/")[0]].find((id) => taxonomy.entries.some((one) => one.id === id));
  return {
    step,
    party,
    basis: own.basis ?? basis,
    message,
    kind,
    pattern: own.pattern ?? pattern,
    taxonomy: place ?? null,
    chain: [
      { step, note: message },
      ...after.filter(({ note }) => note !== message),
      { step: null, note: reward },
    ],
    wouldDecide,
  };
}

function leadOf(
  { ending, state, checks }: Trace,
  { parts }: Pick<EpisodeOutcome, "parts">,
  findings: Finding[],
): Lead | undefined {
  if (ending) return earliest([state, ending]);
  const unmet = checks.flatMap(({ check, lead }) => {
    const finding = findings.find(
      ({ category, message }) =>
        category === "unmet-assertion" &&
        [quote(check), quote(check, 300)].some((cited) => message.includes(cited)),
    );
    return finding
      ? [{ ...lead, after: [...(lead.after ?? []), { step: null, note: finding.message }] }]
      : [];
  });
  const stateHeld = (parts.DB ?? parts.ENV_ASSERTION) === 1 && parts.ACTION !== 0;
  // A defect of the task's does not excuse a check that the agent missed as well.
  if (state && !stateHeld && !(state.kind === "task-defect" && unmet.length > 0)) return state;
  const disputed = stateHeld ? undefined : findings.find(({ category }) => category === "disputed-grade");
  return earliest(unmet) ?? (disputed && { kind: "wrong-grade", step: null, message: disputed.message });
}
