import { capsSchema, domainSourceSchema } from "@tauloop/core";
import { domainOfCluster, qualified } from "@tauloop/domains";
import { z } from "zod";

export const LEDGER_FORMAT = 1;

export const hashSchema = z.string().regex(/^[0-9a-f]{64}$/, "Not a hash");

/** All that the ledger knows of a task. */
export interface TaskRef {
  id: string;
  customer: string;
}

/** Each task's customer, by its `ledgerId`. */
const tasks = z.record(z.string(), z.string());

/** Domains number their tasks alike, so the ledger writes all but the default one's as `airline:7`. */
export const ledgerId = ({ id, customer }: TaskRef): string => qualified(domainOfCluster(customer), id);

export const customersById = (refs: readonly TaskRef[]): Record<string, string> =>
  Object.fromEntries(refs.map((task) => [ledgerId(task), task.customer]));

export const taskRefs = (byId: Record<string, string>): TaskRef[] =>
  Object.entries(byId).map(([key, customer]) => ({
    id: key.slice(ledgerId({ id: "", customer }).length),
    customer,
  }));

const useSchema = z.enum(["run", "import", "optimisation", "training-export", "opened-trace", "mint"]);
export type Use = z.output<typeof useSchema>;

/** Names one stretch of work on an assessment, and is kept in the store that did it. Release 0.1.0 wrote none. */
const sitting = z.string().optional();

/** No event holds an outcome or a task's text. */
const factSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("no-holdout") }),
  z.object({
    type: z.literal("reserve"),
    holdout: z.string().regex(/^[\w-]+$/),
    tasks,
    /** The hash of a minted holdout's sealed tasks; `null` for native tasks. */
    sealed: hashSchema.nullable(),
    domainSource: domainSourceSchema,
    /** By task id, so that a copy of the domain has the same tasks reserved. */
    fingerprints: z.record(z.string(), z.string()).optional(),
  }),
  z.object({
    type: z.literal("use"),
    use: useSchema,
    /** The run, search or file. */
    subject: z.string(),
    tasks,
    /** Why reserved tasks were used. */
    reason: z.string().optional(),
  }),
  z.object({
    type: z.literal("declare"),
    tasks,
    reason: z.string(),
    /** Events that were lost or edited beyond repair, and no longer stop the ledger from being read. */
    lost: z.array(hashSchema).optional(),
  }),
  z.object({ type: z.literal("freeze"), freeze: z.string(), holdout: z.string(), manifest: hashSchema }),
  z.object({
    type: z.literal("assessment"),
    freeze: z.string(),
    holdout: z.string(),
    manifest: hashSchema,
    tasks,
    /** The sealed store's random name: only the store that began an assessment can continue it. */
    store: z.string(),
    sitting,
    reason: z.string().optional(),
    /** The pings that failed, and why it was begun all the same. */
    acceptedPings: z.object({ roles: z.array(z.string()), reason: z.string() }).optional(),
  }),
  z.object({
    type: z.literal("resume"),
    assessment: hashSchema,
    sitting,
    /** Present when the caps were changed. */
    caps: capsSchema.optional(),
    /** Why a change of served model was accepted. */
    reason: z.string().optional(),
  }),
  z.object({ type: z.literal("result"), assessment: hashSchema, aggregates: hashSchema }),
  z.object({ type: z.literal("open"), holdout: z.string(), tasks, reason: z.string() }),
]);
export type Fact = z.output<typeof factSchema>;

const envelopeSchema = z.object({
  format: z.literal(LEDGER_FORMAT),
  /** `null` in the event that `init` writes, so that it is the same file in every workspace. */
  at: z.string().nullable(),
  /** The newest events that its writer saw. */
  follows: z.array(hashSchema),
});
export type Envelope = z.output<typeof envelopeSchema> & { hash: string };

export const eventSchema = factSchema.and(envelopeSchema);

export type LedgerEvent = Fact & Envelope;
export type EventOf<Type extends Fact["type"]> = Extract<LedgerEvent, { type: Type }>;
