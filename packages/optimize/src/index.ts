export { type Handover, handOver } from "./handover.ts";
export { planResumption, planSearch } from "./plan.ts";
export { previewSearch, type SearchPreview } from "./preview.ts";
export type { SearchResult } from "./result.ts";
export { searchJob } from "./search.ts";
export { readSearch } from "./search-record.ts";
export { readStoredSearch, type StoredSearch } from "./stored-search.ts";
export type { Stage } from "./workload.ts";
