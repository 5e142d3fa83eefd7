import { airline } from "./airline/index.ts";
import { generalDomain } from "./general/domain.ts";
import type { BuiltInDomain, Domain } from "./kit/domain.ts";
import { retail } from "./retail/index.ts";
import { telecom } from "./telecom/index.ts";

export const DOMAINS: readonly BuiltInDomain[] = [retail, airline, telecom];

/** The domain of a config or command that names none. */
export const DEFAULT_DOMAIN: BuiltInDomain = retail;

export function builtInNamed(name: string = DEFAULT_DOMAIN.name): BuiltInDomain | undefined {
  return DOMAINS.find((domain) => domain.name === name.trim().toLowerCase());
}

/** What is known of a domain from its name alone. Its tools and records come with its catalogue. */
export function domainNamed(name: string = DEFAULT_DOMAIN.name): Domain {
  return builtInNamed(name) ?? generalDomain(name);
}

/** The prefix of a cluster's name that gives its domain. */
export const DOMAIN_PREFIX = /^[\w-]+(?=:)/;

/** What a suggested command needs in order to act on this domain: nothing, or a space and the flag. */
export function domainFlag(name: string): string {
  return name === DEFAULT_DOMAIN.name ? "" : ` --domain ${name}`;
}

/**
 * A task id or cluster name that no other domain has, such as `airline:7`. Retail's have no prefix, because ledger
 * events, which are bound by hash, hold them so.
 */
export function qualified(domain: Domain, name: string): string {
  return domain === retail ? name : `${domain.name}:${name}`;
}

export function domainOfCluster(cluster: string): Domain {
  return domainNamed(DOMAIN_PREFIX.exec(cluster)?.[0]);
}

/** What these clusters are called: by their domain's word, if they agree on one. */
export function clusterWord(clusters: readonly string[]): string {
  const [word = DEFAULT_DOMAIN.cluster, ...others] = new Set(
    clusters.map((name) => domainOfCluster(name).cluster),
  );
  return others.length > 0 ? "cluster" : word;
}

/** The command that makes a domain's next holdout. */
export function reserveCommand(name?: string): string {
  const domain = domainNamed(name);
  return `tauloop holdout reserve${domainFlag(domain.name)}${domain.mainSplit ? " --fresh" : ""}`;
}

/** That command as a next step. A domain that has nothing but its benchmark's tasks may have none left to reserve. */
export function reserveAgain(name?: string): string[] {
  const domain = domainNamed(name);
  return domain === DEFAULT_DOMAIN || domain.mainSplit ? [reserveCommand(name)] : [];
}
