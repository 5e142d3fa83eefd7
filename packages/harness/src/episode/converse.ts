import {
  type AgentFault,
  type Checkpoint,
  contentOf,
  type ExecutionError,
  endingOf,
  errorMessage,
  type Message,
  messagesOf,
  sha256,
} from "@tauloop/core";
import type { EpisodeResult, EpisodeSpec } from "@tauloop/tau2";
import type { Episode } from "./episode.ts";
import { Speakers } from "./speakers.ts";
import { isEpisodeFault } from "./worker-faults.ts";

export type Conversation =
  | { kind: "finished"; checkpoint: Checkpoint }
  | { kind: "error"; error: ExecutionError }
  | { kind: "stopped" };

/** Has tau2 run the conversation. Turns that the journal holds are replayed, and the rest are live. */
export async function converse(episode: Episode, lastTry: boolean): Promise<Conversation> {
  const { context, gateway, agent } = episode;
  if (!agent || gateway.stopped) return { kind: "stopped" };
  const speakers = new Speakers(episode, agent, await context.tau2.userTools(episode.task.definition));
  try {
    return conclude(
      await context.tau2.runEpisode(specOf(episode), (question) => speakers.respond(question)),
      speakers,
    );
  } catch (error) {
    if (!isEpisodeFault(error, lastTry)) throw error;
    return { kind: "error", error: { cause: "worker", message: errorMessage(error) } };
  } finally {
    speakers.close();
  }
}

export const stepsHashOf = (messages: Message[]): string =>
  sha256(messages.map(contentOf).join()).slice(0, 16);

function specOf({ context, run: { id, config, fork }, task, key, agent, seed }: Episode): EpisodeSpec {
  if (!config) throw new Error(`Run ${id} has no config to run episodes with.`);
  const source = fork && context.store.episodes.checkpoint(fork.run, fork);
  return {
    task: task.definition,
    seed: config.seed,
    episodeSeed: seed,
    trial: key.trial,
    maxSteps: config.limits.maxSteps,
    maxErrors: config.limits.maxErrors,
    accelerate: config.accelerate,
    instruction: agent?.instruction,
    fork: source && { simulation: source.simulation, step: fork.step, edit: fork.edit },
  };
}

/** Turns the way in which tau2's run ended into a checkpoint, an execution error or a stop. */
function conclude({ simulation, reason, fault }: EpisodeResult, speakers: Speakers): Conversation {
  const { noReply, sideEvents, lastReply, calls, reasoningTexts } = speakers;
  const finished = (
    kind?: AgentFault,
    faultDetail?: Checkpoint["faultDetail"],
    limit?: string,
  ): Conversation => {
    calls.discardSkippedAnswers(Number.POSITIVE_INFINITY);
    const messages = messagesOf(simulation);
    const ending = {
      ...endingOf(reason, messages, kind),
      stepsHash: stepsHashOf(messages),
      limit,
      resampled: calls.resampled || undefined,
    };
    const reasoning = reasoningTexts.length > 0 ? reasoningTexts : undefined;
    return { kind: "finished", checkpoint: { ending, simulation, sideEvents, reasoning, faultDetail } };
  };
  if (noReply?.kind === "stopped") return { kind: "stopped" };
  if (noReply?.kind === "error") {
    return { kind: "error", error: { cause: noReply.cause, message: noReply.message, simulation } };
  }
  if (noReply) return finished(noReply.fault, { message: noReply.message }, noReply.limit);
  if (!fault) return finished();
  // A hung call is already in the trajectory.
  if (fault.kind === "hung-tool") return finished(fault.kind, { message: fault.message });
  return finished(fault.kind, { message: fault.message, reply: lastReply }, speakers.lastCut);
}
