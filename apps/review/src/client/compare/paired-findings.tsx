import type { RunPage } from "@tauloop/api/review";
import { amount, percent } from "@tauloop/render";
import { gradingOf, runName, runPath, withQuery } from "../shared/addresses.ts";
import { Labels, Meter } from "../shared/labels.tsx";
import { Diagnosing, Panel } from "../shared/screen.tsx";

/** Each kind of finding as a share of each run's own episodes, since the runs may differ in size. */
export function PairedFindings({ runs }: { runs: RunPage[] }) {
  const kinds = [...new Set(runs.flatMap(({ categories }) => categories.map(({ category }) => category)))];
  return (
    <Panel title="Findings" note="the share of each run's finished conversations, over all its tasks">
      {kinds.length === 0 && <p class="muted">None.</p>}
      <table class="paired shares" hidden={kinds.length === 0}>
        <thead>
          <tr>
            <th>Kind</th>
            {runs.map((run, side) => (
              <th key={side}>
                {runName(run.id, gradingOf(run))} <Labels of={run.provenance} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {kinds.map((finding) => (
            <tr key={finding}>
              <td>{finding}</td>
              {runs.map((run, side) => (
                <Share key={side} run={run} finding={finding} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {runs.map((run, side) => (
        <Diagnosing key={side} of={run} />
      ))}
    </Panel>
  );
}

function Share({ run, finding }: { run: RunPage; finding: string }) {
  const { episodes = 0 } = run.categories.find(({ category }) => category === finding) ?? {};
  // An episode that ended in an error has this finding alone, and is not among those played.
  const total = run.played + (finding === "runtime-error" ? episodes : 0);
  const share = total > 0 ? episodes / total : null;
  return (
    <td>
      <a href={withQuery(runPath(run.id), { finding, grading: gradingOf(run) })}>
        {amount(episodes)} of {amount(total)}
      </a>{" "}
      <span class="note">{percent(share)}</span>
      <Meter parts={{ chosen: episodes }} full={total} />
    </td>
  );
}
