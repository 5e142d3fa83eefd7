import { STATUS_NAMES } from "@tauloop/analysis";
import { TASK_FLAGS } from "@tauloop/core";
import type { EpisodeRow } from "../../server/run-page.ts";
import { episodePath, useQuery, withQuery } from "../shared/addresses.ts";
import type { RunData } from "../shared/data.ts";
import type { Selection } from "./selection.ts";

/** With more trials than this, the cells are smaller and the grid scrolls. */
const MOST_LARGE_CELLS = 8;

/** A run's episodes come by task and then trial, and every planned one is there. */
export function trialsOf({ episodes, provenance: { trials } }: RunData, task: number): EpisodeRow[] {
  return episodes.slice(task * trials, (task + 1) * trials);
}

interface CellProps {
  episode: EpisodeRow;
  href: string;
  dimmed?: boolean;
  current?: boolean;
}

/** The list of episodes is the way through by keyboard, so the cells are not thousands of tab stops. */
export function Cell({ episode, href, dimmed, current }: CellProps) {
  const { taskId, trial, status, categories, authors } = episode;
  const marks = [categories.length > 0 && "found", authors.length > 0 && "annotated", dimmed && "dimmed"];
  const about = [STATUS_NAMES[status], ...categories, ...(authors.length > 0 ? ["annotated"] : [])];
  return (
    // biome-ignore lint/a11y/useAnchorContent: its title names it
    <a
      class={["cell", status, ...marks.filter(Boolean)].join(" ")}
      href={href}
      tabIndex={-1}
      aria-current={current ? "page" : undefined}
      title={`Task ${taskId}, trial ${trial}: ${about.join(", ")}`}
    />
  );
}

export function Grid({ run, selection }: { run: RunData; selection: Selection }) {
  const [query] = useQuery();
  const selected = new Set(selection.queue);
  const search = withQuery("", query);
  const longest = Math.max(...run.tasks.map(({ id }) => id.length));
  const { trials } = run.provenance;
  const crowded = trials > MOST_LARGE_CELLS;
  return (
    <ul
      class={crowded ? "tasks crowded" : "tasks"}
      aria-label="Tasks"
      tabIndex={crowded ? 0 : undefined}
      style={{ "--trials": trials, "--label": `${longest + 1}ch` }}
    >
      {run.tasks.map(({ id, flags }, index) => (
        <li key={id}>
          <span
            class={flags.length > 0 ? "task flagged" : "task"}
            title={flags.map((flag) => TASK_FLAGS[flag]).join("; ")}
          >
            {id}
          </span>
          <span class="cells">
            {trialsOf(run, index).map((episode) => (
              <Cell
                key={episode.trial}
                episode={episode}
                href={episodePath({ run: run.id, ...episode }) + search}
                dimmed={selection.filtered && !selected.has(episode)}
              />
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function GridLegend({ run: { coverage, episodes, tasks } }: { run: RunData }) {
  const keys = [
    ["passed", "passed", true],
    ["passed found", "passed, with a finding", true],
    ["failed", "failed", true],
    ["execution_error", "error", coverage.executionErrors + coverage.gradingErrors > 0],
    ["pending", "pending", coverage.pending > 0],
    ["failed annotated", "annotated", episodes.some(({ authors }) => authors.length > 0)],
  ] as const;
  return (
    <span class="keys">
      {keys.map(
        ([marks, label, present]) =>
          present && (
            <span key={label}>
              <i class={`cell ${marks}`} /> {label}
            </span>
          ),
      )}
      {tasks.some(({ flags }) => flags.length > 0) && <span class="flagged">task with a known defect</span>}
    </span>
  );
}
