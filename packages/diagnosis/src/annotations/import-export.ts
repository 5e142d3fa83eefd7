import { canonicalJson, type Problem, Refusal, readJsonDocument, readVersioned } from "@tauloop/core";
import type { Store } from "@tauloop/store";
import { z } from "zod";
import { assertionProblems, stepProblems } from "./add.ts";
import { ANNOTATION_FORMAT, type Annotation, annotationSchema } from "./annotation.ts";
import { annotationEntries, attemptsOf, conversationHash, listAnnotations } from "./history.ts";

const KIND = "tauloop-annotations";
const MAX_MEGABYTES = 100;
const FIX = "Give a file that `tauloop annotate RUN --export FILE` wrote.";
const REWRITTEN = {
  message: "It differs from another annotation with its id.",
  fix: "History is never rewritten: add a new annotation instead.",
};

const fileSchema = z.object({
  kind: z.literal(KIND).describe(FIX),
  format: z.int().min(1).describe(FIX),
  run: z.string().describe(FIX),
  annotations: z.array(annotationSchema).describe(FIX),
});
const FORMAT = { version: ANNOTATION_FORMAT, schema: fileSchema };
export type AnnotationFile = z.output<typeof fileSchema>;

/** A run's whole history, as the JSON document that colleagues exchange. */
export function exportAnnotations(store: Store, run: string): AnnotationFile {
  return {
    kind: KIND,
    format: ANNOTATION_FORMAT,
    run: store.runs.get(run).id,
    annotations: listAnnotations(store, run),
  };
}

/**
 * Adds a file's annotations to `run`, or else to the run that the file names: all of them or none. Those already
 * held are skipped, so importing twice changes nothing. Each must be about the very conversation that is stored.
 */
export function importAnnotations(
  store: Store,
  file: string,
  run?: string,
): { run: string; added: number; known: number } {
  const shared = readVersioned(readJsonDocument(file, MAX_MEGABYTES, FIX), FORMAT);
  const { id: target } = store.runs.get(run ?? shared.run);
  const held = new Map(listAnnotations(store, target).map((annotation) => [annotation.id, annotation]));
  const fresh: Annotation[] = [];
  const problems = shared.annotations.flatMap((annotation, at) => {
    const twin = held.get(annotation.id);
    if (twin && canonicalJson(twin) === canonicalJson(annotation)) return [];
    held.set(annotation.id, annotation);
    fresh.push(annotation);
    const found = twin ? [REWRITTEN] : misfits(store, target, annotation);
    return found.map((problem) => ({ file, key: `annotations.${at}`, ...problem }));
  });
  if (problems.length > 0) throw new Refusal("invalid-file", problems.slice(0, 10));
  store.transaction(() => {
    for (const annotation of fresh) annotationEntries(store).add(target, annotation.id, annotation);
  });
  return { run: target, added: fresh.length, known: shared.annotations.length - fresh.length };
}

function misfits(store: Store, run: string, annotation: Annotation): Problem[] {
  const { taskId, trial, conversation } = annotation;
  // Only a finished conversation takes verdicts. Other notes may be on an attempt that ended in an error.
  const rules = annotation.training || annotation.assertions?.length;
  const { messages } =
    attemptsOf(store, run, annotation).find(
      (attempt) => (attempt.finished || !rules) && conversationHash(attempt.messages) === conversation,
    ) ?? {};
  if (messages)
    return [...stepProblems(annotation, messages.length), ...assertionProblems(store, run, annotation)];
  return [
    {
      message: `Run "${run}" does not hold the conversation that was annotated as task ${taskId}, trial ${trial}.`,
      fix: "Import your colleague's run first, and name it: `tauloop annotate RUN --import FILE`.",
    },
  ];
}
