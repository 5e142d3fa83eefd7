import { groupBy, type Task, type TaskDefinition } from "@tauloop/core";
import type { Database } from "../kit/domain.ts";
import { type Catalogue, clusterIn, withCustomer } from "../tasks/catalogue.ts";
import { asLink, type Grouping, groupTasks } from "./clusters.ts";
import { clusterFinder } from "./copies.ts";
import { missedDocuments, RETRIEVAL_TOOLS } from "./documents.ts";
import { type Contents, learnDomain } from "./learn.ts";
import { isDistinctive, Records } from "./records.ts";
import { scriptOn } from "./script.ts";

/** The catalogue of a domain that tauloop knows only from what tau2 says of it. */
export function generalCatalogue(
  name: string,
  contents: Contents,
  observed: Parameters<typeof learnDomain>[3],
  grouping: Grouping,
): Catalogue {
  const records = new Records(contents.records, contents.tasks);
  const domain = learnDomain(name, contents, records, observed);
  const clusters = groupTasks(name, contents.tasks, records, grouping);
  const byTask = new Map(clusters.flatMap((cluster) => cluster.tasks.map((task) => [task, cluster.name])));
  const byLink = new Map(clusters.flatMap((cluster) => cluster.links.map((link) => [link, cluster.name])));
  const clustersOf = (definition: TaskDefinition): string[] =>
    [grouping.chosen.get(definition.id) ?? [], records.subjectsOf(definition)]
      .flat()
      .map(asLink)
      .map((link) => byLink.get(link) ?? `${name}:${link}`);
  const clusterOfCopy = clusterFinder(() => tasks, clustersOf, grouping);
  const customers = [...groupBy(contents.tasks, (task) => byTask.get(task) ?? "")].map(
    ([cluster, own]) => [cluster, records.identify(own)] as const,
  );
  const database: Database = {
    domain,
    tables: contents.records,
    customers: new Map(customers),
    publicIds: contents.records.map(({ id }) => id).filter(isDistinctive),
    clusterOf: (definition) => byTask.get(definition) ?? clusterOfCopy(definition),
    rules: {
      detectors: RETRIEVAL_TOOLS.some((tool) => tool in domain.tools) ? [missedDocuments] : [],
      facts: [],
    },
    script: scriptOn(domain, records),
  };
  const tasks: Task[] = contents.tasks.map((definition) => withCustomer(definition, database));
  const catalogue = dividedBy("base", tasks, contents.splits, database);
  if (catalogue.spares().length > 0) domain.mainSplit = "base";
  return catalogue;
}

/** The catalogue of an edited domain. Its tasks fall into the clusters of the `original`, so they share its holdouts. */
export function editedCatalogue(
  original: Catalogue,
  edited: Database,
  { tasks, splits }: Pick<Contents, "tasks" | "splits">,
  grouping: Grouping,
): Catalogue {
  const clustersOf = (definition: TaskDefinition): string[] =>
    [original.database, edited].flatMap((database) => clusterIn(database, definition) ?? []);
  const clusterOf = clusterFinder(() => [...original.tasks, ...original.spares()], clustersOf, grouping);
  const database = { ...edited, clusterOf };
  const own = tasks.map((definition) => withCustomer(definition, database));
  return { ...dividedBy(edited.domain.mainSplit, own, splits, database), edited: true };
}

/** As in tau2's runner, the main split is the benchmark. Where it holds no task, every task is. */
function dividedBy(mainSplit = "", all: Task[], splits: Contents["splits"], database: Database): Catalogue {
  const listed = new Set(splits[mainSplit]);
  const spares = all.some(({ id }) => listed.has(id)) ? all.filter(({ id }) => !listed.has(id)) : [];
  const tasks = spares.length > 0 ? all.filter(({ id }) => listed.has(id)) : all;
  return { tasks, splits: { ...splits, base: tasks.map(({ id }) => id) }, database, spares: () => spares };
}
