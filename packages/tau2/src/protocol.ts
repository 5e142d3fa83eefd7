import {
  AGENT_FAULTS,
  type ChatMessage,
  type ChatToolCall,
  chatMessageSchema,
  chatToolSchema,
  dataIdentitySchema,
  fieldsSchema,
  gradeSummarySchema,
  keyIn,
  type TaskDefinition,
  taskDefinitionSchema,
  tau2BuildSchema,
} from "@tauloop/core";
import { z } from "zod";

/** Which tau2 a worker runs, and the texts and tools that it gives to models. */
export const descriptionSchema = z.object({
  build: tau2BuildSchema,
  /** `null` for an unedited built-in domain, whose files are hashed without a worker. */
  data: dataIdentitySchema.nullable(),
  pythonVersion: z.string(),
  policy: z.string(),
  userGuidelines: z.string(),
  agentInstruction: z.string(),
  tools: z.array(chatToolSchema),
  /** The simulated user's own, if the domain gives it any. */
  userTools: z.array(chatToolSchema),
});
export type Tau2Description = z.output<typeof descriptionSchema>;

/** What a domain holds, as tau2 loads it. */
export const contentsSchema = z.object({
  tasks: z.array(taskDefinitionSchema),
  /** The tasks that an edit replaced, if one did. */
  baseTasks: z.array(taskDefinitionSchema).nullable(),
  splits: z.record(z.string(), z.array(z.string())),
  toolTypes: z.array(
    z.object({
      name: z.string(),
      requestor: z.enum(["assistant", "user"]),
      type: z.enum(["read", "write", "think", "generic"]),
      /** Whether it is declared to change the state. */
      mutates: z.boolean(),
    }),
  ),
  /** The initial state, named as in a replay's changes. */
  records: z.array(z.object({ table: z.string(), id: z.string(), fields: fieldsSchema })),
});
export type DomainContents = z.output<typeof contentsSchema>;

export const taskAuditSchema = z.object({
  /** The reference actions that raise an error. */
  raises: z.array(z.object({ name: z.string(), message: z.string() })),
  /** What doing nothing scores, leaving out the judge. */
  idle: z.object({ reward: z.number(), needsJudge: z.boolean() }),
  /** The tools that gave another answer or state the second time, or that read the clock. */
  unsteady: z.array(z.object({ name: z.string(), reason: z.enum(["differs", "clock"]) })),
  /** Why the task cannot be set up or graded. */
  broken: z.string().nullable(),
});
export type TaskAudit = z.output<typeof taskAuditSchema>;

export interface EpisodeSpec {
  task: TaskDefinition;
  /** The run's seed, from which the worker derives the trial's as tau2's runner does. */
  seed: number;
  /** Replaces the trial's seed. */
  episodeSeed?: number;
  trial: number;
  maxSteps: number;
  maxErrors: number;
  accelerate: boolean;
  /** Replaces tau2's agent instruction. */
  instruction?: string;
  /** Steps before `step` come from this simulation, and `edit` is the text of that one. */
  fork?: { simulation: string; step: number; edit?: string };
}

/** How the worker puts a question: with only the messages that it has not sent before. */
export const askSchema = z.object({
  requestId: z.number(),
  role: z.enum(["agent", "user", "judge"]),
  unseen: z.array(chatMessageSchema),
  seed: z.number().nullish(),
  step: z.number().optional(),
});
export type Ask = z.output<typeof askSchema>;

/** A model call that tau2 would have made. */
export interface Question {
  role: Ask["role"];
  /** The role's whole history. The same array grows from one question to the next. */
  messages: ChatMessage[];
  seed?: number;
  /** The step that the reply will take in the trajectory. */
  step: number;
}

export interface WorkerReply {
  content: string | null;
  toolCalls: ChatToolCall[];
  cost: number | null;
  usage: { prompt_tokens: number; completion_tokens: number } | null;
}

/** Answers a question; `null` ends the episode or grading there. */
export type Responder = (question: Question) => Promise<WorkerReply | null>;

export const episodeResultSchema = z.object({
  /** tau2's `SimulationRun` as JSON text, however the episode ended. */
  simulation: z.string(),
  reason: z.string(),
  fault: z.object({ kind: keyIn(AGENT_FAULTS), message: z.string() }).nullable(),
});
export type EpisodeResult = z.output<typeof episodeResultSchema>;

export interface GradeSpec {
  task: TaskDefinition;
  simulation: string;
  /** Replay without insisting on the recorded tool outputs, as tau2's regrader does. For imports. */
  lenient: boolean;
  accelerate: boolean;
}

/** tau2's `RewardInfo` as JSON text; or, when the judge gave no verdict, the parts that did grade. */
export const gradeResultSchema = z.union([
  z.object({ rewardInfo: z.string() }),
  gradeSummarySchema.pick({ parts: true }),
]);
export type GradeResult = z.output<typeof gradeResultSchema>;
