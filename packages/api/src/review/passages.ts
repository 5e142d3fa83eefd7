import { type EpisodeKey, type Message, messagesOf } from "@tauloop/core";
import { describeMissingWrite, type EpisodeDiagnosis, listSuggestions, readState } from "@tauloop/diagnosis";
import { replyText, shapeOf, wordsOf } from "@tauloop/render";
import type { Store } from "@tauloop/store";

/** A piece of an episode's page, with its words in the order in which the page shows them. */
export interface Passage {
  step?: number;
  /** Where it is, in words. */
  place: string;
  text: string;
}

const json = (value: unknown): string => JSON.stringify(value ?? null);
const fieldsOf = (record: object | null): string[] =>
  Object.entries(record ?? {}).map(([name, value]) => `${name} ${json(value)}`);

/** The transcript and the evidence beside it. Laying a record out is slow, so only one that `mayMatch` is. */
export function* storedPassages(
  store: Store,
  { run, grading, episode }: { run: string; grading: string; episode: EpisodeKey },
  mayMatch: (text: string) => boolean,
): Generator<Passage> {
  const [checkpoint, errors] = [store.episodes.checkpoint(run, episode), store.episodes.errors(run, episode)];
  const { simulation } = checkpoint ?? errors.at(-1) ?? {};
  const at = (step: number, text: string): Passage => ({ step, place: `step ${step}`, text });
  for (const [step, message] of (simulation ? messagesOf(simulation) : []).entries()) {
    for (const text of textsOf(message, mayMatch)) yield at(step, text);
  }
  for (const { step, text } of checkpoint?.reasoning ?? []) yield at(step, text);
  for (const { step, text, draft } of checkpoint?.sideEvents ?? []) {
    yield at(step, `${text} ${draft ? replyText(draft) : ""}`);
  }

  const {
    writes = [],
    differences = [],
    expectedWrites = [],
    unmet = [],
  } = readState(store, run, episode) ?? {};
  for (const { step, changes } of writes) {
    const lines = changes.map(
      ({ field, before, after }) => `${field} ${before === null ? "" : `${json(before)} →`} ${json(after)}`,
    );
    yield at(step, lines.join(" "));
  }
  for (const difference of differences) {
    const { table, id, field, expected, actual, step } = difference;
    if (step === null) yield { place: "the end state", text: describeMissingWrite(difference) };
    yield {
      place: "the end state",
      text: `${table} ${id} ${field} expected ${json(expected)} actual ${json(actual)}`,
    };
  }
  for (const text of unmet) yield { place: "the end state", text };
  for (const { name, arguments: given } of expectedWrites) {
    yield { place: "an expected write", text: [name, ...fieldsOf(given)].join(" ") };
  }

  const { verdicts = [], error } = store.grades.get(run, grading, episode) ?? {};
  for (const { assertion, reasoning } of verdicts)
    yield { place: "a verdict", text: `${assertion} ${reasoning}` };
  const { message: fault, reply } = checkpoint?.faultDetail ?? {};
  for (const text of [error, fault, reply && replyText(reply), ...errors.map(({ message }) => message)]) {
    if (text) yield { place: "an error", text };
  }
}

export function causePassages({ cause }: EpisodeDiagnosis): Passage[] {
  const links = cause
    ? [...cause.chain, { step: cause.step, note: `${cause.pattern} ${cause.wouldDecide ?? ""}` }]
    : [];
  return links.map(({ step, note }) => ({ step: step ?? undefined, place: "the cause", text: note }));
}

export function suggestionPassages(store: Store, run: string): (Passage & EpisodeKey)[] {
  return listSuggestions(store, run).map(({ taskId, trial, category, hypothesis }) => ({
    ...{ taskId, trial, place: "a model's suggestion" },
    text: `${category}: ${hypothesis}`,
  }));
}

function textsOf(message: Message, mayMatch: (text: string) => boolean): string[] {
  const text = message.content ?? "";
  if (message.role === "tool") {
    const shape = mayMatch(text) && shapeOf(text);
    return shape ? [wordsOf(shape), text] : [text];
  }
  const calls = message.tool_calls ?? [];
  return [text, ...calls.map(({ name, arguments: given }) => [name, ...fieldsOf(given)].join(" "))];
}
