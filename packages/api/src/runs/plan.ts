import { z } from "zod";
import { option, positiveNumber } from "../fields.ts";
import { operation } from "../operation.ts";
import { adviceBlocks, planBlocks } from "../views/plan.ts";
import { advise, LARGEST_GAIN } from "./advice.ts";
import { plannedRun, RUN_INPUT } from "./planned-run.ts";

const GAIN = "Give a share up to 0.5, such as 0.05 for five points";
const share = z.number(GAIN).gt(0, GAIN).max(LARGEST_GAIN, GAIN);

export default operation({
  summary: "Check a config, estimate its cost, and propose a design. It calls no model and needs no key.",
  examples: ["plan configs/baseline.yaml", "plan configs/baseline.yaml --gain 0.05"],
  arguments: ["config"],
  input: {
    ...RUN_INPUT,
    gain: option(
      "share",
      share,
      "propose the cheapest design that detects this gain in pass^1, such as 0.05",
    ),
    budget: option("dollars", positiveNumber, "propose the best design that costs no more than this"),
  },
  async execute(scope, { gain, budget, ...input }) {
    const { context, arms, preview } = await plannedRun(scope, input, { keysOptional: true });
    return {
      ...preview,
      ...((gain || budget) && {
        /** With `gain` or `budget`: the proposed tasks and trials, with their power and cost. */
        advice: advise(context, arms, gain, budget),
      }),
    };
  },
  view: (plan) => [...planBlocks(plan), ...(plan.advice ? adviceBlocks(plan.advice, plan) : [])],
});
