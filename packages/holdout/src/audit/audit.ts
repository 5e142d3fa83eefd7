import { compareIds, type Task, type WorkspacePaths } from "@tauloop/core";
import { builtInNamed, type Catalogue, hasNewCustomer } from "@tauloop/domains";
import {
  type Exposure,
  exposuresOf,
  type Holdout,
  holdoutsIn,
  type Ledger,
  ownCluster,
  type TaskRef,
} from "@tauloop/ledger";
import { tasksOf } from "../seal/minted.ts";
import { type Relation, relativesAmong } from "./relations.ts";

/** The caveat that fits these tasks. */
export function pretrainingCaveat(tasks: readonly Task[]): string {
  if (!builtInNamed(tasks[0]?.domain))
    return "If this domain's tasks or data are public, exposure through a model's pretraining cannot be excluded.";
  return tasks.every(hasNewCustomer)
    ? "These tasks' customers and orders are generated. The products and the policy are public, so a model may have met those in pretraining."
    : "tau2's tasks and its database are public, so exposure through a model's pretraining cannot be excluded.";
}

export interface TaskAudit extends TaskRef {
  status: "untouched" | "exposed" | "related";
  /** The ledger events that name the task. */
  exposures: Omit<Exposure, "tasks">[];
  /** The exposed tasks that it resembles, how, and what exposed each first. */
  relatives: { id: string; by: Relation[]; event: string; what: string }[];
}

/** What the ledger knows of a holdout's tasks, which are `reserved`. It gives no outcome and quotes no task. */
export function auditHoldout(
  workspace: WorkspacePaths,
  ledger: Ledger,
  holdout: Holdout,
  catalogue: Catalogue,
  reserved: Task[] = tasksOf(workspace, holdout, catalogue),
): TaskAudit[] {
  const minted = holdoutsIn(ledger)
    .filter((other) => other.domain === holdout.domain && other.sealed !== null && other.id !== holdout.id)
    .flatMap((other) => tasksOf(workspace, other, catalogue));
  const all = [...catalogue.tasks, ...minted, ...reserved];
  const known = new Map(all.map((task) => [keyOf(task), task]));
  const exposures = exposuresOf(
    ledger,
    all.map(({ customer }) => customer),
  );
  const relativesOf = relativesAmong(
    firstExposures(exposures).map((first) => ({
      ...first,
      task: known.get(keyOf(first.task)) ?? first.task,
    })),
  );
  const naming = exposures.map(({ tasks, ...exposure }) => ({ exposure, keys: new Set(tasks.map(keyOf)) }));

  const audit = (task: Task): TaskAudit => {
    const key = keyOf(task);
    const own = naming.filter(({ keys }) => keys.has(key)).map(({ exposure }) => exposure);
    const relatives =
      own.length > 0
        ? []
        : relativesOf(task).map(({ task: { id }, by, event, what }) => ({ id, by, event, what }));
    const status = own.length > 0 ? "exposed" : relatives.length > 0 ? "related" : "untouched";
    return { id: task.id, customer: task.customer, status, exposures: own, relatives };
  };
  return reserved.map(audit).sort((a, b) => compareIds(a.id, b.id));
}

/** Ids recur across tau2's releases with other customers, so neither identifies a task alone. */
const keyOf = ({ id, customer }: TaskRef): string => `${ownCluster(customer)} ${id}`;

function firstExposures(exposures: readonly Exposure[]): (Omit<Exposure, "tasks"> & { task: TaskRef })[] {
  const latestFirst = exposures
    .toReversed()
    .flatMap(({ tasks, ...exposure }) => tasks.map((task) => ({ task, ...exposure })));
  return [...new Map(latestFirst.map((exposure) => [keyOf(exposure.task), exposure])).values()];
}

export function tallyAudit(tasks: readonly TaskAudit[]): Record<TaskAudit["status"], number> {
  const having = (status: TaskAudit["status"]): number =>
    tasks.filter((task) => task.status === status).length;
  return { untouched: having("untouched"), exposed: having("exposed"), related: having("related") };
}
