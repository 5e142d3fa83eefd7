import { existsSync, readdirSync } from "node:fs";
import {
  checkName,
  collecting,
  compareIds,
  hashJson,
  type Problem,
  Refusal,
  type WorkspacePaths,
} from "@tauloop/core";
import { safeText } from "@tauloop/render";
import { readApproval } from "./summary/approval.ts";
import { draftCommand, readSummary, type Summary } from "./summary/files.ts";
import { type Names, nameIn, namesOf } from "./summary/named-figures.ts";
import { type Prose, parseProse } from "./summary/prose.ts";
import { publicData } from "./summary/public-data.ts";
import { PLACEHOLDER, replaceInProse } from "./summary/source-text.ts";

/** One approved summary. Pages are made from this and from tauloop's fixed text alone. */
export type Experiment = ReturnType<typeof approvedExperiment>;

export interface LeftOut {
  name: string;
  reason: string;
  fix?: string;
}

/** Throws a `Refusal` to keep an approved summary off the site. */
export type LastCheck = (summary: Summary) => void | Promise<void>;

const UNAPPROVED = {
  none: "The summary is a draft that nobody has approved.",
  void: "The summary was edited after its approval, and must be approved again.",
  withdrawn: "The summary was withdrawn.",
};

export async function readExperiments(
  workspace: WorkspacePaths,
  lastCheck?: LastCheck,
): Promise<{ experiments: Experiment[]; leftOut: LeftOut[] }> {
  const entries = existsSync(workspace.experiments)
    ? readdirSync(workspace.experiments, { withFileTypes: true })
    : [];
  const names = entries
    .filter((entry) => !entry.isFile() && !entry.name.startsWith("."))
    .map(({ name }) => name);
  const experiments: Experiment[] = [];
  const leftOut: LeftOut[] = [];
  for (const name of names.sort(compareIds)) {
    const problems: Problem[] = [];
    await collecting(problems, async () => {
      const summary = readSummary(workspace, checkName(name, "an experiment"));
      const experiment = approvedExperiment(workspace, summary);
      await lastCheck?.(summary);
      experiments.push(experiment);
    });
    const [first] = problems;
    if (first)
      leftOut.push({ name, reason: [first.file, first.message].filter(Boolean).join(": "), fix: first.fix });
  }
  return { experiments, leftOut };
}

/** Refuses prose that lacks a title or a question. */
export function titleOf({ title, question }: Prose, file: string): string {
  if (title && question) return title;
  throw new Refusal(
    "not-publishable",
    title
      ? { file, message: "The summary has no question.", fix: 'Write it under a heading "## Question".' }
      : {
          file,
          message: "The summary has no title.",
          fix: 'Begin the file with a line such as "# My experiment".',
        },
  );
}

/** The only way onto the site, for plans and results alike. It refuses whatever no approval covers. */
function approvedExperiment(workspace: WorkspacePaths, summary: Summary) {
  const { name, folder, proseFile: file, data } = summary;
  const approved = readApproval(workspace, summary);
  if (typeof approved === "string") {
    throw new Refusal("not-publishable", {
      message: UNAPPROVED[approved],
      fix: `tauloop summary approve ${name} --reviewer WHO`,
    });
  }
  if (hashJson(publicData(data)) !== hashJson(data)) {
    throw new Refusal("not-publishable", {
      message: "data.json holds a local path or a reason from the ledger, which must not be published.",
      fix: `Run \`${draftCommand(name, data)}\`, and have the summary approved again.`,
    });
  }
  const prose = parseProse(safeText(summary.markdown), approved.approval.frontMatterTitle ?? false);
  const names = namesOf(data);
  const title = labelled(titleOf(prose, file), names);
  return { name, folder, file, title, prose, data, names, ...approved };
}

/** A title is also shown as plain text, where a figure keeps its labels in brackets. */
function labelled(title: string, names: Names): string {
  return replaceInProse(title, PLACEHOLDER, (placeholder) => {
    const { value = placeholder, marks = [] } = names.get(nameIn(placeholder)) ?? {};
    return marks.length > 0 ? `${value} (${marks.join(", ")})` : value;
  });
}
