import { keyOf } from "../../episode-key.ts";
import type { EpisodeRow } from "../../server/run-page.ts";
import type { Hit } from "../../server/search.ts";
import { type Query, runPath, withQuery } from "../shared/addresses.ts";
import { type Loaded, type RunData, useData } from "../shared/data.ts";

/** Each filter by its key in the address. */
const FILTERS: Record<string, (episode: EpisodeRow, value: string) => boolean> = {
  status: ({ status }, value) => status === value,
  task: ({ taskId }, value) => taskId === value,
  finding: ({ categories }, value) => categories.includes(value),
  category: ({ chosen }, value) => chosen.includes(value),
  annotated: ({ authors }, value) => authors.length > 0 === (value === "yes"),
};

export const NO_FILTERS: Query = Object.fromEntries([...Object.keys(FILTERS), "q"].map((key) => [key, ""]));

export interface Selection {
  filtered: boolean;
  /** The episodes that pass the filters; with none set, the failures. It is empty until a search has answered. */
  queue: EpisodeRow[];
  search?: Loaded<Record<string, Hit>>;
}

export function useSelection(run: RunData | undefined, query: Query): Selection {
  const { grading } = query;
  const q = query.q?.trim();
  const search = useData<Record<string, Hit>>(
    run && q ? withQuery(`${runPath(run.id)}/search`, { q, grading }) : undefined,
  );
  const tests = Object.entries(FILTERS).flatMap(([key, test]) => {
    const value = query[key];
    return value ? [(episode: EpisodeRow) => test(episode, value)] : [];
  });
  if (q) tests.push((episode) => search.data?.[keyOf(episode)] !== undefined);
  const filtered = tests.length > 0;
  const queue = (run?.episodes ?? []).filter((episode) =>
    filtered ? tests.every((test) => test(episode)) : episode.status === "failed",
  );
  return { filtered, queue, search: q ? search : undefined };
}
