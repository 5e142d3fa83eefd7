import { count } from "@tauloop/core";
import { useLocation } from "preact-iso/router";
import { episodePath, useQuery, withQuery } from "../shared/addresses.ts";
import { useRun } from "../shared/data.ts";
import { useKeys } from "../shared/keys.ts";
import { Progress } from "../shared/marks.tsx";
import { Diagnosing, Panel, Rendered, Screen, Waiting } from "../shared/screen.tsx";
import { ChosenChart, FindingsChart } from "./category-charts.tsx";
import { EpisodeList } from "./episode-list.tsx";
import { Filters } from "./filters.tsx";
import { Grid, GridLegend } from "./grid.tsx";
import { RunTitle } from "./run-title.tsx";
import { useSelection } from "./selection.ts";

export function RunScreen({ run: id }: { run: string }) {
  const [query, setQuery] = useQuery();
  const { route } = useLocation();
  const loaded = useRun(id, query.grading);
  const run = loaded.data;
  const selection = useSelection(run, query);
  const { queue, filtered } = selection;
  const first = queue.find(({ authors }) => authors.length === 0) ?? queue[0];
  const start = first && withQuery(episodePath({ run: id, ...first }), query);
  useKeys({ n: () => start && route(start) });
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
          <Filters run={run} filtered={filtered} />
          <div class="overview">
            <Panel title="Tasks by trial" note={<GridLegend run={run} />}>
              <Grid run={run} selection={selection} />
            </Panel>
            <div class="stack">
              <Panel title="Findings" note="episodes, by kind">
                <FindingsChart
                  run={run}
                  value={query.finding}
                  onChoose={(finding) => setQuery({ finding })}
                />
                <Diagnosing of={run} />
              </Panel>
              {run.chosen.length > 0 && (
                <Panel title="Annotations" note="episodes, by the category that people chose">
                  <ChosenChart
                    run={run}
                    value={query.category}
                    onChoose={(category) => setQuery({ category })}
                  />
                </Panel>
              )}
            </div>
            <EpisodeList run={id} selection={selection} />
          </div>
        </>
      )}
    </Screen>
  );
}
