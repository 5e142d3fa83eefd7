export { editedCatalogue, generalCatalogue } from "./general/catalogue.ts";
export { fingerprintOf, type Grouping, linkIn } from "./general/clusters.ts";
export { undeclaredWrites } from "./general/learn.ts";
export { type Basis, CATEGORIES, CATEGORY_NAMES, type Category, type Stage } from "./kit/categories.ts";
export { CAUSE_KINDS, type Cause, type Lead, PARTIES, PARTY_NAMES, type Party } from "./kit/cause.ts";
export {
  type BuiltInDomain,
  type Customer,
  customersWith,
  type Database,
  type Domain,
  databaseOf,
  isWrite,
  needsYes,
  remedyOf,
  targetOf,
  writesOf,
} from "./kit/domain.ts";
export type { Call, Conversation, Detector, Evidence, Misfit, Turn } from "./kit/evidence.ts";
export { byGravity, type Correction, type Finding, type Observation, toFindings } from "./kit/finding.ts";
export { isIrreversible, REMEDIES, type Remedy } from "./kit/remedies.ts";
export { plainCall, type RecordChange, type Replay, type ReplayCall, replaySchema } from "./kit/replay.ts";
export { type ClaimedAction, type Claims, TRANSFER_TOOL } from "./kit/rules.ts";
export { neverStatesRequest } from "./kit/simulator.ts";
export type {
  Alignment,
  Effect,
  FieldChange,
  FieldPlace,
  StateDifference,
  StateReadBack,
  WritePair,
  WriteReadBack,
} from "./kit/state.ts";
export { asksToConfirm, callLabel, clip, instructs, quote, sentences } from "./kit/text.ts";
export {
  anyOf,
  type Contrast,
  denies,
  type Speaker,
  type Symptom,
  sideNamed,
  type Tracing,
} from "./kit/tracing.ts";
export * from "./list.ts";
export { auditTasks, flagsCheckedIn, referenceRecords, referenceWrites } from "./tasks/audit.ts";
export { type Catalogue, dataPath, loadCatalogue, withCustomer } from "./tasks/catalogue.ts";
export { chooseClusters } from "./tasks/choose-clusters.ts";
export { MOST_MINTED, mintTasks } from "./tasks/mint.ts";
export { hasNewCustomer, mintedLike, readMintedTasks } from "./tasks/minted-file.ts";
export { splitOverlap } from "./tasks/overlap.ts";
