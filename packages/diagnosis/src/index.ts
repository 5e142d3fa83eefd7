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
export { readState } from "./cache.ts";
export { type Basis, CATEGORIES, type Category, type Stage } from "./categories.ts";
export { defaultTaxonomyYaml } from "./default-taxonomy.ts";
export { diagnoseRun } from "./diagnose-run.ts";
export { byGravity, type Finding } from "./finding.ts";
export {
  type CategoryCount,
  type EpisodeDiagnosis,
  type RunDiagnosis,
  readDiagnosis,
  readEpisodeDiagnosis,
} from "./read.ts";
export { REMEDIES, type Remedy, TOOL_REMEDIES } from "./remedies.ts";
export type { FieldChange } from "./state/fields.ts";
export type { StateDifference, StateReadBack, WriteReadBack } from "./state/read-back.ts";
export { listSuggestions, type Suggestion } from "./suggestions.ts";
export { loadTaxonomy, type Taxonomy, type TaxonomyEntry } from "./taxonomy.ts";
