import { keyOf, type Range, type Run } from "@tauloop/core";
import { blameIn, currentAnnotations, listSuggestions, readDiagnosis } from "@tauloop/diagnosis";
import type { Store } from "@tauloop/store";
import { clusteredShare } from "../stats/pass-hat-k.ts";
import { customerLookup, type ScoredTask } from "../tally.ts";

/** How often a source says what people say. Where several have annotated an episode, it counts by their share. */
export interface Match {
  episodes: number;
  rate: number | null;
  /** 95%, clustered by customer. */
  interval: Range | null;
}

export interface CauseAgreement {
  /** `traced`, or an analyst as `provider/model`. */
  source: string;
  step: Match;
  party: Match;
}

type Said = Parameters<typeof blameIn>[0];

/** The traced causes, and each analyst's newest suggestions, against people's. Empty if no person has explained a failure. */
export function causeAgreement(
  store: Store,
  run: Run,
  tasks: readonly ScoredTask[],
  grading: string,
): CauseAgreement[] {
  const notes = currentAnnotations(store, run.id).filter((note) =>
    Object.values(blameIn(note)).some((part) => part !== undefined),
  );
  if (notes.length === 0) return [];
  const annotated = new Set(notes.map(keyOf));
  const failures = readDiagnosis(store, run, { grading }).episodes.filter(
    (one) => one.status === "failed" && annotated.has(keyOf(one)),
  );
  if (failures.length === 0) return [];

  const sources = new Map<string, Map<string, Said>>([
    ["traced", new Map(failures.flatMap((one) => (one.traced ? [[keyOf(one), { cause: one.traced }]] : [])))],
  ]);
  for (const one of listSuggestions(store, run.id)) {
    sources.set(one.model, (sources.get(one.model) ?? new Map()).set(keyOf(one), one));
  }
  const customerOf = customerLookup(tasks);
  const match = (said: Map<string, Said>, part: "step" | "party"): Match => {
    const shares = failures.flatMap((episode) => {
      const own = said.get(keyOf(episode));
      const theirs = notes
        .filter((note) => keyOf(note) === keyOf(episode))
        .flatMap((note) => blameIn(note)[part] ?? []);
      if (!own || theirs.length === 0) return [];
      const same = theirs.filter((value) => value === blameIn(own)[part]).length;
      return { customer: customerOf(episode), share: same / theirs.length };
    });
    return { episodes: shares.length, ...clusteredShare(shares, ({ share }) => share) };
  };
  return [...sources].map(([source, said]) => ({
    source,
    step: match(said, "step"),
    party: match(said, "party"),
  }));
}
