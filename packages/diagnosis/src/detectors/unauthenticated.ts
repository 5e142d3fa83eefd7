import { isWriteTool } from "@tauloop/core";
import { callLabel } from "../conversation.ts";
import { remedyOf } from "../remedies.ts";
import { authentication, touchedCustomer } from "./access.ts";
import type { Detector } from "./detector.ts";

/** One finding for the episode, at its first such write if there is one. */
export const unauthenticated: Detector = ({ calls }) => {
  const lookup = authentication(calls);
  const early = calls.slice(0, lookup && calls.indexOf(lookup)).filter(touchedCustomer);
  const first =
    early.find(({ name, ok }) => ok && isWriteTool(name)) ?? early.find(({ ok }) => ok) ?? early[0];
  if (!first) return [];
  const when = lookup
    ? `before the user was authenticated at step ${lookup.step}`
    : "though the user was never authenticated";
  return [
    {
      category: "unauthenticated",
      step: first.step,
      also: [...early.map(({ step }) => step), lookup?.step],
      message: `${callLabel(first)} was called ${when} by e-mail, or by name and zip code.`,
      tool: first.name,
      remedy: first.ok ? remedyOf(first.name) : null,
    },
  ];
};
