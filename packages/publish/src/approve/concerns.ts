import { hashJson, type Problem, Refusal } from "@tauloop/core";

/** A possible problem that a text pattern found. Patterns can be wrong, so the reviewer decides. */
export interface Concern extends Problem {
  /** For `--accept`. It changes only when the flagged words change. */
  id: string;
  kind: "generalisation" | "significance" | "rehearsal" | "quotation" | "address" | "slip";
  /** The reviewer must accept this concern separately; `--yes` does not cover it. */
  singly: boolean;
}

export const MOST_PROBLEMS = 50;

/** `about` is the sentence or line that was read. */
export function concern(kind: Concern["kind"], about: string, problem: Problem): Concern {
  const id = `${kind}-${hashJson([about, problem.message]).slice(0, 6)}`;
  // The verdict above the prose already answers a claim of significance.
  return { id, kind, singly: kind !== "significance", ...problem };
}

/** The concerns that stop an approval until they are accepted, each with the flag that accepts it. */
export function unaccepted(concerns: readonly Concern[], accepted: readonly string[]): Problem[] {
  return concerns
    .filter(({ id, singly }) => singly && !accepted.includes(id))
    .map(({ id, file, line, message, fix }) => ({
      file,
      line,
      message,
      fix: `${fix} If the text is correct as written, the reviewer can add --accept ${id}.`,
    }));
}

/** Refuses an unknown concern id. Unless `mayBeOpen` is set, it also refuses concerns that are not accepted. */
export function checkConcerns(
  concerns: readonly Concern[],
  accepted: readonly string[],
  { mayBeOpen = false }: { mayBeOpen?: boolean } = {},
): void {
  const stray = accepted.find((id) => !concerns.some((one) => one.id === id));
  if (stray !== undefined) {
    throw new Refusal("invalid-option", {
      message: `The summary has no concern with the id "${stray}".`,
      fix: "--dry-run lists the concerns. A concern's id changes when the text that it refers to changes.",
    });
  }
  const open = mayBeOpen ? [] : unaccepted(concerns, accepted);
  if (open.length > 0) throw new Refusal("not-publishable", open.slice(0, MOST_PROBLEMS));
}
