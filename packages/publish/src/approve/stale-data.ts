import { existsSync } from "node:fs";
import { type Problem, Refusal, type WorkspacePaths } from "@tauloop/core";
import { changesFrom } from "../draft/changes.ts";
import { plannedData } from "../draft/design.ts";
import { assessmentResults, resultsOf, type SummarySources } from "../draft/results.ts";
import { readApproval } from "../site/summary/approval.ts";
import type { SummaryData } from "../site/summary/data.ts";
import { draftCommand, type Summary } from "../site/summary/files.ts";

/** Refuses a data file that differs from what its runs, assessment or config give now. */
export async function checkDataIsCurrent(summary: Summary, sources: SummarySources): Promise<void> {
  const { name, data, dataDocument } = summary;
  const current = await currentData(summary, sources);
  const origin = current.status === "planned" ? "config" : current.source.kind;
  const show = (value: unknown): string => JSON.stringify(value).slice(0, 80);
  const approved = typeof readApproval(sources.workspace, summary) === "object";
  // Approved data may hold fields that only an earlier release wrote, which parsing drops.
  const problems = changesFrom(approved ? data : dataDocument.value, current, { approved }).map(
    (change): Problem => {
      const now = change.type === "REMOVE" ? "has no such entry" : `gives ${show(change.value)}`;
      return dataDocument.locate({
        key: change.path.join("."),
        message:
          change.type === "CREATE"
            ? `The file lacks this entry, which its ${origin} has.`
            : `This entry no longer matches its ${origin}, which ${now}.`,
        fix: `Run \`${draftCommand(name, current)}\`, which keeps the prose.`,
      });
    },
  );
  if (problems.length > 0) throw new Refusal("changed", problems.slice(0, 3));
}

async function currentData({ name, data }: Summary, sources: SummarySources): Promise<SummaryData> {
  if (data.status === "planned") return plannedData(sources.workspace, name, data.design?.config);
  const { kind, names } = data.source;
  const absent = names.find(
    (run) => kind !== "assessment" && !sources.store.runs.has(run.replace(/:.*/, "")),
  );
  if (absent === undefined) return resultsOf(data.source, sources);
  throw new Refusal("no-evidence", {
    message: `The figures cannot be checked: this workspace's store has no run "${absent}".`,
    fix: "Approve the summary in the workspace that holds the run.",
  });
}

/** A merge or a declaration can expose an assessment after its summary was approved. Needs the ledger, and no store. */
export function checkAgainstLedger(workspace: WorkspacePaths, summary: Summary): void {
  const { data } = summary;
  if (data.status === "planned" || data.source.kind !== "assessment" || !existsSync(workspace.holdout))
    return;
  const current = assessmentResults(data.source, workspace);
  if (current.exposure.state === data.exposure.state) return;
  throw new Refusal("changed", {
    message: "The summary's assessment has become exposed since the summary was approved.",
    fix: `Run \`${draftCommand(summary.name, data)}\`, and have the summary approved again.`,
  });
}
