import { hashJson, isUserToolStep } from "@tauloop/core";
import { evidenceOf, promptIn } from "../export/source.ts";
import { type AgentContext, essenceOf, toChat } from "./conversation.ts";
import { type GradedEpisode, hasPassed, reasoningOf, stepsOf } from "./episodes.ts";

export const DATASET_FORMAT = 1;

/** One row of a dataset: a passed episode, or the step at which it parts from a failed one. */
export interface Example {
  chosen: GradedEpisode;
  parting?: { rejected: GradedEpisode; step: number };
}

export function demonstrations(episodes: GradedEpisode[]): Example[] {
  return episodes.filter((episode) => hasPassed(episode) && !episode.omission).map((chosen) => ({ chosen }));
}

/**
 * Pairs each failure with the passes that stay with it longest, if they part at the turn of the agent's that caused it.
 * An earlier parting would reject mere wording, and a later one shows that the turn also leads to a pass. Where a
 * replay has measured that the turn is decisive, such a pass is luck, and does not count against it.
 */
export function preferences(episodes: GradedEpisode[]): Example[] {
  const distinct = new Map<string, Example>();
  for (const taskId of new Set(episodes.map(({ task }) => task.id))) {
    const ofTask = episodes
      .filter(({ task, omission }) => task.id === taskId && omission !== "scripted")
      .map(withEssence);
    const passes = ofTask.filter(({ episode }) => hasPassed(episode));
    for (const failure of ofTask.filter(({ episode }) => !hasPassed(episode))) {
      const shared = passes.map(({ steps }) => sharedLength(steps, failure.steps));
      const { cause, decisiveStep } = failure.episode;
      const step = decisiveStep ?? shared.reduce((most, length) => Math.max(most, length), 0);
      if (decisiveStep === undefined && (cause?.party !== "agent" || cause.step !== step)) continue;
      for (const pass of passes.filter(({ episode }, index) => shared[index] === step && !episode.omission)) {
        if (step === 0 || pass.roles[step] !== "assistant" || failure.roles[step] !== "assistant") continue;
        const key = hashJson([failure.steps.slice(0, step + 1), pass.steps[step]]);
        if (!distinct.has(key))
          distinct.set(key, { chosen: pass.episode, parting: { rejected: failure.episode, step } });
      }
    }
  }
  return [...distinct.values()];
}

function withEssence(episode: GradedEpisode): { episode: GradedEpisode; steps: string[]; roles: string[] } {
  const messages = stepsOf(episode);
  return { episode, steps: messages.map(essenceOf), roles: messages.map(({ role }) => role) };
}

function sharedLength(a: string[], b: string[]): number {
  const first = a.findIndex((step, index) => step !== b[index]);
  return first < 0 ? a.length : first;
}

/** TRL's conversational row, after a column that says where it came from. */
export function rowOf(
  { chosen, parting }: Example,
  { system: shared, tools }: AgentContext,
  keepReasoning = false,
): object {
  const origin = ({ source, outcome }: GradedEpisode): object => ({
    run: source.run.id,
    trial: outcome.trial,
  });
  const tauloop = {
    kind: parting ? "dpo" : "sft",
    format: DATASET_FORMAT,
    taskId: chosen.task.id,
    customer: chosen.task.customer,
    ...origin(chosen),
    labels: chosen.source.run.provenance.labels,
    approvedBy: chosen.approvedBy,
  };
  const { simulation } = evidenceOf(chosen.source, chosen.outcome);
  const system = {
    ...shared,
    content: promptIn(simulation, shared.content, chosen.source.run.setting.policy),
  };
  const steps = stepsOf(chosen);
  const chatOf = (episode: GradedEpisode, messages = stepsOf(episode)) =>
    toChat(messages, keepReasoning ? reasoningOf(episode) : undefined);
  const chat = chatOf(chosen, steps);
  const seenBefore = (end: number) => chat.filter((_, step) => step < end && !isUserToolStep(steps, step));
  if (!parting) {
    // The user's goodbye follows the last thing that there is to learn.
    const end = steps.findLastIndex(({ role }) => role === "assistant") + 1;
    return { tauloop, messages: [system, ...seenBefore(end)], tools };
  }
  const { rejected, step } = parting;
  return {
    tauloop: { ...tauloop, rejected: origin(rejected), step },
    prompt: [system, ...seenBefore(step)],
    chosen: [chat[step]],
    rejected: [chatOf(rejected)[step]],
    tools,
  };
}
