import type { RunPage } from "@tauloop/api/review";
import { count, ORIGINAL_GRADING } from "@tauloop/core";
import type { ComponentChildren } from "preact";
import { Origin } from "../runs/runs-screen.tsx";
import { gradingOf, runName, runPath, useQuery, withQuery } from "../shared/addresses.ts";
import { Choice } from "../shared/choice.tsx";
import { Labels, Roles } from "../shared/labels.tsx";

const describeTasks = ({ provenance: { tasks, trials } }: RunPage): string =>
  `${tasks.selection}: ${tasks.count} × ${count(trials, "trial")}`;

export function RunTitle({ id, run, children }: { id: string; run?: RunPage; children: ComponentChildren }) {
  const [{ grading }, setQuery] = useQuery();
  return (
    <>
      <header class="title">
        <h1>{id}</h1>
        {run && <Labels of={run.provenance} />}
        {run?.running && <span class="live">running</span>}
        {run?.job && <Origin of={run} />}
        <div class="actions">
          {run && run.gradings.length > 1 && (
            <Choice
              label="Grading"
              value={grading ?? ORIGINAL_GRADING}
              options={run.gradings.map((name) => [name, `Grading: ${name}`])}
              onChoose={(name) => setQuery({ grading: name })}
            />
          )}
          <a class="button" href={withQuery(`${runPath(id)}/report`, { grading })}>
            Full report
          </a>
          {!run?.fork && (
            <a class="button" href={withQuery("/compare", { a: runName(id, run && gradingOf(run)) })}>
              Compare
            </a>
          )}
          {children}
        </div>
      </header>
      {run && <Roles of={run.provenance} more={{ Tasks: describeTasks(run) }} />}
    </>
  );
}
