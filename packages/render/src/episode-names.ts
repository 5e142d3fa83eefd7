import type { EpisodeStatus, ModelReply } from "@tauloop/core";

export const STATUS_NAMES: Record<EpisodeStatus, string> = {
  passed: "passed",
  failed: "failed",
  execution_error: "execution error",
  grading_error: "grading error",
  pending: "pending",
};

const PART_NAMES = new Map([
  ["DB", "end state"],
  ["NL_ASSERTION", "assertions"],
  ["COMMUNICATE", "required mentions"],
  ["ACTION", "actions"],
  ["ENV_ASSERTION", "checks on the end state"],
]);

/** One of tau2's reward parts, in plain words. */
export const partName = (part: string): string => PART_NAMES.get(part) ?? part;

export const SPEAKERS = { assistant: "Agent", user: "User", system: "System" } as const;

export const SIDE_EVENTS = {
  check: "check shown",
  skill: "skill loaded",
  repair: "repair",
  blocked: "call blocked",
  note: "note",
} as const;

export function replyText({ content, toolCalls }: ModelReply): string {
  const calls = toolCalls.map((call) => `${call.function.name}(${call.function.arguments})`);
  return [content, ...calls].filter(Boolean).join("\n") || "(empty)";
}
