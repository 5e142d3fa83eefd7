import type { RunPage } from "@tauloop/api/review";
import { count, groupBy } from "@tauloop/core";
import { amount } from "@tauloop/render";
import { useQuery } from "../shared/addresses.ts";
import { Meter } from "../shared/labels.tsx";
import { Diagnosing, Panel } from "../shared/screen.tsx";

interface Bar {
  name: string;
  episodes: number;
  /** Its episodes, by the class that colours them. */
  parts: Record<string, number>;
  /** The heading that it stands under. */
  group?: string;
  description?: string;
  /** What is written in place of the number of episodes. */
  display?: string;
}

/** A run's episodes by cause, by kind of finding, and by the category that people chose. */
export function CategoryCharts({ run }: { run: RunPage }) {
  const causes = run.causes.patterns.map((row) => ({ ...row, parts: { failed: row.episodes } }));
  const chosen = run.chosen.map((row) => ({ ...row, name: row.category, parts: { chosen: row.episodes } }));
  return (
    <div class="stack">
      {causes.length > 0 && (
        <Panel
          title="Causes"
          note={`of ${count(run.coverage.failed - run.causes.untraced, "traced failure")}`}
        >
          <Bars filter="cause" bars={causes} />
        </Panel>
      )}
      <Panel title="Findings" note={`by kind, in ${count(run.played, "episode")}`}>
        {run.categories.length === 0 && <p class="muted">None{run.undiagnosed > 0 && " yet"}.</p>}
        <Bars filter="finding" bars={run.categories.map(findingBar)} />
        <Diagnosing of={run} />
      </Panel>
      {chosen.length > 0 && (
        <Panel title="Annotations" note="episodes, by the category that people chose">
          <Bars filter="category" bars={chosen} />
        </Panel>
      )}
    </div>
  );
}

function findingBar(row: RunPage["categories"][number]): Bar {
  const { category, description, taxonomy, basis, episodes, failed, passed } = row;
  const parts = { failed, passed, ungraded: episodes - failed - passed };
  return {
    name: category,
    episodes,
    parts,
    group: taxonomy?.split("/")[0] ?? "outside the taxonomy",
    description: `${description}${basis === "text" ? " It is detected from the message text, and can be wrong." : ""}`,
    display: Object.entries(parts)
      .flatMap(([status, times]) => (times > 0 ? `${amount(times)} ${status}` : []))
      .join(", "),
  };
}

/** Pressing a bar sets the page's `filter` to its name, and pressing it again clears the filter. */
function Bars({ filter, bars }: { filter: string; bars: Bar[] }) {
  const [{ [filter]: value }, setQuery] = useQuery();
  const full = Math.max(...bars.map(({ episodes }) => episodes));
  return (
    <div class={`bars by-${filter}`}>
      {[...groupBy(bars, ({ group }) => group)].map(([group, own]) => [
        group && <h3 key={group}>{group}</h3>,
        own.map(({ name, episodes, parts, description, display = amount(episodes) }) => (
          <button
            key={name}
            type="button"
            class="bar"
            title={description}
            aria-pressed={name === value}
            onClick={() => setQuery({ [filter]: name === value ? "" : name })}
          >
            <span>{name}</span>
            <Meter parts={parts} full={full} />
            <span class="note">{display}</span>
          </button>
        )),
      ])}
    </div>
  );
}
