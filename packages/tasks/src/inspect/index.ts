export { type Overlap, splitOverlap } from "./overlap.ts";
