import { listRuns } from "@tauloop/analysis";
import { text } from "@tauloop/render";
import { runFilter, toggle } from "../fields.ts";
import { operation } from "../operation.ts";
import { runListBlocks } from "../views/run-list.ts";

export default operation({
  summary: "List the workspace's runs.",
  examples: ["runs", "runs --tag paper"],
  input: {
    ...runFilter,
    all: toggle("include the runs made by `optimize`, `diagnose --replay` and `fork --failures`"),
  },
  execute: ({ store }, filter) => ({ version: 1 as const, runs: listRuns(store, filter) }),
  view: ({ runs }, { tag, domain, model, since }) =>
    runs.length === 0 && (tag ?? domain ?? model ?? since) ? [text("No run matches.")] : runListBlocks(runs),
});
