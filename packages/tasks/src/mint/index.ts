export { mintTasks } from "./mint.ts";
export { readMintedTasks } from "./minted-file.ts";
