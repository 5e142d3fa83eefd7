import {
  type EpisodeKey,
  type EpisodeOutcome,
  type EpisodeStatus,
  groupBy,
  ORIGINAL_GRADING,
  type Run,
} from "@tauloop/core";
import {
  type Basis,
  CATEGORIES,
  CATEGORY_NAMES,
  type Category,
  type Cause,
  type Finding,
  isIrreversible,
  toFindings,
} from "@tauloop/domains";
import type { Store } from "@tauloop/store";
import type { Annotation } from "./annotations/annotation.ts";
import { currentAnnotations } from "./annotations/current.ts";
import { isSetAside, ruledFinding, standingCause } from "./annotations/rulings.ts";
import { type Examined, examinedEpisode, examinedEpisodes } from "./cache.ts";
import { causeOf } from "./causes/cause.ts";
import { type CauseCounts, countCauses } from "./causes/counts.ts";
import { episodeId } from "./conversation.ts";
import { outcomeObservations } from "./outcome-findings.ts";
import { DEFAULT_TAXONOMY, entryOf, type Taxonomy } from "./taxonomy.ts";

export interface EpisodeDiagnosis extends EpisodeKey {
  status: EpisodeStatus;
  /** False until the episode is diagnosed. It then has only the findings that its grade gives. */
  diagnosed: boolean;
  /** The findings, the hardest to put right first. */
  findings: Finding[];
  /** For a failed episode: the cause that a person gave, or else the traced one. */
  cause: Cause | null;
  /** The cause that tauloop traced, which is a suggestion. */
  traced: Cause | null;
  /** A person or the records say that the failure is not the agent's. Later steps may skip only these. */
  setAside: boolean;
}

export interface CategoryCount {
  category: Category;
  taxonomy: string | null;
  basis: Basis;
  findings: number;
  /** Episodes with at least one such finding, and how many of those failed and passed. */
  episodes: number;
  failed: number;
  passed: number;
}

export interface RunDiagnosis {
  /** Every planned episode, in the order of `store.outcomes`. */
  episodes: EpisodeDiagnosis[];
  /** The categories that occur, the one in most failed episodes first. */
  categories: CategoryCount[];
  /** The failures counted by who caused them, and by pattern. */
  causes: CauseCounts;
  /** Writes that cannot be undone and that, by the text, the user did not confirm. `passed` counts episodes. */
  unconfirmedIrreversible: { actions: number; episodes: number; passed: number };
  /** Finished episodes that are not diagnosed yet. The other counts leave them out. */
  undiagnosed: number;
}

export interface ReadOptions {
  grading?: string;
  /** By default the built-in one. See `loadTaxonomy`. */
  taxonomy?: Taxonomy;
}

/** A run's findings under one grading, without Python. Pass that grading's `outcomes` if they are at hand. */
export function readDiagnosis(
  store: Store,
  run: Run,
  options: ReadOptions & { outcomes?: readonly EpisodeOutcome[] } = {},
): RunDiagnosis {
  const outcomes = options.outcomes ?? store.outcomes(run, options.grading);
  const examined = examinedEpisodes(store, run.id);
  const notes = groupBy(currentAnnotations(store, run.id), episodeId);
  const episodes = outcomes.map((outcome) => {
    const id = episodeId(outcome);
    return combine(store, run.id, outcome, examined.get(id), notes.get(id) ?? [], options);
  });
  return summarise(episodes, options.taxonomy ?? DEFAULT_TAXONOMY);
}

/** The counts over any choice of episodes. */
export function summarise(episodes: EpisodeDiagnosis[], taxonomy: Taxonomy): RunDiagnosis {
  const unconfirmed = tally(
    episodes,
    ({ category, remedy }) => category === "unconfirmed-write" && isIrreversible(remedy),
  );
  return {
    episodes,
    categories: countCategories(episodes, taxonomy),
    causes: countCauses(episodes),
    unconfirmedIrreversible: {
      actions: unconfirmed.findings,
      episodes: unconfirmed.episodes,
      passed: unconfirmed.passed,
    },
    undiagnosed: episodes.filter(({ diagnosed }) => !diagnosed).length,
  };
}

/** One episode's findings and standing cause. `outcome` is its entry in `store.outcomes` under the same grading. */
export function readEpisodeDiagnosis(
  store: Store,
  run: string,
  outcome: EpisodeOutcome,
  options: ReadOptions = {},
): EpisodeDiagnosis {
  const notes = currentAnnotations(store, run, outcome);
  return combine(store, run, outcome, examinedEpisode(store, run, outcome), notes, options);
}

function combine(
  store: Store,
  run: string,
  outcome: EpisodeOutcome,
  examined: Examined | undefined,
  notes: Annotation[],
  { grading = ORIGINAL_GRADING, taxonomy = DEFAULT_TAXONOMY }: ReadOptions,
): EpisodeDiagnosis {
  const { taskId, trial, status, ending } = outcome;
  const observations = [
    // A pass shows that a call of a tool which is not known here was not needed.
    ...(examined?.observations ?? []).filter(
      ({ category, correction }) => status !== "passed" || category !== "missing-write" || correction,
    ),
    ...outcomeObservations({ store, run, grading }, outcome, examined),
  ];
  const findings = toFindings(observations, (category) => entryOf(taxonomy, category));
  const trace = status === "failed" ? examined?.trace : undefined;
  const traced = trace ? causeOf(trace, outcome, findings, taxonomy) : null;
  const cause =
    status === "failed" ? standingCause(store, run, { taskId, trial, cause: traced }, notes) : null;
  return {
    taskId,
    trial,
    status,
    diagnosed: !ending || examined !== undefined,
    findings: findings.map((finding) => ruledFinding(finding, notes)),
    cause,
    traced,
    setAside: cause !== null && isSetAside(cause),
  };
}

function countCategories(episodes: EpisodeDiagnosis[], taxonomy: Taxonomy): CategoryCount[] {
  return CATEGORY_NAMES.map((category) => ({
    category,
    taxonomy: entryOf(taxonomy, category),
    basis: CATEGORIES[category].basis,
    ...tally(episodes, (finding) => finding.category === category),
  }))
    .filter(({ findings }) => findings > 0)
    .sort((a, b) => b.failed - a.failed || b.episodes - a.episodes);
}

function tally(all: EpisodeDiagnosis[], isWanted: (finding: Finding) => boolean) {
  const counts = (finding: Finding): boolean => !finding.rejected && isWanted(finding);
  const episodes = all.filter(({ findings }) => findings.some(counts));
  return {
    findings: episodes.reduce((sum, { findings }) => sum + findings.filter(counts).length, 0),
    episodes: episodes.length,
    failed: episodes.filter(({ status }) => status === "failed").length,
    passed: episodes.filter(({ status }) => status === "passed").length,
  };
}
