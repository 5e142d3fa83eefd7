import type { EpisodeOutcome, Grade } from "@tauloop/core";
import { type Observation, quote } from "@tauloop/domains";
import type { Store } from "@tauloop/store";
import type { Examined } from "./cache.ts";
import { episodeMessages } from "./conversation.ts";

export interface GradedRun {
  store: Store;
  run: string;
  grading: string;
}

/** The findings that follow from an episode's status and grade. They are made at each reading and never cached. */
export function outcomeObservations(
  source: GradedRun,
  outcome: EpisodeOutcome,
  examined?: Examined,
): Observation[] {
  const { store, run, grading } = source;
  const { status, parts, ending, error = "no cause was recorded" } = outcome;
  if (status === "pending") return [];
  const steps = ending?.steps ?? episodeMessages(store, run, outcome).length;
  const step = steps > 0 ? steps - 1 : null;
  if (status === "execution_error") {
    return [
      { category: "runtime-error", step, message: `The episode did not finish: ${quote(error, 300)}.` },
    ];
  }

  const found: Observation[] = [];
  if (status === "grading_error") {
    found.push({
      category: "grading-error",
      step,
      message: `The episode has no grade: ${quote(error, 300)}.`,
    });
  }
  if (parts.NL_ASSERTION === 0 || parts.COMMUNICATE === 0) {
    const unmet = unmetChecks(store.grades.get(run, grading, outcome));
    found.push(...unmet.map((message): Observation => ({ category: "unmet-assertion", step, message })));
  }
  if (!examined) return found;
  const state = parts.DB ?? parts.ENV_ASSERTION;
  if (state !== undefined && examined.stateMatches !== null && (state === 1) !== examined.stateMatches) {
    const [graded, replayed] = examined.stateMatches ? ["failed", "the expected"] : ["passed", "a different"];
    const message = `Possible grading error: the state check ${graded}, but replaying the tool calls gives ${replayed} end state. It may have been graded on other data or tools.`;
    found.push({ category: "disputed-grade", step, message });
  }
  if (status === "failed" && ![...examined.observations, ...found].some(accountsForFailure)) {
    found.push({
      category: "unexplained",
      step,
      message: "The episode failed, and no finding explains why.",
    });
  }
  return found;
}

/** A breach of policy costs no reward by itself, so it explains no failure. */
function accountsForFailure({ category, correction }: Observation): boolean {
  return (
    correction !== undefined ||
    ["missing-write", "unmet-assertion", "agent-fault", "cut-short", "replay-mismatch"].includes(category)
  );
}

function unmetChecks(grade: Grade | undefined): string[] {
  if (!grade) return [];
  const { communicate_checks: substrings } = JSON.parse(grade.rewardInfo ?? "{}") as {
    communicate_checks?: { info: string; met: boolean }[] | null;
  };
  const unmet = <Check extends { met: boolean }>(part: string, checks: Check[]): Check[] =>
    grade.parts[part] === 0 ? checks.filter(({ met }) => !met) : [];
  return [
    ...unmet("NL_ASSERTION", grade.verdicts).map(
      ({ assertion }) => `The judge ruled ${quote(assertion, 300)} not met.`,
    ),
    ...unmet("COMMUNICATE", substrings ?? []).map(
      ({ info }) => `None of the agent's messages contains ${quote(info)}.`,
    ),
  ];
}
