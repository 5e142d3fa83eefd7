export {
  AGGREGATES_FORMAT,
  type Aggregates,
  type ArmAggregates,
  aggregatesSchema,
} from "./assessments/aggregates.ts";
export { type Assessment, aggregatesFile, finishedIn, readAssessment } from "./assessments/assessments.ts";
export { customersById, type EventOf, hashSchema, ledgerId, type TaskRef, taskRefs } from "./events.ts";
export {
  appendEvent,
  inspectLedger,
  ledgerHeads,
  namesIn,
  readCommitted,
  readLedger,
  refuseDamage,
} from "./files.ts";
export { type Exposure, exposedCustomers, exposuresOf } from "./lanes/exposure.ts";
export {
  closedHoldouts,
  type Holdout,
  holdoutsIn,
  initLanes,
  type Lanes,
  lanesIn,
  readLanes,
} from "./lanes/lanes.ts";
export { listTask, type TaskListing, tasksOfSplit } from "./lanes/listing.ts";
export { asSpareOf, ownCluster } from "./lanes/spares.ts";
export {
  checkReason,
  checkUse,
  recordOpenedTrace,
  recordUse,
  usedCustomers,
  withUsedCustomers,
} from "./lanes/uses.ts";
export { type Damage, LEDGER_REPAIR, Ledger } from "./ledger.ts";
