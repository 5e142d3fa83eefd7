import { join } from "node:path";
import {
  type DomainRef,
  errorMessage,
  Refusal,
  readText,
  type Task,
  type TaskDefinition,
  taskDefinitionSchema,
} from "@tauloop/core";
import { z } from "zod";
import { type BuiltInDomain, type Database, type Domain, writesOf } from "../kit/domain.ts";
import { builtInNamed, DEFAULT_DOMAIN, DOMAIN_PREFIX, qualified } from "../list.ts";

const MAX_MEGABYTES = 400;

/** A domain's native tasks, with the database that they run on. */
export interface Catalogue {
  tasks: Task[];
  /** tau2's own `train`, `test` and `base`, as task ids. None of them is a holdout. */
  splits: Record<string, string[]>;
  database: Database;
  /** The tasks outside the domain's main split. They are read when first asked for. */
  spares(): Task[];
  /** Where the domain was found, unless it is a built-in one as tau2 has it. */
  source?: DomainRef["domainSource"];
  /** Another policy, task file or database replaces the domain's own. */
  edited?: boolean;
}

/** Reads a built-in domain's files, with `databaseFile` in place of its own database. */
export function loadCatalogue(
  dataDir: string,
  domain: BuiltInDomain = DEFAULT_DOMAIN,
  databaseFile?: string,
): Catalogue {
  // The file that was read last is the one that a fault is in.
  let file = dataDir;
  const read = (name: string): string => {
    file = (name.startsWith("db.") && databaseFile) || dataPath(dataDir, domain, name);
    return readText(file, MAX_MEGABYTES);
  };
  try {
    const opened = domain.open(read);
    const customers = new Map(
      [...opened.customers].map(([id, customer]) => [qualified(domain, id), customer]),
    );
    const database = { ...opened, customers };
    const splits = z
      .record(z.string(), z.array(z.coerce.string()))
      .parse(JSON.parse(read("split_tasks.json")));
    const all = z.array(z.looseObject({ id: z.coerce.string() })).parse(JSON.parse(read("tasks.json")));
    const main = domain.mainSplit === undefined ? undefined : new Set(splits[domain.mainSplit]);
    const tasksWhere = (inMain: boolean): Task[] =>
      z
        .array(taskDefinitionSchema)
        .parse(all.filter(({ id }) => (main?.has(id) ?? true) === inMain))
        .map((task) => withCustomer(task, database));
    let spares: Task[] | undefined;
    return { tasks: tasksWhere(true), splits, database, spares: () => (spares ??= tasksWhere(false)) };
  } catch (cause) {
    const message = cause instanceof z.ZodError ? z.prettifyError(cause) : errorMessage(cause);
    const fix = "Restore tau2's file, or unset TAU2_DATA_DIR.";
    throw new Refusal("tau2-unusable", { file, message, fix }, { cause });
  }
}

/** Gives a task its domain and cluster. A task that belongs to no customer is a cluster of its own. */
export function withCustomer(definition: TaskDefinition, database: Database): Task {
  const { domain } = database;
  const customer = clusterIn(database, definition) ?? qualified(domain, `task ${definition.id}`);
  const task = { id: definition.id, customer, domain: domain.name, definition };
  if (builtInNamed(domain.name)) return task;
  return { ...task, writeTools: [...new Set(writesOf(domain, task).map(({ name }) => name))] };
}

/** The name of a task's cluster, with its domain. */
export function clusterIn({ domain, clusterOf }: Database, definition: TaskDefinition): string | undefined {
  const cluster = clusterOf(definition);
  const isBare = cluster !== undefined && builtInNamed(domain.name) && !DOMAIN_PREFIX.test(cluster);
  return isBare ? qualified(domain, cluster) : cluster;
}

/** One of a domain's files, or their folder. */
export function dataPath(dataDir: string, { name }: Domain, file = ""): string {
  return join(dataDir, "tau2", "domains", name, file);
}
