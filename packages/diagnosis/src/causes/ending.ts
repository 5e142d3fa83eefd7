import type { Lead } from "@tauloop/domains";
import { findingsOf, type TracedEpisode } from "./traced-episode.ts";

/** What led to an ending that scores 0 whatever the state. */
export function traceEnding(episode: TracedEpisode): Lead | undefined {
  const { observations, checkpoint, messages, calls, end } = episode;
  const ending = observations.find(({ category }) => category === "agent-fault" || category === "cut-short");
  if (!ending) return undefined;
  const { reason, fault } = checkpoint.ending;
  const { message } = ending;
  if (fault || reason === "agent_error") {
    // A hung call is in the trajectory. Any other faulty reply is not, so its step is the one after the last.
    const unanswered = messages.at(-1)?.role === "assistant";
    return { kind: "faulty-reply", step: unanswered ? end : messages.length, message };
  }
  const after = [{ step: end, note: message }];
  if (reason === "user_error")
    return { kind: "off-script", step: end, basis: "records", pattern: "gives no usable reply", message };
  const neverFixed = calls.find(
    (call) => !call.ok && !calls.some(({ name, ok, step }) => ok && name === call.name && step > call.step),
  );
  if (reason === "too_many_errors" && neverFixed) {
    const failure = `${neverFixed.name} fails, as do the calls after it.`;
    return { kind: "failed-call", step: neverFixed.step, message: failure, after };
  }
  if (reason !== "max_steps" && reason !== "too_many_errors")
    return { kind: "broken-off", step: end, message };
  const loop = findingsOf(episode, "loop").sort((a, b) => a.step - b.step)[0];
  if (loop) return { kind: "loop", step: loop.step, message: loop.message, after };
  return {
    kind: "undecided",
    step: end,
    basis: "records",
    message,
    wouldDecide:
      "Run the task with a higher limit. If it then passes, the limit was too low. Otherwise, see who keeps the conversation going.",
  };
}
