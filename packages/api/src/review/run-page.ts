import { reportWithFindings } from "@tauloop/analysis";
import { groupBy, keyOf } from "@tauloop/core";
import {
  type Annotation,
  currentAnnotations,
  type EpisodeDiagnosis,
  type Pattern,
  type Taxonomy,
} from "@tauloop/diagnosis";
import { CATEGORIES, PARTIES } from "@tauloop/domains";
import { blocksToHtml } from "@tauloop/render";
import type { Store } from "@tauloop/store";
import { openingBlocks } from "../views/report.ts";
import { jobOf } from "./run-list.ts";

export interface ViewOptions {
  grading?: string;
  taxonomy: Taxonomy;
}

export type EpisodeRow = ReturnType<typeof rowOf>;

export type RunData = ReturnType<typeof readRunPage>;

/** Opens no trajectory. */
export function readRunPage(store: Store, id: string, options: ViewOptions) {
  const { report, diagnosed } = reportWithFindings(store, id, options);
  const { categories, causes, undiagnosed } = report.diagnosis;
  return {
    id,
    running: report.run.running,
    job: jobOf(store, store.runs.get(id)),
    provenance: report.provenance,
    gradings: report.gradings,
    coverage: report.coverage,
    /** The report's opening as HTML: the score with its labels, judge variant and coverage. */
    headline: blocksToHtml(openingBlocks(report)),
    categories: categories.map((row) => ({ ...row, description: CATEGORIES[row.category].description })),
    causes: {
      patterns: causes.patterns.map((pattern) => ({
        name: patternName(pattern),
        episodes: pattern.episodes,
      })),
      untraced: causes.untraced,
    },
    chosen: report.annotations.categories,
    undiagnosed,
    /** The episodes whose conversation ended. Findings are shares of these, so that errors do not read as progress. */
    played: report.episodes.filter(({ ending }) => ending).length,
    tasks: report.tasks.map(({ id, flags }) => ({ id, flags })),
    episodes: episodeRows(store, id, diagnosed),
  };
}

const patternName = ({ party, pattern }: Pattern): string => `${PARTIES[party]}: ${pattern}`;

function episodeRows(store: Store, run: string, episodes: EpisodeDiagnosis[]): EpisodeRow[] {
  const annotations = groupBy(currentAnnotations(store, run), keyOf);
  return episodes.map((episode) => rowOf(episode, annotations.get(keyOf(episode))));
}

export function rowOf(
  { taskId, trial, status, findings, cause }: EpisodeDiagnosis,
  annotations: Annotation[] = [],
) {
  return {
    taskId,
    trial,
    status,
    /** The kinds of finding that it has, the gravest first. */
    categories: [...new Set<string>(findings.filter((one) => !one.rejected).map(({ category }) => category))],
    gist: (cause ?? findings[0])?.message,
    cause: cause ? patternName(cause) : undefined,
    /** Who has annotated it, and the taxonomy entries that they chose. */
    authors: annotations.map(({ author }) => author),
    chosen: annotations.flatMap(({ category }) => category ?? []),
  };
}
