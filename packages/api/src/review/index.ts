import { basename } from "node:path";
import { buildReport, compareRuns, withPatternChanges } from "@tauloop/analysis";
import { type EpisodeKey, errorMessage, Refusal, runAndGrading } from "@tauloop/core";
import { applyChange, loadTaxonomy } from "@tauloop/diagnosis";
import { blocksToHtml } from "@tauloop/render";
import { openStore, type Store } from "@tauloop/store";
import { diagnosed } from "../diagnosis/diagnosed.ts";
import { type OpenOptions, Scope } from "../scope.ts";
import { comparisonBlocks } from "../views/comparison.ts";
import { reportBlocks } from "../views/report.ts";
import { Diagnoser, type DiagnosisProgress } from "./diagnoser.ts";
import { type EpisodeData, readEpisodePage, trialsOn } from "./episode-page.ts";
import { type ForkView, readForkView } from "./fork-view.ts";
import { readJobPage, tablePage } from "./job-page.ts";
import { Revision } from "./revision.ts";
import { readGradings, readRunList } from "./run-list.ts";
import { type RunData, readRunPage } from "./run-page.ts";
import { type Hit, searchRun } from "./search.ts";

export type { Change } from "@tauloop/diagnosis";
export type { DiagnosisProgress } from "./diagnoser.ts";
export type { Trials } from "./episode-page.ts";
export type { ForkView } from "./fork-view.ts";
export type { JobPage } from "./job-page.ts";
export type { Gradings, JobName, JobSummary, ListedRun, RunList } from "./run-list.ts";
export type { EpisodeRow } from "./run-page.ts";
export type { Hit } from "./search.ts";

export type EpisodePage = EpisodeData & DiagnosisProgress;
export type RunPage = RunData & DiagnosisProgress & { fork?: ForkView; hits?: Record<string, Hit> };

export interface ComparisonPage extends Record<"baseline" | "candidate", RunPage> {
  html: string;
}

/** A change is stored, unless there is a `refusal`. */
export interface Receipt {
  id: string;
  refusal?: string;
}

type GradingOption = { grading?: string };
type EpisodeName = EpisodeKey & GradingOption & { run: string };
type RunOptions = GradingOption & { phrase?: string; signal?: AbortSignal };

/** What the review app reads and writes, in the development lane. It is not published. */
export async function openReview(folder: string, options: OpenOptions = {}) {
  const scope = new Scope(folder, options);
  const { workspace } = scope;
  // It is read each time, so that an edit shows at once. A mistake in it would break every page, so it is refused here.
  const taxonomy = () => loadTaxonomy(workspace);
  taxonomy();
  const diagnoser = new Diagnoser((run) =>
    diagnosed(scope, scope.store.runs.get(run)).catch(async (error) => {
      // The user may mend Python by choosing another, so the next try looks for it anew.
      if (error instanceof Refusal && error.code === "tau2-unusable") await scope.releaseTau2();
      throw error;
    }),
  );
  const revision = new Revision(workspace);

  /** A page is read from one snapshot of the store, so that its parts agree whatever is being written. */
  const page =
    <Args extends unknown[], Page>(read: (store: Store, ...args: Args) => Page | Promise<Page>) =>
    (...args: Args): Promise<Page> =>
      scope.perform(async () => {
        const store = openStore(workspace);
        try {
          store.freeze();
          return await read(store, ...args);
        } finally {
          store.close();
        }
      });

  async function runPage(
    store: Store,
    run: string,
    { grading, phrase, signal }: RunOptions,
  ): Promise<RunPage> {
    const view = { grading, taxonomy: taxonomy() };
    const data = readRunPage(store, run, view);
    const fork = await readForkView(store, run);
    for (const seen of fork ? [run, fork.run] : [run]) scope.recordLook(seen);
    const hits = phrase === undefined ? undefined : await searchRun(store, run, phrase, view, signal);
    return { ...data, ...diagnoser.request(run, data.undiagnosed + data.causes.untraced > 0), fork, hits };
  }

  function episodePage(store: Store, { run, grading, ...episode }: EpisodeName): EpisodePage {
    const data = readEpisodePage(store, run, episode, { grading, taxonomy: taxonomy() });
    scope.recordLook(run);
    return {
      ...data,
      ...diagnoser.request(run, !data.diagnosed || (data.status === "failed" && !data.cause)),
    };
  }

  return {
    root: workspace.root,
    revision: (): string => `${revision.read()}-${diagnoser.revision}`,
    runs: page((store, all: boolean) => readRunList(store, basename(workspace.root), all)),
    gradings: page(readGradings),
    run: page(runPage),
    report: page((store, run: string, { grading }: GradingOption) =>
      blocksToHtml(reportBlocks(buildReport(store, run, { grading, taxonomy: taxonomy() }))),
    ),
    episodes: page((store, names: EpisodeName[]) => names.map((name) => episodePage(store, name))),
    trials: page(trialsOn),
    job: page(readJobPage),
    table: page((store, names: string[], exact: boolean) => blocksToHtml(tablePage(store, names, exact))),
    comparison: page(async (store, a: string, b: string): Promise<ComparisonPage> => {
      const side = (name: string) => {
        const { id: run, grading } = runAndGrading(name);
        return runPage(store, run, { grading });
      };
      const html = blocksToHtml(comparisonBlocks(withPatternChanges(store, compareRuns(store, [a, b]))));
      return { html, baseline: await side(a), candidate: await side(b) };
    }),
    /** In order. One that is refused holds up no other; any other failure leaves the rest to be sent again. */
    change: (changes: { id: string }[]) =>
      scope.perform(() => {
        const current = taxonomy();
        return changes.map((change): Receipt => {
          try {
            applyChange(scope.store, change, current);
            return { id: change.id };
          } catch (error) {
            if (error instanceof Refusal) return { id: change.id, refusal: errorMessage(error) };
            throw error;
          }
        });
      }),
    async close(): Promise<void> {
      await scope.close();
      revision.close();
    },
  };
}

export type Review = Awaited<ReturnType<typeof openReview>>;
