import { callLabel, type Effect, type Lead, quote } from "@tauloop/domains";
import { traceFailedLookup, traceHangUp, traceTransfer } from "./early-exit.ts";
import {
  after,
  findingsOf,
  isFarewell,
  lastAnswer,
  mentionsOf,
  type TracedEpisode,
} from "./traced-episode.ts";
import { endOfAttempt } from "./write-attempt.ts";

/** Traces a missing write to whatever stopped the attempt at it, or ended the conversation. */
export function traceMissing(episode: TracedEpisode, expected: Effect): Lead | undefined {
  const isAgents = expected.requestor !== "user";
  return (
    (isAgents ? (endOfAttempt(episode, expected) ?? traceFalseClaim(episode, expected)) : undefined) ??
    traceFailedLookup(episode) ??
    traceHangUp(episode) ??
    traceTransfer(episode)
  );
}

/** The agent says that it has made the write. */
function traceFalseClaim(episode: TracedEpisode, expected: Effect): Lead | undefined {
  const { action } = mentionsOf(episode, expected);
  const claim = findingsOf(episode, "unsupported-claim").find(({ message }) => action(message));
  return claim && { kind: "skipped-write", step: claim.step, message: claim.message };
}

/** Traces a write that was never attempted to the request that the agent let drop, if one is seen. */
export function traceUnattempted(episode: TracedEpisode, expected: Effect): Lead {
  const { domain, user, agent } = episode;
  const label = callLabel(domain, expected);
  if (expected.requestor === "user" || episode.state.unmet) return traceStoppedShort(episode, label);
  const { write } = mentionsOf(episode, expected);
  const live = user.filter(({ step, text }) => step !== episode.end && !isFarewell(text));
  const request = live.findLast(({ text }) => write(text));
  if (request) {
    const answer = after(agent, request.step);
    const step = answer && !isFarewell(answer.text) ? answer.step : request.step + 1;
    const message = `The user says ${quote(request.text, 120)} at step ${request.step}, and the agent never calls ${label}.`;
    return { kind: "dropped-request", step, message };
  }
  return {
    kind: "undecided",
    step: lastAnswer(episode),
    pattern: "an expected change is never made",
    message: `The conversation ends without ${label}.`,
    wouldDecide:
      "If the user asked for the change, the agent is at fault. If only the scenario asks for it, the simulated user is. If neither does, the task is.",
  };
}

/** For a step that the agent had to think of by itself, the cause is its last message before the farewells. */
export function traceStoppedShort(episode: TracedEpisode, what: string): Lead {
  return {
    kind: "dropped-request",
    step: lastAnswer(episode),
    pattern: "stops before a required step",
    message: `The conversation ends while the task still needs ${what}.`,
  };
}
