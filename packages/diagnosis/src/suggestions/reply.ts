import { errorMessage, jsonInReply } from "@tauloop/core";
import { PARTY_NAMES } from "@tauloop/domains";
import { z } from "zod";
import { resolveEntry, type Taxonomy } from "../taxonomy.ts";
import type { Suggestion } from "./suggestion.ts";

const stepSchema = z.union([z.int().nonnegative(), z.string().regex(/^\d+$/).transform(Number)]);
const replySchema = z.object({
  reasoning: z.string().trim().max(50_000).optional(),
  fix: z.string().trim().max(5000).nullish(),
  category: z.string(),
  hypothesis: z.string().trim().min(1).max(5000),
  steps: z.array(stepSchema).min(1),
  cause: z
    .object({ step: stepSchema.nullable(), party: z.string().toLowerCase().pipe(z.enum(PARTY_NAMES)) })
    .nullish(),
});

export type AnalystReply =
  Pick<Suggestion, "category" | "hypothesis" | "steps" | "cause" | "reasoning" | "fix"> | { problem: string };

/** Takes a reply only if its category is in the taxonomy and every step that it cites exists. */
export function readReply(content: string, taxonomy: Taxonomy, length: number): AnalystReply {
  const value = jsonInReply(content);
  if (value === undefined) return { problem: "It is not one JSON object." };
  try {
    const reply = replySchema.parse(value);
    const cause = reply.cause ?? undefined;
    // A faulty reply is at the step after the last.
    const absent = [
      ...reply.steps.filter((step) => step >= length),
      ...[cause?.step ?? 0].filter((step) => step > length),
    ];
    if (absent.length > 0)
      return { problem: `It cites step ${absent.join(", ")}, but the steps run from 0 to ${length - 1}.` };
    const steps = [...new Set(reply.steps)].sort((a, b) => a - b);
    const category = resolveEntry(taxonomy, reply.category);
    return { ...reply, category, steps, cause, fix: reply.fix || undefined };
  } catch (error) {
    const [problem = ""] = errorMessage(error).split("\n");
    return { problem: error instanceof z.ZodError ? z.prettifyError(error).replace(/\s+/g, " ") : problem };
  }
}
