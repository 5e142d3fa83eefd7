import { laneOf, verifiedLedger } from "@tauloop/holdout";
import { type Assessment, readAssessment } from "@tauloop/ledger";
import { argument, string } from "../fields.ts";
import { operation } from "../operation.ts";
import { assessmentBlocks } from "../views/holdout/assessment.ts";

export type Assessed = Assessment & { version: 1; finished: true };

export default operation({
  summary: "Show a finished assessment's scores and verdict again.",
  examples: ["holdout report careful-1"],
  arguments: ["name"],
  input: { name: argument(string, "the name that `freeze` gave") },
  execute({ workspace, store }, { name }): Assessed {
    verifiedLedger(workspace, store);
    return { version: 1, finished: true, ...readAssessment(laneOf(workspace, name), name) };
  },
  view: (assessed) => assessmentBlocks(assessed),
});
