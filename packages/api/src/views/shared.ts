import { type Coverage, count, dashed, type Stop, ungraded } from "@tauloop/core";
import { type Block, code, dollars, type Fact, facts, section, text, warning } from "@tauloop/render";

export const warningBlocks = (warnings: readonly string[]): Block[] => warnings.map(warning);

/** The usual preview of a job. */
export function previewBlocks(title: string, rows: Fact[], warnings: readonly string[]): Block[] {
  return [text(title, "strong"), facts(rows), ...warningBlocks(warnings)];
}

/** The three best commands to run next. Give the best first; each may follow a condition. */
export const nextSection = (...commands: (string | false | undefined)[]): Block[] =>
  section("Next", code(commands.filter(Boolean).slice(0, 3).join("\n")));

/** `12 calls, cost $0.40`. */
export const describeUse = ({ calls, costUsd }: { calls: number; costUsd: number | null }): string =>
  `${count(calls, "call")}, cost ${dollars(costUsd)}`;

export const describeBill = (bill: Parameters<typeof describeUse>[0] & { sharedReplies: number }): string =>
  `${describeUse(bill)}.${bill.sharedReplies > 0 ? ` Sharing replies saved ${count(bill.sharedReplies, "call")}.` : ""}`;

/** `7 of 9`, and how many are ungraded. */
export function describePasses(coverage: Coverage, of = " of "): string {
  const missing = ungraded(coverage);
  return `${coverage.passed}${of}${coverage.passed + coverage.failed}${missing > 0 ? `, ${missing} ungraded` : ""}`;
}

/** What to add to a command so that it gets past the cap that stopped it, if one did. */
export function raisingFlag(stop: Stop | null | undefined): string {
  return stop?.cap ? ` --${dashed(stop.cap)} N` : "";
}
