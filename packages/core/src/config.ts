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
      .describe(
        "dev is every task that is not reserved for the holdout. train, test and base are tau2's own splits: they include reserved tasks, and none is a holdout.",
      ),
    ids: z
      .preprocess(asList, z.array(taskIdSchema).min(1))
      .optional()
      .describe("A list of task ids, such as [2, 3]."),
    failedIn: z.coerce
      .string()
      .optional()
      .describe(
        "The tasks that failed in this run. The new run is labelled outcome-selected, and supports no verdict.",
      ),
    minted: z.string().optional().describe("A file from `tauloop tasks mint`, relative to the config."),
  })
  .refine((selection) => Object.keys(selection).length === 1, "Choose tasks in exactly one way")
  .describe(
    "Which tasks to run, in one of four ways: { split: dev }, { ids: [2, 3] }, { failedIn: RUN } or { minted: FILE }.",
  );
export type TaskSelection = z.output<typeof taskSelectionSchema>;

export const capsSchema = z.strictObject({
  maxCalls: z
    .int()
    .positive()
    .optional()
    .describe("The most model requests to send, retries and the judge included."),
  maxCostUsd: z
    .number()
    .positive()
    .optional()
    .describe(
      "The most US dollars to spend, as a plain number. Every role then needs a price; give a local model 0.",
    ),
  maxTokens: z.int().positive().optional().describe("The most input and output tokens to use in all."),
  maxMinutes: z.number().positive().optional().describe("The most minutes to run for, summed over resumes."),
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
    maxSteps: z.int().min(1).max(10_000).default(200).describe("tau2 ends an episode after this many steps."),
    maxErrors: z.int().positive().default(10).describe("tau2 ends an episode after this many tool errors."),
  })
  .refine((limits) => limits.maxCalls !== undefined || limits.maxCostUsd !== undefined, "A cap is required")
  .describe(
    "Hard caps on spending, and limits on episodes. Set maxCalls or maxCostUsd: { maxCalls: 20000 }.",
  );
export type Limits = z.output<typeof limitsSchema>;

export const MAX_TRIALS = 1000;
const ROLE_EXAMPLE = "For example: { provider: deepseek, model: deepseek-flash }.";

export const configSchema = z.strictObject({
  $schema: z.string().optional().describe("Where an editor finds the config's JSON Schema."),
  version: z.literal(1).optional().describe("The config format. This tauloop reads format 1. Default: 1."),
  name: z
    .union([z.string().trim().min(1).max(200), z.number()], "Not a name")
    .transform(String)
    .describe(
      "A short name for the experiment, such as baseline. It is the run's id unless --id gives one; a second run gets -2.",
    ),
  domain: z
    .string()
    .trim()
    .min(1)
    .optional()
    .describe("A domain of your tau2 by name, or a domain's folder relative to the config. Default: retail."),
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
  seed: z
    .int()
    .default(300)
    .describe("Each trial's seed derives from this whole number, as in tau2's runner."),
  candidate: z
    .string()
    .optional()
    .describe("A candidate's folder, relative to the config. Default: tau2's own agent."),
  providers: z
    .record(z.string(), providerSchema)
    .default({})
    .describe("Your own endpoints, each under a name that roles can give as their provider."),
  roles: z
    .strictObject({
      agent: roleSchema.describe(
        `The agent under test. A matrix's agent axis can replace it. ${ROLE_EXAMPLE}`,
      ),
      user: roleSchema.describe(`The user simulator. A matrix's user axis can replace it. ${ROLE_EXAMPLE}`),
      judge: roleSchema.optional().describe("The model that grades assertions. Required if a task has any."),
      optimizer: roleSchema.optional().describe("The model that writes candidates in `tauloop optimize`."),
      analyst: roleSchema.optional().describe("The model that `tauloop diagnose --suggest` asks."),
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
    .describe("false runs tau2's own, slower environment. The results are the same."),
  stopEarly: stopEarlySchema.optional(),
  shareReplies: z
    .boolean()
    .optional()
    .describe(
      "When runs of one experiment would send the same request in the same episode, it is sent once. false gives each run calls of its own. Default: true.",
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
