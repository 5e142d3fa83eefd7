import type { ZodError } from "zod";

/** One thing wrong with what the user gave, and how to put it right. */
export interface Problem {
  /** The file that holds the mistake, as the user named it. */
  file?: string;
  line?: number;
  /** The dotted path of the key within that file. */
  key?: string;
  message: string;
  fix?: string;
}

/** Why tauloop declined, and what to do. Programs rely on the codes: add to them, and rename none. */
export const REFUSALS = {
  "already-exists": ["That name or file is already taken.", "Choose another name."],
  busy: ["Another job is doing this work.", "Wait for that job to end, or stop it."],
  cancelled: ["You declined, or the operation was aborted before it began.", "Run it again when ready."],
  "cannot-write": ["A file cannot be saved.", "Check its path, its permissions and the free disk space."],
  changed: ["Something that the work began with, or froze, has changed.", "Restore it, or start anew."],
  "consent-needed": ["The operation needs consent, and none was given.", "Read `--dry-run`; add `--yes`."],
  damaged: ["A stored file is broken.", "Restore the file from git or a backup."],
  "holdout-spent": ["The held-out tasks have already been used.", "Get new ones with `holdout reserve`."],
  "in-use": ["A summary or another run depends on this run.", "Keep the run, or remove what depends on it."],
  "invalid-annotation": ["An annotation is wrong.", "Correct the part that the message names."],
  "invalid-candidate": ["A candidate's folder is wrong.", "Correct it, and check with `candidate show`."],
  "invalid-config": ["A config is wrong.", "Correct each [key](config.md) named, and check with `plan`."],
  "invalid-file": ["Another file that you gave is wrong.", "Correct the line that the message names."],
  "invalid-option": ["An argument or a flag is wrong.", "See the command's `--help`."],
  "later-format": ["A newer tauloop wrote this file.", "Upgrade tauloop."],
  "no-evidence": ["There are no episodes to work from.", "Run, resume or grade the episodes first."],
  "not-a-workspace": ["This folder is not a workspace.", "Go to your workspace, or run `init` here."],
  "not-comparable": ["The runs cannot be compared.", "Use runs of one domain, with tasks in common."],
  "not-found": ["No run, task or file has that name.", "Check the name; `runs` and `tasks list` show them."],
  "not-publishable": ["A summary or a bundle fails its checks.", "Correct each problem that is listed."],
  "ping-failed": [
    "A model gave a wrong answer to a test request, which may be billed.",
    "Run `ping` to see the answer.",
  ],
  "provider-unreachable": ["A model does not answer.", "Check its address and key with `ping`."],
  "reserved-tasks": ["It would use tasks reserved for the holdout.", "Use `split: dev`, or other tasks."],
  "tau2-unusable": ["Python, tau2 or its data cannot be used.", "Run `doctor`, and follow its advice."],
  "too-large": ["An input is past [its limit](formats.md#limits).", "Split the input, or make it smaller."],
  unsupported: ["The operation does not apply to what it was given.", "The message says what it needs."],
} as const;
export type RefusalCode = keyof typeof REFUSALS;

/** tauloop declined to act: nothing was spent or changed. The command exits with code 2. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly problems: Problem[];

  constructor(
    readonly code: RefusalCode,
    problems: Problem | Problem[],
    options?: ErrorOptions,
  ) {
    const list = [problems].flat();
    super(list.map(describeProblem).join("\n"), options);
    this.problems = list;
  }
}

/** The refusal of options that fail their schema. `within` is the key that holds them, if any. */
export function invalidOptions({ issues }: ZodError, ...within: string[]): Refusal {
  return new Refusal(
    "invalid-option",
    issues.map(({ path, message }) => ({ key: [...within, ...path].join("."), message: `${message}.` })),
  );
}

export function describeProblem({ file, line, key, message, fix }: Problem): string {
  const place = [file && line ? `${file}:${line}` : file, key].filter(Boolean).map((part) => `${part}: `);
  return `${place.join("")}${message}${fix ? `\n  Fix: ${fix}` : ""}`;
}

/** Arms share most of their setup, and so most of their problems. */
export const distinctProblems = (problems: Problem[]): Problem[] => [
  ...new Map(problems.map((problem) => [describeProblem(problem), problem])).values(),
];

/** Runs one check of several: its refusal joins `problems`, so that the user hears of them all at once. */
export async function collecting<T>(
  problems: Problem[],
  check: () => T | Promise<T>,
): Promise<T | undefined> {
  try {
    return await check();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    problems.push(...error.problems);
    return undefined;
  }
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
