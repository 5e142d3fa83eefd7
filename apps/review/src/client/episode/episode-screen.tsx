import { episodePath, runPath, useQuery, withQuery } from "../shared/addresses.ts";
import { useEpisode, useRun } from "../shared/data.ts";
import { Screen, Waiting } from "../shared/screen.tsx";
import { EpisodeTitle } from "./episode-title.tsx";
import { QueueBar, useQueue } from "./queue.tsx";
import { Workbench } from "./workbench.tsx";

export function EpisodeScreen({ run: id, taskId, trial }: Record<"run" | "taskId" | "trial", string>) {
  const [query] = useQuery();
  const address = { run: id, taskId, trial: Number(trial) };
  const episode = useEpisode(episodePath(address), query.grading);
  const run = useRun(id, query.grading);
  const queue = useQueue(run.data, address);
  const refresh = (): void => {
    episode.reload();
    run.reload();
  };
  return (
    <Screen
      title={`Task ${taskId}, trial ${trial}`}
      trail={[[id, withQuery(runPath(id), query)]]}
      tools={queue && <QueueBar queue={queue} />}
    >
      {episode.data && <EpisodeTitle episode={episode.data} run={run.data} />}
      <Waiting on={episode} />
      {episode.data && (
        <Workbench key={episodePath(address)} episode={episode.data} next={queue?.next} onSaved={refresh} />
      )}
    </Screen>
  );
}
