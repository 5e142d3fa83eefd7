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
      .describe(
        "The address before /chat/completions, /responses or /messages, such as http://127.0.0.1:8000/v1.",
      ),
    apiKeyEnv: z
      .string()
      .optional()
      .describe("The name of the environment variable that holds the key. Default: no key is sent."),
    protocol: protocolSchema
      .optional()
      .describe(
        "chat (chat completions), responses (OpenAI's Responses) or messages (Anthropic's Messages). Default: messages for the anthropic dialect, or else chat.",
      ),
    dialect: z
      .enum(["openrouter", "deepseek", "openai", "anthropic", "gemini", "compatible"])
      .optional()
      .describe(
        "Whose conventions the endpoint follows. Set it for a proxy. Default: by the provider's name or host, or else compatible.",
      ),
    stream: z.boolean().optional().describe("false asks for whole, unstreamed replies. Default: true."),
    shareReplies: z
      .boolean()
      .optional()
      .describe(
        "false keeps the runs of an experiment from sharing its replies, as a service with its own memory needs. Default: true, unless it is a service that reports a version.",
      ),
    silenceSeconds: seconds
      .optional()
      .describe(
        "How many seconds a stream may fall silent for. Default: 120 after its first event; 300 for responses.",
      ),
    timeoutSeconds: seconds
      .optional()
      .describe(
        "The seconds allowed for one request, body included. Default: 600; 3,600 for a stream that has begun.",
      ),
    maxAttempts: z
      .int()
      .min(1)
      .max(100)
      .optional()
      .describe(
        "The most requests for one call before it counts as an error. Default: up to 10; 20 or more under a rate limit.",
      ),
  })
  .describe("An endpoint, under its name: local: { baseUrl, apiKeyEnv }.");
export type ProviderConfig = z.output<typeof providerSchema>;

const dollars = (tokens: string, fallback = "") =>
  z
    .number()
    .nonnegative()
    .describe(`US dollars per million ${tokens}, as a plain number.${fallback && ` Default: ${fallback}.`}`);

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
      .describe(
        "Extra request fields, such as { temperature: 0.7 }. Temperature is 0 unless it is set here. null leaves a field out.",
      ),
    maxOutputTokens: z
      .int()
      .positive()
      .optional()
      .describe("The longest reply in tokens, reasoning included. Default: 8,192 to 32,768, by provider."),
    contextTokens: z
      .int()
      .positive()
      .optional()
      .describe("Declares a short context on purpose, so that overflowing it counts as the agent's failure."),
    price: z
      .strictObject({
        input: dollars("input tokens"),
        output: dollars("output tokens"),
        cachedInput: dollars("input tokens read from the cache", "the input price").optional(),
        cacheWrite: dollars(
          "input tokens written to the cache",
          "1.25 times the input price, or more for a long-lived cache",
        ).optional(),
      })
      .optional()
      .describe(
        "US dollars per million tokens: { input: 0.3, output: 1.2 }. Default: the model's list price.",
      ),
    hosts: z
      .array(z.string())
      .min(1)
      .optional()
      .describe("OpenRouter only: the hosts that may serve the model. Default: any."),
  })
  .describe("A role's model: { provider: openrouter, model: deepseek/deepseek-v4.1-flash-1214 }.");
export type RoleConfig = z.output<typeof roleSchema>;
export type Price = NonNullable<RoleConfig["price"]>;

/** What these tokens cost in US dollars, none of them cached. Without a price it is unknown. */
export function costOf(price: Price | undefined, inputTokens: number, outputTokens: number): number | null {
  return price ? (inputTokens * price.input + outputTokens * price.output) / 1e6 : null;
}
