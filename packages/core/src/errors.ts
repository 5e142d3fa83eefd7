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

/** Why tauloop declined. Programs rely on these: add to them, and rename none. docs/reference/library.md explains each. */
export const REFUSAL_CODES = [
  "already-exists",
  "busy",
  "cancelled",
  "cannot-write",
  "changed",
  "consent-needed",
  "damaged",
  "holdout-spent",
  "in-use",
  "invalid-annotation",
  "invalid-candidate",
  "invalid-config",
  "invalid-file",
  "invalid-option",
  "later-format",
  "no-evidence",
  "not-a-workspace",
  "not-comparable",
  "not-found",
  "not-publishable",
  "ping-failed",
  "provider-unreachable",
  "reserved-tasks",
  "tau2-unusable",
  "too-large",
  "unsupported",
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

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
