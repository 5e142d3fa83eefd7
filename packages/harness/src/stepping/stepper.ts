import { type Agent, steppedBy } from "@tauloop/agent";
import {
  type AuditedTask,
  type Checkpoint,
  count,
  type EpisodeKey,
  errorMessage,
  type ForkPoint,
  isPass,
  keyOf,
  ORIGINAL_GRADING,
  Refusal,
  type Run,
} from "@tauloop/core";
import pLimit from "p-limit";
import type { Context } from "../context.ts";
import { RunClosed } from "../episode/speakers.ts";
import type { Driver } from "../job/driver.ts";
import type { CheckedConfig } from "../preflight/preflight.ts";
import { Roster } from "./roster.ts";
import {
  type Step,
  type StepDetails,
  type StepIdentity,
  type StepOutcome,
  SteppedEpisode,
  UNDER_WAY,
} from "./stepped-episode.ts";
import { Turns } from "./turns.ts";

const MOST_AT_ONCE = 1024;
/** Providers take seeds of 32 bits with a sign. */
const SEEDS = 2 ** 31;

export type EpisodeSummary = StepIdentity & Pick<StepOutcome, "status" | "reward">;

interface Setup {
  context: Context;
  plan: CheckedConfig;
  agent: Agent;
  idleSeconds: number;
  readDetails(run: string, key: EpisodeKey, task: AuditedTask, checkpoint: Checkpoint): Promise<StepDetails>;
}

/** Begins a run's episodes when a caller asks, and lets it give the agent's turns. */
export class Stepper {
  readonly #open = new Map<string, { episode: SteppedEpisode; ended: Promise<void> }>();
  readonly #roster: Roster;
  /** Episodes that start at the same point must find the same fork. */
  readonly #oneAtATime = pLimit(1);
  #closed = false;

  constructor(
    private readonly setup: Setup,
    private readonly driver: Driver,
    readonly run: Run,
  ) {
    this.#roster = new Roster(setup.context, setup.plan, run);
  }

  async reset({ taskId, seed, from }: { taskId?: string; seed?: number; from?: ForkPoint }): Promise<Step> {
    const roster = this.#roster;
    roster.checkUnreserved();
    const task = roster.choose(from?.taskId ?? taskId, seed);
    const run = from ? await this.#oneAtATime(() => roster.forkAt(from)) : this.#runOf(this.run.id);
    this.#checkRoom();
    return this.#launch(roster.begin(run, task.id, seed ?? null)).episode.next();
  }

