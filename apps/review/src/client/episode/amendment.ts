import type { AnnotationInput } from "@tauloop/diagnosis";

/** All that one person says of one episode. */
export type Opinion = Omit<AnnotationInput, "taskId" | "trial" | "author" | "retract">;

/** Edits to an opinion. An empty text clears a part, since `undefined` would not outlive a reload. */
export type Draft = { [Part in keyof Opinion]: Opinion[Part] | "" };

const PARTS = [
  "category",
  "hypothesis",
  "steps",
  "confidence",
  "training",
  "findings",
  "assertions",
] as const;

/** The parts that say something. */
export function opinionIn(source: Draft = {}): Opinion {
  return Object.fromEntries(PARTS.flatMap((part) => (source[part]?.length ? [[part, source[part]]] : [])));
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/**
 * The annotation that turns one opinion into another, if they differ. Annotations add and replace but cannot
 * remove, so taking a part back is a retraction that says the rest again.
 */
export function amendment(old: Opinion, wanted: Opinion): (Opinion & { retract?: true }) | undefined {
  const [before, after] = [opinionIn(old), opinionIn(wanted)];
  const fewer = (part: "findings" | "assertions"): boolean =>
    (after[part]?.length ?? 0) < (before[part]?.length ?? 0);
  if (PARTS.some((part) => before[part] && !after[part]) || fewer("findings") || fewer("assertions")) {
    return { ...after, retract: true };
  }
  const added = <Ruling>(now: Ruling[] = [], then: Ruling[] = []): Ruling[] =>
    now.filter((ruling) => !then.some((other) => same(ruling, other)));
  const changes = opinionIn({
    ...Object.fromEntries(
      PARTS.filter((part) => !same(before[part], after[part])).map((part) => [part, after[part]]),
    ),
    findings: added(after.findings, before.findings),
    assertions: added(after.assertions, before.assertions),
  });
  return Object.keys(changes).length > 0 ? changes : undefined;
}
