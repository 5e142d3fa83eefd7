import type { ComparisonPage, Gradings } from "@tauloop/api/review";
import { ORIGINAL_GRADING } from "@tauloop/core";
import { runName, useQuery, withQuery } from "../shared/addresses.ts";
import { Choice } from "../shared/choice.tsx";
import { useData } from "../shared/data.ts";
import { Rendered, Screen, Waiting } from "../shared/screen.tsx";
import { PairedFindings } from "./paired-findings.tsx";
import { PairedTasks } from "./paired-tasks.tsx";

export function RunsCompared() {
  const [{ a, b }, setQuery] = useQuery();
  const loaded = useData<ComparisonPage>(a && b ? withQuery("/compare/runs", { a, b }) : undefined);
  const names = (useData<Gradings[]>("/gradings").data ?? []).flatMap(({ run, gradings }) =>
    gradings.map((grading) => runName(run, grading === ORIGINAL_GRADING ? undefined : grading)),
  );
  const menu = (label: string, key: string, value?: string) => (
    <Choice
      label={label}
      value={value}
      options={[["", `${label}…`], ...names.map((name): [string, string] => [name, name])]}
      onChoose={(name) => setQuery({ [key]: name })}
    />
  );
  return (
    <Screen title="Compare" trail={[]}>
      <header class="title">
        <h1>{a && b ? `${b} against ${a}` : "Compare two runs"}</h1>
        <div class="actions">
          {menu("Baseline", "a", a)}
          <button type="button" class="quiet" onClick={() => setQuery({ a: b, b: a })}>
            Swap
          </button>
          {menu("Candidate", "b", b)}
        </div>
      </header>
      {a && b ? (
        <Waiting on={loaded} />
      ) : (
        <p class="panel empty">Choose a baseline, and a run to compare with it.</p>
      )}
      {loaded.data && (
        <div class="comparison">
          <Rendered kind="rendered" html={loaded.data.html} />
          <div class="stack">
            <PairedTasks {...loaded.data} />
            <PairedFindings runs={[loaded.data.baseline, loaded.data.candidate]} />
          </div>
        </div>
      )}
    </Screen>
  );
}
