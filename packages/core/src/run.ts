import { z } from "zod";
import { chatToolSchema } from "./chat.ts";
import { type Config, capsSchema } from "./config.ts";
import { stopSchema } from "./journal.ts";
import { episodeKeySchema } from "./outcome.ts";
import {
  dataIdentitySchema,
  type Label,
  provenanceSchema,
  roleIdentitySchema,
  tau2BuildSchema,
} from "./provenance.ts";
import { fieldsSchema } from "./records.ts";

const configParts = z.object({ providers: fieldsSchema, limits: fieldsSchema });

/** A config passed the rules of its day before it was stored. Today's defaults and limits must not be put on it. */
export const storedConfig = <Kept = Config>() =>
  z.custom<Kept>((value) => configParts.safeParse(value).success);

/** The texts and tools that episodes ran with. An import has what its file embeds. */
const settingSchema = z.object({
  policy: z.string().nullable(),
  userGuidelines: z.string().nullable(),
  /** The agent's whole system prompt, with the candidate's instruction and skills. */
  agentPrompt: z.string().nullable(),
  tools: z.array(chatToolSchema).nullable(),
});
export type Setting = z.output<typeof settingSchema>;

/** Where a fork leaves its source episode: steps before `step` are replayed, and `edit` replaces that one. */
const forkPointSchema = episodeKeySchema.extend({
  run: z.string(),
  step: z.number(),
  edit: z.string().optional(),
});
export type ForkPoint = z.output<typeof forkPointSchema>;

/** When a job stops adding trials: see `stopEarly` in a config. */
const stoppingRuleSchema = z.object({
  gain: z.number(),
  /** The most that the rule will run. */
  trials: z.number(),
  /** How many comparisons of the job share its error rate. */
  comparisons: z.number(),
});
export type StoppingRule = z.output<typeof stoppingRuleSchema>;

export const stoppedEarlySchema = z.object({ trials: z.number(), reason: z.enum(["decided", "no-gain"]) });
export type StoppedEarly = z.output<typeof stoppedEarlySchema>;

export const stoppingRuleOf = (
  { stopEarly, trials }: Config,
  comparisons: number,
): StoppingRule | undefined =>
  stopEarly && comparisons > 0 ? { gain: stopEarly.gain, trials, comparisons } : undefined;

/** All that is fixed when a run is made. Later changes are `RunEvent`s. */
export const runRecordSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** `search` is one evaluation within `optimize`, `replay` one fork within `diagnose --replay`, and `assessment` one sealed arm. */
  kind: z.enum(["run", "import", "fork", "replay", "search", "assessment"]),
  createdAt: z.string(),
  /** When an import's first episode began, if its file says: an ISO time, as a rule without a zone. */
  ranAt: z.string().optional(),
  /** The budget that pays for its calls: its own id, or that of the job it is part of. */
  account: z.string(),
  /** As first planned; `Run.trials` includes later additions. */
  trials: z.number(),
  provenance: provenanceSchema,
  setting: settingSchema,
  /** `null` for an import. */
  config: storedConfig().nullable(),
  /** A copy of the candidate's files, and its folder relative to the workspace if it has one. */
  candidate: z
    .object({
      folder: z.string().nullable(),
      files: z.record(z.string(), z.string()),
      /** Where a project's interpreter and packages are found, relative to the workspace. */
      home: z.string().optional(),
      /** Whether the sampling settings that an agent's code asks for are sent. */
      sendsSettings: z.boolean(),
    })
    .nullable(),
  /** The newest events of the exposure ledger that the run saw. */
  ledgerHeads: z.array(z.string()),
  fork: forkPointSchema.optional(),
  /** Runs that have the same value here share replies with one another. */
  sharing: z.string().optional(),
  /** With a rule, the run begins with one trial, and gets the others as they are needed. */
  stopping: stoppingRuleSchema.optional(),
});
export type RunRecord = z.output<typeof runRecordSchema>;

/** What was done to a run after it was made, kept on the record. */
export const runEventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("resumed") }),
  z.object({
    type: z.literal("caps-changed"),
    caps: capsSchema.strip(),
    /** A matrix's config changed them, and no flag. */
    byConfig: z.boolean().optional(),
  }),
  z.object({ type: z.literal("trials-added"), trials: z.number() }),
  z.object({ type: z.literal("stopped"), stop: stopSchema }),
  z.object({ type: z.literal("note"), text: z.string() }),
]);
export type RunEvent = z.output<typeof runEventSchema>;

export interface Run extends RunRecord {
  /** The trials that it was made with. */
  firstTrials: number;
  events: (RunEvent & { at: string })[];
}

/** Whether it is a fork that `diagnose --replay` or `fork --failures` made. A lone fork is a job of its own. */
export const isOneOfManyForks = ({ id, account, fork }: RunRecord): boolean =>
  Boolean(fork) && account !== id;

export const ORIGINAL_GRADING = "original";

/** Reads `RUN` or `RUN:GRADING`. */
export function runAndGrading(name: string): { id: string; grading?: string } {
  const [id = name, grading] = name.split(/:(.*)/);
  return { id, grading };
}

/** One judge configuration over one run. */
export const gradingSchema = z.object({
  /** `original` for the run's first. */
  id: z.string(),
  createdAt: z.string(),
  /** `recorded` grades came in an imported file. */
  source: z.enum(["graded", "recorded"]),
  /** `null` where no task needs a judge; a `null` model where an imported file does not name its judge. */
  judge: roleIdentitySchema.nullable(),
  /** The evaluator, and the data it replayed on. */
  build: tau2BuildSchema,
  data: dataIdentitySchema.nullable(),
  /** What it takes to finish the grading later. */
  config: storedConfig<
    Pick<Config, "providers" | "limits"> & { judge?: Config["roles"]["judge"] }
  >().nullable(),
});
export type Grading = z.output<typeof gradingSchema>;

const SELECTING_STEP = /\.(baseline|r\d+)-(feedback|failures|validation|parent|rewrite)$/;

/**
 * A search picks its minibatches, parents and winner by the results of these runs, so only its fresh ones support a
 * verdict. The label follows from the record, so that stored searches have it too.
 */
export function labelsOfRun({ id, kind, trials, stopping, provenance }: RunRecord): Label[] {
  const labels = new Set(provenance.labels);
  if (kind === "search" && SELECTING_STEP.test(id)) labels.add("outcome-selected");
  if (stopping && trials < stopping.trials) labels.add("stopped-early");
  return [...labels];
}
