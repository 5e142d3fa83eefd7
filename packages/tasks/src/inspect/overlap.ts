import { canonicalJson, referenceActions, type Task } from "@tauloop/core";
import { referenceWrites } from "../audit.ts";

/** The ids of the tasks in one split that have something in common with a task of another. */
export interface Overlap {
  customer: string[];
  order: string[];
  /** At least one reference write, with equal arguments. */
  write: string[];
  /** Every one of its reference writes. */
  allWrites: string[];
}

const customersOf = ({ customer }: Task): string[] => [customer];

const ordersOf = (task: Task): string[] =>
  referenceActions(task).flatMap(({ arguments: { order_id } }) => (order_id ? [String(order_id)] : []));

const writesOf = (task: Task): string[] =>
  referenceWrites(task).map((write) => canonicalJson([write.name, write.arguments]));

export function splitOverlap(tasks: readonly Task[], others: readonly Task[]): Overlap {
  const sharing = (factsOf: (task: Task) => string[], how: "some" | "every" = "some"): string[] => {
    const known = new Set(others.flatMap(factsOf));
    return tasks
      .filter((task) => factsOf(task).length > 0 && factsOf(task)[how]((fact) => known.has(fact)))
      .map(({ id }) => id);
  };
  return {
    customer: sharing(customersOf),
    order: sharing(ordersOf),
    write: sharing(writesOf),
    allWrites: sharing(writesOf, "every"),
  };
}
