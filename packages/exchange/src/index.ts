export { exactJson } from "./exact-json.ts";
export { EXPORTERS } from "./export/exporters.ts";
export { namesFolder, type Output, writeOutput } from "./export/output.ts";
export { describeJudge, type ExportSource, evidenceOf, exactMessages, readSource } from "./export/source.ts";
export { importResults } from "./import/import.ts";
export type { ImportPlan } from "./import/plan.ts";
