import { errorMessage } from "@tauloop/core";
import { useLayoutEffect, useState } from "preact/hooks";
import type { DiagnosisProgress } from "../../server/diagnoser.ts";
import type { EpisodePage } from "../../server/episode-page.ts";
import type { RunPage } from "../../server/run-page.ts";
import { runPath, withQuery } from "./addresses.ts";

export type RunData = RunPage & DiagnosisProgress;
export type EpisodeData = EpisodePage & DiagnosisProgress;

/** How long to wait before asking again: while something is under way, and otherwise. */
export const LIVE_MS = 1000;
export const IDLE_MS = 10_000;

/** Throws the server's own words. */
export async function request<Data>(path: string, init?: RequestInit): Promise<Data> {
  const response = await fetch(`/api${path}`, init).catch(() => {
    throw new Error("The server does not answer. Is `tauloop ui` still running?");
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

export interface Loaded<Data> {
  data?: Data;
  error?: string;
  reload(): void;
}

/** The data at `path`, asked for again after `wait`. Data from another path is never returned. */
export function useData<Data>(
  path: string | undefined,
  wait?: (data: Data) => number | undefined,
): Loaded<Data> {
  const [state, setState] = useState<{ path?: string; data?: Data; error?: string }>({});
  const [round, setRound] = useState(0);
  useLayoutEffect(() => {
    if (path === undefined) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const again = (ms: number | undefined): void => {
      if (ms !== undefined)
        setTimeout(() => (document.hidden && !signal.aborted ? again(LIVE_MS) : load()), ms);
    };
    const load = async (): Promise<void> => {
      try {
        const data = await request<Data>(path, { signal });
        setState({ path, data });
        again(wait?.(data));
      } catch (error) {
        if (signal.aborted) return;
        setState((old) => ({ ...(old.path === path && old), path, error: errorMessage(error) }));
        again(wait && IDLE_MS);
      }
    };
    void load();
    return () => leaving.abort();
  }, [path, round]);
  return { ...(state.path === path && state), reload: () => setRound((count) => count + 1) };
}

/** The last that was heard of each run, so that moving between a run and its episodes waits for nothing. */
const knownRuns = new Map<string | undefined, RunData>();

export function useRun(run: string | undefined, grading?: string): Loaded<RunData> {
  const path = run && withQuery(runPath(run), { grading });
  const loaded = useData<RunData>(path, ({ running, diagnosing }) =>
    running || diagnosing ? LIVE_MS : IDLE_MS,
  );
  if (loaded.data) knownRuns.set(path, loaded.data);
  return { ...loaded, data: knownRuns.get(path) };
}

export function useEpisode(path: string | undefined, grading?: string): Loaded<EpisodeData> {
  return useData<EpisodeData>(path && withQuery(path, { grading }), ({ running, status, diagnosing }) =>
    diagnosing || (running && status === "pending") ? LIVE_MS : undefined,
  );
}
