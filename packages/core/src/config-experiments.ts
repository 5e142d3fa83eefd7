import { z } from "zod";
import { roleSchema } from "./config-roles.ts";

const variantSchema = z
  .strictObject({
    name: z.coerce
      .string()
      .regex(/^(?!undefined$)[A-Za-z0-9][\w.-]{0,29}$/, "Not a usable name")
      .describe(
        "Up to 30 letters, digits, dots, dashes and underscores. It ends the id of the variant's run.",
      ),
    candidate: z
      .string()
      .nullish()
      .describe(
        "A candidate's folder, relative to the config. null is tau2's own agent. Default: the config's.",
      ),
    agent: roleSchema
      .optional()
      .describe("The agent's model, as { provider, model }. Default: the config's."),
  })
  .describe(
    "A name, and a candidate or an agent model: { name: careful, candidate: ../candidates/careful }.",
  );

export const variantsSchema = z
  .array(variantSchema)
  .min(1)
  .max(20)
  .refine(
    (variants) =>
      new Set(["baseline", ...variants.map(({ name }) => name.toLowerCase())]).size > variants.length,
    'Each variant needs a name of its own, other than "baseline"',
  )
  .describe(
    "Up to 20 agents to run and compare with this config's own: [{ name: careful, candidate: FOLDER }].",
  );

export const stopEarlySchema = z
  .strictObject({
    gain: z
      .number()
      .gt(0)
      .lt(1)
      .describe("The smallest gain in pass^1 that matters to you, between 0 and 1: five points is 0.05."),
  })
  .describe("Stop once the comparison is decided, or a gain this large is ruled out: { gain: 0.05 }.");

const EVIDENCE = ["transcripts", "findings", "diffs", "annotations"] as const;

export const optimizeSchema = z
  .strictObject({
    rounds: z.int().min(1).max(200).default(6).describe("How many rewrites to try, from 1 to 200."),
    minibatch: z
      .int()
      .min(1)
      .default(8)
      .describe("How many feedback tasks a rewrite is first tried on. It must beat its parent on them."),
    trials: z
      .int()
      .min(1)
      .max(100)
      .default(2)
      .describe(
        "The most episodes per task when a rewrite is tried against its parent. The config's own trials are used to measure the winner again.",
      ),
    validationShare: z
      .number()
      .gt(0)
      .lt(1)
      .default(0.4)
      .describe(
        "The share of customers kept for validation and hidden from the optimiser's model, between 0 and 1.",
      ),
    maxCharacters: z
      .int()
      .min(100)
      .max(200_000)
      .default(4000)
      .describe("How many characters a candidate's instruction and skills may add to the baseline's."),
    promptTokens: z
      .int()
      .min(1)
      .optional()
      .describe("The most tokens that the optimiser's model is shown in one request. Default: 50000."),
    evidence: z
      .array(z.string().trim().toLowerCase().pipe(z.enum(EVIDENCE)))
      .default([...EVIDENCE])
      .describe(`What the optimiser's model is shown of each failure: any of ${EVIDENCE.join(", ")}.`),
  })
  .describe("Settings of `tauloop optimize`, such as { rounds: 6, minibatch: 8 }.");
