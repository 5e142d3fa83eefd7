import { isConfirmation } from "@tauloop/core";
import { asksToConfirm, callLabel, type Lead, quote, TRANSFER_TOOL, targetOf } from "@tauloop/domains";
import { STOP } from "../conversation.ts";
import { before, findingsOf, type TracedEpisode } from "./traced-episode.ts";

export const MENTIONS_HUMAN = /\b(transfer|human|representative|supervisor)/i;

/** The user ends the conversation while it is the agent's turn to help. */
export function traceHangUp(episode: TracedEpisode): Lead | undefined {
  const last = episode.user.at(-1);
  if (!last || last.step !== episode.end || !STOP.test(last.text) || traceTransfer(episode)) return undefined;
  if (findingsOf(episode, "user-stopped-early").length === 0 && last.text.includes("###STOP"))
    return undefined;
  const asked = before(episode.agent, last.step)?.text ?? "";
  const pattern =
    isConfirmation(last.text, asked) && asksToConfirm(asked)
      ? "confirms and leaves in one message"
      : undefined;
  const message = `The user ends the conversation before the agent can act: ${quote(last.text)}.`;
  return { kind: "hang-up", step: last.step, pattern, message };
}

/** The agent hands the user over. The cause is its offer to do so, or the answer after which the user asks for it. */
export function traceTransfer(episode: TracedEpisode): Lead | undefined {
  const last = episode.user.at(-1);
  const accepts =
    last?.text.includes("###TRANSFER") && MENTIONS_HUMAN.test(before(episode.agent, last.step)?.text ?? "");
  const handover = episode.calls.find(({ name }) => name === TRANSFER_TOOL) ?? (accepts ? last : undefined);
  if (!handover) return undefined;
  const reply = before(episode.user, handover.step + 1);
  const offer = reply && before(episode.agent, reply.step);
  if (
    offer?.step &&
    MENTIONS_HUMAN.test(reply?.text + (isConfirmation(reply?.text ?? "") ? offer.text : ""))
  ) {
    const message = "The agent's answer leads to a transfer before the task is finished.";
    const after = [{ step: handover.step, note: "The user is transferred to a human." }];
    return { kind: "transfer", step: offer.step, message, after };
  }
  const message = "The agent transfers the user to a human before the task is finished.";
  return { kind: "transfer", step: handover.step, basis: "records", message };
}

/** Every look-up of the customer failed, with details that either the user gave or the agent made up. */
export function traceFailedLookup(episode: TracedEpisode): Lead | undefined {
  const lookups = episode.calls.filter(({ name }) => episode.domain.lookups.includes(name));
  const last = lookups.at(-1);
  if (
    !last?.result ||
    episode.calls.some((call) => call.ok && (lookups.includes(call) || targetOf(episode.domain, call)))
  )
    return undefined;
  const failure = `${callLabel(episode.domain, last)} fails with ${quote(last.result.content)}`;
  const holds = (text: string, value: unknown): boolean =>
    text.toLowerCase().includes(String(value).toLowerCase());
  const sources = Object.values(last.arguments).map((value) =>
    episode.messages
      .slice(0, last.step)
      .findIndex(({ role, content }) => role === "user" && holds(content ?? "", value)),
  );
  const given = sources.filter((step) => step >= 0);
  if (given.length < sources.length || given.length === 0) {
    const pattern = "looks the customer up with details that the user never gave";
    return {
      kind: "failed-call",
      step: last.step,
      pattern,
      message: `${failure}. The user had not given those details.`,
    };
  }
  // A scenario may have the user give wrong details at first.
  if (Object.values(last.arguments).every((value) => holds(episode.scenario, value))) return undefined;
  return {
    kind: "wrong-details",
    step: Math.max(...given),
    message: "The user gives details that match no customer, and never corrects them.",
    after: [{ step: last.step, note: `${failure}.` }],
  };
}
