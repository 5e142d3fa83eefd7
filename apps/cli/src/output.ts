/** Results go to standard output or to files, and all else to standard error. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname } from "node:path";
import type { View } from "@tauloop/api/commands";
import { errorMessage, Refusal } from "@tauloop/core";
import { type Block, safeText, text, toHtml, toMarkdown, toTerminal } from "@tauloop/render";

export const EXIT = { done: 0, fault: 1, refused: 2, ungraded: 3, failedCheck: 4 } as const;

const OTHER_NAMES = new Map([
  ["txt", "text"],
  ["markdown", "md"],
  ["htm", "html"],
  ["tex", "latex"],
]);

export const formatNames = (own: string[]): string[] => ["text", "md", ...own, "html", "json"];

export interface OutputFlags {
  json?: boolean;
  format?: string;
  out?: string;
}

export function say(message: string | Block[]): void {
  process.stderr.write(`${(Array.isArray(message) ? toTerminal(message) : safeText(message)).trimEnd()}\n`);
}

export const toJson = (result: object): string => `${JSON.stringify(result, null, 2)}\n`;

/** The format that the flags ask of a document. It is checked before any work is done. */
export function chosenFormat({ json, format, out }: OutputFlags, own: string[]): string | undefined {
  const typed = (format ?? (out === undefined ? undefined : extname(out).slice(1)))?.toLowerCase();
  if (typed === undefined) return undefined;
  const [name, known] = [OTHER_NAMES.get(typed) ?? typed, formatNames(own)];
  if (!known.includes(name)) {
    const endings = known.map((one) => `.${{ text: "txt", latex: "tex" }[one] ?? one}`);
    throw new Refusal(
      "invalid-option",
      format === undefined
        ? {
            file: out,
            message: "The file's name does not say which format to write.",
            fix: `End the file's name in one of ${endings.join(", ")}, or add --format.`,
          }
        : { key: "--format", message: `Choose one of ${known.join(", ")}.` },
    );
  }
  if (json && out === undefined && name !== "json") {
    throw new Refusal("invalid-option", {
      message: `--json and --format ${name} would both write to standard output.`,
      fix: "Add --out FILE.",
    });
  }
  return name;
}

export const asView = (shown: Block[] | View = []): View =>
  Array.isArray(shown) ? { blocks: shown } : shown;

export function formatted(result: object, view: View, { format = "text", out }: OutputFlags): string {
  const { title = "", blocks, writers } = view;
  const titled = title ? [text(title, "strong"), ...blocks] : blocks;
  const all: NonNullable<View["writers"]> = {
    text: () => `${(out === undefined ? toTerminal(titled) : toTerminal(titled, {})).trimEnd()}\n`,
    md: () => toMarkdown({ title, blocks }),
    html: () => toHtml({ title, blocks }),
    json: () => toJson(result),
    ...writers,
  };
  return all[format]?.() ?? "";
}

/** Prints a result or writes it to `out`. With `json`, standard output holds the JSON either way. */
export function show(result: object, view: View, flags: OutputFlags): void {
  const { json, out } = flags;
  const { files = {}, remarks = [], exit } = view;
  const written = (): string => formatted(result, view, flags);
  if (out !== undefined) say(write(out, written()));
  if (json) process.stdout.write(toJson(result));
  else if (out === undefined) process.stdout.write(written());
  for (const [file, content] of Object.entries(files)) say(write(file, content));
  for (const remark of remarks) say(remark);
  if (exit) process.exitCode = EXIT[exit];
}

/** Returns a line that says so. */
export function write(file: string, content: string): string {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  } catch (cause) {
    const message = `The file cannot be written: ${errorMessage(cause)}`;
    throw new Refusal("cannot-write", { file, message, fix: "Choose another --out." }, { cause });
  }
  return `Wrote ${file}`;
}
