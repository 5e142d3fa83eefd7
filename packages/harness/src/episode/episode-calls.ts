import { type Answer, type CallOutcome, type ChatRequest, hashJson, type RoleName } from "@tauloop/core";
import { conversationThread, type RecordedAnswer } from "@tauloop/store";
import { z } from "zod";
import { requestHashOf } from "../call-thread.ts";
import type { Episode } from "./episode.ts";

/**
 * The calls of one conversation. Those that the journal already answers cost nothing. They are found by their request,
 * since an agent's parallel calls come in no fixed order.
 */
export class EpisodeCalls {
  /** One past the latest position that this attempt has used. */
  reached = 0;
  readonly thread: string;
  /** By position: recorded answers that this attempt has not used. */
  readonly #unused: Map<number, RecordedAnswer>;
  /** The first position that no recorded answer or new call has taken. */
  #nextFree: number;

  constructor(private readonly episode: Episode) {
    const { context, run, key } = episode;
    this.thread = conversationThread(key.taskId, key.trial);
    this.#unused = new Map([...context.store.calls.answers(run.id, this.thread)].sort(([a], [b]) => a - b));
    this.#nextFree = Math.max(-1, ...this.#unused.keys()) + 1;
  }

  /** Whether the agent had a second try in any attempt: a reply was discarded, or its memory could not be rebuilt. */
  get resampled(): boolean {
    const { context, run, key } = this.episode;
    return (
      this.#resampledThreads.get(run.id, this.thread) ??
      context.store.episodes.errors(run.id, key).some(({ resampled }) => resampled)
    );
  }

  markResampled(): void {
    this.#resampledThreads.add(this.episode.run.id, this.thread, true);
  }

  async ask(role: RoleName, request: ChatRequest): Promise<CallOutcome> {
    const requestHash = requestHashOf(role, request);
    const answer = this.#take((recorded) => recorded.requestHash === requestHash);
    if (answer) return { kind: "answered", answer };
    const { run, send } = this.episode;
    const position = Math.max(this.#nextFree, this.reached);
    this.#nextFree = this.reached = position + 1;
    // An agent's service keeps its memory under this id, which survives a resume and does not reveal the task.
    const episodeId =
      role === "user" ? undefined : hashJson([run.id, run.createdAt, this.thread]).slice(0, 32);
    const slot = { run: run.id, thread: this.thread, position, requestHash, episodeId };
    return send(role, request, slot);
  }

  /** For replaying a stored turn: the recorded answer to this request before `end`, or else the role's next one. */
  recall(role: RoleName, request: ChatRequest, end: number): Answer | undefined {
    const requestHash = requestHashOf(role, request);
    return (
      this.#take((recorded, position) => position < end && recorded.requestHash === requestHash) ??
      this.#take((recorded, position) => position < end && recorded.role === role)
    );
  }

  /** Moves past a stored turn, even if its replay left some of its answers unused. */
  skipTo(end: number): void {
    for (const position of this.#unused.keys()) if (position < end) this.#unused.delete(position);
    this.reached = Math.max(this.reached, end);
  }

  /** Discards recorded answers that this attempt passed without asking for, and marks the episode as resampled. */
  discardSkippedAnswers(end = this.reached): void {
    const passed = [...this.#unused.keys()].filter((position) => position < end);
    if (passed.length === 0) return;
    this.markResampled();
    for (const position of passed) this.#supersede(position);
  }

  /** The next attempt will ask for the latest reply anew. */
  discardLatestAnswer(): void {
    this.#supersede(this.reached - 1);
  }

  get #resampledThreads() {
    return this.episode.context.store.entries("resampled", z.boolean());
  }

  #supersede(position: number): void {
    this.#unused.delete(position);
    this.episode.context.store.calls.supersede(this.episode.run.id, this.thread, position, position);
  }

  #take(fits: (recorded: RecordedAnswer, position: number) => boolean): Answer | undefined {
    const [position = -1, recorded] = [...this.#unused].find(([at, answer]) => fits(answer, at)) ?? [];
    this.#unused.delete(position);
    this.reached = Math.max(this.reached, position + 1);
    return recorded?.answer;
  }
}
