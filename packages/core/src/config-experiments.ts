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
        "A candidate folder, relative to this file, in place of the baseline's. null is tau2's own agent.",
      ),
    agent: roleSchema.optional(),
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
  .describe("Up to 20 agents to run against this config's own: [{ name: careful, candidate: FOLDER }].");

export const stopEarlySchema = z
  .strictObject({
    gain: z
      .number()
      .gt(0)
      .lt(1)
      .describe("The least gain in pass^1 worth having, as a share between 0 and 1: five points is 0.05."),
  })
  .describe("Stop once the comparison is decided, or a gain this large is ruled out: { gain: 0.05 }.");

const EVIDENCE = ["transcripts", "findings", "diffs", "annotations"] as const;

export const optimizeSchema = z
  .strictObject({
    rounds: z.int().min(1).max(200).default(6).describe("Rewrites to try, from 1 to 200 (6)."),
    minibatch: z
      .int()
      .min(1)
      .default(8)
      .describe("Feedback tasks on which a rewrite must beat its parent (8)."),
    trials: z
      .int()
      .min(1)
      .max(100)
      .default(2)
      .describe(
        "The most episodes per task in a race (2). The config's own trials are for the re-measurement.",
      ),
    validationShare: z
      .number()
      .gt(0)
      .lt(1)
      .default(0.4)
      .describe("The share of customers kept from the optimiser's model, between 0 and 1 (0.4)."),
    maxCharacters: z
      .int()
      .min(100)
      .max(200_000)
      .default(4000)
      .describe("How many characters a candidate's instruction and skills may add to the baseline's (4000)."),
    promptTokens: z
      .int()
      .min(1)
      .optional()
      .describe("The most tokens that the optimiser's model is shown in one request (50000)."),
    evidence: z
      .array(z.string().trim().toLowerCase().pipe(z.enum(EVIDENCE)))
      .default([...EVIDENCE])
      .describe(`What the optimiser's model is shown of each failure: any of ${EVIDENCE.join(", ")}.`),
  })
  .describe("Settings of `tauloop optimize`, such as { rounds: 6, minibatch: 8 }.");
