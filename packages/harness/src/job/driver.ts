import type { Agent } from "@tauloop/agent";
import {
  type CallOutcome,
  type CallSlot,
  type ChatRequest,
  errorMessage,
  ORIGINAL_GRADING,
  type RoleName,
  type Run,
  type Spend,
  type Stop,
  type Task,
} from "@tauloop/core";
import type { Gateway } from "@tauloop/models";
import { isStorageError } from "@tauloop/store";
import pLimit, { type LimitFunction } from "p-limit";
import { CallThread, sendThrough } from "../call-thread.ts";
import type { Context } from "../context.ts";
import { storedCandidate } from "../create-run.ts";
import { type Episode, finishEpisode } from "../episode/episode.ts";
import { hostAgent } from "../hosting.ts";
import { EarlyCrashes } from "./early-crashes.ts";
import { type Group, SharedReplies } from "./shared-replies.ts";
import { WATCHED_EPISODES, warnOfSimulator } from "./simulator-warning.ts";

/** Counts of a job's episodes, over all its arms. It holds no outcome, so an assessment may show it. */
export interface Progress {
  planned: number;
  /** The episodes that were already graded at this start or resume. */
  carried: number;
  graded: number;
  errors: number;
  spent: Spend & { costKnown: boolean };
}

/** Runs the episodes and calls of one job, for as long as `driveJob` holds it. A stop anywhere stops all of it. */
export class Driver {
  readonly #counts = { planned: 0, carried: 0, graded: 0, errors: 0 };
  readonly #gateways = new Map<string, Gateway>();
  readonly #limit: LimitFunction;
  readonly #shared: SharedReplies;
  /** The episodes that this sitting has counted. One that ended in an error is tried again only by a resume. */
  readonly #seen = new Set<string>();
  #stopped: Stop | undefined;

  constructor(
    private readonly context: Context,
    private readonly job: string,
    concurrency: number,
  ) {
    this.#limit = pLimit(concurrency);
    this.#shared = new SharedReplies(context.store);
  }

  /** The job's runs as they stand, the baseline first. */
  get arms(): Run[] {
    return this.context.store.jobs.runsOf(this.job);
  }

  get stopped(): Stop | undefined {
    return this.#stopped;
  }

