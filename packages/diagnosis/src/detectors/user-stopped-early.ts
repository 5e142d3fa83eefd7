import { isConfirmation } from "@tauloop/core";
import { asksToConfirm, callLabel, type Detector, instructs, quote, TRANSFER_TOOL } from "@tauloop/domains";
import { STOP } from "../conversation.ts";

const GIVES_UP =
  /^\W*no\b|never ?mind|hold off|rather not|i'll (keep|check|get back|come back|reach|contact|call)|(don't|do not) (want|proceed)/i;

/** The user ends the conversation in the middle of arranging a write that the task expects. */
export const userStoppedEarly: Detector = ({ domain, user, agent, messages, calls, alignment, end }) => {
  const [last, asked] = [user.at(-1), agent.at(-1)];
  const [missing] = alignment.missing;
  if (!missing || !last || last.step !== end || !STOP.test(last.text)) return [];
  if (calls.some(({ name }) => name === TRANSFER_TOOL)) return [];
  // A user who gets an empty reply is not the one who broke off.
  if (messages[last.step - 1]?.role === "assistant" && asked?.step !== last.step - 1) return [];

  const words = last.text.replace(STOP, "").trim();
  const proposal = asked?.text ?? "";
  // A user who is offered a person, or asks for one, is right to leave.
  if (last.text.includes("###TRANSFER") && /\b(transfer|human)/i.test(`${proposal} ${words}`)) return [];
  const due = alignment.missing.find(({ name }) => domain.writes[name]?.topic.test(proposal));
  // With no words, OUT-OF-SCOPE is what the user is told to send when asked for something it does not know.
  const silent = words === "" && !last.text.includes("OUT-OF-SCOPE");
  const goesOn = (isConfirmation(words, proposal) || instructs(words)) && !GIVES_UP.test(words);
  const leavesProposal = due && asksToConfirm(proposal) && (silent || goesOn);
  const leavesRequest =
    user.length === 1 ||
    /\b(can|could|would) you [^.!?]{0,500}\?|\bplease (go ahead|proceed)|^\W*yes\b.*\b(go ahead|proceed|confirm)/i.test(
      words,
    );
  if (!leavesProposal && !leavesRequest) return [];
  return [
    {
      category: "user-stopped-early",
      step: last.step,
      also: [asked?.step],
      message: `The user ended the conversation with ${quote(last.text)}, before the agent could call ${callLabel(domain, due ?? missing)}.`,
    },
  ];
};
