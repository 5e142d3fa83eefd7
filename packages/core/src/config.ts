import { z } from "zod";
import { optimizeSchema, stopEarlySchema, variantsSchema } from "./config-experiments.ts";
import { matrixSchema } from "./config-matrix.ts";
import { providerSchema, type RoleConfig, roleSchema } from "./config-roles.ts";

/** People write task ids as numbers; tau2 keeps them as text. */
const taskIdSchema = z
  .union([z.string().trim().min(1), z.int().nonnegative()], "Not a task id")
  .transform(String)
  .describe("A task id, as `tauloop tasks list` shows it.");

/** `ids: 2` and `ids: 2, 3` mean what `[2]` and `[2, 3]` do. */
const asList = (typed: unknown): unknown =>
  typeof typed === "string" || typeof typed === "number" ? String(typed).match(/[^\s,;]+/g) : typed;

const SPLITS = ["dev", "train", "test", "base"] as const;

const taskSelectionSchema = z
  .strictObject({
    split: z
      .enum(SPLITS)
      .optional()
      .describe("dev (every task not reserved), or tau2's train, test or base."),
    ids: z
      .preprocess(asList, z.array(taskIdSchema).min(1))
      .optional()
      .describe("A list of task ids, such as [2, 3]."),
    failedIn: z.coerce
      .string()
      .optional()
      .describe("A run whose failed tasks to rerun. Supports no verdict."),
    minted: z.string().optional().describe("A file written by `tauloop tasks mint`, relative to this one."),
  })
  .refine((selection) => Object.keys(selection).length === 1, "Choose tasks in exactly one way")
  .describe("Which tasks to run: { split: dev }, { ids: [2, 3] }, { failedIn: RUN } or { minted: FILE }.");
export type TaskSelection = z.output<typeof taskSelectionSchema>;

export const capsSchema = z.strictObject({
  maxCalls: z
    .int()
    .positive()
    .optional()
    .describe("The most requests to send, retries and the judge included."),
  maxCostUsd: z.number().positive().optional().describe("The most US dollars to spend, as a plain number."),
  maxTokens: z.int().positive().optional().describe("The most input and output tokens to use in all."),
  maxMinutes: z
    .number()
    .positive()
    .optional()
    .describe("The most wall time to run for, summed over resumes."),
});
export type Caps = z.output<typeof capsSchema>;

const limitsSchema = capsSchema
  .extend({
    concurrency: z
      .int()
      .min(1)
      .max(1024)
      .default(16)
      .describe("Episodes in progress at once, from 1 to 1024."),
    maxSteps: z
      .int()
      .min(1)
      .max(10_000)
      .default(200)
      .describe("Steps after which tau2 ends an episode (200)."),
    maxErrors: z.int().positive().default(10).describe("Tool errors after which tau2 ends an episode (10)."),
  })
  .refine((limits) => limits.maxCalls !== undefined || limits.maxCostUsd !== undefined, "A cap is required")
  .describe("Caps and protocol limits. Set maxCalls or maxCostUsd, such as { maxCalls: 20000 }.");
export type Limits = z.output<typeof limitsSchema>;

export const MAX_TRIALS = 1000;

export const configSchema = z.strictObject({
  $schema: z.string().optional().describe("Where an editor finds this schema."),
  version: z.literal(1).optional().describe("The config format. This tauloop reads format 1."),
  name: z
    .union([z.string().trim().min(1).max(200), z.number()], "Not a name")
    .transform(String)
    .describe("A short name for the experiment, such as baseline."),
  domain: z
    .string()
    .trim()
    .min(1)
    .optional()
    .describe("A domain of your tau2 by name (default: retail), or a domain's folder relative to this file."),
  domainOptions: z
    .record(z.string(), z.json())
    .optional()
    .describe("Arguments of the domain's get_environment, such as { retrieval_variant: bm25_grep }."),
  tasks: taskSelectionSchema,
  trials: z
    .int()
    .min(1)
    .max(MAX_TRIALS)
    .describe(
      `Episodes per task: a whole number from 1 to ${MAX_TRIALS}. With stopEarly, the most that will run.`,
    ),
  seed: z.int().default(300).describe("A whole number from which each trial's seed derives (tau2 uses 300)."),
  candidate: z.string().optional().describe("A candidate folder, relative to this file."),
  providers: z
    .record(z.string(), providerSchema)
    .default({})
    .describe("Your own endpoints by name. Built in: openrouter, deepseek, openai, rehearsal."),
  roles: z
    .strictObject({
      agent: roleSchema,
      user: roleSchema,
      judge: roleSchema.optional(),
      optimizer: roleSchema.optional(),
      analyst: roleSchema.optional(),
      helpers: z
        .record(z.string(), roleSchema)
        .refine(
          (helpers) => Object.keys(helpers).every((name) => /^(?!agent$)[\w.-]{1,64}$/.test(name)),
          "A helper's name is a word other than agent",
        )
        .optional()
        .describe("More models that an agent's own code may call, by name: { critic: { provider, model } }."),
    })
    .describe("The model of each role: agent, user and, for tasks with assertions, judge."),
  limits: limitsSchema,
  accelerate: z
    .boolean()
    .default(true)
    .describe("false runs tau2's own, slower environment. Results are equal."),
  stopEarly: stopEarlySchema.optional(),
  shareReplies: z
    .boolean()
    .optional()
    .describe(
      "false gives each arm calls of its own. By default, a request that arms have in common is sent once.",
    ),
  variants: variantsSchema.optional(),
  matrix: matrixSchema.optional(),
  optimize: optimizeSchema.optional(),
});
export type Config = z.output<typeof configSchema>;
export type Roles = Config["roles"];
export type RoleName = Exclude<keyof Roles, "helpers"> | `helpers.${string}`;
export type RolesByName = Partial<Record<RoleName, RoleConfig>>;

/** Every role at one level, each helper under its key in the config. */
export function rolesByName({ helpers = {}, ...named }: Partial<Roles>): RolesByName {
  return {
    ...named,
    ...Object.fromEntries(Object.entries(helpers).map(([name, role]) => [`helpers.${name}`, role])),
  };
}

export const isHelper = (role: string): role is `helpers.${string}` => role.startsWith("helpers.");

/** A config as it is written: a matrix's axes may stand in for the agent and the user. */
export const writtenConfigSchema = configSchema.extend({
  roles: configSchema.shape.roles
    .partial({ agent: true, user: true })
    .optional()
    .describe(configSchema.shape.roles.description ?? ""),
});
