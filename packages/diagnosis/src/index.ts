export { addAnnotation, assertionsOf, outcomeOf } from "./annotations/add.ts";
export {
  type Annotation,
  type AnnotationInput,
  CONFIDENCES,
} from "./annotations/annotation.ts";
export { type Blame, blameIn } from "./annotations/assigned-cause.ts";
export { applyChange, type Change } from "./annotations/change.ts";
export {
  type AnnotationCounts,
  annotationCounts,
  currentAnnotations,
  type HumanVerdict,
  humanVerdicts,
  isOnEarlierAttempt,
  standingAnnotations,
  trainingApprovals,
} from "./annotations/current.ts";
export { annotationLines, describeCause } from "./annotations/describe.ts";
export { attemptsOf, conversationHash, listAnnotations } from "./annotations/history.ts";
export { exportAnnotations, importAnnotations } from "./annotations/import-export.ts";
export {
  type Amendment,
  afterEntry,
  amended,
  type Opinion,
  sameAuthor,
  saysNothing,
  withoutParts,
} from "./annotations/opinion.ts";
export { standingCause } from "./annotations/rulings.ts";
export { trainingBar } from "./annotations/training-eligibility.ts";
export { hasOutdatedDiagnosis, readState } from "./cache.ts";
export { byPattern, type CauseCounts, type Pattern } from "./causes/counts.ts";
export { episodeMessages } from "./conversation.ts";
export { BASIS_NAMES, describeMissingWrite, evidenceOf } from "./describe-findings.ts";
export { detailsReader } from "./details.ts";
export { diagnoseRun } from "./diagnose-run.ts";
export {
  type CategoryCount,
  type EpisodeDiagnosis,
  type RunDiagnosis,
  readDiagnosis,
  readEpisodeDiagnosis,
  summarise,
} from "./read.ts";
export { describeReplay } from "./replay/describe.ts";
export { MOST_CONTINUATIONS } from "./replay/posterior.ts";
export { decisiveStepOf, type Replay, readReplay, speakerOf, storeReplay } from "./replay/replay.ts";
export { weighReplay } from "./replay/weigh.ts";
export {
  ANALYST_ASKS,
  openQuestions,
  suggest,
} from "./suggestions/suggest.ts";
export {
  countSuggestions,
  listSuggestions,
  type Suggestion,
  type SuggestionCounts,
} from "./suggestions/suggestion.ts";
export { loadTaxonomy, type Taxonomy, type TaxonomyEntry } from "./taxonomy.ts";
