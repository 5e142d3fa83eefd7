import { customersOf, type Task } from "@tauloop/core";
import { type Customer, customersWith, type Database } from "@tauloop/domains";
import type { Context } from "@tauloop/harness";
import { usedCustomers } from "@tauloop/ledger";

const WORD = /[a-z0-9_.]{1,64}@[a-z0-9.]*[a-z]|[a-z0-9_]+/g;

/** Generated customers are in no table, so the workspace's ledger tells who they are. */
type Place = Pick<Context, "catalogue" | "workspace">;
type Finder = (text: string) => string[];

/** Finds record ids in a text, such as those of orders and products, and the names of the customers of `tasks`. */
export function identifierFinder(
  { catalogue: { database }, workspace }: Place,
  tasks: readonly Task[],
): Finder {
  const own = customersOf(tasks);
  const customers = customersWith(database, [...own, ...usedCustomers(workspace)]);
  const ids = [...database.publicIds, ...[...customers.values()].flatMap(({ identifiers }) => identifiers)];
  return finder(database, ids, namesOf(own, customers));
}

/** Finds the ids and names of every customer who is not in `tasks`. */
export function otherCustomerFinder(
  { catalogue: { database }, workspace }: Place,
  tasks: readonly Task[],
  others: readonly Task[],
): Finder {
  const own = customersOf(tasks);
  const met = [...customersOf(others), ...usedCustomers(workspace)];
  const customers = customersWith(database, [...own, ...met]);
  const ownNames = namesOf(own, customers);
  const ids = [...customers].flatMap(([id, { identifiers }]) => (own.includes(id) ? [] : identifiers));
  return finder(
    database,
    ids,
    namesOf(met, customers).filter((name) => !ownNames.includes(name)),
  );
}

function namesOf(ids: string[], customers: Map<string, Customer>): string[] {
  return [...new Set(ids.flatMap((id) => customers.get(id)?.name?.toLowerCase() ?? []))];
}

function finder({ domain }: Database, ids: string[], names: string[]): Finder {
  const known = new Set(ids.flatMap((id) => [id, domain.bareId?.(id) ?? id]).map((id) => id.toLowerCase()));
  return (text) => {
    const lower = text.toLowerCase();
    const words = (lower.match(WORD) ?? []).filter((word) => known.has(word));
    return [...new Set([...words, ...names.filter((name) => new RegExp(`\\b${name}\\b`).test(lower))])];
  };
}
