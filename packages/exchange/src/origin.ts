import { AGENT_FAULTS, type AgentFault, LABELS, type Label } from "@tauloop/core";
import { z } from "zod";

/** Of the `tauloop` blocks in exported files. tau2 ignores them. */
export const EXPORT_FORMAT = 1;

const role = z.object({
  provider: z.string().nullable(),
  model: z.string().nullable(),
  params: z.record(z.string(), z.unknown()),
  maxOutputTokens: z.number().nullable(),
  notes: z.array(z.string()),
});
const build = z.object({
  kind: z.enum(["managed", "upstream", "unknown"]),
  version: z.string(),
  hash: z.string(),
});
const data = z.object({ hash: z.string(), release: z.boolean() }).nullable();
const tool = z.object({
  type: z.literal("function"),
  function: z.looseObject({
    name: z.string(),
    description: z.string(),
    parameters: z.record(z.string(), z.unknown()),
  }),
});

/** What tau2's format has no place for, so that an export imported again is the run that it was. */
export const originSchema = z.object({
  provenance: z.object({
    data,
    build,
    agent: role,
    user: role,
    candidate: z
      .object({
        name: z.string(),
        hash: z.string(),
        parent: z.string().nullable(),
        hypothesis: z.string().nullable(),
        customers: z.array(z.string()).nullable(),
      })
      .nullable(),
    protocol: z.object({ maxSteps: z.int().nullable(), maxErrors: z.int().nullable() }),
    labels: z.array(z.enum(Object.keys(LABELS) as Label[])),
  }),
  grader: z.object({ judge: role.nullable(), build, data }),
  agentPrompt: z.string().nullable(),
  tools: z.array(tool).nullable(),
});
export type Origin = z.output<typeof originSchema>;

const reply = z.object({
  content: z.string().nullable(),
  toolCalls: z.array(
    z.object({
      id: z.string(),
      type: z.literal("function"),
      function: z.object({ name: z.string(), arguments: z.string() }),
    }),
  ),
});

/** The same for one episode. */
export const episodeOriginSchema = z.object({
  fault: z.enum(Object.keys(AGENT_FAULTS) as AgentFault[]).optional(),
  faultDetail: z.object({ message: z.string(), reply: reply.optional() }).optional(),
  sideEvents: z.array(
    z.object({
      step: z.int(),
      kind: z.enum(["skill", "repair", "blocked", "note"]),
      text: z.string(),
      draft: reply.optional(),
    }),
  ),
  costUsd: z.object({ agent: z.number().nullable(), user: z.number().nullable() }),
  /** Without this and without a reward, the episode still waits for its grade. */
  gradingError: z.object({ message: z.string(), parts: z.record(z.string(), z.number()) }).optional(),
});
export type EpisodeOrigin = z.output<typeof episodeOriginSchema>;
