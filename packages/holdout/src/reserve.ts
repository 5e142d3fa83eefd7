import { randomBytes } from "node:crypto";
import {
  count,
  customersOf,
  Refusal,
  seededRandom,
  someOf,
  type Task,
  type WorkspacePaths,
} from "@tauloop/core";
import {
  type Catalogue,
  chooseClusters,
  fingerprintOf,
  linkIn,
  mintTasks,
  splitOverlap,
} from "@tauloop/domains";
import type { Context } from "@tauloop/harness";
import {
  appendEvent,
  asSpareOf,
  customersById,
  exposedCustomers,
  type Holdout,
  holdoutsIn,
  type Ledger,
  lanesIn,
  ledgerId,
  ownCluster,
  readLedger,
  type TaskRef,
  taskRefs,
  usedCustomers,
} from "@tauloop/ledger";
import { chooseHoldout } from "./choose.ts";
import { sealMinted } from "./seal/minted.ts";

/** Mints a holdout from a random seed, for new customers. */
export async function reserveHoldout(
  { workspace, catalogue, tau2 }: Pick<Context, "workspace" | "catalogue" | "tau2">,
  count: number,
): Promise<Holdout> {
  const seed = randomBytes(16).toString("hex");
  const tasks = await mintTasks({ catalogue, tau2, count, seed, excludeCustomers: usedCustomers(workspace) });
  const id = `minted-${randomBytes(3).toString("hex")}`;
  return reserveTasks(workspace, { id, tasks }, catalogue, sealMinted(workspace, id, { seed, tasks }));
}

/** `sealed` is the hash of minted tasks under the seal. */
export function reserveTasks(
  workspace: WorkspacePaths,
  { id, tasks }: { id: string; tasks: readonly Task[] },
  { source }: Pick<Catalogue, "source">,
  sealed: string | null = null,
): Holdout {
  appendEvent(workspace, readLedger(workspace), {
    type: "reserve",
    holdout: id,
    sealed,
    domainSource: source,
    fingerprints: sealed
      ? undefined
      : Object.fromEntries(tasks.map((task) => [task.id, fingerprintOf(task.definition)])),
    tasks: customersById(tasks),
  });
  return chooseHoldout(readLedger(workspace), id);
}

/** Tasks of a domain that are about to be reserved as they are, with nothing minted. */
export interface Reservation {
  id: string;
  tasks: Task[];
  /** What must be said of them. */
  caveats: string[];
}

/** The tasks whose cluster nothing has used or reserved, even if they were grouped otherwise or in another folder at the time. */
function unusedTasks(ledger: Ledger, { tasks, source }: Catalogue): Task[] {
  const { isReserved } = lanesIn(ledger);
  const used = exposedCustomers(ledger);
  const named = namedIn(ledger);
  const anywhere = ({ id, customer }: TaskRef): string => `${id} ${linkIn(customer)}`;
  const copied = new Set(named.map(anywhere));
  const ids = new Set(named.map(ledgerId));
  for (const task of source ? tasks : [])
    if (ids.has(ledgerId(task)) || copied.has(anywhere(task))) used.add(task.customer);
  return tasks.filter((task) => !isReserved(task) && !used.has(task.customer));
}

const namedIn = (ledger: Ledger): TaskRef[] =>
  ledger.events.flatMap((event) => ("tasks" in event ? taskRefs(event.tasks) : []));

const freeId = (ledger: Ledger, name: string): string =>
  holdoutsIn(ledger).some(({ id }) => id === name) ? `${name}-${randomBytes(3).toString("hex")}` : name;

