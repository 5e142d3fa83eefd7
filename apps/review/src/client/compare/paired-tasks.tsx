import { useState } from "preact/hooks";
import type { EpisodeRow } from "../../server/run-page.ts";
import { Cell, trialsOf } from "../run/grid.tsx";
import { episodeName, episodePath, withQuery } from "../shared/addresses.ts";
import type { RunData } from "../shared/data.ts";
import { Panel } from "../shared/screen.tsx";

/** `NaN` where no trial is graded. */
function passRate(trials: EpisodeRow[]): number {
  const having = (wanted: string): number => trials.filter(({ status }) => status === wanted).length;
  return having("passed") / (having("passed") + having("failed"));
}

export function PairedTasks({ baseline, candidate }: Record<"baseline" | "candidate", RunData>) {
  const [all, setAll] = useState(false);
  const shared = baseline.tasks.flatMap(({ id }, index) => {
    const other = candidate.tasks.findIndex((task) => task.id === id);
    if (other < 0) return [];
    const [before, after] = [trialsOf(baseline, index), trialsOf(candidate, other)];
    return [{ id, before, after, gain: passRate(after) - passRate(before) || 0 }];
  });
  const changed = shared.filter(({ gain }) => gain !== 0).sort((x, y) => x.gain - y.gain);
  const cells = (run: RunData, trials: EpisodeRow[]) => (
    <span class="cells">
      {trials.map((episode) => (
        <Cell key={episode.trial} episode={episode} href={episodePath({ run: run.id, ...episode })} />
      ))}
    </span>
  );
  // The pair that shows the change: a pass on the better side, and a failure on the other.
  const telling = (run: RunData, trials: EpisodeRow[], better: boolean): string | undefined => {
    const episode = trials.find(({ status }) => status === (better ? "passed" : "failed")) ?? trials[0];
    return episode && episodeName({ run: run.id, ...episode });
  };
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
            <th>{baseline.id}</th>
            <th>{candidate.id}</th>
            <th>Change</th>
            <th>Episodes</th>
          </tr>
        </thead>
        <tbody>
          {(all ? shared : changed).map(({ id, before, after, gain }) => (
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
                    a: telling(baseline, before, gain < 0),
                    b: telling(candidate, after, gain > 0),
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
