import { operation } from "../operation.ts";
import { planBlocks } from "../views/plan.ts";
import { plannedRun, RUN_INPUT } from "./planned-run.ts";

export default operation({
  summary: "Check a config and estimate its cost, calling no model.",
  examples: ["plan configs/native.yaml"],
  arguments: ["config"],
  input: RUN_INPUT,
  execute: async (scope, input) => (await plannedRun(scope, input, { keysOptional: true })).preview,
  view: planBlocks,
});
