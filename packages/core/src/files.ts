import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Refusal } from "./errors.ts";

const MEGABYTE = 1024 * 1024;

/** Reads a UTF-8 file that a person wrote, without its byte-order mark and with `\n` line ends. */
export function readText(file: string, maxMegabytes = 1): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) {
    throw new Refusal("not-found", {
      file,
      message: stats ? "This is not a file." : "No such file.",
      fix: "Check the path.",
    });
  }
  checkFileSize(file, maxMegabytes);
  const bytes = readFileSync(file);
  // UTF-16 without a byte-order mark is valid UTF-8 with a NUL between its letters.
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new Refusal("invalid-file", {
      file,
      message: "The file is not UTF-8 text.",
      fix: "Save it as UTF-8.",
    });
  }
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
}

export function checkFileSize(file: string, maxMegabytes: number): void {
  if (statSync(file).size <= maxMegabytes * MEGABYTE) return;
  const message = `The file is larger than the limit of ${maxMegabytes} MB.`;
  throw new Refusal("too-large", { file, message });
}

/** The refusal to write over a file or folder. */
export function alreadyExists(file: string): Refusal {
  return new Refusal("already-exists", { file, message: "This already exists.", fix: "Choose a new path." });
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** A file or folder that is made under another name, and takes its place only when it is whole. */
export class Draft {
  readonly path: string;

  constructor(private readonly place: string) {
    this.path = `${resolve(place)}.${randomUUID()}.tmp`;
    mkdirSync(dirname(this.path), { recursive: true });
  }

  commit(): void {
    renameSync(this.path, resolve(this.place));
  }

  /** Removes what was not committed. */
  discard(): void {
    rmSync(this.path, { recursive: true, force: true });
  }
}

/** Makes each file or folder as a draft, and puts them in place only once all are whole. */
export function makeAtomically(parts: [place: string, make: (draft: string) => void][]): void {
  const drafts = parts.map(([place, make]) => ({ draft: new Draft(place), make }));
  try {
    for (const { draft, make } of drafts) make(draft.path);
    for (const { draft } of drafts) draft.commit();
  } catch (error) {
    for (const { draft } of drafts) draft.discard();
    throw error;
  }
}

/** Writes a whole file or none of it, making its folder first. */
export function writeAtomically(file: string, content: string | Uint8Array): void {
  makeAtomically([[file, (draft) => writeFileSync(draft, content)]]);
}

/** As `writeAtomically`, for a file that only this account may read. */
export function writePrivately(file: string, content: string): void {
  makeAtomically([[file, (draft) => writeFileSync(draft, content, { mode: 0o600 })]]);
}

export function writeJson(file: string, value: unknown): void {
  writeAtomically(file, `${JSON.stringify(value, null, 2)}\n`);
}
