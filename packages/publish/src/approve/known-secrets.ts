import { homedir } from "node:os";
import { type Config, customersOf, keysIn, type WorkspacePaths } from "@tauloop/core";
import { type Catalogue, customersWith } from "@tauloop/domains";
import { type Lanes, usedCustomers } from "@tauloop/ledger";
import type { Store } from "@tauloop/store";
import escapeStringRegexp from "escape-string-regexp";
import { endpointSecret, pathSecret, ROTATE, type Secret } from "../site/summary/private-text.ts";

const VENDORS = /(^|\.)(openrouter\.ai|(deepseek|openai|anthropic|generativelanguage\.googleapis)\.com)$/;

/** Matches any of these texts as a whole word, and nothing if there is none. */
const literally = (texts: string[], flags = "gi"): RegExp =>
  new RegExp(
    `(?<![A-Za-z0-9])(?:${texts.map(escapeStringRegexp).join("|") || "(?!)"})(?![A-Za-z0-9])`,
    flags,
  );

/** What is private here though its shape may not show it: this machine's keys and folders, and the runs' endpoints. */
export function localSecrets(workspace: WorkspacePaths, store: Store, env: NodeJS.ProcessEnv): Secret[] {
  const providers = store.runs
    .list()
    .flatMap(({ config }) => Object.values<Config["providers"][string]>(config?.providers ?? {}));
  const keyNames = providers.map(({ apiKeyEnv }) => apiKeyEnv);
  const keys = keysIn(env, keyNames).map(([name, key]) => ({
    pattern: new RegExp(escapeStringRegexp(key), "g"),
    describe: () => `This line holds the key in ${name}.`,
    fix: ROTATE,
  }));
  const folders = [workspace.root, homedir()].filter((folder) => folder.length > 5);
  const hosts = providers
    .flatMap(({ baseUrl }) => (baseUrl ? [new URL(baseUrl)] : []))
    .filter(({ hostname }) => !VENDORS.test(hostname))
    .map(({ hostname, host }) => (hostname.includes(".") ? hostname : host))
    .filter((host) => /[.:]/.test(host));
  return [...keys, pathSecret(literally(folders, "g")), endpointSecret(literally(hosts))];
}

/**
 * The ids, e-mail addresses, orders and names of reserved customers, a sealed holdout's included.
 * A name that a customer of development also bears proves nothing, and is passed over.
 */
export function reservedIdentifiers(
  { database, tasks }: Catalogue,
  workspace: WorkspacePaths,
  lanes: Lanes,
): Secret {
  const used = [...usedCustomers(workspace)];
  const customers = customersWith(database, used);
  const nameOf = (id: string) => customers.get(id)?.name ?? [];
  const reserved = new Set([...lanes.reservedCustomers, ...customersOf(tasks.filter(lanes.isReserved))]);
  const open = new Set([...customersOf(tasks), ...used].filter((id) => !reserved.has(id)).flatMap(nameOf));
  return {
    pattern: literally([
      ...[...lanes.reservedCustomers].flatMap((id) => customers.get(id)?.identifiers ?? []),
      ...[...reserved].flatMap(nameOf).filter((name) => !open.has(name)),
    ]),
    describe: (match) => `"${match}" identifies the customer or order of a reserved task.`,
    fix: "Remove it.",
  };
}
