import { referenceActions, someOf } from "@tauloop/core";
import { callLabel } from "../conversation.ts";
import { remedyOf } from "../remedies.ts";
import type { Detector } from "./detector.ts";

const TRANSFER = "transfer_to_human_agents";

/** A transfer that the task does not expect, with expected writes still to make. */
export const needlessTransfer: Detector = ({ calls, task, alignment }) => {
  const transfer = calls.find(({ name, ok }) => ok && name === TRANSFER);
  const expected = referenceActions(task).some(({ name }) => name === TRANSFER);
  if (!transfer || expected || alignment.missing.length === 0) return [];
  return [
    {
      category: "needless-transfer",
      step: transfer.step,
      message: `The agent transferred the user, where the task expects ${someOf(alignment.missing.map(callLabel))}.`,
      tool: TRANSFER,
      remedy: remedyOf(TRANSFER),
    },
  ];
};
