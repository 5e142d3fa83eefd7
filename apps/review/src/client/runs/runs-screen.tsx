import type { JobSummary, ListedRun, RunList } from "@tauloop/api/review";
import { count } from "@tauloop/core";
import { JOB_NAMES } from "../jobs/job-screen.tsx";
import { answerIn, episodePath, jobPath, useQuery, withQuery } from "../shared/addresses.ts";
import { useData } from "../shared/data.ts";
import { Panel, Screen, Waiting } from "../shared/screen.tsx";
import { useStored } from "../shared/stored.ts";
import { RunTable } from "./run-table.tsx";

export function RunsScreen() {
  const [query, setQuery] = useQuery();
  const all = answerIn(query.all) === "yes";
  const list = useData<RunList>(withQuery("/runs", { all: all ? "1" : "" }), { keep: true });
  const { runs = [], jobs = [] } = list.data ?? {};
  const [ticks = [], setTicks] = useStored<string[]>(sessionStorage, "tauloop.ticked");
  // A tick names its run by when it was made, so that it follows the run through a rename.
  const tickOf = (run: ListedRun): string =>
    `${run.createdAt} ${runs.filter(({ createdAt }) => createdAt === run.createdAt).indexOf(run)}`;
  const scored = new Map(runs.filter(({ fork }) => !fork).map((run) => [tickOf(run), run.id]));
  const ticked = ticks.flatMap((tick) => scored.get(tick) ?? []);
  const [a, b] = ticked.length <= 2 ? ticked : [];
  const toggle = (tick: string) =>
    setTicks(ticks.includes(tick) ? ticks.filter((other) => other !== tick) : [...ticks, tick]);
  const table = withQuery("/table", {
    runs: (ticked.length > 0 || !all ? ticked : [...scored.values()]).join(","),
    exact: "1",
  });
  return (
    <Screen title="Runs">
      <header class="title">
        <h1>Runs</h1>
        <span class="muted">{list.data?.workspace}</span>
        <div class="actions">
          <label class="check">
            <input type="checkbox" checked={all} onChange={() => setQuery({ all: all ? "" : "1" })} />
            Include runs within searches and replays
          </label>
          {scored.size > 0 && (
            <>
              <button type="button" class="quiet" disabled={ticked.length === 0} onClick={() => setTicks([])}>
                Untick all
              </button>
              <a class={ticked.length > 2 ? "button primary" : "button"} href={table}>
                Table
              </a>
              <a
                class={b ? "button primary" : "button"}
                href={withQuery("/compare", { a, b })}
                title={b && `${b} against ${a}`}
              >
                Compare two runs
              </a>
            </>
          )}
        </div>
      </header>
      <Waiting on={list} />
      {jobs.length > 0 && <Jobs jobs={jobs} />}
      {list.data && runs.length + jobs.length === 0 && (
        <div class="panel empty">
          <p>No runs yet. This one is free and offline, and shows here as it goes:</p>
          <p>
            <code>tauloop run configs/demo.yaml</code>
          </p>
        </div>
      )}
      {runs.length > 0 && (
        <RunTable
          runs={runs.toReversed()}
          about={(run) => <Origin of={run} />}
          pick={(run) => (
            <input
              type="checkbox"
              aria-label={`Compare ${run.id}`}
              title={run.fork && "A fork counts in no score."}
              disabled={Boolean(run.fork)}
              checked={ticks.includes(tickOf(run))}
              onChange={() => toggle(tickOf(run))}
            />
          )}
        />
      )}
    </Screen>
  );
}

function Jobs({ jobs }: { jobs: JobSummary[] }) {
  return (
    <Panel title="Searches and experiments">
      <ul class="jobs">
        {jobs.toReversed().map((job) => (
          <li key={jobPath(job)}>
            <a href={jobPath(job)}>
              {JOB_NAMES[job.kind]} {job.id}
            </a>{" "}
            <span class="note">{count(job.runs, "run")}</span>{" "}
            {job.running && <span class="live">running</span>}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** The job that a run is part of, or the episode that it was forked from. */
export function Origin({ of: { job, fork } }: { of: Pick<ListedRun, "job" | "fork"> }) {
  if (job) {
    return (
      <a href={jobPath(job)}>
        part of {job.kind} {job.id}
      </a>
    );
  }
  return fork ? (
    <a href={`${episodePath(fork)}#step-${fork.step}`}>
      fork of {fork.run}, task {fork.taskId}, step {fork.step}
    </a>
  ) : null;
}
