import type { Usage } from "@tauloop/core";
import { z } from "zod";

/** Servers differ in their optional fields. One that is oddly typed must not cost a paid reply. */
const optional = <S extends z.ZodType>(schema: S) => schema.nullish().catch(null);
const text = optional(z.string());
const amount = optional(z.number().nonnegative());

const toolCallSchema = z.object({
  id: text,
  function: z.object({ name: text, arguments: z.unknown().optional() }).catch({ name: null }),
});

const contentParts = z
  .array(z.object({ type: z.string(), text }))
  .transform((parts) => parts.map((part) => (part.type === "text" && part.text) || "").join(""));

const messageSchema = z.object({
  content: z.union([z.string(), contentParts]).nullish(),
  refusal: text,
  tool_calls: z.array(toolCallSchema).nullish(),
  reasoning: z.unknown().optional(),
  reasoning_content: z.unknown().optional(),
  reasoning_details: z.unknown().optional(),
});
export type WireMessage = z.output<typeof messageSchema>;

const usageSchema = z.object({
  prompt_tokens: amount,
  completion_tokens: amount,
  prompt_cache_hit_tokens: amount,
  prompt_tokens_details: optional(z.object({ cached_tokens: amount })),
  completion_tokens_details: optional(z.object({ reasoning_tokens: amount })),
  cost: amount,
});

const hostSchema = z.object({
  provider: text,
  provider_name: text,
  name: text,
  selected: optional(z.boolean()),
});

const completionSchema = z.object({
  model: text,
  provider: text,
  openrouter_metadata: optional(z.object({ endpoints: z.object({ available: z.array(hostSchema) }) })),
  usage: optional(usageSchema),
  error: z.unknown().optional(),
  choices: optional(
    z.array(
      z.object({ message: optional(messageSchema), finish_reason: text, error: z.unknown().optional() }),
    ),
  ),
});
export type Completion = z.output<typeof completionSchema>;

export function parseJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

export function parseCompletion(json: unknown): Completion | undefined {
  return completionSchema.safeParse(json).data;
}

/** What the provider itself says of a call's use. */
export function reportedUsage({ usage }: Completion): Usage {
  // No prompt is empty: servers that do not count send zeros.
  const counts = usage?.prompt_tokens === 0 && !usage.completion_tokens ? undefined : usage;
  return {
    inputTokens: counts?.prompt_tokens ?? null,
    outputTokens: counts?.completion_tokens ?? null,
    cachedTokens: counts?.prompt_cache_hit_tokens ?? counts?.prompt_tokens_details?.cached_tokens ?? null,
    reasoningTokens: counts?.completion_tokens_details?.reasoning_tokens ?? null,
    costUsd: usage?.cost ?? null,
  };
}

export function hostOf({ provider, openrouter_metadata }: Completion): string | null {
  const host = openrouter_metadata?.endpoints.available.find(({ selected }) => selected);
  return provider ?? host?.provider ?? host?.provider_name ?? host?.name ?? null;
}
