export { type Agreement, buildAgreement, type PooledPair, type RaterPair } from "./agreement/agreement.ts";
export type { Concordance } from "./agreement/concordance.ts";
export type { RulingSample } from "./agreement/sample.ts";
export type { CauseAgreement, Match } from "./causes/cause-agreement.ts";
export { type PatternChange, withPatternChanges } from "./causes/pattern-changes.ts";
export { findPatterns, type Patterns, type RecurringPattern, type TracedRun } from "./causes/patterns.ts";
export { type Comparison, compareRuns, type RunPair } from "./compare/comparison.ts";
export { pairRuns, standingOf } from "./compare/looks.ts";
export { compareMatrix, type MatrixView, pairsAmong, type Ranking } from "./compare/matrix.ts";
export { pairArms, type TaskChange } from "./compare/pairing.ts";
export { armsToContinue, stoppedEarlyIn, untilDecided } from "./compare/stopping.ts";
export {
  type Calibration,
  calibrate,
  calibrationNote,
  calibrationOf,
  changesBesideTasks,
  describeCalibration,
  scoreOf,
} from "./compare/unpaired.ts";
export { describePairing, verdictOf } from "./compare/verdict.ts";
export { type EpisodeView, readEpisode } from "./episode.ts";
export { caveatsOf } from "./identity.ts";
export { EDITS, type Edit, type EditedConversation, editsOf, figureIn } from "./judge/cases.ts";
export {
  errorRate,
  isWrong,
  judgeErrors,
  judgeKey,
  type RuledCase,
  saveJudgeCheck,
  scoreUnderErrors,
} from "./judge/check.ts";
export { buildReport, type Report, type ReportEpisode, reportWithFindings, type SetAside } from "./report.ts";
export { armResultOf, type RunFacts, readNamedRun, readRunFacts } from "./run-facts.ts";
export { checkScored, isPlainRun, traitsOfRun } from "./run-kinds.ts";
export { listRuns, type RunSummary } from "./run-list.ts";
export { warningsOf } from "./run-warnings.ts";
export type { RoleSpend } from "./spend.ts";
export { mean, sum, unpairedInterval } from "./stats/interval.ts";
export { outlookOf } from "./stats/outlook.ts";
export { FEWEST_CUSTOMERS } from "./stats/paired.ts";
export { graded, passHatK } from "./stats/pass-hat-k.ts";
export { detectableGain } from "./stats/power.ts";
export { agentCalls, type Spread, spreadOf } from "./table/effort.ts";
export { buildTable, type Table, type TableRow } from "./table/table.ts";
export { episodesByTask, frequencies, talliesOf, tallyOf } from "./tally.ts";
