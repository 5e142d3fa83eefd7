import { existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { isAbsolute, join } from "node:path";
import { StringDecoder } from "node:string_decoder";
import {
  checkFormat,
  checkName,
  configSchema,
  errorMessage,
  messagesOf,
  nestsDeeperThan,
  Refusal,
  type Run,
} from "@tauloop/core";
import { isStorageError, type Row, readWhole, STORE_FORMAT, Store } from "@tauloop/store";
import { z } from "zod";
import { bytesOf, headOf } from "../bytes.ts";
import { MAX_DEPTH } from "../import/json-stream.ts";
import { MAX_PLANNED } from "../import/merge.ts";
import { BUNDLE_FORMAT, BUNDLE_START, type BundleHeader, headerSchema, lineSchema } from "./format.ts";

const MAX_LINE_MEGABYTES = 128;

/** A bundle, checked in full, in a store of its own that lasts until the deferred cleanup. */
export interface OpenBundle extends BundleHeader {
  staged: Store;
}

export function isBundle(file: string): boolean {
  return Boolean(statSync(file, { throwIfNoEntry: false })?.isFile()) && BUNDLE_START.test(headOf(file).head);
}

/** It may throw on anything that it cannot read, which counts as the bundle's fault. */
type Check = (staged: Store, run: Run) => unknown;

export async function readBundle(
  file: string,
  check: Check,
  defer: (cleanup: () => void) => void,
): Promise<OpenBundle> {
  const fix = "Give a file that `tauloop bundle` wrote.";
  if (!existsSync(file)) throw new Refusal("not-found", { file, message: "No such file.", fix });
  if (!isBundle(file)) throw new Refusal("invalid-file", { file, message: "This is not a bundle.", fix });
  const folder = mkdtempSync(join(tmpdir(), "tauloop-bundle-"));
  const staged = new Store(join(folder, "store.sqlite"));
  // An open file outlives its name, so no copy of the evidence stays behind, however the process ends.
  rmSync(folder, { recursive: true });
  defer(() => staged.close());
  const header = await stage(file, staged, check).catch((cause) => {
    throw refusalFor(file, cause);
  });
  return { ...header, staged };
}

function refusalFor(file: string, cause: unknown): unknown {
  if (isStorageError(cause) || (cause instanceof Refusal && cause.problems[0]?.file === file)) return cause;
  const [issue] = cause instanceof z.ZodError ? cause.issues : [];
  const fault = issue
    ? `a record has a bad ${issue.path.join(".") || "shape"}`
    : cause instanceof SyntaxError
      ? "a line is not JSON"
      : cause instanceof Refusal
        ? cause.problems[0]?.message.replace(/^The store is damaged: /, "")
        : errorMessage(cause);
  const message = `The bundle is damaged or altered: ${fault?.slice(0, 300).replace(/\.$/, "")}. Nothing was written.`;
  const code = cause instanceof Refusal && cause.code === "later-format" ? cause.code : "invalid-file";
  return new Refusal(code, { file, message, fix: "Ask its sender for a new copy." }, { cause });
}

async function stage(file: string, staged: Store, check: Check): Promise<BundleHeader> {
  let header: BundleHeader | undefined;
  let names = new Set<string>();
  let rows = 0;
  let ended = false;
  const take = (text: string): void => {
    if (!text.trim()) return;
    checkDepth(text);
    const value: unknown = JSON.parse(text);
    if (!header) {
      checkFormat(value, file, BUNDLE_FORMAT);
      header = headerSchema.parse(value);
      checkFormat({ format: header.store }, file, STORE_FORMAT);
      names = new Set(header.jobs.flatMap(({ id, arms }) => [id, ...arms.map(({ run }) => run)]));
      return;
    }
    const line = lineSchema.parse(value);
    if (ended || ("end" in line && line.end.rows !== rows)) throw new Error("rows were added or lost");
    if ("end" in line) ended = true;
    else {
      if (!ownersOf(line).every((name) => names.has(name))) throw new Error("a row is from another run");
      // A provider's raw reply is kept as it came, and is never parsed.
      for (const [column, payload] of Object.entries(line.values))
        if (column !== "raw") checkDepth(String(payload));
      staged.rows.add(line);
      rows++;
    }
  };
  for await (const lines of linesIn(file)) staged.transaction(() => lines.forEach(take));
  if (!header || !ended) throw new Error("it is cut short");
  for (const run of checkedRuns(staged, header)) check(staged, run);
  return header;
}

/** Twice the limit on input, since the store wraps what it took in. Parsing deep JSON takes 50 times its size. */
function checkDepth(json: string): void {
  if (nestsDeeperThan(2 * MAX_DEPTH, json)) throw new Error("its JSON is nested too deeply");
}

/** The runs and budgets that a row would add to. */
function ownersOf({ values: { run, scope, job, account } }: Row): string[] {
  return [run, scope, job, account].flatMap((name) =>
    name === undefined ? [] : String(name).replace(/[@#].*/s, ""),
  );
}

/** Some lines at a time. */
async function* linesIn(file: string): AsyncGenerator<string[]> {
  const decoder = new StringDecoder();
  let unfinished = "";
  for await (const chunk of bytesOf(file)) {
    const [start = "", ...others] = decoder.write(chunk).split("\n");
    const lines = [unfinished + start, ...others];
    if (unfinished.length > MAX_LINE_MEGABYTES * 2 ** 20)
      throw new Error(`a line is longer than ${MAX_LINE_MEGABYTES} MB`);
    unfinished = lines.pop() ?? "";
    yield lines;
  }
  yield [unfinished];
}

/** Reads every record by its schema, and refuses names and paths that could reach outside a run. */
function checkedRuns(staged: Store, { jobs }: BundleHeader): Run[] {
  const arms = jobs.flatMap(({ id, arms }) =>
    arms.map(({ run }) => `${checkName(id, "a job")} ${checkName(run, "a run")}`),
  );
  const runs = staged.runs.list();
  const stored = runs.map(
    ({ id, account }, place) => `${account} ${id === staged.runs.ids()[place] ? id : ""}`,
  );
  const empty = jobs.some((job) => job.arms.length === 0);
  if (empty || arms.sort().join() !== stored.sort().join())
    throw new Error("its runs do not match its list of runs");
  for (const { id, arms: own } of jobs) staged.jobs.replace(id, own);
  for (const run of runs) {
    const { id, trials, config, candidate, fork, provenance } = run;
    const tasks = staged.runs.tasks(id);
    if (!Number.isInteger(trials) || trials < 1 || trials * Math.max(1, tasks.length) > MAX_PLANNED)
      throw new Error(`"${id}" plans too many episodes, or none`);
    if (tasks.some((task) => task.domain !== provenance.domain)) throw new Error(`"${id}" mixes domains`);
    if (config) configSchema.loose().parse(config);
    if (fork && !staged.runs.has(fork.run)) throw new Error(`the source of the fork "${id}" is missing`);
    if (
      Object.keys(candidate?.files ?? {}).some(
        (path) => isAbsolute(path) || path.split(/[\\/]/).includes(".."),
      )
    )
      throw new Error(`a file of the candidate of "${id}" lies outside its folder`);
    for (const grading of staged.grades.gradings(id)) checkName(grading.id, "a grading");
    readWhole(staged, id, ({ simulation }) => messagesOf(simulation));
  }
  return runs;
}
