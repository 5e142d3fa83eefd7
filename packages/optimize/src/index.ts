export { armsOf, executeArms } from "./arms.ts";
export { diffBlocks } from "./diff-blocks.ts";
export { handOver } from "./handover.ts";
export { planResumption, planSearch, type SearchPlan } from "./plan.ts";
export { previewSearch } from "./plan-blocks.ts";
export { searchBlocks } from "./result-blocks.ts";
export { runSearch } from "./search.ts";
export { type Arm, changesBetween, planArms } from "./variants.ts";
