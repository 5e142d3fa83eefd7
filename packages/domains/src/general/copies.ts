import { referenceActions, scenarioText, type Task, type TaskDefinition } from "@tauloop/core";
import type { Grouping } from "./clusters.ts";

/** The share of its words that a copy has in common with its original: where its records tell nothing, and otherwise. */
const LIKENESS = { alone: 0.5, againstRecords: 0.9 };

function wordsOf(definition: TaskDefinition): Set<string> {
  const calls = referenceActions({ definition }).map((action) => [action.name, action.arguments]);
  const text = `${scenarioText({ definition })} ${JSON.stringify([definition.initial_state ?? [], calls])}`;
  return new Set(text.toLowerCase().match(/[\p{L}\d_]+/gu));
}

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
    const names = [asSpare?.customer, ...own, original?.customer].filter((name) => name !== undefined);
    return names.find((name) => reserved.some(({ customer }) => customer === name)) ?? names[0];
  };
}
