import { count, type Problem, referenceActions, type Task } from "@tauloop/core";
import { hashActions } from "./episode.ts";
import { type ResultsFile, refuseSome, type SpooledEpisode } from "./results-file.ts";

/** Refuses a file in which an episode is not of the task that it names. tau2 loads such a file silently. */
export function checkBelonging({ path, episodes, labels }: ResultsFile, tasks: readonly Task[]): void {
  const known = tasks.map((task) => ({ ...task, actions: hashActions(referenceActions(task)) }));
  const byId = new Map(known.map((task) => [task.id, task]));

  const contradiction = ({ taskId, checkedActions, customers }: SpooledEpisode): string | undefined => {
    const task = byId.get(taskId);
    if (!task) return "the file has no such task";
    if (checkedActions === task.actions) return undefined;
    if (checkedActions) {
      const real = known.find(({ actions }) => actions === checkedActions);
      return real
        ? `its grade checks the reference actions of task ${real.id}`
        : "its grade checks other reference actions than those of the task in the file";
    }
    // A grade that checked no action says nothing about the task, but the conversation may.
    const real = known.find(({ customer }) => customers.includes(customer));
    return real && !customers.includes(task.customer) ? `its customer is that of task ${real.id}` : undefined;
  };

  const problems = episodes.flatMap((episode): Problem[] => {
    const cause = contradiction(episode);
    if (!cause) return [];
    const message = `${episode.subject} does not belong to the task it names: ${cause}.`;
    return [{ file: episode.file, key: "task_id", message }];
  });
  if (problems.length === 0) return;
  throw refuseSome(problems, {
    file: path,
    message: `The task_id is wrong in ${problems.length} of ${count(episodes.length, "episode")}.`,
    fix: labels.includes("local-tasks")
      ? "The file includes no task definitions, and its episodes do not match this machine's tasks. Get a results file that includes its tasks."
      : "Set each task_id to the id of the task that ran, not its position in the list. If a task was edited after the run, restore it.",
  });
}
