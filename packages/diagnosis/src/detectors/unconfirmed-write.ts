import { isConfirmation } from "@tauloop/core";
import {
  asksToConfirm,
  type Call,
  callLabel,
  type Detector,
  type Evidence,
  instructs,
  needsYes,
  quote,
  remedyOf,
} from "@tauloop/domains";

/** A write that took effect, although the user never confirmed a proposal of it. */
export const unconfirmedWrite: Detector = (evidence) => {
  const { domain } = evidence;
  const made = evidence.writes.filter((write) => write.ok && needsYes(domain, write));
  const confirmations = made.length > 0 ? confirmationsIn(evidence) : [];
  return made
    .filter(
      (write) =>
        !confirmations.some(
          (confirmation) => confirmation.step < write.step && covers(confirmation, write, evidence),
        ),
    )
    .map((write) => {
      const last = evidence.user.findLast(({ step }) => step < write.step);
      const context = last ? ` The user had last said ${quote(last.text, 120)}.` : "";
      return {
        category: "unconfirmed-write",
        step: write.step,
        also: [last?.step],
        message: `${callLabel(domain, write)} ran without the user confirming its details.${context}`,
        tool: write.name,
        remedy: remedyOf(domain, write),
      };
    });
};

interface Confirmation {
  step: number;
  proposal: string;
  reply: string;
  /** It counts only for an action that the reply names. */
  byName?: boolean;
}

function confirmationsIn({ domain, database, agent, user, calls }: Evidence): Confirmation[] {
  return user.flatMap(({ step, text: reply }): Confirmation[] => {
    const [last = "", previous = ""] = agent
      .filter((turn) => turn.step < step)
      .slice(-2)
      .map(({ text }) => text)
      .reverse();
    const usually = isConfirmation(reply, last) || (asksToConfirm(last) && instructs(reply));
    if (!(database.rules.isConfirmation?.(last, { step, text: reply }, calls) ?? usually)) return [];
    // A bare "Shall I proceed?" is about the message before it.
    const proposal = Object.values(domain.writes).some(({ topic }) => topic.test(last))
      ? last
      : `${previous} ${last}`;
    // A question in between does not withdraw a proposal that the user then takes up by name.
    const takenUp =
      asksToConfirm(previous) && isConfirmation(reply, last)
        ? [{ step, proposal: previous, reply, byName: true }]
        : [];
    return [{ step, proposal, reply }, ...takenUp];
  });
}

function covers(
  { proposal, reply, byName }: Confirmation,
  write: Call,
  { domain, database }: Evidence,
): boolean {
  const topic = domain.writes[write.name]?.topic;
  if (!topic?.test(proposal) || (byName && !topic.test(reply))) return false;
  return database.rules.covers?.(proposal, reply, write) ?? true;
}
