import { type EpisodeKey, hashJson, type Message, messagesOf } from "@tauloop/core";
import type { Store } from "@tauloop/store";
import { ANNOTATION_FORMAT, type Annotation, annotationSchema } from "./annotation.ts";

const storedSchema = annotationSchema.strip();

export const annotationEntries = (store: Store) =>
  store.entries("annotation", storedSchema, ANNOTATION_FORMAT);

/** The whole history of a run, or of one of its episodes, oldest first. */
export function listAnnotations(store: Store, run: string, episode?: EpisodeKey): Annotation[] {
  return annotationEntries(store)
    .list(run)
    .filter(({ taskId, trial }) => !episode || (taskId === episode.taskId && trial === episode.trial))
    .sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt));
}

/** The time for a new entry. The history is read by time, so it must not predate the last, whatever the clock says. */
export function timeAfter(history: Annotation[]): string {
  return new Date(Math.max(Date.now(), Date.parse(history.at(-1)?.createdAt ?? "") || 0)).toISOString();
}

/** An episode's attempts, oldest first: those that ended in an error, and then its finished conversation. */
export function attemptsOf(store: Store, run: string, episode: EpisodeKey) {
  const checkpoint = store.episodes.checkpoint(run, episode);
  return [...store.episodes.errors(run, episode), ...(checkpoint ? [checkpoint] : [])].map((attempt) => ({
    messages: attempt.simulation ? messagesOf(attempt.simulation) : [],
    finished: attempt === checkpoint,
  }));
}

/** It covers what was said and called, so it outlives an export and import of the run. */
export function conversationHash(messages: Message[]): string {
  return hashJson(
    messages.map((message) => {
      const calls = message.role === "tool" ? [] : (message.tool_calls ?? []);
      return [message.role, message.content ?? "", calls.map((call) => [call.name, call.arguments])];
    }),
  );
}
