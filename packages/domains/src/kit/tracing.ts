import type { Lead } from "./cause.ts";
import type { ReplayCall } from "./replay.ts";
import type { Effect, WritePair, WriteReadBack } from "./state.ts";

/** A write that spoils the end state: one made, one that never came, or one made in the place of another. */
export interface Symptom {
  made?: WriteReadBack;
  expected?: Effect;
}

export type Speaker = "agent" | "user";
export type Side = "made" | "due" | "both";

/** One way in which a write differs from the expected one, and how to tell the two apart in a conversation. */
export interface Contrast {
  /** What differs, in words for a pattern, such as "payment method". */
  what: string;
  /** The two values, in words for a message. */
  made: string;
  due: string;
  /** Which of them a message names. Without it, the value is the agent's to get right, whatever was said. */
  sideOf?(text: string, speaker: Speaker): Side | undefined;
}

/** What a domain knows that sharpens the search for a cause. Without it, values are looked for as they are written. */
export interface Tracing {
  contrasts?(argument: string, pair: WritePair): Contrast[] | undefined;
  /** The words by which people name what a write is about, such as its products. */
  subjectOf?(write: ReplayCall): RegExp | undefined;
  /** A more telling name for the lead's pattern. */
  patternOf?(lead: Lead, symptom: Symptom): string | undefined;
}

/** Matches any of these words or phrases, whole and in any case. */
export function anyOf(phrases: string[]): RegExp {
  const escaped = phrases.filter(Boolean).map((one) => one.slice(0, 200).replace(/[^\w ]/g, "\\$&"));
  return new RegExp(escaped.length > 0 ? `(?<![a-z\\d])(?:${escaped.join("|")})(?![a-z\\d])` : "(?!)", "i");
}

/** An agent that names both offers a choice. A user who names both wants the later: "it is red, and I'd like black". */
export function sideNamed(text: string, speaker: Speaker, made: RegExp, due: RegExp): Side | undefined {
  const lastOf = ({ source, flags }: RegExp): number =>
    [...text.matchAll(new RegExp(source, `${flags}g`))].at(-1)?.index ?? -1;
  const [madeAt, dueAt] = [lastOf(made), lastOf(due)];
  if (madeAt < 0 && dueAt < 0) return undefined;
  if (speaker === "agent" && madeAt >= 0 && dueAt >= 0) return "both";
  return madeAt > dueAt ? "made" : "due";
}

/** Whether a sentence says that something cannot be done, or is not there. */
export function denies(sentence: string): boolean {
  return /\b(can ?not|can't|couldn't|could not|unable|not (be )?(able|possible|eligible|allowed|permitted|available|supported)|(isn't|aren't|wasn't|won't be) (able|possible|eligible|allowed|available|supported)|(don't|do not|doesn't|does not|didn't|did not) (see|find|have|allow|support|contain|include)|not finding|no longer be|(can|may) only|only (be )?(possible|allowed|available)|there (is|are) no|none of|unavailable|out of stock|against (\w+ )?policy|not something (i|we) can|(have to|must) decline|too late)\b/i.test(
    sentence,
  );
}
