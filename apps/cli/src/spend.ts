import { type Caps, count } from "@tauloop/core";
import { isFree } from "@tauloop/harness";
import type { ModelSettings } from "@tauloop/models";
import { amount, dollars } from "@tauloop/render";
import type { Cli, Preview } from "./cli.ts";
import type { ConsentOptions } from "./options.ts";

export function describeCaps({ maxCalls, maxCostUsd, maxTokens, maxMinutes }: Caps): string {
  return [
    maxCalls && count(maxCalls, "call"),
    maxCostUsd && dollars(maxCostUsd),
    maxTokens && `${amount(maxTokens)} tokens`,
    maxMinutes && count(maxMinutes, "minute"),
  ]
    .filter(Boolean)
    .join(", ");
}

/** `Cli.consent` for a job that calls models. A rehearsal is free, and asks only if it exposes reserved tasks. */
export function consentToSpend(
  cli: Cli,
  options: ConsentOptions,
  { settings, labels = [] }: { settings: ModelSettings; labels?: readonly string[] },
  preview: Preview,
): Promise<boolean> {
  const exposes = labels.includes("exposed");
  const yes = options.yes || (isFree(settings) && !exposes);
  const question = `${exposes ? "Expose reserved tasks and spend" : "Spend"} up to ${describeCaps(settings.limits)}?`;
  return cli.consent({ ...options, yes }, preview, question);
}