  /** Spending is summed: in an assessment, even each arm's own would hint at how it fares. */
  get progress(): Progress {
    const parts = [...this.#gateways.values()].map(({ spent }) => spent);
    const total = (read: (part: Spend) => number): number => parts.reduce((sum, part) => sum + read(part), 0);
    const costKnown = parts.every((part) => part.costKnown);
    return {
      ...this.#counts,
      spent: {
        calls: total(({ calls }) => calls),
        tokens: total(({ tokens }) => tokens),
        costUsd: total(({ costUsd }) => costUsd),
        reserved: {
          tokens: total(({ reserved }) => reserved.tokens),
          costUsd: total(({ reserved }) => reserved.costUsd),
        },
        costKnown,
      },
    };
  }

  payWith(account: string, gateway: Gateway): void {
    this.#gateways.set(account, gateway);
    if (this.#stopped) gateway.stop(this.#stopped);
  }

  /** The first stop wins. */
  stop(stop: Stop): void {
    this.#stopped ??= stop;
    for (const gateway of this.#gateways.values()) gateway.stop(this.#stopped);
  }

  warn(message: string): void {
    this.#gatewayOf().warn(message);
  }

  /**
   * Runs and grades every episode of these runs that has no reward yet, after raising their trials to `trials`.
   * A schedule adds trials and runs only as it needs them, so an episode that it never needs is never pending.
   */
  async execute(given: readonly Run[], trials = 0): Promise<void> {
    const { context } = this;
    const runs = context.store.transaction(() =>
      given.map(({ id }) => {
        if (trials > context.store.runs.get(id).trials)
          context.store.runs.addEvent(id, { type: "trials-added", trials });
        return context.store.runs.get(id);
      }),
    );
    const agents: Agent[] = [];
    const episodes: Episode[] = [];
    const armConfigs = runs.flatMap(({ config }) => config ?? []);
    try {
      for (const run of runs) {
        const candidate = storedCandidate(run, context.workspace.root);
        const agent = await hostAgent(context, candidate, run.config ?? {}, {
          beside: armConfigs,
          quiet: context.frozenAt !== undefined,
          ignoresSettings: !run.candidate?.sendsSettings,
          begunAt: run.createdAt,
          changedBefore: candidate ? context.store.changingFiles.list(candidate.identity.hash) : [],
        });
        agents.push(agent);
        const unfinished = this.#unfinished(run, ORIGINAL_GRADING, false);
        if (unfinished.length > 0) await agent.check();
        episodes.push(...unfinished.map((episode) => ({ ...episode, agent })));
      }
      await this.#finish(episodes);
    } finally {
      await Promise.all(agents.map((agent) => agent.close()));
    }
  }

  /** Runs and grades one episode without waiting for a place, since its agent sets the pace. */
  async runNow(run: Run, task: Task, trial: number, agent: Agent, seed?: number): Promise<void> {
    this.#counts.planned++;
    const key = { taskId: task.id, trial };
    const group = seed === undefined ? undefined : { taskId: task.id, seed };
    await this.#runAndCount({ ...this.#settingOf(run, ORIGINAL_GRADING, group), task, key, agent, seed });
  }

  /** Grades the stored checkpoints that have no reward under this grading. It calls no agent or user. */
  grade(run: Run, grading: string): Promise<void> {
    return this.#finish(this.#unfinished(run, grading, true));
  }

  /** One call outside any episode. If the journal already answers it, it is free. */
  ask(role: RoleName, request: ChatRequest, slot: Omit<CallSlot, "requestHash">): Promise<CallOutcome> {
    const { store } = this.context;
    const thread = new CallThread(store, sendThrough(store, this.#gatewayOf()), slot.run, slot.thread);
    thread.position = slot.position;
    return thread.ask(role, request);
  }

  /** A disk that takes no more writes stops the job, resumably. Any other fault is passed on. */
  stopOn(error: unknown): void {
    const storage = isStorageError(error);
    const message = storage
      ? `The store cannot be written (${errorMessage(error)}). Free some disk space.`
      : "An unexpected error stopped the job.";
    this.stop({ cause: storage ? "storage" : "interrupted", message });
    if (!storage) throw error;
  }

  /** The budget that pays for a run. Work that has a budget apart from its run's, such as a regrade, has only one. */
  #gatewayOf(run?: Run): Gateway {
    const [first] = this.#gateways.values();
    const gateway = (run && this.#gateways.get(run.account)) ?? first;
    if (!gateway) throw new Error("The job has no budget.");
    return gateway;
  }

  /** What all episodes of a run have in common. */
  #settingOf(run: Run, grading: string, group?: Group): Omit<Episode, "task" | "key"> {
    const { context } = this;
    const gateway = this.#gatewayOf(run);
    const send = this.#shared.sendFor(run, grading, sendThrough(context.store, gateway), group);
    return { context, gateway, send, run, grading };
  }

  #unfinished(run: Run, grading: string, checkpointsOnly: boolean): Episode[] {
    const { store } = this.context;
    const setting = this.#settingOf(run, grading);
    const tasks = new Map(store.runs.tasks(run.id).map((task) => [task.id, task]));
    return store.outcomes(run, grading).flatMap(({ taskId, trial, ending, reward }) => {
      const [task, name] = [tasks.get(taskId), JSON.stringify([run.id, grading, taskId, trial])];
      if (!task || this.#seen.has(name) || (checkpointsOnly && !ending)) return [];
      this.#seen.add(name);
      this.#counts.planned++;
      if (reward !== null) this.#counts.carried++;
      return reward === null ? [{ ...setting, task, key: { taskId, trial } }] : [];
    });
  }

  async #runAndCount(episode: Episode): Promise<void> {
    const end = await finishEpisode(episode).catch((error) => this.stopOn(error));
    if (end === "graded") this.#counts.graded++;
    if (end === "error") this.#counts.errors++;
  }

  async #finish(episodes: Episode[]): Promise<void> {
    // Trial by trial, with runs taking turns at each task: a stop leaves them evenly covered, and drift hits them alike.
    const taskOrder = [...new Set(episodes.map(({ task }) => task.id))];
    const place = new Map(taskOrder.map((id, index) => [id, index]));
    const rank = ({ key }: Episode): number => key.trial * place.size + (place.get(key.taskId) ?? 0);
    const one = async (episode: Episode, index: number): Promise<void> => {
      if (this.stopped?.cause === "storage") return;
      await this.#runAndCount(episode);
      if (index < WATCHED_EPISODES) warnOfSimulator(episode);
      const fault = faults.after(episode);
      if (fault?.stop) this.stop({ cause: "agent", message: fault.message });
      else if (fault) episode.gateway.warn(fault.message, `own code of ${episode.run.id}`);
    };
    const ordered = episodes.sort((a, b) => rank(a) - rank(b));
    const faults = new EarlyCrashes(ordered);
    const ends = await Promise.allSettled(ordered.map((episode, index) => this.#limit(one, episode, index)));
    for (const end of ends) if (end.status === "rejected") throw end.reason;
  }
}
