import type { EpisodeKey } from "@tauloop/core";
import type { Store } from "@tauloop/store";
import { episodeId } from "../conversation.ts";
import type { Annotation } from "./annotation.ts";
import { listAnnotations } from "./history.ts";

/** What each author now says of each episode: their annotations laid over one another, from any retraction on. */
export function currentAnnotations(store: Store, run: string, episode?: EpisodeKey): Annotation[] {
  const current = new Map<string, Annotation>();
  for (const { retract, ...next } of listAnnotations(store, run, episode)) {
    const key = JSON.stringify([episodeId(next), next.author.toLowerCase()]);
    // An annotation of an attempt that ended in an error says nothing about the conversation that replaced it.
    if (retract || current.get(key)?.conversation !== next.conversation) current.delete(key);
    const earlier = current.get(key);
    const merged = {
      ...earlier,
      ...next,
      findings: latest([...(earlier?.findings ?? []), ...(next.findings ?? [])], ({ id }) => id),
      assertions: latest(
        [...(earlier?.assertions ?? []), ...(next.assertions ?? [])],
        ({ assertion }) => assertion,
      ),
    };
    const { category, hypothesis, steps, confidence, training, findings, assertions } = merged;
    const said =
      category ||
      hypothesis ||
      steps?.length ||
      confidence ||
      training ||
      findings.length ||
      assertions.length;
    if (said) current.set(key, merged);
  }
  return [...current.values()];
}

function latest<T>(items: T[], keyOf: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

export interface AnnotationCounts {
  /** Episodes on which someone's annotation stands. */
  episodes: number;
  authors: string[];
  /** Episodes by the taxonomy entry that people chose, most first. Where they differ, each entry counts. */
  categories: { category: string; episodes: number }[];
  /** Rulings on findings. */
  accepted: number;
  rejected: number;
  approvedForTraining: number;
}

export function annotationCounts(store: Store, run: string): AnnotationCounts {
  const current = currentAnnotations(store, run);
  const episodesAmong = (annotations: Annotation[]): number => new Set(annotations.map(episodeId)).size;
  const rulings = current.flatMap(({ findings = [] }) => findings);
  return {
    episodes: episodesAmong(current),
    authors: latest(current, ({ author }) => author.toLowerCase()).map(({ author }) => author),
    categories: [...new Set(current.flatMap(({ category }) => category ?? []))]
      .map((category) => ({
        category,
        episodes: episodesAmong(current.filter((one) => one.category === category)),
      }))
      .sort((a, b) => b.episodes - a.episodes),
    accepted: rulings.filter(({ accepted }) => accepted).length,
    rejected: rulings.filter(({ accepted }) => !accepted).length,
    approvedForTraining: approvalsAmong(current).filter(({ approved }) => approved).length,
  };
}

export interface HumanVerdict extends EpisodeKey {
  author: string;
  assertion: string;
  met: boolean;
}

/** Each person's standing verdict on each assertion, to set against a judge's. */
export function humanVerdicts(store: Store, run: string): HumanVerdict[] {
  return currentAnnotations(store, run).flatMap(({ taskId, trial, author, assertions = [] }) =>
    assertions.map((verdict) => ({ taskId, trial, author, ...verdict })),
  );
}

export interface TrainingApproval extends EpisodeKey {
  /** Someone approves the episode and nobody rejects it. */
  approved: boolean;
  /** Those who ruled. */
  authors: string[];
}

/** The episodes that someone has approved or rejected as training data. */
export function trainingApprovals(store: Store, run: string): TrainingApproval[] {
  return approvalsAmong(currentAnnotations(store, run));
}

function approvalsAmong(current: Annotation[]): TrainingApproval[] {
  const approvals = new Map<string, TrainingApproval>();
  for (const { taskId, trial, author, training } of current.filter((one) => one.training)) {
    const key = episodeId({ taskId, trial });
    const { approved = true, authors = [] } = approvals.get(key) ?? {};
    approvals.set(key, {
      taskId,
      trial,
      approved: approved && training === "approved",
      authors: [...authors, author],
    });
  }
  return [...approvals.values()];
}
