import { CAUSE_KINDS, callLabel, type Lead, quote, type WriteReadBack } from "@tauloop/domains";
import { before, findingsOf, mentionsOf, type TracedEpisode } from "./traced-episode.ts";

/**
 * Follows a write that should not have been made back to whoever first brought it up. Many scenarios have the user ask
 * for what the agent must decline, so a request is the user's fault only if the scenario is about something else.
 */
export function traceUnwanted(episode: TracedEpisode, write: WriteReadBack): Lead {
  const { domain, turns, scenario, tracing } = episode;
  const label = callLabel(domain, write);
  const mentions = mentionsOf(episode, write);
  const named = (kind: "unasked-write" | "wrongly-allowed") => ({
    kind,
    pattern: `${CAUSE_KINDS[kind].pattern} (${domain.writes[write.name]?.label})`,
  });
  if (findingsOf(episode, "unconfirmed-write").some(({ step }) => step === write.step)) {
    return {
      kind: "unconfirmed",
      step: write.step,
      message: `The agent calls ${label} without the user confirming its details.`,
    };
  }
  const isAbout = (text: string): boolean =>
    mentions.action(text) && (!tracing.subjectOf || mentions.subject(text));
  const about = turns.filter(({ step, text }) => step < write.step && isAbout(text));
  const request = about.find(({ speaker }) => speaker === "user");
  const proposals = about.filter(({ speaker }) => speaker === "agent");
  const reply = request ?? before(episode.user, write.step);
  const offer = proposals.find(({ step }) => reply && step === before(episode.agent, reply.step)?.step);
  if (offer && !isAbout(scenario)) {
    const message = `The agent proposes ${label}, and the user agrees.`;
    return { ...named("unasked-write"), step: offer.step, message };
  }
  if (!request) return { kind: "extra-write", step: write.step, message: `The agent calls ${label}.` };
  if (tracing.subjectOf && !mentions.action(scenario) && !mentions.subject(scenario)) {
    const message = `The user asks for ${label}, which its scenario does not mention: ${quote(request.text)}.`;
    return {
      kind: "off-script",
      step: request.step,
      pattern: "asks for a change that is not in its scenario",
      message,
    };
  }
  const message = `The agent agrees to ${label}, which the user asked for but the task does not allow.`;
  return { ...named("wrongly-allowed"), step: proposals.at(-1)?.step ?? write.step, message };
}

/** Whether the agent asked for a harmful call of the user's is a matter of wording, so it is left to the reader. */
export function traceUsersWrite({ domain, agent }: TracedEpisode, write: WriteReadBack): Lead {
  return {
    kind: "undecided",
    step: before(agent, write.step)?.step ?? write.step,
    pattern: "the user makes a change that the task does not expect",
    message: `The user calls ${callLabel(domain, write)} at step ${write.step}.`,
    wouldDecide: "If the agent asked for this call, the agent is at fault. Otherwise, the simulated user is.",
  };
}
