import { join, relative, resolve } from "node:path";
import { type Caps, capsSchema, errorMessage, hashJson, Refusal, shortHash, writeJson } from "@tauloop/core";
import { type ConfigSource, type Context, inDomainOf, preflightRoles } from "@tauloop/harness";
import type { ConfigInput } from "./fields.ts";
import type { Scope } from "./scope.ts";

export function configSource(scope: Scope, config: ConfigInput): ConfigSource {
  if (typeof config === "string") return scope.path(config);
  try {
    JSON.stringify(config);
  } catch (cause) {
    const message = `A config may hold only JSON values. ${errorMessage(cause)}`;
    throw new Refusal("invalid-config", { message }, { cause });
  }
  return { file: join(scope.folder, "config"), value: config, locate: (problem) => problem };
}

/** What the harness works with, in the domain that a config names. */
export async function contextFor(scope: Scope, config: ConfigInput): Promise<Context> {
  // Outside a workspace, that is the first thing to hear of.
  void scope.workspace;
  return inDomainOf(configSource(scope, config), (domain) => scope.context(domain));
}

/** For work that must find its config again later. An object is checked, and saved under its hash in `configs/`. */
export async function configFile(
  scope: Scope,
  config: ConfigInput,
  { dryRun }: { dryRun?: boolean },
): Promise<string> {
  if (typeof config === "string") return scope.path(config);
  await preflightRoles(scope.env, configSource(scope, config), []);
  const { configs, evidence } = scope.workspace;
  const folder = dryRun ? join(evidence, "configs") : configs;
  const rebased = (key: string, value: unknown): unknown =>
    ["candidate", "minted"].includes(key) && typeof value === "string"
      ? relative(folder, resolve(scope.folder, value))
      : value;
  const saved = JSON.parse(JSON.stringify(config, rebased));
  const domain = await inDomainOf(configSource(scope, config), (found) => found.folder);
  if (domain) saved.domain = `./${relative(folder, domain)}`;
  const file = join(folder, `saved-${shortHash(hashJson(saved))}.json`);
  writeJson(file, saved);
  return file;
}

/** The caps that are set among an operation's input or a config's limits. */
export const capsIn = (given: Caps): Caps =>
  Object.fromEntries(
    Object.entries(given).filter(([key, cap]) => key in capsSchema.shape && cap !== undefined),
  );