/** The tasks that the user lists, and the rest of their clusters. */
export function planListed(ledger: Ledger, catalogue: Catalogue, ids: string[]): Reservation {
  const { name, cluster } = catalogue.database.domain;
  const free = unusedTasks(ledger, catalogue);
  const unknown = ids.filter((id) => !catalogue.tasks.some((task) => task.id === id));
  const taken = ids.filter((id) => !free.some((task) => task.id === id));
  if (taken.length > 0) {
    const message =
      unknown.length > 0
        ? `Unknown task id: ${someOf(unknown)}.`
        : `These tasks, or other tasks of the same ${cluster}s, are already used or reserved: ${someOf(taken)}.`;
    throw new Refusal("invalid-option", { message, fix: "Leave them out of --tasks." });
  }
  const clusters = customersOf(free.filter(({ id }) => ids.includes(id)));
  const tasks = free.filter(({ customer }) => clusters.includes(customer));
  const added = tasks.map(({ id }) => id).filter((id) => !ids.includes(id));
  const caveat = `A holdout takes whole ${cluster}s, so it also has ${someOf(added, 50)}.`;
  return { id: freeId(ledger, name), tasks, caveats: added.length > 0 ? [caveat] : [] };
}

/**
 * Whole clusters that nothing has used, with about `wanted` tasks. By default that is all of them, to test transfer,
 * but about a third of a folder's, which is there to be developed on. Used ones stay open, with their runs.
 */
export function planClusters(ledger: Ledger, catalogue: Catalogue, wanted?: number): Reservation {
  const { name, title, cluster, mainSplit } = catalogue.database.domain;
  const free = unusedTasks(ledger, catalogue);
  const takesAll = wanted === undefined ? catalogue.source?.folder === undefined : wanted === free.length;
  const tasks = takesAll ? free : chooseClusters(free, wanted && wanted / free.length);
  if (tasks.length === 0 || free.length < (wanted ?? 0)) {
    throw new Refusal("invalid-option", {
      message: `${title} has ${count(free.length, "task")} whose ${cluster} is still unused and unreserved. A holdout must take whole ${cluster}s.`,
      fix:
        free.length > 0
          ? "Change --count, or leave it out."
          : mainSplit
            ? "Add --fresh for tasks outside the benchmark."
            : `${title} has no other tasks, so test transfer on another domain.`,
    });
  }
  const left = catalogue.tasks.length - free.length;
  return {
    id: freeId(ledger, name),
    tasks,
    caveats: left > 0 ? [`Left out: ${count(left, "task")} whose ${cluster} the ledger already names.`] : [],
  };
}

/** Spares that nothing has used, drawn at random and spread evenly over their clusters. */
export function planSpares(ledger: Ledger, catalogue: Catalogue, wanted: number): Reservation {
  const { name, title } = catalogue.database.domain;
  const used = new Set(namedIn(ledger).map(ledgerId));
  const free = catalogue.spares().filter((task) => !used.has(ledgerId(task)));
  if (free.length < wanted) {
    throw new Refusal("invalid-option", {
      message: `${title} has ${count(free.length, "unused task")} outside its benchmark.`,
      fix: free.length > 0 ? `Ask for at most ${free.length}.` : "Leave out --fresh.",
    });
  }
  const id = `${name}-fresh-${randomBytes(3).toString("hex")}`;
  const dealt = new Map<string, number>();
  const tasks = seededRandom(id)
    .shuffle(free)
    .map((task) => {
      const turn = dealt.get(task.customer) ?? 0;
      dealt.set(task.customer, turn + 1);
      return { task, turn };
    })
    .sort((a, b) => a.turn - b.turn)
    .slice(0, wanted)
    .map(({ task }) => asSpareOf(id, task));
  return { id, tasks, caveats: spareOverlap(tasks, catalogue) };
}

/** How near a holdout of spares is to the benchmark's own tasks. Nothing for any other holdout. */
export function spareOverlap(
  tasks: readonly Task[],
  { database: { domain }, tasks: main }: Catalogue,
): string[] {
  if (tasks.every(({ customer }) => customer === ownCluster(customer))) return [];
  const { customer, allWrites } = splitOverlap(
    tasks.map((task) => ({ ...task, customer: ownCluster(task.customer) })),
    main,
  );
  return [
    `These ${count(tasks.length, "task")} of ${count(customersOf(tasks).length, domain.cluster)} lie outside ${domain.title}'s ${domain.mainSplit} split, and are near it: ${customer.length} share a ${domain.cluster} with one of its tasks, and ${allWrites.length} have the same reference writes as one. For a candidate developed on ${domain.title}, they test new combinations and no new skill.`,
  ];
}
