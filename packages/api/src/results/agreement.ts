import { buildAgreement } from "@tauloop/analysis";
import { z } from "zod";
import { listOf, option, runArgument, string, wholeNumber } from "../fields.ts";
import { operation } from "../operation.ts";
import { agreementBlocks } from "../views/agreement.ts";

export default operation({
  summary: "Measure how far a run's judges agree, with each other and with people.",
  examples: ["agreement baseline", "agreement baseline original people"],
  arguments: ["run"],
  trailing: ["between"],
  input: {
    run: runArgument,
    between: option(
      "gradings...",
      z.array(string).max(2, "Name two gradings at most"),
      "two gradings, or one to compare with the original; `people` means the annotations",
    ),
    with: option("runs...", listOf(string), "include these runs, where the same judges graded them"),
    sample: option(
      "n",
      wholeNumber(1),
      "pick this many judged episodes at random for people to check, to estimate the run's score",
    ),
  },
  formats: [],
  execute(scope, { run, between = [], ...options }) {
    const compared = buildAgreement(scope.store, run, between, options);
    for (const id of [run, ...(options.with ?? [])]) scope.recordLook(id);
    return compared;
  },
  view: (result, { run }) => ({ title: `Agreement on ${run}`, blocks: agreementBlocks(result) }),
});
