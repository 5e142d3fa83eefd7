import { z } from "zod";
import type { Ending } from "./trajectory.ts";

export const episodeKeySchema = z.object({
  taskId: z.string(),
  /** The trial, counting from 0. */
  trial: z.number(),
});
export type EpisodeKey = z.output<typeof episodeKeySchema>;

/** Names an episode within its run. */
export const keyOf = ({ taskId, trial }: EpisodeKey): string => `${taskId}/${trial}`;

export const episodeStatusSchema = z.enum([
  "passed",
  "failed",
  "execution_error",
  "grading_error",
  "pending",
]);
export type EpisodeStatus = z.output<typeof episodeStatusSchema>;

/** A judge's ruling on one assertion. `reasoning` is generated text. */
const verdictSchema = z.object({ assertion: z.string(), met: z.boolean(), reasoning: z.string() });
export type Verdict = z.output<typeof verdictSchema>;

/** The small facts of a grade. */
export const gradeSummarySchema = z.object({
  /** tau2's reward, or `null` after a grader's fault. */
  reward: z.number().nullable(),
  /** Reward by part (`DB`, `NL_ASSERTION`, `COMMUNICATE`); after a fault, the parts that did grade. */
  parts: z.record(z.string(), z.number()),
  /** The grader's fault. */
  error: z.string().optional(),
});
export type GradeSummary = z.output<typeof gradeSummarySchema>;

export const gradeDetailSchema = z.object({
  verdicts: z.array(verdictSchema),
  /** tau2's `RewardInfo` as JSON text, or `null` after a grader's fault. */
  rewardInfo: z.string().nullable(),
  /** Judge replies that were turned down, as they came. */
  rejectedReplies: z.array(z.string()),
});
export type Grade = GradeSummary & z.output<typeof gradeDetailSchema>;

/** A fault of the provider or worker, or an unusable reply from the simulated user. */
export const executionErrorSchema = z.object({
  cause: z.enum(["provider", "worker", "user-reply", "scaffold", "recorded", "closed"]),
  message: z.string(),
  /** The attempt's replies were set aside, so the next attempt is a second sample. */
  resampled: z.boolean().optional(),
  /** The conversation so far, as tau2's `SimulationRun` JSON. */
  simulation: z.string().optional(),
});
export type ExecutionError = z.output<typeof executionErrorSchema>;

/** Where one planned episode stands under one grading. */
export interface EpisodeOutcome extends EpisodeKey {
  status: EpisodeStatus;
  /** tau2's reward; `null` until the episode is graded. */
  reward: number | null;
  /** The reward for each part of the grade, such as the database check. */
  parts: Record<string, number>;
  /** Present once the episode has a checkpoint. */
  ending?: Ending;
  /** The cause, when the status is an error. */
  error?: string;
  /** Attempts that ended in an execution error, superseded ones included. */
  erroredAttempts: number;
  /** Part of the episode was sampled a second time, so a verdict must also hold if it had failed. */
  resampled?: boolean;
}

export interface Coverage {
  planned: number;
  passed: number;
  failed: number;
  executionErrors: number;
  gradingErrors: number;
  pending: number;
}

/** tau2's own test of success. */
export function isPass(reward: number): boolean {
  return Math.abs(reward - 1) <= 1e-6;
}

export function coverageOf(episodes: readonly { status: EpisodeStatus }[]): Coverage {
  const having = (status: EpisodeStatus): number =>
    episodes.filter((episode) => episode.status === status).length;
  return {
    planned: episodes.length,
    passed: having("passed"),
    failed: having("failed"),
    executionErrors: having("execution_error"),
    gradingErrors: having("grading_error"),
    pending: having("pending"),
  };
}

export function ungraded({ planned, passed, failed }: Coverage): number {
  return planned - passed - failed;
}

export const rewardInfoSchema = z.object({
  reward: z.number(),
  reward_breakdown: gradeSummarySchema.shape.parts.nullish(),
  db_check: z.object({ db_reward: z.number() }).nullish(),
  nl_assertions: z
    .array(z.object({ nl_assertion: z.string(), met: z.boolean(), justification: z.string() }))
    .nullish(),
});

/** The judge's verdicts within tau2's `RewardInfo`, and its reward by part. */
export function gradeFromRewardInfo(rewardInfo: string): Grade {
  const info = rewardInfoSchema.parse(JSON.parse(rewardInfo));
  return {
    reward: info.reward,
    parts: info.reward_breakdown ?? (info.db_check ? { DB: info.db_check.db_reward } : {}),
    verdicts: (info.nl_assertions ?? []).map(({ nl_assertion, met, justification }) => ({
      assertion: nl_assertion,
      met,
      reasoning: justification,
    })),
    rewardInfo,
    rejectedReplies: [],
  };
}