  async step(id: string, action: unknown): Promise<Step> {
    this.#roster.checkUnreserved();
    if (!this.#open.has(id)) await this.#reopen(id).episode.next();
    return (this.#open.get(id) ?? refuseEnded()).episode.step(action);
  }

  /** The step at which an episode waits, or its last step if it is over. */
  async resume(id: string): Promise<Step> {
    this.#roster.checkUnreserved();
    const identity = this.#roster.episodes.get(id);
    if (!identity || this.#open.has(id) || !this.#isOver(identity)) return this.#reopen(id).episode.next();
    const episode = this.#episodeOf(identity);
    const last = episode.next();
    episode.show(await this.#outcomeOf(identity));
    return last;
  }

  episodes(): EpisodeSummary[] {
    const { episodes, runs } = this.#roster;
    this.#roster.checkUnreserved();
    const outcomes = new Map(
      [...runs.values()].flatMap((run) =>
        this.setup.context.store.outcomes(run).map((one) => [`${run.id} ${keyOf(one)}`, one]),
      ),
    );
    return [...episodes.values()].map((identity) => {
      const outcome = outcomes.get(`${identity.run} ${keyOf(identity)}`);
      const status = !outcome || (outcome.error && !this.#isOver(identity)) ? "pending" : outcome.status;
      return { ...identity, status, reward: outcome?.reward ?? null };
    });
  }

  async abandon(id: string, why = new Error("Its caller abandoned it.")): Promise<void> {
    const { episode, ended } = this.#reopen(id);
    episode.abandon(why);
    await ended;
  }

  /** Episodes whose last turn has been given are still graded, unless the job is stopping. */
  async close(): Promise<void> {
    this.#closed = true;
    const why = new RunClosed("The environment was closed before the episode ended.");
    await Promise.all([...this.#open.keys()].map((id) => this.abandon(id, why)));
  }

  #checkRoom(): void {
    const { stopped } = this.driver;
    if (this.#closed || stopped) {
      const message = `The run has stopped. ${stopped?.message ?? ""}`.trim();
      const fix = `Go on with \`tauloop env CONFIG --resume ${this.run.id}\`.`;
      throw new Refusal("cancelled", { message, fix });
    }
    if (this.#open.size >= MOST_AT_ONCE) {
      const message = `${count(MOST_AT_ONCE, "episode")} are open, which is the limit.`;
      throw new Refusal("busy", { message, fix: "Finish or abandon some." });
    }
  }

  /** Finds an open episode, or rebuilds one that a restart cut off. Its stored turns and replies make that free. */
  #reopen(id: string) {
    const open = this.#open.get(id);
    if (open) return open;
    const identity = this.#roster.episodes.get(id);
    if (!identity || this.#isOver(identity)) return refuseEnded();
    this.#checkRoom();
    return this.#launch(identity);
  }

  #launch(identity: StepIdentity) {
    const { driver } = this;
    const { run, taskId, trial, seed } = identity;
    const episode = this.#episodeOf(identity);
    const agent = steppedBy(this.setup.agent, (request) => episode.ask(request));
    const ended = driver
      .runNow(
        this.#runOf(run),
        this.#roster.choose(taskId),
        trial,
        agent,
        seed === null ? undefined : seed % SEEDS,
      )
      .then(() => this.#outcomeOf(identity))
      .finally(() => {
        this.#open.delete(identity.episode);
        if (driver.stopped && !this.#closed)
          driver.warn(`No more episodes will begin. ${driver.stopped.message}`);
      })
      .then(
        (outcome) => episode.show(outcome),
        (error) => episode.fail(error),
      );
    this.#open.set(identity.episode, { episode, ended });
    return { episode, ended };
  }

  #runOf(id: string): Run {
    return this.#roster.runs.get(id) ?? this.run;
  }

  #episodeOf(identity: StepIdentity): SteppedEpisode {
    const { context, agent, idleSeconds } = this.setup;
    const turns = new Turns(context.store, identity.run, identity.episode);
    return new SteppedEpisode(identity, turns, agent.tools, idleSeconds);
  }

  #isOver({ run, ...key }: StepIdentity): boolean {
    const { episodes, grades } = this.setup.context.store;
    const error = episodes.errors(run, key).at(-1);
    return Boolean(grades.get(run, ORIGINAL_GRADING, key) || (error && error.cause !== "closed"));
  }

  async #outcomeOf({ run, ...key }: StepIdentity): Promise<StepOutcome> {
    const { episodes, grades } = this.setup.context.store;
    const checkpoint = episodes.checkpoint(run, key);
    const ending = checkpoint?.ending.reason ?? null;
    const terminated = ending !== null && ending !== "max_steps";
    // The reward stands even if the episode cannot be examined.
    const details = await (
      checkpoint && this.setup.readDetails(run, key, this.#roster.choose(key.taskId), checkpoint)
    )?.catch((error) => this.driver.warn(`An episode's last step has no details: ${errorMessage(error)}`));
    const over = { ...UNDER_WAY, ending, terminated, truncated: !terminated, details: details ?? null };
    const grade = grades.get(run, ORIGINAL_GRADING, key);
    if (grade) {
      const { reward, parts, error = null } = grade;
      const status = reward === null ? "grading_error" : isPass(reward) ? "passed" : "failed";
      return { ...over, status, reward, parts, error };
    }
    const error = episodes.errors(run, key).at(-1)?.message;
    return error
      ? { ...over, status: "execution_error", error }
      : { ...over, error: this.driver.stopped?.message ?? null };
  }
}

function refuseEnded(): never {
  const message = "There is no such open episode. It has ended, or has expired.";
  throw new Refusal("not-found", { message, fix: "Begin another with reset." });
}
