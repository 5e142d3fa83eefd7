export { diffBlocks } from "./diff-blocks.ts";
