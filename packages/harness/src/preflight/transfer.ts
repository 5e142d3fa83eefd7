import { type Agent, type Candidate, createAgent, partsOf, refuseUnknownTools } from "@tauloop/agent";
import { someOf } from "@tauloop/core";
import { DEFAULT_DOMAIN, DOMAINS, type Domain, domainOfCluster } from "@tauloop/domains";
import type { Context } from "../context.ts";

/** What ties a candidate to another domain than the one that it is taken to. A reading of words, so it only warns. */
export function transferWarnings(candidate: Candidate | null, domain: Domain): string[] {
  if (!candidate) return [];
  const { name } = candidate.identity;
  const { scaffold } = partsOf(candidate.files);
  // The manifest's words reach no model, and generated files are not the author's.
  const texts = Object.entries(candidate.files).filter(([file]) => !/^(candidate\.ya?ml$|\.)/.test(file));
  const worded = DOMAINS.filter((other) => other !== domain).flatMap((other) => {
    const tools = Object.keys(other.tools).filter(
      (tool) => !Object.hasOwn(domain.tools, tool) && tool.includes("_"),
    );
    const found = texts.flatMap(([file, text]) => {
      const words = [...tools.filter((tool) => text.includes(tool)), ...(text.match(other.vocabulary) ?? [])];
      return [...new Set(words.map((word) => word.toLowerCase()))].map((word) => `"${word}" in ${file}`);
    });
    return found.length > 0
      ? [`"${name}" seems written for ${other.title}, but runs on ${domain.title}: ${someOf(found, 4)}.`]
      : [];
  });
  const idle = `The guarded scaffold of "${name}" checks only ${DEFAULT_DOMAIN.title}'s tools, so it does nothing on ${domain.title}.`;
  return scaffold === "guarded" && domain !== DEFAULT_DOMAIN ? [...worded, idle] : worded;
}

/** Refuses a check on a tool that the agent lacks, unless the candidate was derived in another domain and is on trial here. */
export async function checkToolsOf(
  { tau2, catalogue }: Pick<Context, "tau2" | "catalogue">,
  candidate: Candidate,
  built?: Agent,
): Promise<void> {
  const { tools } = built ?? (await createAgent(candidate, await tau2.describe()));
  const { name } = catalogue.database.domain;
  const transferred = candidate.identity.customers?.some((one) => domainOfCluster(one).name !== name);
  if (!transferred) refuseUnknownTools(candidate, tools);
}
