import type { EpisodeRow, RunPage } from "@tauloop/api/review";
import { Cell, trialsOf } from "../run/grid.tsx";
import { episodeName, episodePath, gradingOf, runName, withQuery } from "../shared/addresses.ts";
import { Panel } from "../shared/screen.tsx";
import { usePageState } from "../shared/stored.ts";
import { changeOf } from "./task-change.ts";

export function PairedTasks({ baseline, candidate }: Record<"baseline" | "candidate", RunPage>) {
  const [all, setAll] = usePageState("all-tasks", false);
  const stoppedEarly = [baseline, candidate].some((run) => run.provenance.labels.includes("stopped-early"));
  const shared = baseline.tasks.flatMap(({ id }, index) => {
    const other = candidate.tasks.findIndex((task) => task.id === id);
    if (other < 0) return [];
    const [before, after] = [trialsOf(baseline, index), trialsOf(candidate, other)];
    return [{ id, before, after, ...changeOf(before, after, stoppedEarly) }];
  });
  const changed = shared.filter(({ gain }) => gain !== 0).sort((x, y) => x.gain - y.gain);
  const cells = (run: RunPage, trials: EpisodeRow[]) => (
    <span class="cells">
      {trials.map((episode) => (
        <Cell
          key={episode.trial}
          episode={episode}
          href={withQuery(episodePath({ run: run.id, ...episode }), { grading: gradingOf(run) })}
        />
      ))}
    </span>
  );
  const nameOf = (run: RunPage, episode?: EpisodeRow): string | undefined =>
    episode && episodeName({ run: run.id, ...episode }, gradingOf(run));
  return (
    <Panel
      title="Task by task"
      note={
        changed.length < shared.length && (
          <button type="button" class="quiet" onClick={() => setAll(!all)}>
            {all
              ? "Show only changed tasks"
              : `Unfold ${shared.length - changed.length} unchanged or ungraded`}
          </button>
        )
      }
    >
      {!all && changed.length === 0 && <p class="muted">No task's pass rate changed.</p>}
      <table class="paired" hidden={!all && changed.length === 0}>
        <thead>
          <tr>
            <th>Task</th>
            <th>{runName(baseline.id, gradingOf(baseline))}</th>
            <th>{runName(candidate.id, gradingOf(candidate))}</th>
            <th>Change</th>
            <th>Episodes</th>
          </tr>
        </thead>
        <tbody>
          {(all ? shared : changed).map(({ id, before, after, gain, example }) => (
            <tr key={id}>
              <td>{id}</td>
              <td>{cells(baseline, before)}</td>
              <td>{cells(candidate, after)}</td>
              <td>
                {gain !== 0 && (
                  <span class={gain > 0 ? "expected" : "actual"}>{gain > 0 ? "better" : "worse"}</span>
                )}
              </td>
              <td>
                <a
                  href={withQuery("/compare/episodes", {
                    a: nameOf(baseline, example[0]),
                    b: nameOf(candidate, example[1]),
                  })}
                >
                  side by side
                </a>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
