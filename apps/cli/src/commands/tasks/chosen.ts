import {
  auditTasks,
  listTask,
  readLanes,
  readMintedTasks,
  type TaskListing,
  tasksOfSplit,
} from "@tauloop/tasks";
import { type Command, Option } from "commander";
import type { Cli } from "../../cli.ts";

export interface Choice {
  split?: string;
  minted?: string;
}

export function withChoice(target: Command): Command {
  return target
    .option("--split <name>", "only the native tasks of dev, holdout, train, test or base")
    .addOption(
      new Option("--minted <file>", "the tasks of a file that `tasks mint` wrote").conflicts("split"),
    );
}

/** The chosen tasks, by default every native one, with the defects that replay finds. */
export async function listChosen(cli: Cli, { split, minted }: Choice): Promise<TaskListing[]> {
  const lanes = readLanes(cli.workspace);
  const catalogue = await cli.catalogue();
  const native = split === undefined ? catalogue.tasks : tasksOfSplit(split, catalogue, lanes);
  const tasks = minted === undefined ? native : readMintedTasks(minted, catalogue);
  return (await auditTasks(tasks, await cli.tau2())).map((task) => listTask(task, catalogue, lanes));
}
