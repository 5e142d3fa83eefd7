import { existsSync, realpathSync } from "node:fs";
import { devNull } from "node:os";
import { relative, resolve } from "node:path";
import { type DomainRef, Refusal } from "@tauloop/core";
import { builtInNamed, DEFAULT_DOMAIN } from "@tauloop/domains";
import type { ClaimedDomain } from "@tauloop/exchange";
import { holdoutsIn, inspectLedger } from "@tauloop/ledger";
import { builtInOf, type DomainSource, readDomainSource } from "@tauloop/tau2";
import type { Scope } from "../scope.ts";

/** A domain as it was stored or typed, or one that has been found already. */
export type InDomain = DomainRef | DomainSource;

/** Finds a domain's files, and runs none of its code. A typed name may be that of a folder that was used here before. */
export function locate(scope: Scope, of: InDomain): DomainSource {
  if ("base" in of) return of;
  const { domain = DEFAULT_DOMAIN.name, domainSource } = of;
  if (domainSource) {
    const { folder, options } = domainSource;
    return readDomainSource(
      folder === undefined ? domain : resolve(realpathSync(scope.here.root), folder),
      devNull,
      options,
    );
  }
  const typed = readDomainSource(domain, scope.folder);
  const used = typed.folder || builtInOf(typed) ? undefined : usedAs(scope, domain).at(-1);
  if (!used) return typed;
  const found = locate(scope, used);
  return { ...found, name: found.base, folder: found.code, edits: {} };
}

/** What a run, a freeze or a holdout records of a domain. An edited domain has the name of the one that it edits. */
export function referenceTo(scope: Scope, source: DomainSource): DomainRef & { domain: string } {
  const domain = source.base.toLowerCase().replace(/[^\w-]/g, "_");
  if (source.code && builtInNamed(domain)) {
    throw new Refusal("invalid-file", {
      file: source.code,
      message: `A domain is named after its folder, and "${domain}" is already the name of a tau2 domain.`,
      fix: `Rename the folder. To modify tau2's domain, write a domain.yaml with \`extends: ${domain}\`.`,
    });
  }
  const folder =
    source.folder === undefined ? undefined : relative(realpathSync(scope.here.root), source.folder);
  const options = Object.keys(source.options).length > 0 ? source.options : undefined;
  const plain = builtInOf(source) && folder === undefined && !options;
  return plain ? { domain } : { domain, domainSource: { folder, options } };
}

/**
 * The domain of someone else's results. A folder that they name is never loaded, since that would run its code: the
 * user must give it, or have used it here.
 */
export function locateClaimed(
  scope: Scope,
  { domain, domainSource, data }: ClaimedDomain,
  given?: string,
): DomainSource {
  const { folder, options } = domainSource ?? {};
  const used = usedAs(scope, domain);
  const same =
    used.findLast((own) => data && own.data?.hash === data.hash) ??
    (folder === undefined && !builtInNamed(domain) ? used.at(-1) : undefined);
  const named = folder === undefined && /^\w+$/.test(domain) ? { domain, domainSource: {} } : undefined;
  const chosen = given === undefined ? (same ?? named) : { domain: given };
  const source = chosen && locate(scope, chosen);
  if (source && referenceTo(scope, source).domain === domain)
    return { ...source, options: options ?? source.options };
  throw new Refusal("invalid-option", {
    message: source
      ? `These results are from the domain "${domain}", but the given domain is "${source.base}".`
      : `These results come from a custom domain ("${domain}"), whose folder they do not include.`,
    fix: "Get that folder and review it, since loading it runs its Python code with your permissions. Then add --domain FOLDER.",
  });
}

/** This workspace's holdouts and runs in the domain of that name, oldest first. */
function usedAs(scope: Scope, name: string): ClaimedDomain[] {
  if (!existsSync(scope.here.holdout)) return [];
  const runs = scope.store.runs.list().sort((a, b) => a.createdAt.localeCompare(b.createdAt));
  return [...holdoutsIn(inspectLedger(scope.here)), ...runs.map(({ provenance }) => provenance)].filter(
    ({ domain }) => domain === name,
  );
}
