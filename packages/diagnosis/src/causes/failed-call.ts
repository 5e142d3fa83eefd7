import {
  type Call,
  callLabel,
  type Effect,
  type Lead,
  quote,
  type ReplayCall,
  targetOf,
} from "@tauloop/domains";
import { after, type TracedEpisode } from "./traced-episode.ts";

/** If attempts at a write still fail after step `since`, the cause is the first attempt with that error. */
export function failedCall(episode: TracedEpisode, expected: Effect, since: number): Lead | undefined {
  const attempts = episode.calls.filter(
    (call) => !call.ok && call.result && isAttempt(episode, call, expected),
  );
  const standing = attempts.find((call) => call.step > since);
  const call = standing && attempts.find(({ result }) => result?.content === standing.result?.content);
  if (!call?.result) return undefined;
  const failure = `${callLabel(episode.domain, call)} fails with ${quote(call.result.content)}`;
  const next = after(episode.agent, call.step);
  return {
    kind: "failed-call",
    step: call.step,
    message: `${failure}, and the agent never makes the call that would work.`,
    after: next ? [{ step: next.step, note: `The agent says ${quote(next.text)}.` }] : [],
  };
}

/** A failed call on the write's record, or of its tool with a mangled or mistaken id, that no later call makes good. */
function isAttempt({ domain, state, calls }: TracedEpisode, call: Call, expected: Effect): boolean {
  const target = targetOf(domain, call);
  const isOnTarget = (other: ReplayCall): boolean => targetOf(domain, other) === target;
  if (!isOnTarget(expected)) return call.name === expected.name && !state.expectedWrites.some(isOnTarget);
  const isAlike =
    call.name === expected.name || (domain.writes[call.name]?.closing ?? !domain.writes[call.name]);
  const isMadeGood = calls.some(
    (later) => later.ok && later.step > call.step && later.name === call.name && isOnTarget(later),
  );
  return isAlike && !isMadeGood;
}
