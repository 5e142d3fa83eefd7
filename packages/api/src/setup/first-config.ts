/** The config that `init --model` writes. */
import { type Caps, didYouMean, Refusal, type RoleConfig, roleSchema } from "@tauloop/core";
import {
  BUILT_IN_PROVIDERS,
  checkModels,
  isMissingKey,
  isShutDown,
  type ModelSettings,
  quirksOf,
  resolveProvider,
} from "@tauloop/models";
import { stringify } from "yaml";

export const PURPOSES = ["develop", "leaderboard"] as const;
export type Purpose = (typeof PURPOSES)[number];

type Role = Pick<RoleConfig, "provider" | "model"> & Partial<RoleConfig>;
type Served = Pick<FirstConfig, "providers"> & { agent: Role };

export interface FirstConfig {
  purpose: Purpose;
  name: string;
  split: "dev" | "base";
  trials: number;
  providers: ModelSettings["providers"];
  roles: Record<"agent" | "user" | "judge", Role>;
}

/** tau2's own command takes these vendors' models without a provider. */
const VENDOR_OF: [RegExp, string][] = [
  [/^(gpt-|o\d|ft:)[^/]*$/, "openai"],
  [/^claude-/, "anthropic"],
  [/^gemini-/, "gemini"],
  [/^deepseek-[^/]*$/, "deepseek"],
];

export function firstConfig(purpose: Purpose, model: string, baseUrl?: string): FirstConfig {
  const { agent, providers } = baseUrl ? atOwnServer(model, baseUrl) : atVendor(model);
  if (purpose === "develop") {
    const roles = { agent, user: agent, judge: agent };
    return { purpose, name: "baseline", split: "dev", trials: 2, providers, roles };
  }
  const judge = { provider: "openai", model: "gpt-4.1" };
  const user = { provider: "openai", model: "gpt-5.2", params: { reasoning_effort: "low" } };
  const routed = (role: Role): Role => ({
    ...role,
    provider: "openrouter",
    model: `openai/${role.model}`,
    hosts: ["openai", "azure"],
  });
  const withdrawn = isShutDown(quirksOf(judge, { dialect: "openai" }));
  const roles =
    agent.provider === "openrouter"
      ? { agent, user: routed(user), judge: routed(judge) }
      : { agent, user, judge: withdrawn ? routed(judge) : judge };
  return { purpose, name: "leaderboard", split: "base", trials: 4, providers, roles };
}

