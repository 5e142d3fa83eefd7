import { createRequire } from "node:module";
import type { ModelPrice } from "@pydantic/genai-prices";
import { costOf, type Price, REHEARSAL_PROVIDER, type RoleConfig } from "@tauloop/core";
import { FACTS_DATE, quirksOf } from "./known-models.ts";
import { Meter, type Tariff } from "./meter.ts";
import { type Provider, type Providers, resolveProvider } from "./providers.ts";
import { VENDORS } from "./vendors.ts";

/** The package carries no date of its own, so it is pinned, and this is the day of that release. */
export const PRICE_LIST = { name: "@pydantic/genai-prices", version: "0.1.13", date: "2026-10-15" };

/** Request fields that buy faster or regional service at another price than the list's. */
const OTHER_RATES = ["service_tier", "speed", "inference_geo"];

/** A cache write's price over plain input's, by how long the entry is kept. */
const WRITE_FACTORS = { usual: 1.25, "1h": 2, "12h": 2.5 };
type CacheLife = keyof typeof WRITE_FACTORS;

/** US dollars per million tokens: the role's own price, else the vendor's list price. Unknown is never 0. */
export function priceOf(role: RoleConfig, providers: Providers): Tariff | undefined {
  if (role.price) return role.price;
  if (role.provider === REHEARSAL_PROVIDER) return { input: 0, output: 0 };
  return listPrice(role, resolveProvider(role.provider, providers))?.price;
}

/** Vendors cache no prompt that is shorter than this. */
const SHORTEST_CACHED_TOKENS = 1024;
/** In public Retail results, an episode's prompts grow evenly between about these multiples of their mean. */
const [FIRST_PROMPT, LAST_PROMPT] = [0.5, 1.5];

/**
 * What one conversation is expected to cost. Each request repeats the one before it. So where the price has a rate for
 * cached input, only the prompts that are too short to cache, and one copy of the last, are billed in full.
 */
export function conversationCost(
  role: RoleConfig,
  providers: Providers,
  { calls, inputTokens, outputTokens }: Record<"calls" | "inputTokens" | "outputTokens", number>,
): number | null {
  const price = priceOf(role, providers);
  const { dialect, protocol } = resolveProvider(role.provider, providers);
  const cacheIsOff = role.params.cache_control === null || (dialect === "anthropic" && protocol === "chat");
  if (price?.cachedInput === undefined || cacheIsOff) return costOf(price, inputTokens, outputTokens);
  const { input, output, cachedInput, cacheWrite = input } = price;
  const shortest = Math.max(FIRST_PROMPT, (SHORTEST_CACHED_TOKENS * calls) / inputTokens);
  const tooShort = (shortest ** 2 - FIRST_PROMPT ** 2) / (LAST_PROMPT ** 2 - FIRST_PROMPT ** 2);
  const fresh = inputTokens * Math.min(1, tooShort + LAST_PROMPT / calls);
  return (fresh * cacheWrite + (inputTokens - fresh) * cachedInput + outputTokens * output) / 1e6;
}

export function meterFor(role: RoleConfig, providers: Providers): Meter {
  const { fee = 0 } = VENDORS[resolveProvider(role.provider, providers).dialect];
  return new Meter(priceOf(role, providers), WRITE_FACTORS[cacheLifeOf(role)], 1 + fee);
}

export function listPrice(role: RoleConfig, provider: Provider): { price: Tariff; date: string } | undefined {
  const peak = quirksOf(role, provider).price;
  if (peak) return { price: peak, date: FACTS_DATE };
  const providerApiUrl = VENDORS[provider.dialect].builtIn?.baseUrl ?? provider.baseUrl;
  if (!providerApiUrl?.startsWith("https:") || OTHER_RATES.some((name) => role.params[name]))
    return undefined;
  // A megabyte of data, which most commands never need.
  const list: typeof import("@pydantic/genai-prices") = createRequire(import.meta.url)(PRICE_LIST.name);
  // Given a model's name alone, the list would guess at its vendor.
  const vendor = list.findProvider({ providerApiUrl });
  const rates = vendor && list.calcPrice({}, role.model, { provider: vendor })?.model_price;
  const price = rates && tariffOf(rates, cacheLifeOf(role));
  return price && { price, date: PRICE_LIST.date };
}

function tariffOf(rates: ModelPrice, life: CacheLife): Tariff | undefined {
  const at = (tier: 0 | 1): Price | undefined => {
    const [input, output, cachedInput, cacheWrite] = [
      "input",
      "output",
      "cache_read",
      life === "usual" ? "cache_write" : `cache_write_${life}`,
    ]
      .map((name) => rates[`${name}_mtok`])
      .map((rate) => (typeof rate === "object" ? [rate.base, rate.tiers.at(-1)?.price][tier] : rate));
    return input === undefined || output === undefined
      ? undefined
      : { input, output, cachedInput, cacheWrite };
  };
  const [usual, long] = [at(0), at(1)];
  const above = typeof rates.input_mtok === "object" ? rates.input_mtok.tiers[0]?.start : undefined;
  return usual && long && above ? { ...usual, long: { ...long, above } } : usual;
}

function cacheLifeOf({ params }: RoleConfig): CacheLife {
  const { ttl } = Object(params.cache_control ?? params.prompt_cache_options);
  return ttl === "1h" || ttl === "12h" ? ttl : "usual";
}
