import { type EpisodeKey, episodeKeySchema, groupBy } from "@tauloop/core";
import { PARTY_NAMES, type Party } from "@tauloop/domains";
import type { Store } from "@tauloop/store";
import { z } from "zod";
import { blameIn } from "../annotations/assigned-cause.ts";
import { episodeId } from "../conversation.ts";

/** A model's guess at why an episode failed. It is generated text: never a finding, and counted apart. */
const suggestionSchema = episodeKeySchema.extend({
  format: z.literal(1),
  source: z.literal("model"),
  /** The analyst, as `provider/model`. */
  model: z.string(),
  createdAt: z.string(),
  /** An entry of the taxonomy. */
  category: z.string(),
  hypothesis: z.string(),
  /** Each was checked to exist. */
  steps: z.array(z.number()),
  /** Where the analyst puts the cause, if it said. */
  cause: z.object({ step: z.number().nullable(), party: z.enum(PARTY_NAMES) }).optional(),
  reasoning: z.string().optional(),
  /** The change that it proposes. */
  fix: z.string().optional(),
  taxonomyVersion: z.string(),
});
export type Suggestion = z.output<typeof suggestionSchema>;

export const suggestionEntries = (store: Store) => store.entries("suggestion", suggestionSchema, 1);

/** The suggestions for a run, or for one of its episodes, oldest first. */
export function listSuggestions(store: Store, run: string, episode?: EpisodeKey): Suggestion[] {
  return suggestionEntries(store)
    .list(run)
    .filter(({ taskId, trial }) => !episode || (taskId === episode.taskId && trial === episode.trial));
}

/** One analyst's newest suggestion for each episode, grouped. The commonest group comes first. */
export interface SuggestionCounts {
  model: string;
  episodes: number;
  categories: { category: string; episodes: number }[];
  /** The episodes to which it gave the same party and category, each with its hypothesis and fix. */
  patterns: {
    party: Party;
    category: string;
    episodes: Pick<Suggestion, "taskId" | "trial" | "hypothesis" | "fix">[];
  }[];
}

export function countSuggestions(suggestions: Suggestion[]): SuggestionCounts[] {
  return [...groupBy(suggestions, ({ model }) => model)].map(([model, own]) => {
    const newest = [...new Map(own.map((one) => [episodeId(one), one])).values()];
    const groupedBy = (keyOf: (one: Suggestion) => string) =>
      [...groupBy(newest, keyOf).values()].sort((a, b) => b.length - a.length);
    const partyOf = (one: Suggestion): Party => blameIn(one).party ?? "uncertain";
    return {
      model,
      episodes: newest.length,
      categories: groupedBy(({ category }) => category).map((all) => ({
        category: all[0].category,
        episodes: all.length,
      })),
      patterns: groupedBy((one) => `${partyOf(one)} ${one.category}`).map((all) => ({
        party: partyOf(all[0]),
        category: all[0].category,
        episodes: all.map(({ taskId, trial, hypothesis, fix }) => ({ taskId, trial, hypothesis, fix })),
      })),
    };
  });
}
