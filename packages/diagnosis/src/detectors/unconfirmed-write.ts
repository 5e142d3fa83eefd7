import type { WriteTool } from "@tauloop/core";
import { type Call, callLabel, quote, targetOf } from "../conversation.ts";
import { remedyOf } from "../remedies.ts";
import { authentication } from "./access.ts";
import type { Detector, Evidence } from "./detector.ts";
import { asksToConfirm, assents, instructs, ordersIn, TOPICS } from "./wording.ts";

/** A write that took effect, where the user never agreed to a message of the agent's about it. */
export const unconfirmedWrite: Detector = (evidence) => {
  const made = evidence.writes.filter(({ ok }) => ok);
  const agreements = made.length > 0 ? agreementsIn(evidence) : [];
  return made
    .filter(
      (write) => !agreements.some((agreement) => agreement.step < write.step && covers(agreement, write)),
    )
    .map((write) => {
      const last = evidence.user.findLast(({ step }) => step < write.step);
      const context = last ? ` The user had last said ${quote(last.text, 120)}.` : "";
      return {
        category: "unconfirmed-write",
        step: write.step,
        also: [last?.step],
        message: `${callLabel(write)} ran without a yes to its details.${context}`,
        tool: write.name,
        remedy: remedyOf(write.name),
      };
    });
};

interface Agreement {
  step: number;
  proposal: string;
  reply: string;
}

function agreementsIn({ agent, user, calls }: Evidence): Agreement[] {
  const authenticated = authentication(calls)?.step ?? 0;
  return user.flatMap(({ step, text: reply }) => {
    const [last = "", previous = ""] = agent
      .filter((turn) => turn.step < step)
      .slice(-2)
      .map(({ text }) => text)
      .reverse();
    // "Sure, my zip code is..." agrees to nothing.
    if (step < authenticated && /e-?mail|zip|identity/i.test(last)) return [];
    const givesReason = /\breason\b/i.test(last) && /no longer need|by mistake/i.test(reply);
    if (!assents(reply) && !givesReason && !(asksToConfirm(last) && instructs(reply))) return [];
    // A bare "Shall I proceed?" is about the message before it.
    const proposal = Object.values(TOPICS).some((topic) => topic.test(last)) ? last : `${previous} ${last}`;
    return [{ step, proposal, reply }];
  });
}

function covers({ proposal, reply }: Agreement, write: Call): boolean {
  if (!TOPICS[write.name as WriteTool].test(proposal)) return false;
  const named = ordersIn(proposal);
  if (write.name === "modify_user_address" || named.length === 0) return true;
  if (/\b(both|all)\b[^.\n]{0,30}\borders\b|\bpending orders\b/i.test(`${proposal}\n${reply}`)) return true;
  return [...named, ...ordersIn(reply)].includes(targetOf(write));
}
