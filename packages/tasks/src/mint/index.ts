export { readMintedTasks } from "./minted-file.ts";