/** A server that speaks plain HTTP is taken to be the user's own, and needs no key. */
function atOwnServer(typed: string, baseUrl: string): Served {
  const { protocol, hostname } = new URL(baseUrl);
  const atAzure = hostname.endsWith(".openai.azure.com");
  // tau2's own command takes LiteLLM's names, whose prefix the server does not know.
  const model = typed.replace(atAzure ? /^azure\// : /^(hosted_vllm|ollama|ollama_chat|lm_studio)\//, "");
  const agent = { provider: "mine", model };
  if (protocol === "http:") {
    // Under a vendor's model name, it may be a proxy to a paid model, whose cost must not be shown as 0.
    const paid = VENDOR_OF.some(([names]) => names.test(model.toLowerCase().replace(/^.*\//, "")));
    const price = paid ? undefined : { input: 0, output: 0 };
    return { agent: { ...agent, price }, providers: { mine: { baseUrl } } };
  }
  const azure = atAzure && ({ dialect: "openai", protocol: "responses" } as const);
  return { agent, providers: { mine: { baseUrl, apiKeyEnv: "MY_API_KEY", ...azure } } };
}

function atVendor(typed: string): Served {
  // Vendors' names are in lower case, apart from the ids of OpenAI's fine-tuned models.
  const lowered = typed.replace(/^.*?(?=\bft:|$)/, (start) => start.toLowerCase());
  const [, prefix = "", rest = ""] = /^(\w+)[/:](.+)/.exec(lowered) ?? [];
  const [provider, model] = BUILT_IN_PROVIDERS.includes(prefix)
    ? [prefix, rest]
    : [VENDOR_OF.find(([names]) => names.test(lowered))?.[1], lowered];
  if (!provider) {
    throw new Refusal("invalid-option", {
      key: "model",
      message: `"${typed}" does not say which provider serves it.`,
      fix: `${didYouMean(prefix, BUILT_IN_PROVIDERS)}Write PROVIDER/MODEL, with one of ${BUILT_IN_PROVIDERS.join(", ")}. For any other server, add --base-url.`,
    });
  }
  const { dialect, baseUrl, apiKeyEnv } = resolveProvider(provider, {});
  const { refusesChatTools } = quirksOf({ model }, { dialect });
  if (refusesChatTools !== "always" && refusesChatTools !== "while reasoning")
    return { agent: { provider, model }, providers: {} };
  const name = `${provider}-responses`;
  return {
    agent: { provider: name, model },
    providers: { [name]: { baseUrl, apiKeyEnv, protocol: "responses" } },
  };
}

export function settingsOf({ providers, roles: { agent, user, judge } }: FirstConfig): ModelSettings {
  const roles = {
    agent: roleSchema.parse(agent),
    user: roleSchema.parse(user),
    judge: roleSchema.parse(judge),
  };
  return { providers, roles, limits: { concurrency: 1 } };
}

/** Refuses what `plan` would, such as a retired model, and above all a key in the address, before it is written. */
export function checkFirstConfig(config: FirstConfig, env: NodeJS.ProcessEnv): void {
  const problem = checkModels(settingsOf(config), env).problems.find((found) => !isMissingKey(found));
  if (!problem) return;
  const { key, message, fix } = problem;
  const inAddress = { key: "baseUrl", fix: "Remove it. For an https address, put the key in MY_API_KEY." };
  const where = /holds a key/.test(message)
    ? inAddress
    : { key: key?.endsWith(".model") ? "model" : key, fix };
  throw new Refusal("invalid-option", { message, ...where });
}

const NOTES: Record<Purpose, Record<"top" | "user" | "judge", string>> = {
  develop: {
    top: "# Your model as tau2's own agent, on the development tasks. Compare each change with this baseline.",
    user: "# Your model also plays the customer and the judge. Choose others now, if at all: runs compare only if these match.",
    judge: "# Any judge but tau2's own GPT-4.1 is labelled a variant.",
  },
  leaderboard: {
    top: `# The leaderboard's protocol: every task, four trials, and tau2's defaults. The score compares with the
# leaderboard's only on upstream tau2-bench 1.0.1: install it, then run \`tauloop setup --tau2 PATH\`.`,
    user: "# The simulated user that the leaderboard recommends.",
    judge: `# tau2's own judge. OpenAI withdraws GPT-4.1 from its API on 2027-01-14. From then on, use a provider that still
  # serves it, such as { provider: openrouter, model: openai/gpt-4.1 } or an Azure deployment named gpt-4.1, and check
  # it with \`tauloop ping\`. If none does, any other judge works, but the score no longer compares with the leaderboard's.`,
  },
};

const inline = (value: object): string => stringify(value, { collectionStyle: "flow", lineWidth: 0 }).trim();

export function configText(config: FirstConfig, limits: Caps): string {
  const { purpose, name, split, trials, providers, roles } = config;
  const notes = NOTES[purpose];
  return `# yaml-language-server: $schema=config.schema.json
${notes.top}
name: ${name}
domain: retail
tasks: { split: ${split} }
trials: ${trials}
${Object.keys(providers).length > 0 ? `providers: ${inline(providers)}\n` : ""}roles:
  # A role has its vendor's list price, unless it sets price: { input: 2, output: 10 } in US dollars per million tokens.
  agent: ${inline(roles.agent)}
  ${notes.user}
  user: ${inline(roles.user)}
  ${notes.judge}
  judge: ${inline(roles.judge)}
# A run never spends past these caps, which are about three times the estimate. The resume command can raise them.
limits: ${inline(limits)}
`;
}
