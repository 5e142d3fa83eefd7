import { didYouMean, type Problem, type RoleConfig, type RoleName } from "@tauloop/core";
import { checkProvider, literalKeys } from "./check-keys.ts";
import { paramProblems, vendorProblems, vendorWarnings } from "./check-role.ts";
import { listPrice, priceOf } from "./prices.ts";
import {
  BUILT_IN_PROVIDERS,
  type ModelSettings,
  resolveProvider,
  rolesOf,
  withheldKeyWarning,
} from "./providers.ts";

/** Preflight: all that can be known to be wrong without calling anything. No message repeats a key. */
export function checkModels(
  settings: ModelSettings,
  env: NodeJS.ProcessEnv,
): { problems: Problem[]; warnings: string[] } {
  const { providers } = settings;
  const known = [...new Set([...BUILT_IN_PROVIDERS, ...Object.keys(providers)])];
  const problems = literalKeys(settings, env);
  const warnings: string[] = [];
  const checked = new Set<string>();
  for (const [name, role] of rolesOf(settings)) {
    if (!known.includes(role.provider)) {
      problems.push({
        key: `roles.${name}.provider`,
        message: `There is no provider "${role.provider}".`,
        fix: `${didYouMean(role.provider, known)}Use one of ${known.join(", ")}, or add it under providers with a baseUrl.`,
      });
      continue;
    }
    const provider = resolveProvider(role.provider, providers);
    if (!checked.has(provider.name)) problems.push(...checkProvider(provider, name, providers, env));
    checked.add(provider.name);
    problems.push(...paramProblems(name, role, provider), ...priceProblems(name, role, settings));
    problems.push(...vendorProblems(name, role, provider));
    warnings.push(
      ...withheldKeyWarning(provider, env),
      ...vendorWarnings(role, provider),
      ...priceWarnings(role, settings),
    );
  }
  return { problems, warnings: [...new Set(warnings)] };
}

function priceProblems(name: RoleName, role: RoleConfig, { limits, providers }: ModelSettings): Problem[] {
  if (limits.maxCostUsd === undefined || priceOf(role, providers)) return [];
  return [
    {
      key: `roles.${name}.price`,
      message: `maxCostUsd cannot be enforced, because the price of ${role.model} is unknown.`,
      fix: "Add price: { input, output } to the role, in US dollars per million tokens (0 for a local model), or cap with maxCalls alone.",
    },
  ];
}

function priceWarnings(role: RoleConfig, { limits, providers }: ModelSettings): string[] {
  const capped = limits.maxCostUsd !== undefined && !role.price;
  const listed = capped && listPrice(role, resolveProvider(role.provider, providers));
  if (!listed) return [];
  const { price, date } = listed;
  return [
    `The cost cap assumes the list price of ${role.model} on ${date}: $${price.input} in and $${price.output} out per million tokens. Set the role's price if that has changed.`,
  ];
}
