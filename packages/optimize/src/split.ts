import { customersOf, Refusal, seededRandom, type Task } from "@tauloop/core";
import { clusterWord } from "@tauloop/domains";

/** Whole customers go to one side. Those in `seen` shaped the baseline, so they are the last to validate on. */
export function splitByCustomer<T extends Task>(
  tasks: readonly T[],
  { share, seed, seen }: { share: number; seed: number; seen: readonly string[] },
): { feedback: T[]; validation: T[] } {
  const customers = seededRandom(seed, "search split")
    .shuffle(customersOf(tasks))
    .sort((a, b) => Number(seen.includes(a)) - Number(seen.includes(b)));
  if (customers.length < 2) {
    throw new Refusal("invalid-config", {
      key: "tasks",
      message: `All these tasks belong to one ${clusterWord(customers)}, so none can be set aside for validation.`,
      fix: "Choose more tasks, such as { split: dev }.",
    });
  }
  const size = Math.min(customers.length - 1, Math.max(1, Math.round(customers.length * share)));
  const kept = new Set(customers.slice(0, size));
  return {
    feedback: tasks.filter(({ customer }) => !kept.has(customer)),
    validation: tasks.filter(({ customer }) => kept.has(customer)),
  };
}
