import type { EpisodePage } from "@tauloop/api/review";
import {
  type Amendment,
  afterEntry,
  amended,
  type Opinion,
  sameAuthor,
  saysNothing,
  withoutParts,
} from "@tauloop/diagnosis";
import { isOn, type Target } from "./outbox.ts";
import { useOutbox } from "./outbox-sync.ts";

/** An episode's page or, while that loads, only its address. */
export type Annotated = Target & Partial<Pick<EpisodePage, "history">>;

/** Reads and edits the reviewer's own annotation on one attempt at an episode. */
export interface Annotator {
  author: string;
  /** The stored annotation, with all unsaved changes applied. */
  opinion: Opinion;
  /** Adds `parts` to the annotation, or removes them if `said` is false. */
  set(parts: Opinion, said: boolean): void;
  /** Takes the hypothesis as it now stands in its field. */
  type(hypothesis: string): void;
  /** Restores the last withdrawal that still stands, and keeps what was said after it. */
  undo?(): void;
}

/** What a panel about an episode is given. Without an `annotator`, it is read-only. */
export interface EpisodeProps {
  episode: EpisodePage;
  annotator?: Annotator;
}

export function useAnnotator(episode: Annotated): Annotator {
  const outbox = useOutbox();
  const { author } = outbox;
  const stored = (episode.history ?? []).filter(
    (entry) => entry.conversation === episode.conversation && sameAuthor(entry.author, author),
  );
  const ids = new Set(stored.map(({ id }) => id));
  const coming = outbox.entries
    .filter((entry) => isOn(entry, episode) && sameAuthor(entry.change.author, author))
    .filter(({ change }) => !ids.has(change.id));
  const opinions: Opinion[] = [];
  const latest = (): Opinion => opinions.at(-1) ?? {};
  for (const entry of stored) opinions.push(afterEntry(latest(), entry));
  // Typing replaces the changes that are unfinished or refused, so it is an edit of what stands without them.
  const { hypothesis: editedFrom = "" } = coming
    .filter(({ state }) => state === "ready" || state === "saved")
    .reduce((opinion, { change }) => amended(opinion, change), latest());
  for (const { change } of coming) opinions.push(amended(latest(), change));
  const withdrawn = lastWithdrawal(opinions);
  return {
    author,
    opinion: latest(),
    set: (parts, said) => outbox.add(episode, said ? { say: parts } : { unsay: parts }),
    type(hypothesis) {
      const edit: Amendment = hypothesis.trim() ? { say: { hypothesis } } : { unsay: { hypothesis: "all" } };
      outbox.add(episode, { ...edit, editedFrom }, { typing: true });
    },
    undo: withdrawn && (() => outbox.add(episode, { say: withdrawn, editedFrom: "" })),
  };
}

/** What is still missing of the last withdrawal that has not been undone. `opinions` are in the order they were held. */
function lastWithdrawal(opinions: Opinion[]): Opinion | undefined {
  const withdrawals: Opinion[] = [];
  let missing: Opinion = {};
  for (const [index, opinion] of opinions.entries()) {
    if (saysNothing(opinion)) withdrawals.push(opinions[index - 1] ?? {});
    missing = {};
    while (saysNothing(missing) && withdrawals.length > 0) {
      const last = withdrawals.at(-1) ?? {};
      const hasWords = opinion.hypothesis?.includes(last.hypothesis ?? "");
      missing = withoutParts(last, hasWords ? opinion : { ...opinion, hypothesis: undefined });
      if (saysNothing(missing)) withdrawals.pop();
    }
  }
  return saysNothing(missing) ? undefined : missing;
}
