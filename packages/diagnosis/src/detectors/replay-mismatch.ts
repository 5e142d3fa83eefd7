import type { Detector } from "@tauloop/domains";

export const replayMismatch: Detector = ({ state: { doubt } }) =>
  doubt?.step ? [{ category: "replay-mismatch", ...doubt }] : [];
