/**
 * The result of one arm: a run, or one side of an assessment. Reports, tables and comparisons are built on it. An
 * assessment's aggregates and a summary's data each pick the fields that they may show. They take some nested objects
 * whole, so a test lists the fields of both.
 */

import { z } from "zod";
import { answerSchema } from "./journal.ts";
import { provenanceSchema, roleIdentitySchema } from "./provenance.ts";
import { gradingSchema } from "./run.ts";

/** A difference counts as significant at this p. */
export const ALPHA = 0.05;
/** A design "detects" a gain if it finds it this often, from a baseline with the assumed pass^1. */
export const POWER = 0.8;
export const ASSUMED_BASELINE = 0.75;

export type Range = readonly [low: number, high: number];
export const rangeSchema = z.tuple([z.number(), z.number()]).readonly().nullable();

const errorRateSchema = z.object({
  /** `null` without a case of this kind. */
  rate: z.number().nullable(),
  /** 95%, clustered by customer. */
  interval: rangeSchema,
  wrong: z.int(),
  cases: z.int(),
});
export type ErrorRate = z.output<typeof errorRateSchema>;

/** How often a judge passed what should fail, and failed what should pass. */
export const judgeErrorsSchema = z.object({ falsePass: errorRateSchema, falseFail: errorRateSchema });
export type JudgeErrors = z.output<typeof judgeErrorsSchema>;

const servedRoleSchema = roleIdentitySchema.extend({
  served: z.array(answerSchema.shape.served.omit({ fingerprint: true }).extend({ replies: z.int() })),
  /** Absent if no reply gave one. */
  fingerprints: z.array(z.string()).optional(),
});
/** A role as it was asked for, and as its provider says it was served. */
export type ServedRole = z.output<typeof servedRoleSchema>;

const judgeIdentitySchema = servedRoleSchema.extend({
  /** False when no task has assertions that count, so that no judge could touch the score. */
  needed: z.boolean(),
  /** Not tau2's own GPT-4.1, or not known to be. */
  variant: z.boolean(),
  /** What `judge check` found on this run, if it was made. */
  check: judgeErrorsSchema.optional(),
});
export type JudgeIdentity = z.output<typeof judgeIdentitySchema>;

const identitySchema = provenanceSchema.extend({
  /** The agent's model and settings, and the models that the provider says answered. */
  agent: servedRoleSchema,
  /** The same for the user simulator. */
  user: servedRoleSchema,
  /** The other models that the agent's code may call, by name. */
  helpers: z.record(z.string(), servedRoleSchema).optional(),
  /** The judge's model. `variant` is true unless it is known to be tau2's GPT-4.1. */
  judge: judgeIdentitySchema,
  trials: z.int(),
  /** The one grading that the numbers come from. */
  grading: gradingSchema.pick({ id: true, source: true, build: true, data: true }),
  /** Why the score does not compare with the leaderboard's; empty when it may. */
  leaderboardCaveats: z.array(z.string()),
});
/** Everything that a run's numbers depend on. */
export type Identity = z.output<typeof identitySchema>;

export const passHatKSchema = z.object({
  k: z.int(),
  /** The mean over tasks with at least `k` graded trials; `null` if there is none. */
  estimate: z.number().nullable(),
  /** The 95% interval, clustered by customer. */
  interval: rangeSchema,
  /** The score if every ungraded episode failed, and if every one passed. */
  bounds: rangeSchema,
  tasksUsed: z.int(),
  tasksDropped: z.int(),
});
export type PassHatK = z.output<typeof passHatKSchema>;

export const armResultSchema = z.object({
  name: z.string(),
  provenance: identitySchema,
  coverage: z.object({
    /** Tasks times trials. The other five counts add up to it. */
    planned: z.int(),
    /** Episodes that were graded and passed. */
    passed: z.int(),
    /** Episodes that were graded and failed. */
    failed: z.int(),
    /** Episodes that ended in an error that was not the agent's, such as a provider's. */
    executionErrors: z.int(),
    /** Episodes that finished but could not be graded. */
    gradingErrors: z.int(),
    /** Episodes that are still to be run or graded. */
    pending: z.int(),
  }),
  /** For each k up to the number of trials; empty for a fork, which counts in no score. */
  passHatK: z.array(passHatKSchema),
  /** The pass^1 of an agent that does nothing, from the tasks flagged `idle-passes`. */
  doNothingFloor: z.number(),
  /** Failed episodes that tau2's own runner would have re-rolled or dropped. */
  agentFaults: z.int(),
  /** The cost in US dollars; `null` if any role's cost is unknown. */
  costUsd: z.number().nullable(),
});
export type ArmResult = z.output<typeof armResultSchema>;

/** For an assessed arm: the same agent's pass^1 in development, and its held-out pass^1 minus that. */
export const developmentGapSchema = z.object({
  run: z.string(),
  tasks: z.int(),
  estimate: z.number(),
  gap: z.number().nullable(),
  interval: rangeSchema.optional(),
});

/** For an assessed arm: one role's requests that are no part of any episode or grade. */
export const unusedRequestsSchema = z.object({
  role: z.string(),
  /** Given, and then asked for again or given up on. */
  replies: z.int(),
  /** Ended in a fault, with no reply that could be read. */
  failed: z.int(),
  /** On their way when the process died. */
  lost: z.int(),
});
export type UnusedRequests = z.output<typeof unusedRequestsSchema>;
