import { buildReport, type Identity, reportBlocks } from "@tauloop/analysis";
import type { Coverage, EpisodeKey, EpisodeStatus, TaskFlag } from "@tauloop/core";
import {
  type AnnotationCounts,
  CATEGORIES,
  type CategoryCount,
  currentAnnotations,
  readDiagnosis,
  type Taxonomy,
} from "@tauloop/diagnosis";
import { blocksToHtml } from "@tauloop/render";
import type { Store } from "@tauloop/store";
import { keyOf } from "../episode-key.ts";

export interface Reading {
  grading?: string;
  taxonomy: Taxonomy;
}

export interface EpisodeRow extends EpisodeKey {
  status: EpisodeStatus;
  /** The kinds of finding that it has, the gravest first. */
  categories: string[];
  /** The gravest finding's message. */
  gist?: string;
  /** Who has annotated it, and the taxonomy entries that they chose. */
  authors: string[];
  chosen: string[];
}

export interface RunPage {
  id: string;
  running: boolean;
  provenance: Identity;
  gradings: string[];
  coverage: Coverage;
  /** The report's opening as HTML: the score with its labels, judge variant and coverage. */
  headline: string;
  categories: (CategoryCount & { description: string })[];
  chosen: AnnotationCounts["categories"];
  undiagnosed: number;
  tasks: { id: string; flags: TaskFlag[] }[];
  episodes: EpisodeRow[];
}

/** Opens no trajectory. */
export function readRunPage(store: Store, id: string, reading: Reading): RunPage {
  const report = buildReport(store, id, reading);
  const blocks = reportBlocks(report, { brief: true });
  const { categories, undiagnosed } = report.diagnosis;
  return {
    id,
    running: report.run.running,
    provenance: report.provenance,
    gradings: report.gradings,
    coverage: report.coverage,
    headline: blocksToHtml(
      blocks.slice(
        0,
        blocks.findIndex(({ type }) => type === "heading"),
      ),
    ),
    categories: categories.map((row) => ({ ...row, description: CATEGORIES[row.category].description })),
    chosen: report.annotations.categories,
    undiagnosed,
    tasks: report.tasks.map(({ id, flags }) => ({ id, flags })),
    episodes: episodeRows(store, id, reading),
  };
}

function episodeRows(store: Store, run: string, reading: Reading): EpisodeRow[] {
  const { episodes } = readDiagnosis(store, store.runs.get(run), reading);
  const rows = new Map<string, EpisodeRow>();
  for (const { taskId, trial, status, findings } of episodes) {
    const categories = [...new Set(findings.map(({ category }) => category))];
    const row = { taskId, trial, status, categories, gist: findings[0]?.message, authors: [], chosen: [] };
    rows.set(keyOf(row), row);
  }
  for (const annotation of currentAnnotations(store, run)) {
    const row = rows.get(keyOf(annotation));
    row?.authors.push(annotation.author);
    if (annotation.category) row?.chosen.push(annotation.category);
  }
  return [...rows.values()];
}
