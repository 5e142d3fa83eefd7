import { z } from "zod";
import { keyIn } from "./records.ts";

const actionSchema = z.looseObject({
  action_id: z.string(),
  requestor: z.string().optional(),
  name: z.string(),
  arguments: z.record(z.string(), z.unknown()),
});
export type Action = z.output<typeof actionSchema>;

/** The parts of a tau2 task that tauloop reads. Every other field passes through. */
export const taskDefinitionSchema = z.looseObject({
  id: z.union([z.string(), z.int()]).transform(String),
  user_scenario: z.looseObject({
    persona: z.string().nullish(),
    instructions: z.union([
      z.string(),
      z.looseObject({
        reason_for_call: z.string(),
        known_info: z.string().nullish(),
        unknown_info: z.string().nullish(),
        task_instructions: z.string(),
      }),
    ]),
  }),
  evaluation_criteria: z
    .looseObject({
      actions: z.array(actionSchema).nullish(),
      communicate_info: z.array(z.string()).nullish(),
      nl_assertions: z.array(z.string()).nullish(),
      reward_basis: z.array(z.string()).optional(),
    })
    .nullish(),
});
export type TaskDefinition = z.output<typeof taskDefinitionSchema>;

/** Defects that replay finds in a task. They are shown beside scores and never change a reward. */
export const TASK_FLAGS = {
  "idle-passes": "doing nothing scores 1",
  "judge-only": "doing nothing passes the state check, so the check on what was said decides alone",
  "order-sensitive": "the order of equivalent item pairs changes the reward",
  "reference-raises": "a reference write raises an error",
  "not-deterministic": "a tool that its reference actions call is not deterministic",
  broken: "setting it up or grading it can raise an error",
} as const;
export type TaskFlag = keyof typeof TASK_FLAGS;

const taskSchema = z.object({
  id: z.string(),
  /** Its cluster, as a rule the customer's user id. Tasks of one are near-copies, so it is the unit of independence. */
  customer: z.string(),
  domain: z.string(),
  definition: taskDefinitionSchema,
  /** In a domain that is not built in: the tools among its reference actions that write. */
  writeTools: z.array(z.string()).optional(),
});
export type Task = z.output<typeof taskSchema>;

export const auditedTaskSchema = taskSchema.extend({ flags: z.array(keyIn(TASK_FLAGS)) });
export type AuditedTask = z.output<typeof auditedTaskSchema>;

export function referenceActions({ definition }: Pick<Task, "definition">): Action[] {
  return definition.evaluation_criteria?.actions ?? [];
}

/** The assertions that a judge must rule on: none unless they count towards the reward. */
export function judgedAssertions({ definition }: Pick<Task, "definition">): string[] {
  const criteria = definition.evaluation_criteria;
  return criteria?.reward_basis?.includes("NL_ASSERTION") ? (criteria.nl_assertions ?? []) : [];
}

/** Assertions on the end state decide, so many end states pass, and not just the reference's. */
export function isGradedByAssertions({ definition }: Pick<Task, "definition">): boolean {
  const basis = definition.evaluation_criteria?.reward_basis ?? [];
  return basis.includes("ENV_ASSERTION") && !basis.includes("DB");
}

/** The reward depends on making the reference actions themselves. */
export function needsCalls(task: Pick<Task, "definition">): boolean {
  const basis = task.definition.evaluation_criteria?.reward_basis ?? [];
  return basis.includes("ACTION") && referenceActions(task).length > 0;
}

/** The messages that a task's conversations start with. Their calls are part of its initial state. */
export function givenHistory({ definition }: Pick<Task, "definition">): { role: string; content?: string }[] {
  return Object(definition.initial_state).message_history ?? [];
}

/** All that the simulated user is told about the task. */
export function scenarioText({ definition }: Pick<Task, "definition">): string {
  const { persona, instructions: told } = definition.user_scenario;
  const parts =
    typeof told === "string"
      ? [told]
      : [told.reason_for_call, told.known_info, told.unknown_info, told.task_instructions];
  return [persona, ...parts].filter(Boolean).join("\n");
}

/** Each once, sorted. */
export function customersOf(tasks: readonly { customer: string }[]): string[] {
  return [...new Set(tasks.map(({ customer }) => customer))].sort();
}

/** What an agent that does nothing scores on these tasks. */
export function floorOf(tasks: readonly Pick<AuditedTask, "flags">[]): number {
  return tasks.filter(({ flags }) => flags.includes("idle-passes")).length / Math.max(1, tasks.length);
}
