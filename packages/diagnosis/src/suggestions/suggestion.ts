import type { EpisodeKey } from "@tauloop/core";
import type { Store } from "@tauloop/store";

/** A model's guess at why an episode failed. It is generated text: never a finding, and in no count. */
export interface Suggestion extends EpisodeKey {
  format: 1;
  source: "model";
  /** The analyst, as `provider/model`. */
  model: string;
  createdAt: string;
  /** An entry of the taxonomy. */
  category: string;
  hypothesis: string;
  /** Each was checked to exist. */
  steps: number[];
  taxonomyVersion: string;
}

export const suggestionEntries = (store: Store) => store.entries<Suggestion>("suggestion");

/** The suggestions for a run, or for one of its episodes, oldest first. */
export function listSuggestions(store: Store, run: string, episode?: EpisodeKey): Suggestion[] {
  return suggestionEntries(store)
    .list(run)
    .filter(({ taskId, trial }) => !episode || (taskId === episode.taskId && trial === episode.trial));
}
