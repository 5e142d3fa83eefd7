import { z } from "zod";
import { roleSchema } from "./config-roles.ts";

export const variantsSchema = z
  .array(z.strictObject({ name: z.string(), candidate: z.string().optional(), agent: roleSchema.optional() }))
  .min(1)
  .describe("Agents to run against this config's own, on the same tasks and seeds.");

export const optimizeSchema = z.strictObject({}).describe("Settings of `tauloop optimize`.");
