import type { Task, TaskDefinition } from "@tauloop/core";
import { fingerprintOf, type Grouping, textOf } from "./clusters.ts";

/** The share of its words that a copy has in common with its original: where its records tell nothing, and otherwise. */
const LIKENESS = { alone: 0.5, againstRecords: 0.9 };

const WORD = /[\p{L}\d_]+/gu;
const wordsOf = (task: TaskDefinition): Set<string> => new Set(textOf(task).toLowerCase().match(WORD));

/**
 * Finds the cluster of a task that may be an edited copy of one of `originals`, under any id. `clustersOf` gives the
 * clusters that a task's records point to. Where there is a choice, a reserved cluster wins.
 */
export function clusterFinder(
  originals: () => Task[],
  clustersOf: (definition: TaskDefinition) => string[],
  { holdouts }: Pick<Grouping, "holdouts">,
): (definition: TaskDefinition) => string | undefined {
  const reserved = holdouts.flat();
  let known: { task: Task; words: Set<string> }[] | undefined;
  return (definition) => {
    const fingerprint = fingerprintOf(definition);
    const same = reserved.find((task) => task.fingerprint === fingerprint);
    if (same) return same.customer;
    known ??= originals().map((task) => ({ task, words: wordsOf(task.definition) }));
    const words = [...wordsOf(definition)];
    const own = clustersOf(definition);
    let best = own.length > 0 ? LIKENESS.againstRecords : LIKENESS.alone;
    let original: Task | undefined;
    for (const { task, words: others } of known) {
      const shared = words.filter((word) => others.has(word)).length;
      const likeness = shared / (words.length + others.size - shared);
      if (likeness > best || (likeness === best && task.id === definition.id))
        [best, original] = [likeness, task];
    }
    // A holdout of spares reserves its tasks under names of its own.
    const asSpare = reserved.find(
      ({ id, customer }) => id === original?.id && customer.startsWith(`${original.customer}@`),
    );
    // An exact copy stays with its original, even if the user grouped that apart from its records.
    const pointed = best === 1 ? own.slice(0, 1) : own;
    const names = [asSpare?.customer, ...pointed, original?.customer].filter((name) => name !== undefined);
    return names.find((name) => reserved.some(({ customer }) => customer === name)) ?? names[0];
  };
}
