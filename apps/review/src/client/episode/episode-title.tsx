import type { EpisodePage, RunPage, Trials } from "@tauloop/api/review";
import { count } from "@tauloop/core";
import { partName, STATUS_NAMES } from "@tauloop/render";
import { useLocation } from "preact-iso/router";
import { Cell } from "../run/grid.tsx";
import { activeFilters } from "../run/selection.ts";
import { episodeName, episodePath, gradingOf, useQuery, withQuery } from "../shared/addresses.ts";
import { Choice } from "../shared/choice.tsx";
import { useData } from "../shared/data.ts";
import { Labels, Roles, Status } from "../shared/labels.tsx";

export function EpisodeTitle({ episode, run }: { episode: EpisodePage; run?: RunPage }) {
  const [query] = useQuery();
  const { route } = useLocation();
  const { taskId, trial, provenance, ending, task } = episode;
  const a = episodeName(episode, gradingOf(episode));
  const others = useAttempts(episode).filter(([name]) => name !== episodeName(episode));
  const filters = activeFilters(query).map(([key, value]) => `${key}: ${value}`);
  const trials = run?.episodes.filter((other) => other.taskId === taskId) ?? [];
  return (
    <>
      <header class="title">
        <h1 class={taskId.length > 40 ? "long" : undefined}>
          Task {taskId}, trial {trial}
        </h1>
        <Result of={episode} />
        <div class="actions">
          {trials.length > 1 && (
            <span class="cells trials">
              <span class="note">Trials</span>
              {trials.map((other) => (
                <Cell
                  key={other.trial}
                  episode={other}
                  current={other.trial === trial}
                  href={withQuery(episodePath({ run: episode.run, ...other }), query)}
                />
              ))}
            </span>
          )}
          {others.length > 0 && (
            <Choice
              label="Compare with another episode"
              value=""
              options={[["", "Compare with…"], ...others]}
              onChoose={(b) => route(withQuery("/compare/episodes", { a, b }))}
            />
          )}
        </div>
      </header>
      <Roles
        of={provenance}
        more={{
          Grading: gradingOf(episode),
          [episode.cluster]: task.customer,
          Ended: ending && `${ending.reason}, after ${count(ending.steps, "step")}`,
          Filters: filters.join("; "),
        }}
      />
    </>
  );
}

export function Result({ of: { status, reward, parts, provenance } }: { of: EpisodePage }) {
  const breakdown = Object.entries(parts)
    .map(([part, value]) => `${partName(part)} ${value}`)
    .join(", ");
  return (
    <>
      <Status of={status} />
      {reward !== null && (
        <span class="note">
          reward {reward}
          {breakdown && ` (${breakdown})`}
        </span>
      )}
      <Labels of={provenance} />
    </>
  );
}

/** Every conversation on a task, in any run, as a menu's options. */
export function useAttempts({ taskId, provenance: { domain } }: EpisodePage): [string, string][] {
  const { data = [] } = useData<Trials[]>(withQuery(`/tasks/${encodeURIComponent(taskId)}`, { domain }));
  return data.flatMap(({ run, trials }) =>
    trials.map(({ trial, status }): [string, string] => [
      episodeName({ run, taskId, trial }),
      `${run}, trial ${trial}: ${STATUS_NAMES[status]}`,
    ]),
  );
}
