import type { CandidateDiff } from "@tauloop/agent";
import { type Block, code, text } from "@tauloop/render";

export function diffBlocks({ changed, files }: CandidateDiff): Block[] {
  const summary = changed.length > 0 ? `They differ in: ${changed.join(", ")}.` : "They behave alike.";
  return [text(summary), ...files.map(({ patch }) => code(patch))];
}
