export { addAnnotation, assertionsOf, outcomeOf } from "./annotations/add.ts";
export {
  type Annotation,
  type AnnotationInput,
  annotationInputSchema,
  CONFIDENCES,
} from "./annotations/annotation.ts";
export {
  type AnnotationCounts,
  annotationCounts,
  currentAnnotations,
  type HumanVerdict,
  humanVerdicts,
  type TrainingApproval,
  trainingApprovals,
} from "./annotations/current.ts";
export { listAnnotations } from "./annotations/history.ts";
export { exportAnnotations, importAnnotations } from "./annotations/sharing.ts";
export { annotationLines } from "./annotations/wording.ts";
export { readState } from "./cache.ts";
export { type Basis, CATEGORIES, type Category, type Stage } from "./categories.ts";
export { episodeMessages } from "./conversation.ts";
export { defaultTaxonomyYaml } from "./default-taxonomy.ts";
export { diagnoseRun } from "./diagnose-run.ts";
export { byGravity, type Finding } from "./finding.ts";
export {
  type CategoryCount,
  type EpisodeDiagnosis,
  type RunDiagnosis,
  readDiagnosis,
  readEpisodeDiagnosis,
  summarise,
} from "./read.ts";
export { REMEDIES, type Remedy, TOOL_REMEDIES } from "./remedies.ts";
export type { FieldChange } from "./state/fields.ts";
export type { StateDifference, StateReadBack, WriteReadBack } from "./state/read-back.ts";
export {
  ANALYST_ASKS,
  type AnalystJob,
  openQuestions,
  type Question,
  suggest,
  type Unanswered,
} from "./suggestions/suggest.ts";
export { listSuggestions, type Suggestion } from "./suggestions/suggestion.ts";
export { loadTaxonomy, type Taxonomy, type TaxonomyEntry } from "./taxonomy.ts";
