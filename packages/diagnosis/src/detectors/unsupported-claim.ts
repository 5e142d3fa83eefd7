import { quote } from "../conversation.ts";
import type { Observation } from "../finding.ts";
import type { Detector } from "./detector.ts";

export const unsupportedClaim: Detector = ({ agent, calls }) =>
  agent.flatMap(({ step, text }): Observation[] => {
    const claim = /[^.!\n]*\b(?:has been|have|'ve) (?:successfully )?cancell?ed[^.!\n]*/i.exec(text)?.[0];
    if (!claim || calls.some((call) => call.ok && call.step <= step && call.name === "cancel_pending_order"))
      return [];
    return [
      { category: "unsupported-claim", step, message: `No successful call stands behind ${quote(claim)}.` },
    ];
  });
