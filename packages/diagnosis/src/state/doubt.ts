import { canonicalJson, referenceActions, type Task } from "@tauloop/core";
import {
  type Call,
  type Conversation,
  callLabel,
  clip,
  type Domain,
  quote,
  type Replay,
  type ReplayCall,
  type StateReadBack,
} from "@tauloop/domains";
import { isError } from "../conversation.ts";

/** The task's reference calls of tools that the domain does not have, unless the agent made just those calls. */
export function unknownCalls(domain: Domain, task: Task, calls: Call[]): ReplayCall[] {
  const keyOf = (call: ReplayCall): string => canonicalJson([call.name, call.arguments]);
  const made = calls.filter(({ ok }) => ok).map(keyOf);
  return referenceActions(task).filter(
    (action) =>
      action.requestor !== "user" &&
      !Object.hasOwn(domain.tools, action.name) &&
      !made.includes(keyOf(action)),
  );
}

/** An import may have run on other tools or data than those at hand, and then its replay proves nothing. */
export function doubtOf(
  { domain, task, calls }: Conversation & { domain: Domain; task: Task },
  { calls: writes, replay }: { calls: Call[]; replay: Replay },
): StateReadBack["doubt"] {
  for (const [at, write] of writes.entries()) {
    const replayed = replay.results[at];
    if (!replayed || isError(replayed) !== write.ok) continue;
    const [recorded, now] = write.ok
      ? ["succeeded", `fails with ${quote(replayed.content)}`]
      : [`failed with ${quote(write.result?.content ?? "")}`, "succeeds"];
    const message = `The replay disagrees with the record at step ${write.step}: ${callLabel(domain, write)} ${recorded}, but ${now} on this tau2.`;
    return { step: write.step, message };
  }
  const [unknown] = unknownCalls(domain, task, calls);
  if (!unknown) return undefined;
  const message = `The task expects a call of ${clip(unknown.name, 60)} that was not made. This tau2 has no such tool, so the end state cannot be checked.`;
  return { step: null, message };
}
