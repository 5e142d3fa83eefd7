import { setImmediate } from "node:timers/promises";
import { type EpisodeKey, groupBy, keyOf, ORIGINAL_GRADING, scenarioText } from "@tauloop/core";
import { annotationLines, readDiagnosis, standingAnnotations } from "@tauloop/diagnosis";
import { safeText } from "@tauloop/render";
import type { Store } from "@tauloop/store";
import { causePassages, type Passage, storedPassages, suggestionPassages } from "./passages.ts";
import type { ViewOptions } from "./run-page.ts";

/** An episode's first match. */
export interface Hit extends Omit<Passage, "text"> {
  excerpt: [before: string, match: string, after: string];
}

const CONTEXT = 60;
const EPISODES_PER_TURN = 50;
const MOST_CHARACTERS = 2000;
/**
 * White space, the punctuation that a call or a record has in JSON, or in code, but may not have on the page, and the
 * curly quotes that models write and keyboards lack.
 */
const GAP = /[\s"'‘’“”{}[\]():,=]+/;

/**
 * The episodes whose page shows a phrase, in any letter case, by `keyOf`. It reads every trajectory, so it gives way
 * to other requests, and stops once nobody waits for it.
 */
export async function searchRun(
  store: Store,
  run: string,
  phrase: string,
  options: ViewOptions,
  signal?: AbortSignal,
): Promise<Record<string, Hit>> {
  const { pattern, mayMatch } = matcherOf(phrase.trim().slice(0, MOST_CHARACTERS));
  const annotations = standingAnnotations(store, run).map((one): Passage & EpisodeKey => ({
    ...{ taskId: one.taskId, trial: one.trial, place: "an annotation" },
    text: [one.author, ...annotationLines(one), one.confidence ? `${one.confidence} confidence` : ""].join(
      " · ",
    ),
  }));
  const notes = groupBy([...annotations, ...suggestionPassages(store, run)], keyOf);
  const inTask = new Map(
    store.runs.tasks(run).map((task) => {
      const assertions = task.definition.evaluation_criteria?.nl_assertions ?? [];
      const passages = [
        { place: "the scenario", text: `${task.customer} ${scenarioText(task)}` },
        ...assertions.map((text) => ({ place: "an assertion", text })),
      ];
      return [task.id, firstHit(pattern, passages)];
    }),
  );
  const grading = options.grading ?? ORIGINAL_GRADING;
  const hits: Record<string, Hit> = {};
  for (const [index, episode] of readDiagnosis(store, store.runs.get(run), options).episodes.entries()) {
    if (index % EPISODES_PER_TURN === 0) await setImmediate();
    if (signal?.aborted) break;
    const findings = episode.findings.map(({ category, message, step }) => ({
      ...{ step: step ?? undefined, place: "a finding" },
      text: `${category}: ${message}`,
    }));
    const hit =
      firstHit(pattern, [...(notes.get(keyOf(episode)) ?? []), ...causePassages(episode), ...findings]) ??
      firstHit(pattern, storedPassages(store, { run, grading, episode }, mayMatch)) ??
      inTask.get(episode.taskId);
    if (hit) hits[keyOf(episode)] = hit;
  }
  return hits;
}

function matcherOf(phrase: string) {
  const split = phrase.split(GAP).filter(Boolean);
  const words = (split.length > 0 ? split : [phrase]).map((word) => word.replace(/[^\w\s]/g, "\\$&"));
  // JSON may spell any other character as an escape.
  const plain = words.filter((word) => /^\w+$/.test(word)).map((word) => new RegExp(word, "i"));
  return {
    pattern: new RegExp(words.join(GAP.source), "i"),
    mayMatch: (text: string): boolean => plain.every((word) => word.test(text)),
  };
}

function firstHit(pattern: RegExp, passages: Iterable<Passage>): Hit | undefined {
  for (const { text: raw, step, place } of passages) {
    // The page spells control characters out, which only a phrase with a backslash can match.
    const text = pattern.source.includes("\\\\") ? safeText(raw) : raw;
    const match = pattern.exec(text);
    if (!match) continue;
    const [from, end] = [Math.max(0, match.index - CONTEXT), match.index + match[0].length];
    const before = (from > 0 ? "…" : "") + text.slice(from, match.index);
    const after = text.slice(end, end + CONTEXT) + (end + CONTEXT < text.length ? "…" : "");
    return { step, place, excerpt: [before, match[0], after] };
  }
  return undefined;
}
