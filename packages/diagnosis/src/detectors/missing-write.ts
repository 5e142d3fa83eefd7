import { referenceActions } from "@tauloop/core";
import {
  callLabel,
  type Detector,
  type Effect,
  type Evidence,
  isWrite,
  plainCall,
  quote,
  targetOf,
} from "@tauloop/domains";
import { differingArguments } from "../state/alignment.ts";
import { unknownCalls } from "../state/doubt.ts";

/** Cites the attempt that the tool turned down, or else the agent's last chance to make the write. */
export const missingWrite: Detector = (evidence) =>
  evidence.alignment.missing.map((expected) => {
    const { domain, database, state, messages, end } = evidence;
    const call = plainCall(expected);
    const common = {
      category: "missing-write",
      tool: call.name,
      correction: { edit: "insert", write: placeFor(expected, evidence), call },
    } as const;
    const attempt = state.writes.findLast(
      (write) =>
        write.error !== null &&
        write.name === call.name &&
        targetOf(domain, write) === targetOf(domain, call),
    );
    if (attempt) {
      const named = differingArguments(database, attempt, call);
      const hint = named.length > 0 ? ` It differs from the expected call in ${named.join(", ")}.` : "";
      const message = `${callLabel(domain, call)} was tried, but failed: ${quote(attempt.error ?? "")}.${hint}`;
      return { ...common, step: attempt.step, stage: "execution", arguments: named, message };
    }
    const details = Object.fromEntries(
      Object.entries(call.arguments).filter(([name]) => !domain.targets.includes(name)),
    );
    const last = messages.findLastIndex(({ role }) => role === "assistant");
    const message = `${callLabel(domain, call)} was never called.${Object.keys(details).length > 0 ? ` Expected ${JSON.stringify(details)}.` : ""}`;
    return { ...common, step: last < 0 ? end : last, message };
  });

/** Before the first write that the reference makes later on the same record, or else last. */
function placeFor(missing: Effect, { domain, state, alignment }: Evidence): number {
  const later = state.expectedWrites.slice(state.expectedWrites.indexOf(missing) + 1);
  const places = [...alignment.same, ...alignment.wrong]
    .filter(
      ({ expected }) => later.includes(expected) && targetOf(domain, expected) === targetOf(domain, missing),
    )
    .map(({ made }) => state.writes.indexOf(made));
  return Math.min(state.writes.length, ...places);
}

/** A call that the state does not show: one that the task requires as such, or one of a tool that is not known here. */
export const missingCall: Detector = ({ domain, task, calls, userCalls, messages, end }) => {
  const required = task.definition.evaluation_criteria?.reward_basis?.includes("ACTION")
    ? referenceActions(task).filter((action) => !isWrite(domain, action))
    : unknownCalls(domain, task, calls);
  const last = messages.findLastIndex(({ role, content }) => role === "assistant" && content);
  return required
    .filter(({ name }) => ![...calls, ...userCalls].some((call) => call.name === name))
    .map((action) => ({
      category: "missing-write",
      step: last < 0 ? end : last,
      message: `${callLabel(domain, action)} was never called, but the task requires it.`,
      tool: action.name,
    }));
};
