import { randomUUID } from "node:crypto";
import {
  checkDocument,
  count,
  documentOf,
  type EpisodeKey,
  type EpisodeOutcome,
  type Problem,
  Refusal,
  type Run,
  someOf,
} from "@tauloop/core";
import type { Store } from "@tauloop/store";
import { episodeMessages } from "../conversation.ts";
import { readEpisodeDiagnosis } from "../read.ts";
import { DEFAULT_TAXONOMY, resolveEntry, type Taxonomy } from "../taxonomy.ts";
import {
  ANNOTATION_FORMAT,
  type Annotation,
  type AnnotationInput,
  annotationInputSchema,
} from "./annotation.ts";
import { annotationEntries, conversationHash, listAnnotations, timeAfter } from "./history.ts";
import { type Opinion, saysNothing } from "./opinion.ts";

/** Appends an annotation, after checking its shape and that all it cites exists. Refuses otherwise. */
export function addAnnotation(
  store: Store,
  runId: string,
  given: AnnotationInput,
  taxonomy: Taxonomy = DEFAULT_TAXONOMY,
): Annotation {
  const input = checkDocument(documentOf(given), annotationInputSchema);
  const run = store.runs.get(runId);
  const outcome = outcomeOf(store, run, input);
  const messages = episodeMessages(store, runId, input);
  const problems = [
    ...contentProblems(input, outcome),
    ...stepProblems(input, messages.length),
    ...findingProblems(store, run, input),
    ...assertionProblems(store, runId, input),
  ];
  if (problems.length > 0) throw new Refusal("invalid-annotation", problems);

  const annotation: Annotation = {
    format: ANNOTATION_FORMAT,
    id: randomUUID(),
    createdAt: timeAfter(listAnnotations(store, runId, input)),
    ...input,
    category: input.category ? resolveEntry(taxonomy, input.category) : undefined,
    steps: input.steps && [...new Set(input.steps)].sort((a, b) => a - b),
    conversation: conversationHash(messages),
    taxonomyVersion: taxonomy.version,
  };
  annotationEntries(store).add(runId, annotation.id, annotation);
  return annotation;
}

/** Refuses an episode that the run did not plan. */
export function outcomeOf(
  store: Store,
  run: Run,
  { taskId, trial }: EpisodeKey,
  grading?: string,
): EpisodeOutcome {
  const outcomes = store.outcomes(run, grading);
  const outcome = outcomes.find((episode) => episode.taskId === taskId && episode.trial === trial);
  if (outcome) return outcome;
  const tasks = [...new Set(outcomes.map((episode) => episode.taskId))];
  throw new Refusal(
    "not-found",
    tasks.includes(taskId)
      ? {
          message: `Run "${run.id}" has no trial ${trial}.`,
          fix: `Its trials are numbered from 0 to ${run.trials - 1}.`,
        }
      : { message: `Run "${run.id}" has no task "${taskId}".`, fix: `Its tasks are ${someOf(tasks)}.` },
  );
}

export function stepProblems({ steps = [], cause }: Opinion, length: number): Problem[] {
  const fix =
    length > 0 ? `The episode's steps are numbered from 0 to ${length - 1}.` : "The episode has no steps.";
  // A faulty reply never entered the trajectory, so a cause may be at the step after the last.
  const caused = cause?.step && cause.step > length ? [cause.step] : [];
  return [...steps.filter((step) => step >= length), ...caused].map((step) => ({
    message: `There is no step ${step}.`,
    fix,
  }));
}

function contentProblems(input: AnnotationInput, { ending, status }: EpisodeOutcome): Problem[] {
  if (saysNothing(input) && !input.retract) {
    const fix =
      "Give a category, a hypothesis, steps, a ruling on a finding or an assertion, or one on training.";
    return [{ message: "The annotation says nothing.", fix }];
  }
  if (ending || (status !== "pending" && !input.training && !input.assertions?.length)) return [];
  return [{ message: "The episode has no finished conversation to rule on.", fix: "Resume the run first." }];
}

/** A finding under any of the run's gradings may be ruled on. */
export function findingProblems(store: Store, run: Run, input: AnnotationInput): Problem[] {
  if (!input.findings?.length) return [];
  const known = store.grades.gradings(run.id).flatMap(({ id: grading }) => {
    const { findings } = readEpisodeDiagnosis(store, run.id, outcomeOf(store, run, input, grading), {
      grading,
    });
    return findings.map(({ id }) => id);
  });
  const fix =
    known.length > 0
      ? `Its findings are ${someOf([...new Set(known)])}.`
      : `See \`tauloop diagnose ${run.id}\`.`;
  return input.findings
    .filter(({ id }) => !known.includes(id))
    .map(({ id }) => ({ message: `The episode has no finding "${id}".`, fix }));
}

/** The assertions of one of a run's tasks, whether or not they count towards its reward. */
export function assertionsOf(store: Store, run: string, taskId: string): string[] {
  const task = store.runs.tasks(run).find(({ id }) => id === taskId);
  return task?.definition.evaluation_criteria?.nl_assertions ?? [];
}

export function assertionProblems(
  store: Store,
  run: string,
  { taskId, assertions }: AnnotationInput,
): Problem[] {
  if (!assertions?.length) return [];
  const known = assertionsOf(store, run, taskId);
  return assertions
    .filter(({ assertion }) => !known.includes(assertion))
    .map(({ assertion }) => ({
      message: `Task ${taskId} has no assertion "${assertion}".`,
      fix: `It has ${count(known.length, "assertion")}${known.map((text, at) => `\n  ${at + 1}. ${text}`).join("")}`,
    }));
}
