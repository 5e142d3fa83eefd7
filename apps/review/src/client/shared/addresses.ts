import type { EpisodeKey } from "@tauloop/core";
import { useLocation } from "preact-iso/router";

export type Query = Record<string, string | undefined>;
export type EpisodeAddress = EpisodeKey & { run: string };

/** Empty values are left out. */
export function withQuery(path: string, query: Query = {}): string {
  const search = new URLSearchParams(
    Object.entries(query).flatMap(([key, value]) => (value ? [[key, value]] : [])),
  );
  return search.size > 0 ? `${path}?${search}` : path;
}

/** A page's data is at `/api` followed by its own path. */
export const runPath = (run: string): string => `/runs/${encodeURIComponent(run)}`;

export const episodePath = ({ run, taskId, trial }: EpisodeAddress): string =>
  `${runPath(run)}/${encodeURIComponent(taskId)}/${trial}`;

/** An episode as one value of a query: `RUN/TASK/TRIAL`. */
export const episodeName = (episode: EpisodeAddress): string => episodePath(episode).replace("/runs/", "");

/** The page's query, and a way to change part of it in place. */
export function useQuery(): [Query, (changes: Query) => void] {
  const { path, query, route } = useLocation();
  const change = (changes: Query): void =>
    route(withQuery(path, { ...Object.fromEntries(new URLSearchParams(location.search)), ...changes }), true);
  return [query, change];
}
