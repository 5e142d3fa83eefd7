import type { Database } from "@tauloop/domains";
import type { Store } from "@tauloop/store";
import type { Tau2 } from "@tauloop/tau2";
import { cacheDiagnosis, examinedEpisodes } from "./cache.ts";
import { episodeId } from "./conversation.ts";
import { examine } from "./examine.ts";
import { ToolSchemas } from "./tool-schemas.ts";

/** Episodes held in memory at once. They come task by task, so a batch shares its reference replays. */
const BATCH = 250;

/** Diagnoses every checkpoint that is not yet cached, passed or failed, and returns how many. It calls no model. */
export async function diagnoseRun(
  { store, tau2, database }: { store: Store; tau2: Tau2; database: Database },
  runId: string,
): Promise<number> {
  const run = store.runs.get(runId);
  const cached = examinedEpisodes(store, runId);
  const due = store.outcomes(run).filter((episode) => episode.ending && !cached.has(episodeId(episode)));
  if (due.length === 0) return 0;

  const tasks = new Map(store.runs.tasks(runId).map((task) => [task.id, task]));
  const schemas = new ToolSchemas(run.setting.tools ?? (await tau2.describe()).tools);
  for (let start = 0; start < due.length; start += BATCH) {
    const subjects = due.slice(start, start + BATCH).flatMap((episode) => {
      const [task, checkpoint] = [tasks.get(episode.taskId), store.episodes.checkpoint(runId, episode)];
      return task && checkpoint ? [{ episode, task, checkpoint }] : [];
    });
    const examined = await examine({ tau2, database, schemas }, subjects);
    store.transaction(() => {
      for (const result of examined) cacheDiagnosis(store, runId, result.episode, result);
    });
  }
  return due.length;
}
