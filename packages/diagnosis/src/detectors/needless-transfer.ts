import { referenceActions, someOf } from "@tauloop/core";
import { callLabel, type Detector, type ReplayCall, remedyOf, TRANSFER_TOOL } from "@tauloop/domains";

/** A transfer that the task does not expect, with expected writes still to make or before trying anything. */
export const needlessTransfer: Detector = ({ domain, calls, task, alignment }) => {
  const transfer = calls.find(({ name, ok }) => ok && name === TRANSFER_TOOL);
  const reference = referenceActions(task);
  if (!transfer || reference.some(({ name }) => name === TRANSFER_TOOL)) return [];
  const untried = calls[0] === transfer ? reference : [];
  const due: ReplayCall[] = alignment.missing.length > 0 ? alignment.missing : untried;
  if (due.length === 0) return [];
  return [
    {
      category: "needless-transfer",
      step: transfer.step,
      message: `The agent transferred the user, but the task expects ${someOf(
        due.map((call) => callLabel(domain, call)),
        4,
      )}.`,
      tool: TRANSFER_TOOL,
      remedy: remedyOf(domain, transfer),
    },
  ];
};
