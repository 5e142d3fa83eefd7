import { hashTasks, Refusal, someOf, type Task } from "@tauloop/core";
import { type Database, withCustomer } from "@tauloop/domains";
import { checkBelonging } from "./belonging.ts";
import type { ResultsFile, SpooledEpisode } from "./results-file.ts";

export const MAX_PLANNED = 1_000_000;

export type PlacedEpisode = SpooledEpisode & { trial: number };

/** Each file's trials of a task follow those of the files before it, so repeats add trials and shards add tasks. */
export function mergeAsTrials(files: ResultsFile[], database: Database) {
  const planned = new Map<string, { task: Task; trials: number }>();
  checkDistinct(files);
  const episodes = files.flatMap((file) => {
    const tasks = tasksOf(file, database);
    checkBelonging(file, tasks);
    const own = withoutGaps(placeEpisodes(file), file.header.info.num_trials);
    const trials = own.reduce((most, { trial }) => Math.max(most, trial + 1), file.header.info.num_trials);
    const shifted = own.map((episode) => ({
      ...episode,
      trial: episode.trial + (planned.get(episode.taskId)?.trials ?? 0),
    }));
    for (const task of tasks) {
      const earlier = planned.get(task.id);
      if (earlier && hashTasks([earlier.task]) !== hashTasks([task])) {
        throw apart(file.path, `Task ${task.id} is defined differently in the earlier files.`);
      }
      planned.set(task.id, { task, trials: (earlier?.trials ?? 0) + trials });
    }
    return shifted;
  });
  const entries = [...planned.values()];
  const trials = entries.reduce((most, entry) => Math.max(most, entry.trials), 0);
  const short = entries.filter((entry) => entry.trials < trials).map(({ task }) => task.id);
  if (short.length > 0) {
    throw apart(
      undefined,
      `The files' task sets differ: together they plan fewer trials of tasks ${someOf(short)} than of the others.`,
    );
  }
  if (entries.length * trials > MAX_PLANNED) {
    throw new Refusal("too-large", {
      message: `The files plan more than the limit of ${MAX_PLANNED.toLocaleString("en-US")} episodes.`,
    });
  }
  return { tasks: entries.map(({ task }) => task), trials, episodes };
}

const apart = (file: string | undefined, message: string): Refusal =>
  new Refusal("not-comparable", { file, message, fix: "Import each file as a separate run." });

function tasksOf({ path, header }: ResultsFile, database: Database): Task[] {
  const seen = new Set<string>();
  return (header.tasks ?? []).map((definition, index) => {
    if (seen.has(definition.id)) {
      const message = `Two tasks have the id ${definition.id}.`;
      throw new Refusal("invalid-file", { file: path, key: `tasks.${index}.id`, message });
    }
    seen.add(definition.id);
    return withCustomer(definition, database);
  });
}

/** One conversation counted twice would pass for two trials that agree. */
function checkDistinct(files: ResultsFile[]): void {
  const seen = new Map<string, string>();
  for (const { path, episodes } of files) {
    const copy = episodes.find(({ fingerprint }) => seen.has(fingerprint));
    if (copy) {
      throw new Refusal("invalid-file", {
        file: copy.file,
        message: `${copy.subject} is a duplicate of an episode in ${seen.get(copy.fingerprint)}.`,
        fix: "Give each episode once: a copy is not another trial.",
      });
    }
    for (const { fingerprint } of episodes) seen.set(fingerprint, path);
  }
}

/**
 * Trial numbers such as 2, 41 and 105 would plan thousands of episodes that never existed. Where they run past both
 * the declared trials and those that any task has, each task's trials are numbered from 0, in their order.
 */
function withoutGaps(episodes: PlacedEpisode[], declared: number): PlacedEpisode[] {
  const renumbered = new Map<string, Map<number, number>>();
  let trials = declared;
  for (const { taskId, trial } of episodes.toSorted((a, b) => a.trial - b.trial)) {
    const own = renumbered.get(taskId) ?? new Map();
    renumbered.set(taskId, own.set(trial, own.get(trial) ?? own.size));
    trials = Math.max(trials, own.size);
  }
  if (episodes.every(({ trial }) => trial < trials)) return episodes;
  return episodes.map((one) => ({ ...one, trial: renumbered.get(one.taskId)?.get(one.trial) ?? 0 }));
}

/** A trial holds one conversation, and any attempts that ended in an error. One without a number takes the first free. */
function placeEpisodes({ episodes }: ResultsFile): PlacedEpisode[] {
  const taken = new Map<string, SpooledEpisode>();
  const numberedFirst = episodes.toSorted((a, b) => Number(a.trial === null) - Number(b.trial === null));
  return numberedFirst.map((episode) => {
    const slot = (trial: number): string => `${trial}/${episode.taskId}`;
    let trial = episode.trial ?? 0;
    while (episode.trial === null && taken.has(slot(trial))) trial++;
    const rival = taken.get(slot(trial));
    if (rival && rival.status !== "execution_error") {
      if (episode.status === "execution_error") return { ...episode, trial };
      throw new Refusal("invalid-file", {
        file: episode.file,
        key: "trial",
        message: `${episode.subject} is a duplicate: episode ${rival.id} is also trial ${trial} of that task.`,
        fix: "Remove one of the two episodes, or give it its own trial number.",
      });
    }
    taken.set(slot(trial), episode);
    return { ...episode, trial };
  });
}
