import {
  type CallOutcome,
  type ChatMessage,
  type EpisodeKey,
  hashJson,
  type RoleConfig,
  type Run,
  replyAsMessage,
} from "@tauloop/core";
import type { Store } from "@tauloop/store";
import pLimit from "p-limit";
import { readState } from "../cache.ts";
import { episodeId, episodeMessages } from "../conversation.ts";
import type { EpisodeDiagnosis } from "../read.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { analystPrompt, guessPrompt } from "./prompt.ts";
import { readReply } from "./reply.ts";
import { suggestionEntries } from "./suggestion.ts";

/** A reply that is turned down is answered once with the reason. */
export const ANALYST_ASKS = 2;

export interface AnalystJob {
  store: Store;
  run: Run;
  taxonomy: Taxonomy;
  analyst: RoleConfig;
}

export interface Question extends EpisodeKey {
  /** The same for as long as the analyst and the evidence are. */
  key: string;
  prompt: ChatMessage[];
  steps: number;
}

export type AskAnalyst = (messages: ChatMessage[], thread: string, position: number) => Promise<CallOutcome>;

export interface Unanswered extends EpisodeKey {
  key: string;
  problem: string;
}

/** One question for each of these episodes that failed, unless this analyst has answered it already. */
export function openQuestions(
  { store, run, taxonomy, analyst }: AnalystJob,
  episodes: EpisodeDiagnosis[],
): Question[] {
  const tasks = new Map(store.runs.tasks(run.id).map((task) => [task.id, task]));
  return episodes.flatMap((diagnosis) => {
    const { taskId, trial, status, findings } = diagnosis;
    const [task, episode] = [tasks.get(taskId), { taskId, trial }];
    const messages = status === "failed" ? episodeMessages(store, run.id, episode) : [];
    if (!task || messages.length === 0) return [];
    const state = readState(store, run.id, episode);
    const evidence = analystPrompt(taxonomy, run.setting, { task, messages, findings, state });
    // The guess is derived from the rest, so tracing an episode anew does not have it paid for again.
    const key = `${episodeId(episode)}/${hashJson([analyst, evidence])}`;
    const prompt = evidence.map((message) =>
      message.role === "user"
        ? { ...message, content: `${message.content}\n\n${guessPrompt(diagnosis)}` }
        : message,
    );
    return suggestionEntries(store).get(run.id, key)
      ? []
      : [{ ...episode, key, prompt, steps: messages.length }];
  });
}

/** Stores each suggestion that passes its checks, and returns the episodes left without one. `ask` does the spending. */
export async function suggest(
  job: AnalystJob,
  questions: Question[],
  ask: AskAnalyst,
  concurrency: number,
): Promise<Unanswered[]> {
  const results = await pLimit(concurrency).map(questions, async (question) => {
    const { taskId, trial, key } = question;
    const problem = await suggestOne(job, question, ask);
    return problem === undefined ? [] : [{ taskId, trial, key, problem }];
  });
  return results.flat();
}

async function suggestOne(
  { store, run, taxonomy, analyst }: AnalystJob,
  question: Question,
  ask: AskAnalyst,
): Promise<string | undefined> {
  const { taskId, trial, key, steps } = question;
  const messages = [...question.prompt];
  let problem = "";
  for (let position = 0; position < ANALYST_ASKS; position++) {
    const outcome = await ask(messages, key, position);
    if (outcome.kind !== "answered")
      return outcome.kind === "stopped" ? outcome.stop.message : outcome.message;
    const { reply } = outcome.answer;
    const reading = readReply(reply.content ?? "", taxonomy, steps);
    if (!("problem" in reading)) {
      suggestionEntries(store).add(run.id, key, {
        format: 1,
        source: "model",
        model: `${analyst.provider}/${analyst.model}`,
        createdAt: new Date().toISOString(),
        taskId,
        trial,
        ...reading,
        taxonomyVersion: taxonomy.version,
      });
      return undefined;
    }
    problem = `The reply was turned down. ${reading.problem}`;
    const said = replyAsMessage({ ...reply, content: reply.content || "(nothing)", toolCalls: [] });
    messages.push(said, { role: "user", content: `${problem} Reply with the JSON object alone.` });
  }
  return problem;
}
