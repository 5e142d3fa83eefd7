import { compareIds, groupBy, scenarioText, type TaskDefinition } from "@tauloop/core";
import type { Records } from "./records.ts";

/** What decides a domain's clusters besides its records. */
export interface Grouping {
  /** The user's own choice: a cluster's name for each task id. */
  chosen: ReadonlyMap<string, string>;
  /** The tasks of each holdout that has not been opened, as the ledger names them. */
  holdouts: readonly (readonly { id: string; customer: string }[])[];
}

export interface Cluster {
  /** With its domain, as the ledger writes it. */
  name: string;
  /** What links its tasks: the ids of records, or the name that the user chose. */
  links: string[];
  tasks: TaskDefinition[];
}

/** The ledger gives `:` and `@` a meaning in a cluster's name. */
export const clusterName = (domain: string, link: string): string =>
  `${domain}:${link.replace(/[:@]/g, "_")}`;

/** Groups tasks that are about the same records, directly or through other tasks. Others are grouped by scenario. */
export function groupTasks(
  domain: string,
  tasks: readonly TaskDefinition[],
  records: Records,
  { chosen, holdouts }: Grouping,
): Cluster[] {
  const byScenario = groupBy(tasks, (definition) => scenarioText({ definition }));
  const linksOf = (definition: TaskDefinition): string[] => {
    const own = chosen.get(definition.id);
    const links = own === undefined ? records.subjectsOf(definition) : [own];
    return links.length > 0 ? links : [`task ${byScenario.get(scenarioText({ definition }))?.[0]?.id}`];
  };
  let clusters: Cluster[] = [];
  for (const task of tasks) {
    const own = linksOf(task);
    const joined = clusters.filter(({ links }) => links.some((link) => own.includes(link)));
    const links = [...new Set([...own, ...joined.flatMap((cluster) => cluster.links)])].sort(compareIds);
    clusters = clusters.filter((cluster) => !joined.includes(cluster));
    clusters.push({
      name: clusterName(domain, links[0] ?? ""),
      links,
      tasks: [...joined.flatMap((cluster) => cluster.tasks), task],
    });
  }
  return keepReserved(domain, clusters, { chosen, holdouts });
}

/** A reserved task keeps its cluster's name when tasks are added or regrouped, or the domain's folder is renamed. */
function keepReserved(domain: string, clusters: Cluster[], { chosen, holdouts }: Grouping): Cluster[] {
  const bare = (name: string): string => name.slice(name.indexOf(":") + 1);
  const current = new Map(clusters.flatMap(({ name, tasks }) => tasks.map(({ id }) => [id, bare(name)])));
  const reserved = holdouts.flatMap((tasks) =>
    tasks.every(
      ({ id, customer }) => customer.startsWith(`${domain}:`) || customer.endsWith(`:${current.get(id)}`),
    )
      ? tasks
      : [],
  );
  const namesOf = ({ links }: Cluster): string[] => links.map((link) => clusterName(domain, link));
  const inUse = new Set(clusters.flatMap(namesOf));
  // While a name still belongs to records, it is they that are reserved, and an id may have gone to another task.
  const pinned = new Map(
    reserved.flatMap(({ id, customer }) => (chosen.has(id) || !inUse.has(customer) ? [[id, customer]] : [])),
  );
  return clusters.map((cluster) => ({
    ...cluster,
    name:
      namesOf(cluster).find((name) => reserved.some(({ customer }) => customer === name)) ??
      cluster.tasks.map(({ id }) => pinned.get(id)).find(Boolean) ??
      cluster.name,
  }));
}
