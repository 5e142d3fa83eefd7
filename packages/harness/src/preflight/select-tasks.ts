import { dirname, resolve } from "node:path";
import { type Label, type Problem, Refusal, someOf, type Task, type TaskSelection } from "@tauloop/core";
import { type Catalogue, domainFlag, domainNamed, readMintedTasks } from "@tauloop/domains";
import { readLanes } from "@tauloop/ledger";
import type { Context } from "../context.ts";

export interface SelectedTasks {
  tasks: Task[];
  /** In words, for provenance. */
  selection: string;
  labels: Label[];
  /** Ids that name no task. The other tasks are returned, so that they can be checked too. */
  problems?: Problem[];
}

export function selectTasks(
  context: Context,
  { split, ids, failedIn, minted }: TaskSelection,
  file: string,
): SelectedTasks {
  const { tasks, splits } = context.catalogue;
  if (ids) return { ...tasksById(context.catalogue, ids), selection: "chosen by id", labels: [] };
  if (failedIn) return failedTasks(context, failedIn);
  if (minted) {
    const fresh = readMintedTasks(resolve(dirname(file), minted), context.catalogue);
    return { tasks: fresh, selection: "minted", labels: ["minted"] };
  }
  const lanes = readLanes(context.workspace);
  const chosen = tasks.filter((task) =>
    split === "dev" ? !lanes.isReserved(task) : splits[split ?? ""]?.includes(task.id),
  );
  if (chosen.length === 0) {
    const { title } = context.catalogue.database.domain;
    throw new Refusal("invalid-config", {
      key: "tasks.split",
      message: `The split ${split} has no tasks${split === "dev" ? `: all of ${title}'s are reserved for the holdout` : ""}.`,
      fix: "Choose another split or domain.",
    });
  }
  return { tasks: chosen, selection: `split ${split}`, labels: [] };
}

function tasksById(
  { tasks, spares, database }: Catalogue,
  ids: string[],
): Pick<SelectedTasks, "tasks" | "problems"> {
  const byId = new Map(tasks.map((task) => [task.id, task]));
  if (ids.some((id) => !byId.has(id))) for (const task of spares()) byId.set(task.id, task);
  const unknown = ids.filter((id) => !byId.has(id));
  const problem = {
    key: "tasks.ids",
    message: `Unknown task id: ${someOf(unknown)}.`,
    fix: `\`tauloop tasks list${domainFlag(database.domain.name)}\` shows the ids.`,
  };
  return {
    tasks: [...new Set(ids)].flatMap((id) => byId.get(id) ?? []),
    problems: unknown.length > 0 ? [problem] : [],
  };
}

function failedTasks({ store, catalogue }: Context, id: string): SelectedTasks {
  const refuse = (message: string): Refusal =>
    new Refusal("invalid-config", {
      key: "tasks.failedIn",
      message,
      fix: "`tauloop runs` lists the runs and their failures.",
    });
  if (!store.runs.has(id)) throw refuse(`There is no development run named "${id}".`);
  const run = store.runs.get(id);
  const { title } = domainNamed(run.provenance.domain);
  if (title !== catalogue.database.domain.title)
    throw refuse(`"${id}" ran ${title} tasks, but this config uses another domain.`);
  const failed = store.outcomes(run).flatMap(({ status, taskId }) => (status === "failed" ? [taskId] : []));
  if (failed.length === 0) throw refuse(`No episode failed in "${id}".`);
  const minted = run.provenance.labels.includes("minted");
  return {
    // An import may embed older versions of the native tasks. New episodes run today's.
    ...tasksById(minted ? { ...catalogue, tasks: store.runs.tasks(id) } : catalogue, failed),
    selection: `failed in ${id}`,
    labels: minted ? ["outcome-selected", "minted"] : ["outcome-selected"],
  };
}
