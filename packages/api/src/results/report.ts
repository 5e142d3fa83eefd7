import { buildReport } from "@tauloop/analysis";
import { loadTaxonomy } from "@tauloop/diagnosis";
import { updateDiagnoses } from "../diagnosis/diagnosed.ts";
import { grading, string, toggle } from "../fields.ts";
import { operation } from "../operation.ts";
import { reportBlocks } from "../views/report.ts";

export default operation({
  summary: "Give a run's score, coverage, cost and provenance.",
  examples: ["report demo", "report demo --out report.html"],
  arguments: ["run"],
  input: { run: string, grading, brief: toggle("leave out the row for each task") },
  formats: [],
  async execute(scope, { run, grading }) {
    await updateDiagnoses(scope, [run]);
    return buildReport(scope.store, run, { grading, taxonomy: loadTaxonomy(scope.workspace) });
  },
  view: (report, { run, brief }) => ({ title: `Report on ${run}`, blocks: reportBlocks(report, { brief }) }),
});
