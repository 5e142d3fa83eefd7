import { gradedOfPlanned, minuteOf, type RunSummary } from "@tauloop/analysis";
import { count, ungraded } from "@tauloop/core";
import { dollars, percent, span } from "@tauloop/render";
import { useState } from "preact/hooks";
import { runPath, useQuery, withQuery } from "../shared/addresses.ts";
import { LIVE_MS, type Loaded, useData } from "../shared/data.ts";
import { describeAgent, Labels, Progress } from "../shared/marks.tsx";
import { Screen, Waiting } from "../shared/screen.tsx";

interface RunList {
  workspace: string;
  runs: RunSummary[];
}

export function useRuns(all?: string): Loaded<RunList> {
  return useData<RunList>(withQuery("/runs", { all }), ({ runs }) =>
    runs.some(({ state }) => state === "running") ? LIVE_MS : 3 * LIVE_MS,
  );
}

export function RunsScreen() {
  const [{ all }, setQuery] = useQuery();
  const list = useRuns(all);
  const [picked, setPicked] = useState<string[]>([]);
  const [a, b] = picked;
  const pick = (id: string) =>
    setPicked(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id].slice(-2));
  return (
    <Screen title="Runs">
      <header class="title">
        <h1>Runs</h1>
        <span class="muted">{list.data?.workspace}</span>
        <div class="actions">
          <label class="check">
            <input
              type="checkbox"
              checked={Boolean(all)}
              onChange={() => setQuery({ all: all ? "" : "1" })}
            />
            Include searches' evaluations
          </label>
          <a class={b ? "button primary" : "button"} href={withQuery("/compare", { a, b })}>
            {b ? `Compare ${b} with ${a}` : "Compare two runs"}
          </a>
        </div>
      </header>
      <Waiting on={list} />
      {list.data?.runs.length === 0 ? (
        <div class="panel empty">
          <p>No runs yet. This one is free and offline, and shows here as it goes:</p>
          <p>
            <code>tauloop run configs/demo.yaml</code>
          </p>
        </div>
      ) : (
        list.data && (
          <div class="scroll">
            <table class="runs">
              <thead>
                <tr>
                  <th>
                    <span class="unseen">Compare</span>
                  </th>
                  <th>Run</th>
                  <th>Agent</th>
                  <th>Graded</th>
                  <th>pass^1</th>
                  <th class="number">Cost</th>
                </tr>
              </thead>
              <tbody>
                {list.data.runs.toReversed().map((run) => (
                  <RunRow
                    key={run.id}
                    run={run}
                    picked={picked.includes(run.id)}
                    onPick={() => pick(run.id)}
                  />
                ))}
              </tbody>
            </table>
          </div>
        )
      )}
    </Screen>
  );
}

function RunRow({ run, picked, onPick }: { run: RunSummary; picked: boolean; onPick(): void }) {
  const { id, provenance, coverage, score, state, gradings } = run;
  return (
    <tr>
      <td>
        <input type="checkbox" aria-label={`Compare ${id}`} checked={picked} onChange={onPick} />
      </td>
      <td>
        <a class="name" href={runPath(id)}>
          {id}
        </a>
        <small>{minuteOf(run.createdAt)}</small>
      </td>
      <td>
        {describeAgent(provenance)}
        <small>
          {count(provenance.tasks.count, "task")} × {count(provenance.trials, "trial")}
          {gradings > 1 && `, first of ${gradings} gradings`}
        </small>
      </td>
      <td>
        <Progress of={coverage} />
        <small>
          {gradedOfPlanned(coverage)}{" "}
          {state !== "complete" && <span class={state === "running" ? "live" : "tag caution"}>{state}</span>}
        </small>
      </td>
      <td>
        <b class="name">{score ? percent(score.estimate) : "no score"}</b> <Labels of={provenance} />
        <small>
          {score?.interval && `95% interval ${span(score.interval)}`}
          {score?.interval && ungraded(coverage) > 0 && `; bounds ${span(score.bounds)}`}
        </small>
      </td>
      <td class="number">{dollars(run.costUsd)}</td>
    </tr>
  );
}
