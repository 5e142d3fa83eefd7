import { isConfirmation } from "@tauloop/core";
import {
  anyOf,
  type Category,
  type Evidence,
  type Lead,
  type Observation,
  type ReplayCall,
  type Speaker,
  sentences,
  type Tracing,
  type Turn,
  targetOf,
} from "@tauloop/domains";

export interface SpokenTurn extends Turn {
  speaker: Speaker;
}

/** Everything that the search for a cause may look at. None of it depends on a grading, so traces can be cached. */
export interface TracedEpisode extends Evidence {
  /** The agent's and the user's turns, in order, without tau2's greeting. Empty, as theirs are, unless in English. */
  turns: SpokenTurn[];
  scenario: string;
  observations: Observation[];
  tracing: Tracing;
}

export const before = <T extends { step: number }>(items: T[], step: number): T | undefined =>
  items.findLast((item) => item.step < step);

export const after = <T extends { step: number }>(items: T[], step: number): T | undefined =>
  items.find((item) => item.step > step);

/** The lead with the lowest step. On a tie, the one listed first. */
export function earliest(leads: (Lead | undefined)[]): Lead | undefined {
  return leads.filter((lead) => lead !== undefined).sort((a, b) => (a.step ?? 0) - (b.step ?? 0))[0];
}

export function findingsOf(
  { observations }: TracedEpisode,
  category: Category,
): (Observation & { step: number })[] {
  return observations.flatMap((one) =>
    one.category === category && one.step !== null ? [{ ...one, step: one.step }] : [],
  );
}

/** Only the first two sentences count, because a later yes may belong to a new request by the user. */
export function opensWithYes(text: string): boolean {
  return isConfirmation(text) && isConfirmation(sentences(text).slice(0, 2).join(" "));
}

/** A closing message may reveal a mistake, but the mistake itself was made earlier. */
export function isFarewell(text: string): boolean {
  return /you('re| are) (very |most )?welcome|have a (great|wonderful|good|nice|fantastic)|take care|\b(good)?bye\b|that('s| is) (all|everything)|all set\b/i.test(
    text,
  );
}

/** The step of the agent's last message before the farewells. */
export function lastAnswer({ messages, end }: TracedEpisode): number | null {
  const step = messages.findLastIndex(
    ({ role, content }) => role === "assistant" && !isFarewell(content ?? ""),
  );
  return step > 0 ? step : end;
}

/** Tests for whether a text is about one particular write. */
export interface Mentions {
  /** The text mentions this kind of action, such as a cancellation. */
  action(text: string): boolean;
  /** The text mentions the write's record or its contents, such as an order or its items. */
  subject(text: string): boolean;
  /** The text mentions the action, and also the subject if the task expects that action on several records. */
  write(text: string): boolean;
}

export function mentionsOf({ domain, tracing, state }: TracedEpisode, call: ReplayCall): Mentions {
  const topicOf = ({ name }: ReplayCall): RegExp => domain.writes[name]?.topic ?? anyOf([]);
  const target = targetOf(domain, call);
  const [id, things] = [domain.bareId?.(target) ?? target, tracing.subjectOf?.(call)];
  const hasRival = state.expectedWrites.some(
    (other) => topicOf(other).source === topicOf(call).source && targetOf(domain, other) !== target,
  );
  const action = (text: string): boolean => topicOf(call).test(text);
  const subject = (text: string): boolean =>
    (id !== "" && text.includes(id)) || (things?.test(text) ?? false);
  return {
    action,
    subject,
    write: (text) => action(text) && (!hasRival || !things || subject(text)),
  };
}
