import {
  type Action,
  type AuditedTask,
  isGradedByAssertions,
  judgedAssertions,
  needsCalls,
  referenceActions,
  type Task,
  type TaskDefinition,
  type TaskFlag,
} from "@tauloop/core";
import { type Domain, writesOf } from "../kit/domain.ts";
import type { Replayer } from "../kit/replay.ts";
import { plainCall } from "../kit/replay.ts";
import { builtInNamed, domainNamed } from "../list.ts";

export function referenceWrites(task: Pick<Task, "definition" | "domain" | "writeTools">): Action[] {
  const { writeTools } = task;
  if (!writeTools) return writesOf(domainNamed(task.domain), task);
  return referenceActions(task).filter(({ name }) => writeTools.includes(name));
}

/** The records that the reference actions name, such as orders. */
export function referenceRecords(task: Task): string[] {
  const [key] = domainNamed(task.domain).targets;
  if (task.writeTools) {
    const given = referenceActions(task).flatMap((action) => Object.entries(action.arguments));
    return given.flatMap(([name, value]) => (/(^|_)id$/.test(name) ? String(value) : []));
  }
  return referenceActions(task).flatMap(({ arguments: given }) => (given[key] ? String(given[key]) : []));
}

export interface Auditor extends Replayer {
  audit(task: TaskDefinition): Promise<{
    raises: unknown[];
    idle: { reward: number; needsJudge: boolean };
    unsteady: unknown[];
    broken: string | null;
  }>;
}

export const flagsCheckedIn = ({ name }: Domain): TaskFlag[] =>
  builtInNamed(name)
    ? ["idle-passes", "judge-only", "order-sensitive", "reference-raises"]
    : ["idle-passes", "judge-only", "reference-raises", "not-deterministic", "broken"];

/** Finds each task's defects by replaying its reference actions on the real environment. */
export async function auditTasks(tasks: readonly Task[], tau2: Auditor): Promise<AuditedTask[]> {
  return Promise.all(
    tasks.map(async (task) => ({
      ...task,
      flags: await (builtInNamed(task.domain) ? flagsOf : generalFlagsOf)(task, tau2),
    })),
  );
}

async function generalFlagsOf({ definition }: Task, tau2: Auditor): Promise<TaskFlag[]> {
  const { raises, idle, unsteady, broken } = await tau2.audit(definition);
  const flags: TaskFlag[] = [];
  if (idle.reward === 1) flags.push(idle.needsJudge ? "judge-only" : "idle-passes");
  if (raises.length > 0) flags.push("reference-raises");
  if (unsteady.length > 0) flags.push("not-deterministic");
  if (broken) flags.push("broken");
  return flags;
}

async function flagsOf(task: Task, tau2: Replayer): Promise<TaskFlag[]> {
  const writes = referenceWrites(task);
  const reorderings = writes.flatMap((write, index) =>
    (domainNamed(task.domain).reorderings?.(write.arguments) ?? []).map((given) =>
      writes.with(index, { ...write, arguments: given }),
    ),
  );
  const sequences = [writes, [], ...reorderings].map((calls) => calls.map(plainCall));
  const [reference, idle, ...reordered] = await tau2.replay(sequences, { task: task.definition });
  if (!reference || !idle) return [];
  const flags: TaskFlag[] = [];
  const leavesExpected = isGradedByAssertions(task)
    ? idle.unmet.length === 0
    : reference.changes.length === 0;
  if (leavesExpected && !needsCalls(task)) flags.push(checksWhatIsSaid(task) ? "judge-only" : "idle-passes");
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
