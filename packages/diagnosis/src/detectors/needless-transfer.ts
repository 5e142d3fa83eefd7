import { referenceActions, someOf } from "@tauloop/core";
import type { ReplayCall } from "@tauloop/tau2";
import { callLabel } from "../conversation.ts";
import { remedyOf } from "../remedies.ts";
import type { Detector } from "./detector.ts";

const TRANSFER = "transfer_to_human_agents";

/** A transfer that the task does not expect, with expected writes still to make or before trying anything. */
export const needlessTransfer: Detector = ({ calls, task, alignment }) => {
  const transfer = calls.find(({ name, ok }) => ok && name === TRANSFER);
  const reference = referenceActions(task);
  if (!transfer || reference.some(({ name }) => name === TRANSFER)) return [];
  const untried = calls[0] === transfer ? reference : [];
  const due: ReplayCall[] = alignment.missing.length > 0 ? alignment.missing : untried;
  if (due.length === 0) return [];
  return [
    {
      category: "needless-transfer",
      step: transfer.step,
      message: `The agent transferred the user, where the task expects ${someOf(due.map(callLabel), 4)}.`,
      tool: TRANSFER,
      remedy: remedyOf(TRANSFER),
    },
  ];
};
