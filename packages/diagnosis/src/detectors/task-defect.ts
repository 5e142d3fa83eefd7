import { canonicalJson, TASK_FLAGS } from "@tauloop/core";
import { callLabel, targetOf } from "../conversation.ts";
import type { Observation } from "../finding.ts";
import { plainCall } from "../state/read-back.ts";
import type { Detector, Evidence } from "./detector.ts";

export const taskDefect: Detector = (evidence) => {
  const { task, end } = evidence;
  // An order-sensitive task matters only to an episode that listed the pairs in another order.
  const flags = task.flags.filter((flag) => flag !== "order-sensitive");
  return [
    ...reorderedPairs(evidence),
    ...flags.map(
      (flag): Observation => ({
        category: "task-defect",
        step: end,
        message: `On task ${task.id}, ${TASK_FLAGS[flag]}.`,
      }),
    ),
  ];
};

function reorderedPairs({ alignment, state }: Evidence): Observation[] {
  return alignment.same
    .filter(
      ({ made, expected }) =>
        made.name === "modify_pending_order_items" &&
        canonicalJson(made.arguments) !== canonicalJson(expected.arguments) &&
        state.differences.some(({ id, field }) => id === targetOf(made) && field.startsWith("items.")),
    )
    .map(({ made, expected }) => ({
      category: "task-defect",
      step: made.step,
      message: `${callLabel(made)} has the expected item pairs in another order. The tool gives every changed item the last variant's price and options, so the end state differs.`,
      tool: made.name,
      arguments: ["item_ids", "new_item_ids"],
      correction: { edit: "replace", write: state.writes.indexOf(made), call: plainCall(expected) },
    }));
}
