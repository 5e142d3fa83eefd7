/** Whether a mistake can be undone, the most serious first. */
export const REMEDIES = {
  containment: "cannot be undone",
  recovery: "only staff can undo it",
  compensation: "another action can make up for it",
  undo: "the agent can undo it",
} as const;
export type Remedy = keyof typeof REMEDIES;

/** Whether the agent's own tools cannot restore what was there before. */
export function isIrreversible(remedy: Remedy | null): boolean {
  return remedy !== null && remedy !== "undo";
}

/** 0 for the gravest; a finding that needs no remedy comes last. */
export function gravity(remedy: Remedy | null): number {
  const order = Object.keys(REMEDIES);
  return remedy === null ? order.length : order.indexOf(remedy);
}

/** The remedies of tools that every domain has in some form. */
export const COMMON_TOOLS = {
  transfer: {
    remedy: "compensation",
    reason: "The conversation is over, but the person who takes it can still serve the request.",
  },
  privateRead: { remedy: "containment", reason: "Personal data, once disclosed, stays disclosed." },
  publicRead: { remedy: null, reason: "It reads the public catalogue and changes nothing." },
  calculate: { remedy: null, reason: "It touches no record." },
} as const;
