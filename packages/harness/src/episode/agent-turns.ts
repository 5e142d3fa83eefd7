import { type Agent, type AgentEpisode, AgentFailed, type AgentTurn } from "@tauloop/agent";
import {
  AGENT_FAULTS,
  type Answer,
  type ChatRequest,
  checkpointSchema,
  keyIn,
  modelReplySchema,
  type RoleName,
  sha256,
  usageSchema,
} from "@tauloop/core";
import type { Question } from "@tauloop/tau2";
import { z } from "zod";
import type { Episode } from "./episode.ts";
import type { EpisodeCalls } from "./episode-calls.ts";
import { inheritedDrafts } from "./fork-checks.ts";

/** One finished turn of an agent. Its own code may act at random, so a resumed episode reuses the stored turn. */
const finishedTurnSchema = z.object({
  format: z.literal(1),
  said: z.union([
    z.object({ reply: modelReplySchema }),
    z.object({ fault: keyIn(AGENT_FAULTS), message: z.string() }),
  ]),
  events: checkpointSchema.shape.sideEvents,
  /** The usage of each model call that the turn made. */
  usage: z.array(usageSchema),
  /** The position in the journal's thread that follows the turn's last call. */
  end: z.number(),
});
type FinishedTurn = z.output<typeof finishedTurnSchema>;

/** Calls a model. It throws once the episode cannot go on. */
type CallModel = (role: RoleName, request: ChatRequest) => Promise<Answer>;

const roleOf = (model: string): RoleName => (model === "agent" ? model : `helpers.${model}`);

/** The agent's side of one episode. It gets one try at each turn. */
export class AgentTurns {
  #instance: AgentEpisode;
  /** The latest answer recalled for each role. */
  readonly #recalled = new Map<RoleName, Answer>();

  constructor(
    private readonly episode: Episode,
    private readonly agent: Agent,
    private readonly calls: EpisodeCalls,
    private readonly call: CallModel,
  ) {
    this.#instance = this.#begin();
  }

  async take(question: Question): Promise<FinishedTurn> {
    if (this.agent.deterministic) return this.#live(question);
    const { context, run } = this.episode;
    const turns = context.store.entries("turn", finishedTurnSchema, 1);
    const key = `${this.calls.thread}/${sha256(JSON.stringify(question.messages.map(({ content }) => content)))}`;
    const stored = turns.get(run.id, key);
    if (stored && "reply" in stored.said) await this.#replayTurn(question, stored.end);
    if (stored) this.calls.skipTo(stored.end);
    const turn = stored ?? (await this.#live(question));
    if (!stored) turns.add(run.id, key, turn);
    return turn;
  }

  close(): void {
    this.#instance.close();
  }

  #begin(): AgentEpisode {
    return this.agent.begin(inheritedDrafts(this.episode.context.store, this.episode.run));
  }

  async #live({ messages, seed, step }: Question): Promise<FinishedTurn> {
    const events: FinishedTurn["events"] = [];
    const asked: Promise<Answer>[] = [];
    const ask: AgentTurn["ask"] = (model, request) => {
      const answer = this.call(roleOf(model), { ...request, seed: request.seed ?? seed });
      asked.push(answer);
      return answer;
    };
    const record: AgentTurn["record"] = (event) => events.push({ ...event, step });
    const [outcome] = await Promise.allSettled([this.#respond({ messages, ask, record })]);
    // A call that the agent did not wait for is paid for all the same.
    const answers = await Promise.allSettled(asked);
    if (outcome.status === "rejected" && !(outcome.reason instanceof AgentFailed)) throw outcome.reason;
    this.calls.discardSkippedAnswers();
    return {
      format: 1,
      said:
        outcome.status === "fulfilled"
          ? { reply: outcome.value }
          : { fault: outcome.reason.kind, message: outcome.reason.message },
      events,
      usage: answers.flatMap((answer) => (answer.status === "fulfilled" ? [answer.value.usage] : [])),
      end: this.calls.reached,
    };
  }

  /** Runs the agent's code through a stored turn, to rebuild its memory. Its calls are answered from the journal. */
  async #replayTurn({ messages, seed }: Question, end: number): Promise<void> {
    const ask: AgentTurn["ask"] = async (model, request) => {
      const role = roleOf(model);
      const own = this.calls.recall(role, { ...request, seed: request.seed ?? seed }, end);
      const answer = own ?? this.#recalled.get(role);
      if (!own) this.calls.markResampled();
      if (!answer) throw new AgentFailed("It asks what it did not ask before.");
      this.#recalled.set(role, answer);
      return answer;
    };
    try {
      await this.#respond({ messages, ask, record() {} });
    } catch (error) {
      if (!(error instanceof AgentFailed)) throw error;
      this.calls.markResampled();
      this.close();
      this.#instance = this.#begin();
    }
  }

  async #respond(turn: Omit<AgentTurn, "stopping">) {
    const { context, gateway, run } = this.episode;
    try {
      return await this.#instance.respond({ ...turn, stopping: () => gateway.stopped !== undefined });
    } finally {
      for (const path of this.#instance.changingFiles?.() ?? []) {
        for (const scope of [run.id, this.agent.identity?.hash ?? run.id])
          context.store.changingFiles.add(scope, sha256(path), path);
        if (run.kind === "assessment") continue;
        gateway.warn(
          `The agent of ${run.id} read ${path}, which changed during the run and is not covered by the candidate's hash. The run will support no verdict.`,
          `changing files of ${run.id}`,
        );
      }
    }
  }
}
