import {
  type Checkpoint,
  errorMessage,
  type Grade,
  gradeFromRewardInfo,
  judgedAssertions,
} from "@tauloop/core";
import { judgeThread } from "@tauloop/store";
import type { Responder } from "@tauloop/tau2";
import { CallThread } from "../call-thread.ts";
import type { Episode } from "./episode.ts";
import { askJudge, type Ruling } from "./judge.ts";
import { asJudgeReply } from "./verdicts.ts";
import { isEpisodeFault } from "./worker-faults.ts";

/** Has tau2's evaluator grade a checkpoint. `undefined` when the job stopped before the judge could rule. */
export async function gradeCheckpoint(
  { context, send, run, task, key, grading }: Episode,
  { simulation }: Checkpoint,
  lastTry: boolean,
): Promise<Grade | undefined> {
  let ruling: Ruling | undefined;
  const judge: Responder = async ({ messages }) => {
    const thread = new CallThread(context.store, send, run.id, judgeThread(grading, key.taskId, key.trial));
    ruling = await askJudge(thread, messages, judgedAssertions(task));
    if (ruling.kind === "error") thread.supersedeFrom(0);
    if (ruling.kind !== "ruled") return null;
    return { content: asJudgeReply(ruling.verdicts), toolCalls: [], cost: null, usage: null };
  };
  const gradingError = (error: string, parts: Grade["parts"]): Grade => ({
    reward: null,
    parts,
    error,
    verdicts: [],
    rewardInfo: null,
    rejectedReplies: ruling?.rejectedReplies ?? [],
  });

  try {
    const accelerate = run.config?.accelerate ?? true;
    const spec = { task: task.definition, simulation, lenient: run.kind === "import", accelerate };
    const result = await context.tau2.grade(spec, judge);
    // The worker returns only the other parts of the reward if the judge gave no verdict.
    if ("parts" in result)
      return ruling?.kind === "error" ? gradingError(ruling.message, result.parts) : undefined;
    return { ...gradeFromRewardInfo(result.rewardInfo), rejectedReplies: ruling?.rejectedReplies ?? [] };
  } catch (error) {
    if (!isEpisodeFault(error, lastTry)) throw error;
    return gradingError(`tau2's evaluator failed. ${errorMessage(error)}`, {});
  }
}
