export { importResults } from "./import/import.ts";
export type { ImportPlan } from "./import/plan.ts";
