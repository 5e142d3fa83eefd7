import { existsSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import {
  checkDocument,
  checkFormat,
  hashJson,
  parseUserDocument,
  Refusal,
  readJsonDocument,
  readText,
  runAndGrading,
  type UserDocument,
  upgradeSummaryData,
  type WorkspacePaths,
} from "@tauloop/core";
import { z } from "zod";
import { dataSchema, SUMMARY_FORMAT, type SummaryData } from "./data.ts";

const FILES = {
  prose: "summary.md",
  data: "data.json",
  approval: "approval.json",
  withdrawal: "withdrawal.json",
} as const;

/** Shared data holds a row for each task of each run, and the candidates' text. */
export const MAX_DATA_MEGABYTES = 8;

/** One folder of `experiments/`. */
export type Summary = ReturnType<typeof readSummary>;

export function summaryPath(workspace: WorkspacePaths, name: string, part: keyof typeof FILES): string {
  return join(workspace.experiments, name, FILES[part]);
}

export function readSummary(workspace: WorkspacePaths, name: string) {
  const prose = readPart(workspace, name, "prose");
  const { file, text } = readPart(workspace, name, "data");
  const dataDocument = parseData(text, file);
  const data = dataSchema.safeParse(dataDocument.value);
  if (!data.success) {
    const key = data.error.issues[0]?.path.join(".") || undefined;
    const fix = `Restore the file, or write it again with \`tauloop summary draft RUN --id ${name}\`.`;
    throw new Refusal(
      "damaged",
      dataDocument.locate({ key, message: "This data was edited or damaged.", fix }),
    );
  }
  return {
    name,
    folder: join(workspace.experiments, name),
    /** Relative to the workspace, for messages. */
    proseFile: prose.file,
    markdown: prose.text,
    dataDocument,
    data: data.data,
    /** A hash of the name and both files. Line ends and a byte-order mark do not count. */
    textHash: hashJson([name, prose.text, text]),
  };
}

export function readPart(
  workspace: WorkspacePaths,
  name: string,
  part: keyof typeof FILES,
): { file: string; text: string } {
  const path = summaryPath(workspace, name, part);
  const file = relative(workspace.root, path);
  if (existsSync(path)) return { file, text: readText(path, part === "data" ? MAX_DATA_MEGABYTES : 1) };
  throw new Refusal("not-found", {
    file,
    message: "No such file.",
    fix: `Write it with \`tauloop summary draft RUN --id ${name}\`, or with --planned in place of RUN.`,
  });
}

/** Refuses a file that a later tauloop wrote. */
export function parseVersioned(text: string, file: string): UserDocument {
  const document = parseUserDocument(text, file);
  checkFormat(document.value, document, SUMMARY_FORMAT);
  checkDocument(document, z.object({ format: z.number().describe("Restore the file.") }));
  return document;
}

export function parseData(text: string, file: string): UserDocument {
  const document = parseVersioned(text, file);
  return { ...document, value: upgradeSummaryData(document.value) };
}

const sourced = z.object({ source: z.object({ kind: z.string(), names: z.array(z.string()) }) });

/** The summaries, drafts included, whose figures come from a run. */
export function summariesOn(workspace: WorkspacePaths, run: string): string[] {
  return (existsSync(workspace.experiments) ? readdirSync(workspace.experiments) : []).filter((name) => {
    const file = summaryPath(workspace, name, "data");
    const data =
      existsSync(file) && readJsonDocument(file, MAX_DATA_MEGABYTES, "Restore it, or delete it.").value;
    const { kind, names = [] } = sourced.safeParse(data).data?.source ?? {};
    return kind !== "assessment" && names.some((own) => runAndGrading(own).id === run);
  });
}

/** The command that writes this data again. */
export function draftCommand(name: string, data: SummaryData): string {
  const words =
    data.status === "planned"
      ? ["--planned", data.design && `--config ${data.design.config}`, `--id ${name}`]
      : [
          data.source.kind === "assessment" && "--assessment",
          ...data.source.names,
          `--id ${name}`,
          data.source.forced && "--force",
          data.source.shared && "--share-data",
        ];
  return ["tauloop summary draft", ...words].filter(Boolean).join(" ");
}
