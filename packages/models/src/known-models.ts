import type { Price, ProtocolName, RoleConfig } from "@tauloop/core";
import type { Dialect } from "./vendors.ts";

/** When the facts in this file were last checked against their sources. */
export const FACTS_DATE = "2026-12-25";

/** How a model differs from what its protocol and its vendor lead one to expect. */
export interface Quirks {
  reasons?: "by default" | "if asked";
  /** When it answers 400 to a temperature or `top_p`. */
  refusesSampling?: "always" | "while reasoning";
  /** When it refuses tools over chat completions. */
  refusesChatTools?: "always" | "while reasoning" | "with an effort";
  /** It varies by the hour, and this is the peak, or the price list lacks it. */
  price?: Price;
  /** The model behind the name changes. */
  moving?: true;
  /** From this date on, the vendor's own API refuses it. */
  shutdown?: { date: string; successor: string };
  /** Its retirement is announced, without a date that can be relied on. */
  retiring?: true;
  /** The router passes it to DeepSeek, which ignores a temperature while it reasons. */
  byDeepSeek?: true;
  /** It caches a prompt only if it is asked to. */
  cachesOnRequest?: true;
}

interface Row extends Quirks {
  at: Dialect[];
  models: RegExp;
  source: string;
}

const FLASH: Price = { input: 0.3, output: 1.2, cachedInput: 0.006 };
const DEEPSEEK_PRICES = "https://api-docs.deepseek.com/quick_start/pricing";
const OPENAI_CHECKLIST = "https://developers.openai.com/api/docs/guides/deployment-checklist";

/** Every row that fits a model applies, and a later row overrides an earlier one. */
const KNOWN_MODELS: Row[] = [
  {
    at: ["deepseek"],
    models: /./,
    reasons: "by default",
    source: "https://api-docs.deepseek.com/guides/thinking_mode",
  },
  { at: ["deepseek"], models: /^deepseek-(v4-)?flash$/, price: FLASH, source: DEEPSEEK_PRICES },
  {
    at: ["deepseek"],
    models: /^deepseek-(v4-)?flash/,
    moving: true,
    source: "https://api-docs.deepseek.com/updates",
  },
  {
    at: ["deepseek"],
    models: /^deepseek-v4-pro$/,
    price: { input: 1.32, output: 3.96, cachedInput: 0.044 },
    retiring: true,
    source: DEEPSEEK_PRICES,
  },
  {
    at: ["deepseek"],
    models: /^deepseek-(chat|reasoner)$/,
    shutdown: { date: "2026-07-24", successor: "deepseek-flash" },
    source: "https://api-docs.deepseek.com/updates",
  },
  {
    at: ["openrouter"],
    models: /^deepseek\//,
    reasons: "by default",
    byDeepSeek: true,
    source: "https://api-docs.deepseek.com/guides/thinking_mode",
  },
  {
    at: ["openrouter"],
    models: /^deepseek\/deepseek-v4\.1-flash-1214$/,
    price: FLASH,
    source: "https://openrouter.ai/deepseek/deepseek-v4.1-flash-1214/llms.txt",
  },
  {
    at: ["openrouter"],
    models: /^~?anthropic\//,
    cachesOnRequest: true,
    source: "https://openrouter.ai/docs/guides/best-practices/prompt-caching",
  },
  {
    at: ["openrouter", "openai", "anthropic", "gemini"],
    models: /^~|-latest$|^openrouter\/auto/,
    moving: true,
    source: "https://openrouter.ai/docs/guides/routing/routers/latest-resolution",
  },
  {
    at: ["openai", "openrouter"],
    models: /^(openai\/)?gpt-(4\.1|4o)(-mini)?(-\d{4}-\d\d-\d\d)?$/,
    shutdown: { date: "2027-01-14", successor: "gpt-6-luna" },
    source: "https://developers.openai.com/api/docs/deprecations",
  },
  {
    at: ["openai"],
    models: /^(o\d|gpt-[5-9])(?!.*-chat)/,
    reasons: "by default",
    refusesSampling: "while reasoning",
    source: OPENAI_CHECKLIST,
  },
  {
    at: ["openai"],
    models: /^gpt-5\.[124](-mini|-nano)?(-\d{4}-\d\d-\d\d)?$/,
    reasons: "if asked",
    source: "https://github.com/langchain-ai/langchain/pull/35424",
  },
  {
    at: ["openai"],
    models: /^gpt-5\.[45](?!.*-chat)/,
    refusesChatTools: "with an effort",
    source: "https://github.com/openai/openai-openapi/issues/541",
  },
  {
    at: ["openai"],
    models: /^gpt-5\.6(?!.*-chat)/,
    refusesChatTools: "while reasoning",
    source: "https://github.com/BerriAI/litellm/pull/34569",
  },
  {
    at: ["openai"],
    models: /^gpt-6-(luna|sol)/,
    refusesChatTools: "while reasoning",
    source: OPENAI_CHECKLIST,
  },
  { at: ["openai"], models: /^gpt-(6-astra|6\.1-sol)/, refusesChatTools: "always", source: OPENAI_CHECKLIST },
  {
    at: ["anthropic"],
    models: /./,
    reasons: "if asked",
    refusesSampling: "always",
    source: "https://github.com/UKGovernmentBEIS/inspect_ai/issues/3721",
  },
  {
    at: ["anthropic"],
    models: /^claude-(3|[a-z]+-4(-[0-6])?(-\d{8})?$)/,
    refusesSampling: "while reasoning",
    source: "https://github.com/UKGovernmentBEIS/inspect_ai/issues/3721",
  },
];

/** A role's model at its provider. */
interface Where {
  dialect: Dialect;
  protocol: ProtocolName;
}

export function quirksOf({ model }: Pick<RoleConfig, "model">, { dialect }: Pick<Where, "dialect">): Quirks {
  return Object.assign(
    {},
    ...KNOWN_MODELS.filter(({ at, models }) => at.includes(dialect) && models.test(model)),
  );
}

export const isShutDown = ({ shutdown }: Quirks): boolean =>
  shutdown !== undefined && Date.now() >= Date.parse(shutdown.date);

/** Whether the role's `params` turn reasoning on or off, in its vendor's terms; `undefined` if they leave it alone. */
export function asksToReason({ params }: RoleConfig, { dialect, protocol }: Where): boolean | undefined {
  if (dialect === "deepseek" || dialect === "anthropic") {
    const { type } = Object(params.thinking);
    return type == null ? undefined : type !== "disabled";
  }
  const nested = protocol === "responses" || dialect === "openrouter" ? Object(params.reasoning) : {};
  const effort = nested.effort ?? params.reasoning_effort;
  return effort == null ? nested.enabled : effort !== "none";
}

export function reasons(role: RoleConfig, where: Where): boolean {
  return asksToReason(role, where) ?? quirksOf(role, where).reasons === "by default";
}

export function refusesSampling(role: RoleConfig, where: Where): boolean {
  const when = quirksOf(role, where).refusesSampling;
  return when === "always" || (when === "while reasoning" && reasons(role, where));
}
