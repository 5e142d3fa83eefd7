/** How an operation is declared. The library's methods, the commands and the result schemas all follow from this. */
import type { Watcher } from "@tauloop/harness";
import type { Block } from "@tauloop/render";
import type { z } from "zod";
import type { Scope } from "./scope.ts";

/** How a caller follows, answers and stops an operation. These go among its options. */
export interface Control<Preview = object, Result = object> extends Watcher {
  /** `true`, or a function that puts the question to a person once `onPreview` has shown what it is about. */
  consent?: boolean | ((question: string) => boolean | Promise<boolean>);
  /** Return the preview, and do nothing. */
  dryRun?: boolean;
  onPreview?: (preview: Preview) => void;
  /** Hears an assessment's result before it is marked as shown. After a kill between the two, `assess` gives it again. */
  onResult?: (result: Result) => void;
}

/** One call of an operation, as the operation sees it. Its signal also aborts when the workspace is closed. */
export interface Call extends Control {
  signal: AbortSignal;
  /** Runs `cleanup` when the call ends, whether or not the plan was executed. */
  defer(cleanup: () => unknown): void;
}

/** What an operation would do. Making a plan spends and changes nothing. */
export interface Plan<Preview, Result> {
  /** Absent where this call has nothing to show first, and so is executed even on a dry run. */
  preview?: Preview;
  /** What the user must consent to, once the preview is shown. With none, it goes on. */
  question?: string;
  /** A person at a terminal is asked, and a script goes on without consent. */
  proceedIfNobodyToAsk?: boolean;
  execute(): Result | Promise<Result>;
}

/** The preview in what a planning function gives. */
export type PreviewOf<Planner extends (...args: never) => Promise<{ preview?: object }>> = NonNullable<
  Awaited<ReturnType<Planner>>["preview"]
>;

/** How the command shows a result or a preview. */
export interface View {
  /** The document's title, for an operation that has `formats`. */
  title?: string;
  blocks: Block[];
  /** Writers for the formats that only this result has, or in place of the usual ones. */
  writers?: Partial<Record<string, () => string>>;
  /** The rows of its CSV, which Python gives as a DataFrame. */
  rows?(): object[];
  /** More files to write, by path. */
  files?: Record<string, string>;
  /** Said on standard error, with `--json` too. */
  remarks?: string[];
  /** Any exit code but 0. */
  exit?: false | "refused" | "ungraded" | "failedCheck";
  /** The result is a server. The command waits for Ctrl-C, calls this, and says what it returns. */
  stop?(): Promise<string | undefined>;
}

type Shape = z.ZodRawShape;
type Parsed<Fields extends Shape> = z.output<z.ZodObject<Fields>>;
type Awaitable<T> = T | Promise<T>;

/** The arguments and flags of a command. */
export interface Signature<Fields extends Shape = Shape, Names = readonly string[]> {
  /** Every argument and option. See `fields.ts`. */
  input: Fields;
  /** The keys of `input` that go by position, in order. */
  arguments?: Names;
  /** Options of the method that the command takes by position, after those. */
  trailing?: readonly NoInfer<keyof Fields & string>[];
}

export interface Operation<
  Fields extends Shape = Shape,
  Names = readonly string[],
  Preview = object,
  Result = object,
> extends Signature<Fields, Names> {
  /** One sentence, for `--help`. */
  summary: string;
  /** Each is what follows `tauloop`. */
  examples: string[];
  /** Groups of options, of which at most one may be given. */
  conflicts?: NoInfer<keyof Fields & string>[][];
  /** Its view is a document: the command takes `--out` and `--format`, with these formats besides the usual ones. */
  formats?: string[];
  /** For what cannot be undone: spending, exposure, approval or removal. The command takes `--dry-run` and `--yes`. */
  plan?(scope: Scope, input: Parsed<Fields>, call: Call): Awaitable<Plan<Preview, Result>>;
  /** In place of `plan`, where there is nothing to ask. */
  execute?(scope: Scope, input: Parsed<Fields>, call: Call): Awaitable<Result>;
  preview?(preview: NoInfer<Preview>, input: Parsed<Fields>): Block[] | View;
  view(result: NoInfer<Result>, input: Parsed<Fields>, scope: Scope): Block[] | View;
  /** For a command that differs from its method: its own signature, and which operation a command line means. */
  command?: Signature & {
    route?(scope: Scope, input: Record<string, unknown>): Awaitable<{ name: string; input: object }>;
  };
}

/** Declares an operation. It is the default export of its file, which has one line in `operations.ts`. */
export function operation<
  Fields extends Shape,
  Result extends object,
  const Names extends readonly (keyof Fields & string)[] = [],
  Preview extends object = never,
>(declared: Operation<Fields, Names, Preview, Result>): Operation<Fields, Names, Preview, Result> {
  return declared;
}

/** Operations by name. Each is loaded when it is first called, so that a command loads only its own. */
export type Table = Record<string, () => Promise<{ default: object }>>;

export async function load(table: Table, name: string): Promise<Operation> {
  const module = await table[name]?.();
  if (!module) throw new Error(`There is no operation named "${name}".`);
  return module.default as Operation;
}
