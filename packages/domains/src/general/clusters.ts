import {
  canonicalJson,
  compareIds,
  hashJson,
  referenceActions,
  scenarioText,
  shortHash,
  type TaskDefinition,
} from "@tauloop/core";
import { builtInNamed, DOMAIN_PREFIX, domainOfCluster } from "../list.ts";
import type { Records } from "./records.ts";

/** What decides a domain's clusters besides its records. */
export interface Grouping {
  /** The user's own choice: a cluster's name for each task id. */
  chosen: ReadonlyMap<string, string>;
  /** The tasks of each holdout that has not been opened, as the ledger names them. */
  holdouts: readonly (readonly { id: string; customer: string; fingerprint?: string }[])[];
}

export interface Cluster {
  /** With its domain, as the ledger writes it. */
  name: string;
  /** What links its tasks: the ids of records, a scenario, or the name that the user chose. */
  links: string[];
  tasks: TaskDefinition[];
}

/** What a task is, under any id: its scenario, its initial state and its reference calls. */
export function textOf(definition: TaskDefinition): string {
  const calls = referenceActions({ definition }).map((action) => [action.name, action.arguments]);
  return `${scenarioText({ definition })} ${canonicalJson([definition.initial_state ?? [], calls])}`;
}

export const fingerprintOf = (definition: TaskDefinition): string => shortHash(hashJson(textOf(definition)));

/** A cluster's name without its domain. */
export const linkIn = (cluster: string): string => cluster.replace(DOMAIN_PREFIX, "").replace(/^:/, "");

/** The ledger gives `:` and `@` a meaning in a cluster's name. */
export const asLink = (name: string): string => name.replace(/[:@]/g, "_");

/** Groups tasks that are about the same records, directly or through other tasks. Others are grouped by scenario. */
export function groupTasks(
  domain: string,
  tasks: readonly TaskDefinition[],
  records: Records,
  { chosen, holdouts }: Grouping,
): Cluster[] {
  const linksOf = (definition: TaskDefinition): string[] => {
    const own = chosen.get(definition.id);
    const links = own === undefined ? records.subjectsOf(definition) : [own];
    return links.length > 0 ? links : [`scenario ${shortHash(hashJson(scenarioText({ definition })))}`];
  };
  let clusters: Cluster[] = [];
  for (const task of tasks) {
    const own = linksOf(task).map(asLink);
    const joined = clusters.filter(({ links }) => links.some((link) => own.includes(link)));
    const links = [...new Set([...own, ...joined.flatMap((cluster) => cluster.links)])].sort(compareIds);
    clusters = clusters.filter((cluster) => !joined.includes(cluster));
    clusters.push({
      name: `${domain}:${links[0]}`,
      links,
      tasks: [...joined.flatMap((cluster) => cluster.tasks), task],
    });
  }
  return keepReserved(domain, clusters, holdouts);
}

/** Gives a cluster the name under which it or any of its tasks was reserved, in this folder or in one that it copies. */
function keepReserved(domain: string, clusters: Cluster[], holdouts: Grouping["holdouts"]): Cluster[] {
  const byFingerprint = new Map<string | undefined, Cluster>(
    clusters.flatMap((cluster) => cluster.tasks.map((task) => [fingerprintOf(task), cluster])),
  );
  const byId = new Map(clusters.flatMap((cluster) => cluster.tasks.map(({ id }) => [id, cluster])));
  // A built-in domain's customers have ids that no other domain has by chance, and `init` records no fingerprints.
  const builtIn = holdouts.flat().filter(({ customer }) => builtInNamed(domainOfCluster(customer).name));
  const isHere = (task: Grouping["holdouts"][number][number]) =>
    task.customer.startsWith(`${domain}:`) ||
    byFingerprint.has(task.fingerprint) ||
    (builtIn.includes(task) && byId.get(task.id)?.links.includes(linkIn(task.customer)));
  const own = holdouts.filter((tasks) => tasks.some(isHere)).flat();
  return clusters.map((cluster) => {
    // Only a task that was edited is known by its id, since an id may have gone to another task.
    const reserved =
      [...own, ...builtIn].find(({ customer }) => cluster.links.includes(linkIn(customer))) ??
      own.find(({ id, fingerprint }) => (byFingerprint.get(fingerprint) ?? byId.get(id)) === cluster);
    return { ...cluster, name: reserved?.customer ?? cluster.name };
  });
}
