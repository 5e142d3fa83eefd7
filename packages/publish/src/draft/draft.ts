import { existsSync } from "node:fs";
import { relative } from "node:path";
import { checkName, Refusal, readText, type WorkspacePaths, writeAtomically, writeJson } from "@tauloop/core";
import { readApproval } from "../site/summary/approval.ts";
import { dataSchema, type SummaryData } from "../site/summary/data.ts";
import { MAX_DATA_MEGABYTES, parseData, readSummary, summaryPath } from "../site/summary/files.ts";
import { namesOf, valuesOf } from "../site/summary/named-figures.ts";
import { changesFrom } from "./changes.ts";
import { type Framing, starterText, withMissingSections } from "./starter-text.ts";

export type Draft = ReturnType<typeof draftSummary>;

/** Writes `experiments/NAME/`. The data file is replaced; prose that its author has edited is kept. */
export function draftSummary(
  workspace: WorkspacePaths,
  name: string,
  next: SummaryData,
  framing: Framing = {},
) {
  checkName(name, "an experiment");
  const [proseFile, dataFile] = [summaryPath(workspace, name, "prose"), summaryPath(workspace, name, "data")];
  const files = { prose: relative(workspace.root, proseFile), data: relative(workspace.root, dataFile) };
  const earlier = existsSync(dataFile) ? earlierData(dataFile, files.data) : undefined;
  const written = existsSync(proseFile) ? readText(proseFile) : undefined;
  const own = earlier && written === starterText(name, earlier) ? undefined : written;
  if (own !== undefined && (framing.title ?? framing.question) !== undefined) {
    throw new Refusal("invalid-option", {
      file: files.prose,
      message: "A new draft keeps this file as it is, so --title and --question cannot be used.",
      fix: "Edit the title or question in the file.",
    });
  }

  if (Buffer.byteLength(JSON.stringify(next, null, 2)) >= MAX_DATA_MEGABYTES * 2 ** 20) {
    throw new Refusal("too-large", {
      file: files.data,
      message: `The summary's data would exceed the limit of ${MAX_DATA_MEGABYTES} MB.`,
      fix: "Summarise fewer runs, or leave out --share-data.",
    });
  }
  const standing = () => readApproval(workspace, readSummary(workspace, name));
  // Approved data that is still true is left as it is, though this tauloop would add fields to it.
  const kept =
    earlier &&
    written !== undefined &&
    changesFrom(earlier, next, { approved: true }).length === 0 &&
    typeof standing() === "object";
  const data = kept ? earlier : next;

  const grown = own !== undefined && earlier?.status === "planned" ? withMissingSections(own, data) : own;
  const prose = grown ?? starterText(name, data, framing);
  if (prose !== written) writeAtomically(proseFile, prose);
  if (!kept) writeJson(dataFile, data);

  const approval = standing();
  const unplanned = typeof approval === "object" ? ("approved" as const) : ("draft" as const);
  return {
    version: 1 as const,
    name,
    /** `approved` after a redraft that changed nothing. */
    status: data.status === "planned" ? data.status : unplanned,
    files,
    /** The author's prose was there already, and was kept. */
    keptProse: own !== undefined,
    approvalVoided: approval === "void",
    /** What the prose may quote, by name. */
    figures: valuesOf(namesOf(data)),
    data,
  };
}

/** Refuses to replace a file that is not a summary's data, or that a later tauloop wrote. */
function earlierData(path: string, file: string): SummaryData | undefined {
  try {
    return dataSchema.safeParse(parseData(readText(path, MAX_DATA_MEGABYTES), file).value).data;
  } catch (cause) {
    if (!(cause instanceof Refusal)) throw cause;
    const fix = "If a newer tauloop wrote this file, upgrade. Otherwise move or delete it, and draft again.";
    throw new Refusal(
      "damaged",
      cause.problems.slice(0, 1).map((problem) => ({ ...problem, fix })),
      { cause },
    );
  }
}
