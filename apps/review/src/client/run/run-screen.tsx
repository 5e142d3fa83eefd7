import { count } from "@tauloop/core";
import { useLocation } from "preact-iso/router";
import { ForkPanel } from "../jobs/fork-panel.tsx";
import { episodePath, useQuery, withQuery } from "../shared/addresses.ts";
import { useKeys } from "../shared/keys.tsx";
import { Progress } from "../shared/labels.tsx";
import { NoPage } from "../shared/no-page.tsx";
import { Panel, Rendered, Screen, Waiting } from "../shared/screen.tsx";
import { CategoryCharts } from "./category-charts.tsx";
import { EpisodeList } from "./episode-list.tsx";
import { Filters } from "./filters.tsx";
import { Grid, GridLegend } from "./grid.tsx";
import { RunTitle } from "./run-title.tsx";
import { select, useRun } from "./selection.ts";

export function RunScreen({ run: id }: { run: string }) {
  const [query] = useQuery();
  const { route } = useLocation();
  const loaded = useRun(id, query);
  const run = loaded.data;
  const selection = select(run, query);
  const { queue, filtered } = selection;
  const first = queue.find(({ authors }) => authors.length === 0) ?? queue[0];
  const start = first && !loaded.previous && withQuery(episodePath({ run: id, ...first }), query);
  useKeys({ n: () => (start ? route(start) : run ? "The queue is empty." : "The run has not loaded.") });
  if (loaded.refused && !run) return <NoPage reason={loaded.error} />;
  return (
    <Screen title={id} trail={[]}>
      <RunTitle id={id} run={run}>
        {start && (
          <a class="button primary" href={start}>
            Review {count(queue.length, filtered ? "episode" : "failure")} <kbd>n</kbd>
          </a>
        )}
      </RunTitle>
      <Waiting on={loaded} />
      {run && (
        <>
          <Rendered kind="headline" html={run.headline} />
          {run.running && <Progress of={run.coverage} />}
          {run.fork && <ForkPanel id={id} fork={run.fork} />}
          <Filters run={run} filtered={filtered} />
          <div class="overview">
            <Panel title="Tasks by trial" note={<GridLegend run={run} />}>
              <Grid run={run} selection={selection} />
            </Panel>
            <CategoryCharts run={run} />
            <EpisodeList run={run} selection={selection} searching={loaded.previous} />
          </div>
        </>
      )}
    </Screen>
  );
}
