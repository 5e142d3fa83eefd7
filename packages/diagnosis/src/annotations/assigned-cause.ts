import { CAUSE_KINDS, type Cause, type Party } from "@tauloop/domains";

export type Blame = Pick<Cause, "step" | "party">;

/** Where an annotation or a suggestion puts the cause. Without one of its own, that is its first step and its category's party. */
export function blameIn(said: { cause?: Blame; steps?: number[]; category?: string }): {
  step?: number;
  party?: Party;
} {
  if (said.cause) return { step: said.cause.step ?? undefined, party: said.cause.party };
  const group = `${said.category?.split("/")[0]}/`;
  const parties = new Set(
    Object.values(CAUSE_KINDS).flatMap(({ entry, party }) => (entry.startsWith(group) ? [party] : [])),
  );
  return { step: said.steps?.[0], party: parties.size === 1 ? [...parties][0] : undefined };
}
