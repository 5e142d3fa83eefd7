import type { EpisodeKey, EpisodeOutcome, Verdict } from "@tauloop/core";
import type { Store } from "@tauloop/store";
import { readEvidence } from "../evidence.ts";
import type { JudgeIdentity } from "../identity.ts";

/** One side of an agreement: who ruled on the assertions, and how the episodes stand on those rulings. */
export interface Rater {
  name: string;
  /** `null` for people. */
  judge: JudgeIdentity | null;
  outcomes: EpisodeOutcome[];
  verdicts(episode: EpisodeKey): Verdict[];
}

export function gradingRater(store: Store, run: string, grading: string): Rater {
  const { identity, outcomes } = readEvidence(store, run, grading);
  return {
    name: grading,
    judge: identity.judge,
    outcomes,
    verdicts: (episode) => store.grades.get(run, grading, episode)?.verdicts ?? [],
  };
}
