/** The views that the tests of other packages read results through. This entry is not published. */
export { agreementBlocks } from "./agreement.ts";
export { comparisonBlocks } from "./comparison.ts";
export { episodeBlocks } from "./episode.ts";
export { matrixBlocks } from "./matrix.ts";
export { reportBlocks } from "./report.ts";
export { runListBlocks } from "./run-list.ts";
export { tableBlocks } from "./table.ts";
export { costBlock, tableRows } from "./table-files.ts";
