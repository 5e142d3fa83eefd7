import { randomUUID } from "node:crypto";
import { join } from "node:path";
import {
  type AuditedTask,
  count,
  type EpisodeOutcome,
  episodeKeySchema,
  type ForkPoint,
  hashJson,
  hashTasks,
  MAX_TRIALS,
  Refusal,
  type Run,
  someOf,
  type Task,
} from "@tauloop/core";
import { checkUse, namesIn } from "@tauloop/ledger";
import { conversationThread } from "@tauloop/store";
import { z } from "zod";
import type { Context } from "../context.ts";
import { createRuns } from "../create-run.ts";
import { checkForkPoint, forkSpec } from "../fork.ts";
import type { CheckedConfig } from "../preflight/preflight.ts";
import type { StepIdentity } from "./stepped-episode.ts";

const startSchema = episodeKeySchema.extend({
  format: z.literal(1),
  episode: z.string(),
  seed: z.number().nullable(),
});

/** The episodes that callers have begun in a stepped run and in its forks, and the choice of the next one. */
export class Roster {
  /** By episode id. */
  readonly episodes = new Map<string, StepIdentity>();
  /** The stepped run and its forks, by id. */
  readonly runs = new Map<string, Run>();
  readonly tasks: AuditedTask[];
  /** By run and task, how many trials have begun. */
  readonly #begun = new Map<string, number>();
  readonly #starts;
  /** The ledger's events when the tasks were last found to be free for use. */
  #clearedAt = "";

  constructor(
    private readonly context: Context,
    private readonly plan: CheckedConfig,
    private readonly main: Run,
  ) {
    const { store } = context;
    this.tasks = store.runs.tasks(main.id);
    this.#starts = store.entries("stepped-start", startSchema, 1);
    for (const run of store.runs.list().filter(({ account }) => account === main.id)) {
      this.runs.set(run.id, run);
      const starts = this.#starts.list(run.id);
      for (const { format: _, ...start } of starts)
        this.episodes.set(start.episode, { ...start, run: run.id });
      // An earlier release stored no starts, but only calls and how episodes ended.
      const isBegun = ({ taskId, trial, ending, error }: EpisodeOutcome) =>
        ending || error || store.calls.answers(run.id, conversationThread(taskId, trial)).size > 0;
      for (const { taskId, trial } of [...starts, ...store.outcomes(run).filter(isBegun)])
        this.#begun.set(`${run.id} ${taskId}`, Math.max(trial + 1, this.#trialsOf(run, taskId)));
    }
  }

  /** Refuses once any of the run's tasks is reserved, which may happen while the run is open. */
  checkUnreserved(): void {
    const { workspace } = this.context;
    const events = namesIn(join(workspace.holdout, "ledger")).join();
    if (events !== this.#clearedAt) checkUse(workspace, this.tasks, null);
    this.#clearedAt = events;
  }

  /** The task with this id, or the one that the seed picks, or the one that has had the fewest trials. */
  choose(taskId?: string, seed?: number): AuditedTask {
    const { tasks, context, main } = this;
    const fewest = () => tasks.toSorted((a, b) => this.#trialsOf(main, a.id) - this.#trialsOf(main, b.id))[0];
    const wanted = ({ id }: Task): boolean => id === taskId;
    const task =
      taskId !== undefined ? tasks.find(wanted) : seed !== undefined ? tasks[seed % tasks.length] : fewest();
    if (task) return task;
    checkUse(context.workspace, context.catalogue.tasks.filter(wanted), null);
    const fix = `The config chose ${someOf(tasks.map(({ id }) => id))}.`;
    throw new Refusal("not-found", { message: `The run has no task "${taskId}".`, fix });
  }

  /** The fork that holds the episodes which start at this point. The stepped run's caps cover it. */
  async forkAt(fork: ForkPoint): Promise<Run> {
    const { context, plan, main } = this;
    const { store } = context;
    const known = [...this.runs.values()].find((run) => run.fork && hashJson(run.fork) === hashJson(fork));
    if (known) return known;
    checkForkPoint(context, fork);
    const theirs = store.runs.tasks(fork.run).filter(({ id }) => id === fork.taskId);
    const source = store.runs.get(fork.run).provenance;
    if (
      source.domain !== main.provenance.domain ||
      hashTasks(theirs) !== hashTasks([this.choose(fork.taskId)])
    ) {
      const message = `Task ${fork.taskId} of "${fork.run}" is not this run's task of that id.`;
      throw new Refusal("changed", { message });
    }
    const id = store.runs.freeId(`${main.id.slice(0, 40)}-from-${hashJson(fork).slice(0, 12)}`);
    const rehearsed = source.labels.filter((label) => label === "rehearsal");
    const spec = forkSpec({ ...plan, labels: [...plan.labels, ...rehearsed, "fork"] }, fork, 1);
    await createRuns(context, id, [{ ...spec, id, arm: "fork", account: main.id }]);
    // It is no arm of any job, so nothing compares it with the stepped run.
    store.jobs.replace(id, []);
    const run = store.runs.get(id);
    this.runs.set(id, run);
    return run;
  }

  /** Stores the beginning of a task's next trial. The run grows to hold it. */
  begin(run: Run, taskId: string, seed: number | null): StepIdentity {
    const trial = this.#trialsOf(run, taskId);
    if (trial >= MAX_TRIALS) {
      const message = `Task ${taskId} has had ${count(MAX_TRIALS, "trial")}, which is the limit of one run.`;
      throw new Refusal("too-large", { message, fix: "Begin a new run with `tauloop env`." });
    }
    if (trial >= run.trials) {
      this.context.store.runs.addEvent(run.id, { type: "trials-added", trials: trial + 1 });
      run.trials = trial + 1;
    }
    const start = { episode: randomUUID(), taskId, trial, seed };
    this.#starts.add(run.id, start.episode, { format: 1, ...start });
    this.#begun.set(`${run.id} ${taskId}`, trial + 1);
    const identity = { ...start, run: run.id };
    this.episodes.set(start.episode, identity);
    return identity;
  }

  #trialsOf(run: Run, taskId: string): number {
    return this.#begun.get(`${run.id} ${taskId}`) ?? 0;
  }
}
