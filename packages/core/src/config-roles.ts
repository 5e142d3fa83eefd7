import { z } from "zod";

export const REHEARSAL_PROVIDER = "rehearsal";

const protocolSchema = z.enum(["chat", "responses", "messages"]);
export type ProtocolName = z.output<typeof protocolSchema>;

const seconds = z.number().positive().max(86_400);

export const providerSchema = z
  .strictObject({
    baseUrl: z
      .url({ protocol: /^https?$/ })
      .optional()
      .describe("The endpoint's address before /chat/completions, such as http://127.0.0.1:8000/v1."),
    apiKeyEnv: z.string().optional().describe("The name of the environment variable that holds the key."),
    protocol: protocolSchema
      .optional()
      .describe(
        "chat (chat completions), responses (OpenAI's Responses) or messages (Anthropic's Messages).",
      ),
    dialect: z
      .enum(["openrouter", "deepseek", "openai", "anthropic", "gemini", "compatible"])
      .optional()
      .describe(
        "Whose conventions the endpoint follows: openrouter, deepseek, openai, anthropic, gemini or compatible.",
      ),
    stream: z.boolean().optional().describe("false asks for whole replies."),
    shareReplies: z
      .boolean()
      .optional()
      .describe("false keeps arms from sharing its replies, as a service with a memory of its own needs."),
    silenceSeconds: seconds.optional().describe("Seconds that a stream may fall silent for."),
    timeoutSeconds: seconds.optional().describe("Seconds for one request, body included."),
    maxAttempts: z
      .int()
      .min(1)
      .max(100)
      .optional()
      .describe("Tries at one call before it counts as an error."),
  })
  .describe("An endpoint: { baseUrl, apiKeyEnv, protocol }.");
export type ProviderConfig = z.output<typeof providerSchema>;

const dollars = z
  .number()
  .nonnegative()
  .describe("US dollars per million tokens, as a plain number such as 2.5.");

export const roleSchema = z
  .strictObject({
    provider: z
      .string()
      .min(1)
      .describe("openrouter, deepseek, openai, anthropic, gemini, rehearsal, or a name under providers."),
    model: z.string().min(1).describe("The model's id at that provider."),
    params: z
      .record(z.string(), z.json())
      .default({})
      .describe("Extra request fields, such as { temperature: 0.7 }. null leaves a field out."),
    maxOutputTokens: z
      .int()
      .positive()
      .optional()
      .describe("The longest reply in tokens, reasoning included."),
    contextTokens: z
      .int()
      .positive()
      .optional()
      .describe("Declares a short context on purpose, so that overflowing it counts as the agent's failure."),
    price: z
      .strictObject({
        input: dollars,
        output: dollars,
        cachedInput: dollars.optional(),
        cacheWrite: dollars.optional(),
      })
      .optional()
      .describe("US dollars per million tokens: { input: 0.3, output: 1.2 }."),
    hosts: z
      .array(z.string())
      .min(1)
      .optional()
      .describe("OpenRouter only: the hosts allowed to serve the model."),
  })
  .describe("A role's model: { provider: openrouter, model: deepseek/deepseek-v4.1-flash-1214 }.");
export type RoleConfig = z.output<typeof roleSchema>;
export type Price = NonNullable<RoleConfig["price"]>;

/** What these tokens cost in US dollars, none of them cached. Without a price it is unknown. */
export function costOf(price: Price | undefined, inputTokens: number, outputTokens: number): number | null {
  return price ? (inputTokens * price.input + outputTokens * price.output) / 1e6 : null;
}
