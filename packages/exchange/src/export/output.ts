import { closeSync, openSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { errorMessage, fullRedactor, makeAtomically, Refusal } from "@tauloop/core";
import { headOf } from "../bytes.ts";

export interface OutputFile {
  path: string;
  /** Made as it is written, so that a run of any size fits in memory. */
  chunks: Iterable<string | Uint8Array>;
}

/** All that one export writes. */
export interface Output {
  files: OutputFile[];
  /** How every file of this kind of export begins. Only such a file is ever replaced. */
  signature: RegExp;
  /** A folder that the export owns: an earlier export's files in it are removed, and anything else is refused. */
  folder?: string;
}

const FIX = "Choose another --out.";

/**
 * Checks the destination, calls `beforeWriting`, and puts the files in place only once all are complete.
 * Text is written without `keys`, which an earlier release may have stored in an agent's errors and notes.
 */
export function writeOutput(output: Output, beforeWriting?: () => void, keys: readonly string[] = []): void {
  const stale = checkDestination(output);
  beforeWriting?.();
  const redact = fullRedactor(keys);
  const write = (chunks: OutputFile["chunks"]) => (draft: string) => {
    const file = openSync(draft, "wx");
    try {
      for (const chunk of chunks) writeFileSync(file, typeof chunk === "string" ? redact(chunk) : chunk);
    } finally {
      closeSync(file);
    }
  };
  makeAtomically(output.files.map(({ path, chunks }) => [path, write(chunks)]));
  for (const path of stale) rmSync(path);
}

/** Whether `out` names a folder: one that exists, or a path with a slash at its end. */
export function namesFolder(out: string): boolean {
  return /[\\/]$/.test(out) || (statusOf(out)?.isDirectory() ?? false);
}

/** Returns the files of an earlier export that this one does not write again. */
function checkDestination({ files, signature, folder }: Output): string[] {
  const status = folder === undefined ? undefined : statusOf(folder);
  if (status && !status.isDirectory()) {
    throw new Refusal("already-exists", {
      file: folder,
      message: "This export writes a folder, but a file of that name exists.",
      fix: FIX,
    });
  }
  const names = folder && status ? readdirSync(folder).filter((name) => !name.startsWith(".")) : [];
  const present = names.map((name) => join(folder ?? "", name));
  const written = new Set(files.map(({ path }) => path));
  const foreign = [...written, ...present].find((path) => !isReplaceable(path, signature));
  if (foreign === undefined) return present.filter((path) => !written.has(path));
  throw new Refusal("already-exists", {
    file: foreign,
    message: "This exists and is not an earlier export in this format, so it will not be overwritten.",
    fix: folder ? "Give --out a new or empty folder." : FIX,
  });
}

function statusOf(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path);
  } catch (cause) {
    if (cause instanceof Error && "code" in cause && cause.code === "ENOENT") return undefined;
    const message = `Nothing can be written here: ${errorMessage(cause)}`;
    throw new Refusal("cannot-write", { file: path, message, fix: FIX }, { cause });
  }
}

function isReplaceable(path: string, signature: RegExp): boolean {
  const status = statusOf(path);
  if (!status?.isFile()) return !status;
  return status.size === 0 || signature.test(headOf(path).head);
}
