export { listTask, type TaskListing } from "./listing.ts";
export { type Overlap, splitOverlap } from "./overlap.ts";
export { tasksOfSplit } from "./splits.ts";
