import { buildReport } from "@tauloop/analysis";
import { loadTaxonomy } from "@tauloop/diagnosis";
import { updateDiagnoses } from "../diagnosis/diagnosed.ts";
import { grading, runArgument, toggle } from "../fields.ts";
import { operation } from "../operation.ts";
import { reportBlocks } from "../views/report.ts";

export default operation({
  summary: "Show a run's full report: score, coverage, cost, failures and setup.",
  examples: ["report demo", "report demo --out report.html"],
  arguments: ["run"],
  input: { run: runArgument, grading, brief: toggle("leave out the row for each task") },
  formats: [],
  async execute(scope, { run, grading }) {
    await updateDiagnoses(scope, [run]);
    return buildReport(scope.store, run, { grading, taxonomy: loadTaxonomy(scope.workspace) });
  },
  view: (report, { run, brief }) => ({ title: `Report on ${run}`, blocks: reportBlocks(report, { brief }) }),
});
