import { type EpisodeKey, groupBy } from "@tauloop/core";
import type { Store } from "@tauloop/store";
import { episodeId, episodeMessages } from "../conversation.ts";
import type { Annotation } from "./annotation.ts";
import { conversationHash, listAnnotations } from "./history.ts";
import { afterEntry, envelopeOf, opinionIn, saysNothing } from "./opinion.ts";
import { trainingBar } from "./training-eligibility.ts";

/** One merged annotation for each author and attempt, made of that author's entries since their last retraction. */
export function standingAnnotations(store: Store, run: string, episode?: EpisodeKey): Annotation[] {
  const standing = new Map<string, Annotation>();
  for (const entry of listAnnotations(store, run, episode)) {
    const key = JSON.stringify([episodeId(entry), entry.conversation, entry.author.toLowerCase()]);
    const opinion = afterEntry(opinionIn(standing.get(key) ?? {}), entry);
    if (entry.retract || saysNothing(opinion)) standing.delete(key);
    if (!saysNothing(opinion))
      standing.set(key, { ...envelopeOf(entry), findings: [], assertions: [], ...opinion });
  }
  return [...standing.values()];
}

/** Whether it is about an attempt that ended in an error, and has since been replaced. */
export function isOnEarlierAttempt(store: Store, run: string, annotation: Annotation): boolean {
  if (store.episodes.errors(run, annotation).length === 0) return false;
  return conversationHash(episodeMessages(store, run, annotation)) !== annotation.conversation;
}

/** The standing annotations on each episode's latest attempt. A note on an earlier attempt does not carry over. */
export function currentAnnotations(store: Store, run: string, episode?: EpisodeKey): Annotation[] {
  return standingAnnotations(store, run, episode).filter((one) => !isOnEarlierAttempt(store, run, one));
}

export type AnnotationCounts = ReturnType<typeof annotationCounts>;

export function annotationCounts(store: Store, run: string) {
  const current = currentAnnotations(store, run);
  const episodesAmong = (annotations: Annotation[]): number => new Set(annotations.map(episodeId)).size;
  const rulings = current.flatMap(({ findings = [] }) => findings);
  const approved = approvalsAmong(current).filter((approval) => approval.approved);
  const barOf = approved.length > 0 ? trainingBar(store, run) : undefined;
  return {
    /** Episodes on which someone's annotation stands. */
    episodes: episodesAmong(current),
    authors: [...new Map(current.map(({ author }) => [author.toLowerCase(), author])).values()],
    /** Episodes by the taxonomy entry that people chose, most first. Where they differ, each entry counts. */
    categories: [...new Set(current.flatMap(({ category }) => category ?? []))]
      .map((category) => ({
        category,
        episodes: episodesAmong(current.filter((one) => one.category === category)),
      }))
      .sort((a, b) => b.episodes - a.episodes),
    /** Rulings on findings. */
    accepted: rulings.filter(({ accepted }) => accepted).length,
    rejected: rulings.filter(({ accepted }) => !accepted).length,
    /** Of the episodes that can be exported. */
    approvedForTraining: approved.filter((episode) => !barOf?.(episode)).length,
  };
}

export type HumanVerdict = ReturnType<typeof humanVerdicts>[number];

/** Each person's standing verdict on each assertion, to set against a judge's. */
export function humanVerdicts(store: Store, run: string) {
  return currentAnnotations(store, run).flatMap(({ taskId, trial, author, assertions = [] }) =>
    assertions.map((verdict) => ({ taskId, trial, author, ...verdict })),
  );
}

/** The episodes that someone has approved or rejected as training data. */
export function trainingApprovals(store: Store, run: string) {
  return approvalsAmong(currentAnnotations(store, run));
}

function approvalsAmong(current: Annotation[]) {
  const rulings = current.filter(({ training }) => training);
  return [...groupBy(rulings, episodeId).values()].map((group) => ({
    taskId: group[0].taskId,
    trial: group[0].trial,
    /** Someone approves the episode and nobody rejects it. */
    approved: group.every(({ training }) => training === "approved"),
    /** Those who ruled. */
    authors: group.map(({ author }) => author),
  }));
}
