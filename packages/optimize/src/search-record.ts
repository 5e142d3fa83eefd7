import {
  auditedTaskSchema,
  candidateIdentitySchema,
  optimizeSchema,
  provenanceSchema,
  RECORD_FORMAT,
  type Run,
  storedConfig,
  upgradeSearch,
} from "@tauloop/core";
import type { Store } from "@tauloop/store";
import { z } from "zod";

export const SEARCH_FORMAT = RECORD_FORMAT;

/** All that is fixed when a search is made. Its course follows from this and from its recorded steps. */
const searchRecordSchema = z.object({
  format: z.number(),
  /** Also the id of its job, and the stem of its runs' ids. */
  id: z.string(),
  config: storedConfig(),
  settings: optimizeSchema.strip(),
  /** Relative to the workspace: the config, and the folder for the winner. */
  configFile: z.string(),
  out: z.string(),
  baseline: z
    .object({ identity: candidateIdentitySchema, files: z.record(z.string(), z.string()) })
    .nullable(),
  /** The baseline's, over all the tasks. */
  provenance: provenanceSchema,
  labels: provenanceSchema.shape.labels,
  /** The optimiser's model is shown failures on these, and nothing of the validation tasks. */
  feedback: z.array(auditedTaskSchema),
  validation: z.array(auditedTaskSchema),
  /** The runs whose annotations it may be shown. */
  annotatedRuns: z.array(z.string()),
  /** Releases 0.1.0 and 0.2.0 chose the winner by running every accepted rewrite on the validation tasks. */
  validatesRewrites: z.boolean().default(false),
  /** Every rejected rewrite has a recorded step. */
  recordsRejections: z.boolean(),
});
export type SearchRecord = z.output<typeof searchRecordSchema>;

const searches = (store: Store) => store.entries("search", searchRecordSchema, SEARCH_FORMAT, upgradeSearch);

export function readSearch(store: Store, id: string): SearchRecord | undefined {
  return searches(store).get("", id);
}

export function searchIds(store: Store): string[] {
  const records = store.entries("search", searchRecordSchema.pick({ id: true })).list("");
  return records.map(({ id }) => id);
}

export function runOfStep(store: Store, { id }: SearchRecord, step: string): Run | undefined {
  return store.runs.has(`${id}.${step}`) ? store.runs.get(`${id}.${step}`) : undefined;
}

export function addSearch(store: Store, record: SearchRecord): void {
  searches(store).add("", record.id, record);
}

/**
 * Takes a step once, and afterwards gives its recorded result. So a resumed search decides as it did before,
 * although an errored episode might now pass, or someone has since added an annotation.
 */
export async function once<T>(
  store: Store,
  search: string,
  step: string,
  schema: z.ZodType<T>,
  take: () => T | Promise<T>,
): Promise<T> {
  const steps = store.entries("search-step", schema);
  const recorded = steps.get(search, step);
  if (recorded !== undefined) return recorded;
  const result = await take();
  steps.add(search, step, result);
  return result;
}
