import type { EpisodeRow, RunPage } from "@tauloop/api/review";
import { Cell, trialsOf } from "../run/grid.tsx";
import { episodeName, episodePath, gradingOf, runName, withQuery } from "../shared/addresses.ts";
import { Panel } from "../shared/screen.tsx";
import { usePageState } from "../shared/stored.ts";

/** `NaN` where no trial is graded. */
function passRate(trials: EpisodeRow[]): number {
  const having = (wanted: string): number => trials.filter(({ status }) => status === wanted).length;
  return having("passed") / (having("passed") + having("failed"));
}

const statusOf = (better: boolean) => (better ? "passed" : "failed");

export function PairedTasks({ baseline, candidate }: Record<"baseline" | "candidate", RunPage>) {
  const [all, setAll] = usePageState("all-tasks", false);
  const stoppedEarly = [baseline, candidate].some((run) => run.provenance.labels.includes("stopped-early"));
  const shared = baseline.tasks.flatMap(({ id }, index) => {
    const other = candidate.tasks.findIndex((task) => task.id === id);
    if (other < 0) return [];
    const [before, after] = [trialsOf(baseline, index), trialsOf(candidate, other)];
    // As in the test, a run that stopped early is set against the same trials of the other.
    const common = stoppedEarly ? Math.min(before.length, after.length) : undefined;
    const gain = passRate(after.slice(0, common)) - passRate(before.slice(0, common)) || 0;
    // Runs that share replies part where one acts differently, which only the same trial of both shows.
    const trial = before.findIndex(
      ({ status }, place) => status === statusOf(gain < 0) && after[place]?.status === statusOf(gain > 0),
    );
    return [{ id, before, after, gain, trial }];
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
  // The pair that shows the change: a pass on the better side, and a failure on the other.
  const exampleOf = (run: RunPage, trials: EpisodeRow[], trial: number, better: boolean) => {
    const episode = trials[trial] ?? trials.find(({ status }) => status === statusOf(better)) ?? trials[0];
    return episode && episodeName({ run: run.id, ...episode }, gradingOf(run));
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
            <th>{runName(baseline.id, gradingOf(baseline))}</th>
            <th>{runName(candidate.id, gradingOf(candidate))}</th>
            <th>Change</th>
            <th>Episodes</th>
          </tr>
        </thead>
        <tbody>
          {(all ? shared : changed).map(({ id, before, after, gain, trial }) => (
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
                    a: exampleOf(baseline, before, trial, gain < 0),
                    b: exampleOf(candidate, after, trial, gain > 0),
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
