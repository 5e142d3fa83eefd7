import { useLocation } from "preact-iso/router";
import { FindingsChart } from "../run/category-charts.tsx";
import { useRuns } from "../runs/runs-screen.tsx";
import { runPath, useQuery, withQuery } from "../shared/addresses.ts";
import { Choice } from "../shared/choice.tsx";
import { type RunData, useData, useRun } from "../shared/data.ts";
import { Labels } from "../shared/marks.tsx";
import { Diagnosing, Panel, Rendered, Screen, Waiting } from "../shared/screen.tsx";
import { PairedTasks } from "./paired-tasks.tsx";

export function RunsCompared() {
  const [{ a, b }, setQuery] = useQuery();
  const ids = useRuns().data?.runs.map(({ id }): [string, string] => [id, id]) ?? [];
  const comparison = useData<string>(a && b ? withQuery("/compare", { a, b }) : undefined);
  const [baseline, candidate] = [useRun(a).data, useRun(b).data];
  return (
    <Screen title="Compare" trail={[]}>
      <header class="title">
        <h1>{a && b ? `${b} against ${a}` : "Compare two runs"}</h1>
        <div class="actions">
          <Choice
            label="Baseline"
            value={a}
            options={[["", "Baseline…"], ...ids]}
            onChoose={(id) => setQuery({ a: id })}
          />
          <button type="button" class="quiet" onClick={() => setQuery({ a: b, b: a })}>
            Swap
          </button>
          <Choice
            label="Candidate"
            value={b}
            options={[["", "Candidate…"], ...ids]}
            onChoose={(id) => setQuery({ b: id })}
          />
        </div>
      </header>
      {a && b ? (
        <Waiting on={comparison} />
      ) : (
        <p class="panel empty">Choose a baseline, and a run to set against it.</p>
      )}
      {comparison.data && (
        <div class="comparison">
          <Rendered kind="rendered" html={comparison.data} />
          {baseline && candidate && (
            <div class="stack">
              <PairedTasks baseline={baseline} candidate={candidate} />
              <FindingsOfBoth runs={[baseline, candidate]} />
            </div>
          )}
        </div>
      )}
    </Screen>
  );
}

function FindingsOfBoth({ runs }: { runs: RunData[] }) {
  const { route } = useLocation();
  const full = Math.max(...runs.flatMap(({ categories }) => categories.map(({ episodes }) => episodes)));
  return runs.map((run, side) => (
    <Panel key={side} title={`Findings in ${run.id}`} note={<Labels of={run.provenance} />}>
      <FindingsChart
        run={run}
        full={full}
        onChoose={(finding) => route(withQuery(runPath(run.id), { finding }))}
      />
      <Diagnosing of={run} />
    </Panel>
  ));
}
