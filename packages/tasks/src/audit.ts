import {
  type Action,
  type AuditedTask,
  isWriteTool,
  judgedAssertions,
  referenceActions,
  type Task,
  type TaskFlag,
} from "@tauloop/core";
import type { Tau2 } from "@tauloop/tau2";

export function referenceWrites(task: Pick<Task, "definition">): Action[] {
  return referenceActions(task).filter(({ name }) => isWriteTool(name));
}

/** Finds each task's defects by replaying its reference writes on the real environment. */
export async function auditTasks(tasks: readonly Task[], tau2: Tau2): Promise<AuditedTask[]> {
  return Promise.all(tasks.map(async (task) => ({ ...task, flags: await flagsOf(task, tau2) })));
}

async function flagsOf(task: Task, tau2: Tau2): Promise<TaskFlag[]> {
  const writes = referenceWrites(task);
  const [reference, ...reordered] = await tau2.replay([writes, ...reorderings(writes)]);
  if (!reference) return [];
  const flags: TaskFlag[] = [];
  if (reference.changes.length === 0) flags.push(checksWhatIsSaid(task) ? "judge-only" : "idle-passes");
  if (reordered.some(({ hash }) => hash !== reference.hash)) flags.push("order-sensitive");
  if (reference.results.some(({ error }) => error)) flags.push("reference-raises");
  return flags;
}

/** By a judge or, before tau2 1.0, by a substring check. */
function checksWhatIsSaid(task: Task): boolean {
  const criteria = task.definition.evaluation_criteria;
  const substrings =
    (criteria?.reward_basis ?? ["COMMUNICATE"]).includes("COMMUNICATE") && criteria?.communicate_info;
  return judgedAssertions(task).length > 0 || (substrings ? substrings.length > 0 : false);
}

/** The same writes, with the item pairs of one of them rotated so that each pair comes last once. */
function reorderings(writes: Action[]): Action[][] {
  return writes.flatMap((write, index) => {
    const { item_ids: items, new_item_ids: replacements } = write.arguments;
    if (!Array.isArray(items) || !Array.isArray(replacements)) return [];
    return items.slice(1).map((_, offset) => {
      const rotate = (list: unknown[]): unknown[] => [
        ...list.slice(offset + 1),
        ...list.slice(0, offset + 1),
      ];
      const rotated = { ...write.arguments, item_ids: rotate(items), new_item_ids: rotate(replacements) };
      return writes.with(index, { ...write, arguments: rotated });
    });
  });
}
