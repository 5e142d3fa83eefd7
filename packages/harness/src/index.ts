export type { Context } from "./context.ts";
export {
  createRuns,
  createUnderFreeName,
  provenanceOf,
  type RunSpec,
  storedCandidate,
} from "./create-run.ts";
export { tau2Drift } from "./drift.ts";
export { askJudge, JUDGE_ASKS } from "./episode/judge.ts";
export { checkForkPoint, type ForkSetup, forkSpec, planForks } from "./fork.ts";
export { checkAgent } from "./hosting.ts";
export type { Driver, Progress } from "./job/driver.ts";
export { storedCells } from "./job/extend.ts";
export {
  type BudgetSpec,
  driveJob,
  everyEpisode,
  type JobEnd,
  type JobPlan,
  type Schedule,
  type Watcher,
} from "./job/run-job.ts";
export { JUDGE_SETTING, pingSetting } from "./ping-setting.ts";
export { type ConfigSource, domainOfConfig, inDomainOf } from "./preflight/config-file.ts";
export type { Use } from "./preflight/earlier-use.ts";
export { type Estimate, estimate, type Workload } from "./preflight/estimate.ts";
export { type CheckedConfig, preflight, preflightRoles } from "./preflight/preflight.ts";
export { checkToolsOf, transferWarnings } from "./preflight/transfer.ts";
export { type ArmPlan, changesBetween, planArms } from "./preflight/variants.ts";
export { type Mismatch, mismatch, recheckConversation, recheckGrade } from "./recheck.ts";
export { planGrading } from "./regrade.ts";
export { completionOf, roleOf, type ScriptedRole, scriptedModels } from "./rehearsal/completions.ts";
export { asksForRewrite } from "./rehearsal/optimizer.ts";
export { caseNumber, type ScriptRequest, type World } from "./rehearsal/script.ts";
export { type Endpoint, serveCompletions, startRehearsal } from "./rehearsal/server.ts";
export { planResume } from "./resume.ts";
export {
  currentLimits,
  episodeRoles,
  isFree,
  recordedIn,
  settingsFor,
  usesRehearsal,
  withRecordedDefaults,
} from "./roles.ts";
export { type Screened, screenCandidate } from "./screen.ts";
export { checkReopening, planStepping } from "./stepping/plan.ts";
export type { Step } from "./stepping/stepped-episode.ts";
export { type EpisodeSummary, Stepper } from "./stepping/stepper.ts";
export { sharedLength } from "./stepping/turns.ts";
