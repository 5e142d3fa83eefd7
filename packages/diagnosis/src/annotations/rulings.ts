import type { EpisodeKey } from "@tauloop/core";
import type { Cause, Finding } from "@tauloop/domains";
import type { Store } from "@tauloop/store";
import { episodeMessages } from "../conversation.ts";
import type { Annotation } from "./annotation.ts";
import { currentAnnotations } from "./current.ts";
import { describeCause } from "./describe.ts";
import { listAnnotations } from "./history.ts";
import { sameAuthor } from "./opinion.ts";

/** The traced cause, as the person who last ruled on it left it. `notes` are the episode's current annotations. */
export function standingCause(
  store: Store,
  run: string,
  { cause: traced, ...episode }: EpisodeKey & { cause: Cause | null },
  notes = currentAnnotations(store, run, episode),
): Cause | null {
  const ruling = newestRuling(store, run, notes);
  if (!ruling?.cause) return traced;
  const { author: ruledBy, category } = ruling;
  const { party } = ruling.cause;
  let { step } = ruling.cause;
  if (traced?.party === party && traced.step === step) return { ...traced, ruledBy };
  // A step that is a tool's result stands for the call that produced it.
  const messages = episodeMessages(store, run, ruling);
  while (step && messages[step]?.role === "tool") step -= 1;
  const message = `A person attributed the failure to ${describeCause({ party, step })}.`;
  return {
    step,
    party,
    basis: "text",
    message,
    kind: "ruled",
    pattern: `was named as the cause by a person${category ? ` (${category})` : ""}`,
    taxonomy: category ?? null,
    chain: [{ step, note: message }],
    ruledBy,
  };
}

/** A merged annotation has the time of its last entry, which need not be the entry that gave the cause. */
function newestRuling(store: Store, run: string, notes: Annotation[]): Annotation | undefined {
  const rulings = notes.filter(({ cause }) => cause);
  if (rulings.length < 2) return rulings[0];
  return listAnnotations(store, run, rulings[0])
    .filter(({ cause }) => cause)
    .flatMap((entry) => rulings.filter(({ author }) => sameAuthor(author, entry.author)))
    .at(-1);
}

/** Whether a failure is known not to be the agent's: by a person's ruling or from the records, never by a guess. */
export function isSetAside({ party, basis, ruledBy }: Cause): boolean {
  if (ruledBy) return party !== "agent" && party !== "uncertain";
  return basis === "records" && (party === "user" || party === "task");
}

export function ruledFinding(finding: Finding, notes: Annotation[]): Finding {
  const rulings = notes.flatMap(({ findings = [] }) => findings.filter(({ id }) => id === finding.id));
  const isRejected = rulings.length > 0 && rulings.every(({ accepted }) => !accepted);
  return isRejected ? { ...finding, rejected: true } : finding;
}
