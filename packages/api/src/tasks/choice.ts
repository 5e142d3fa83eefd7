import { auditTasks, readMintedTasks } from "@tauloop/domains";
import { listTask, readLanes, type TaskListing, tasksOfSplit } from "@tauloop/ledger";
import type { z } from "zod";
import { domain, option, path, string } from "../fields.ts";
import type { Scope } from "../scope.ts";

/** The options that choose tasks. With none, every native task is chosen. */
export const taskChoice = {
  domain: domain(),
  split: option("name", string, "only this split: dev, holdout, train, test or base"),
  minted: option("file", path, "use the tasks in a file that `tasks mint` wrote"),
};
export type TaskChoice = z.output<z.ZodObject<typeof taskChoice>>;

/** The chosen tasks, with the defects that replay finds. */
export async function listChosen(
  scope: Scope,
  { domain, split, minted }: TaskChoice,
): Promise<TaskListing[]> {
  const lanes = readLanes(scope.workspace);
  const catalogue = await scope.catalogue({ domain });
  const native = split === undefined ? catalogue.tasks : tasksOfSplit(split, catalogue, lanes);
  const tasks = minted === undefined ? native : readMintedTasks(scope.path(minted), catalogue);
  return (await auditTasks(tasks, await scope.tau2({ domain }))).map((task) =>
    listTask(task, catalogue, lanes),
  );
}
