import {
  type Checkpoint,
  canonicalJson,
  type EpisodeKey,
  endingOf,
  errorMessage,
  type Grade,
  type Grading,
  gradeFromRewardInfo,
  judgedAssertions,
  type Message,
  messagesOf,
  type Run,
  type Task,
} from "@tauloop/core";
import { conversationThread, judgeThread } from "@tauloop/store";
import type { Responder } from "@tauloop/tau2";
import { requestHashOf } from "./call-thread.ts";
import type { Context } from "./context.ts";
import { stepsHashOf } from "./episode/converse.ts";
import { asJudgeReply, readVerdicts } from "./episode/verdicts.ts";
import { isEpisodeFault } from "./episode/worker-faults.ts";

/** A stored value that does not follow from the rest of the evidence. */
export interface Mismatch {
  what: string;
  recorded: unknown;
  recomputed: unknown;
}

export interface StoredEpisode {
  context: Pick<Context, "store" | "tau2">;
  run: Run;
  task: Task;
  key: EpisodeKey;
  checkpoint: Checkpoint;
}

export function mismatch(what: string, recorded: unknown, recomputed: unknown): Mismatch[] {
  return canonicalJson(recorded) === canonicalJson(recomputed) ? [] : [{ what, recorded, recomputed }];
}

/** Sets a conversation against tau2's tools and against the journal. `journalled` are the roles that models played. */
export async function recheckConversation(episode: StoredEpisode, journalled: string[]): Promise<Mismatch[]> {
  const { ending, simulation } = episode.checkpoint;
  const messages = messagesOf(simulation);
  const { reason, steps, usage } = endingOf(JSON.parse(simulation).termination_reason, messages);
  return [
    ...mismatch("ending", [ending.reason, ending.steps, ending.usage], [reason, steps, usage]),
    ...(ending.stepsHash ? mismatch("hash of the steps", ending.stepsHash, stepsHashOf(messages)) : []),
    ...(await toolMismatches(episode, messages).catch((error) => {
      if (!isEpisodeFault(error, true)) throw error;
      return mismatch("tool results", "given", `none: ${errorMessage(error)}`);
    })),
    ...unjournalled(episode, messages, journalled),
  ];
}

/** JSON that differs only in how it spells a number is the same. */
function meaningOf(text: string | null | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return text ?? "";
  }
}

async function toolMismatches(
  { context, task, checkpoint }: StoredEpisode,
  messages: Message[],
): Promise<Mismatch[]> {
  const answered = messages.flatMap((message, step) =>
    (message.role === "tool" ? [] : (message.tool_calls ?? [])).flatMap(({ name }, place) => {
      const answer = messages[step + 1 + place];
      return answer?.role === "tool" ? { name, answer, step, place } : [];
    }),
  );
  // A call that hung would hang again.
  const made = checkpoint.ending.fault === "hung-tool" ? answered.slice(0, -1) : answered;
  if (made.length === 0) return [];
  const { results } = await context.tau2.replayStored(
    task.definition,
    checkpoint.simulation,
    made.map(({ step, place }) => [step, place]),
  );
  return made.flatMap(({ name, answer, step, place }, index) =>
    mismatch(
      `tool result at step ${step + 1 + place} (${name})`,
      meaningOf(answer.content),
      meaningOf(results[index]?.content),
    ),
  );
}

/** A candidate may rewrite what its model said, and a fork begins with another run's steps. */
function unjournalled(
  { context, run, key }: StoredEpisode,
  messages: Message[],
  roles: string[],
): Mismatch[] {
  const answers = [
    ...context.store.calls.answers(run.id, conversationThread(key.taskId, key.trial)).values(),
  ];
  const given = new Set(
    answers.flatMap(({ role, answer: { reply } }) =>
      [
        reply.content?.toWellFormed().trim(),
        ...reply.toolCalls.map((call) => [call.function.name, meaningOf(call.function.arguments) || {}]),
      ].map((part) => canonicalJson([role, part])),
    ),
  );
  return messages.flatMap((message, step) => {
    const role = message.role === "assistant" ? "agent" : message.role;
    const rewritten = role === "agent" && run.candidate;
    if (message.role === "tool" || !roles.includes(role) || rewritten || step <= (run.fork?.step ?? 0))
      return [];
    const parts = [
      message.content?.trim(),
      ...(message.tool_calls ?? []).map((call) => [call.name, call.arguments]),
    ];
    return parts
      .filter((part) => part && !given.has(canonicalJson([role, part])))
      .map((recorded) => ({
        what: `the ${role}'s message at step ${step}`,
        recorded,
        recomputed: "no such reply in the journal",
      }));
  });
}

/**
 * Has tau2 grade the conversation again, with the judge's journalled reply in the judge's place. An imported grade has
 * only its recorded verdicts. `reward` is `null` if there was no verdict to give.
 */
export async function recheckGrade(
  { context: { store, tau2 }, run, task, key, checkpoint }: StoredEpisode,
  grading: Grading,
  grade: Grade,
): Promise<{ reward: number | null; mismatches: Mismatch[] }> {
  const recorded = grading.source === "recorded";
  const sameBuild = (await tau2.describe()).build.hash === grading.build.hash;
  const mismatches: Mismatch[] = [];
  const judge: Responder = async ({ messages }) => {
    const last = [...store.calls.answers(run.id, judgeThread(grading.id, key.taskId, key.trial)).values()].at(
      -1,
    );
    const verdicts = recorded
      ? grade.verdicts
      : readVerdicts(last?.answer.reply.content ?? "", judgedAssertions(task));
    if (last && sameBuild)
      mismatches.push(
        ...mismatch("the request put to the judge", last.requestHash, requestHashOf("judge", { messages })),
      );
    if (!Array.isArray(verdicts) || verdicts.length === 0) return null;
    return { content: asJudgeReply(verdicts), toolCalls: [], cost: null, usage: null };
  };
  const unscored = (why: string) => ({
    reward: null,
    mismatches: [...mismatches, ...mismatch("reward", grade.reward, why)],
  });
  try {
    const spec = {
      task: task.definition,
      simulation: checkpoint.simulation,
      lenient: true,
      accelerate: true,
    };
    const result = await tau2.grade(spec, judge);
    if ("parts" in result) return unscored("none, for lack of the judge's reply");
    const again = gradeFromRewardInfo(result.rewardInfo);
    const copy = grade.rewardInfo ? gradeFromRewardInfo(grade.rewardInfo) : grade;
    const met = ({ verdicts }: Grade) => verdicts.map((verdict) => verdict.met);
    // The grade is stored twice: as tau2 gave it, and as reports read it.
    const either = (what: string, read: (of: Grade) => unknown): Mismatch[] =>
      [grade, copy].flatMap((own) => mismatch(what, read(own), read(again))).slice(0, 1);
    mismatches.push(...either("reward", ({ reward }) => reward));
    if (!recorded)
      mismatches.push(...either("judge's verdicts", met), ...either("reward's parts", ({ parts }) => parts));
    return { reward: again.reward, mismatches };
  } catch (error) {
    if (!isEpisodeFault(error, true)) throw error;
    return unscored(`none: ${errorMessage(error)}`);
  }
}
