export { describeOmissions } from "./episodes.ts";
export { exportTrainingData, TRAINING_FORMATS, type TrainingFormat } from "./export.ts";
