import { callLabel } from "../conversation.ts";
import { remedyOf } from "../remedies.ts";
import type { Detector } from "./detector.ts";

export const extraWrite: Detector = ({ alignment, state }) =>
  alignment.extra.map((made) => ({
    category: "extra-write",
    step: made.step,
    message: `${callLabel(made)} took effect, and the task expects no such write.`,
    tool: made.name,
    remedy: remedyOf(made.name),
    correction: { edit: "remove", write: state.writes.indexOf(made) },
  }));
