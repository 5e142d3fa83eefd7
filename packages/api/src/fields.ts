/** The kinds of argument and option that operations share. A field's schema is its check, its type and its flag. */
import { invalidOptions, type writtenConfigSchema } from "@tauloop/core";
import { DEFAULT_DOMAIN } from "@tauloop/domains";
import { z } from "zod";
import { asPath } from "./scope.ts";

/** What `--help` says of a field. A name that ends in `...` takes several words; any other list is split at commas. */
export interface Help {
  /** What its value is called, as in `--id <run>`. A switch has none. */
  value?: string;
  description?: string;
  /** A letter that stands for the flag. */
  short?: string;
}

export const HELP = z.registry<Help>();

export function described<Schema extends z.ZodType>(schema: Schema, help: Help): Schema {
  const copy = schema.clone();
  HELP.add<z.ZodType>(copy, help);
  return copy;
}

/** An option that may be left out. */
export const option = <Schema extends z.ZodType>(value: string, schema: Schema, description: string) =>
  described(schema.optional(), { value, description });

/** An option that has a default. */
export const optionOr = <Schema extends z.ZodType>(
  value: string,
  schema: Schema,
  fallback: z.core.util.NoUndefined<z.output<Schema>>,
  description: string,
) => described(schema.default(fallback), { value, description });

/** A value that the command takes by position. */
export const argument = <Schema extends z.ZodType>(schema: Schema, description: string) =>
  described(schema, { description });

/** An option that is on or off. */
export const toggle = (description: string) => described(z.boolean().optional(), { description });

export const string = z.string("Expected text");
/** Node's own functions take a file URL for a path, so callers expect that here. */
export const path = z
  .union([z.string(), z.instanceof(URL)], "Expected a path")
  .transform((given) => asPath(given));
export const task = z.union([z.string(), z.number()], "Expected a task's id").transform(String);

/** A list, for which a single item may stand. */
export const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((given: z.input<Item> | readonly z.input<Item>[]) => [given].flat(), z.array(item));

export function wholeNumber(min: number, max?: number) {
  const error = `Give a whole number ${max === undefined ? `of ${min} or more` : `from ${min} to ${max}`}`;
  return z
    .int(error)
    .min(min, error)
    .max(max ?? Number.MAX_SAFE_INTEGER, error);
}

const POSITIVE = "Give a plain number above 0, such as 12.5";
export const positiveNumber = z.number(POSITIVE).positive(POSITIVE);

export const oneOf = <const Choice extends string>(choices: readonly Choice[]) =>
  z.enum(choices, `Choose one of ${choices.join(", ")}`);

/** What a config file holds. Its paths are relative to the folder that was opened. */
export type ConfigObject = z.input<typeof writtenConfigSchema>;
/** A config file's path, or its content. */
export type ConfigInput = string | ConfigObject;

/** Its content is checked where it is read. */
export const config = z
  .custom<ConfigInput | URL>((given) => given != null, "Expected a config, or its path")
  .transform((given): ConfigInput => asPath(given));

export const runArgument = argument(string, "the run's id, as `tauloop runs` lists it");
export const runsArgument = argument(listOf(string), "the ids of runs, or the names of experiments");
export const taskArgument = argument(task, "the task's id");
export const configArgument = argument(config, "the experiment's config file");
export const candidateArgument = argument(path, "the candidate's folder");

export const port = wholeNumber(0, 65_535);
export const trial = optionOr("n", wholeNumber(0), 0, "the trial, counting from 0");
export const grading = option(
  "name",
  string,
  "use this grading of the run (see `grade`) in place of its original one",
);
export const expose = option(
  "reason",
  string,
  "allow reserved tasks; the reason is logged, and they no longer count as held out",
);

export const domain = (purpose = "the domain") =>
  option("name", string, `${purpose}: its name in tau2, or its folder (default: ${DEFAULT_DOMAIN.name})`);

export const trustedDomain = option(
  "folder",
  string,
  "the domain's folder, if the domain is not part of tau2; this runs the code in it",
);

export const whichHoldout = option("id", string, "the holdout's id (default: the newest that is not opened)");

/** The options that choose among runs. */
export const runFilter = {
  tag: option("tag", string, "only runs with this tag"),
  domain: option("name", string, "only runs of this domain"),
  model: option("text", string, "only runs whose agent's model has this in its name"),
  since: option(
    "day",
    z.iso.date("Give a day as 2026-01-31"),
    "only runs from this day on, such as 2026-01-31",
  ),
};

export const gradingOfEach = option(
  "name",
  string,
  "use this grading of every run; RUN:GRADING names one for a single run",
);

/** Options that change a job's caps. */
export const caps = {
  maxCalls: option("n", wholeNumber(1), "a new cap on model calls, counting those already made"),
  maxCostUsd: option("dollars", positiveNumber, "a new cap on cost, counting what is already spent"),
  maxTokens: option("n", wholeNumber(1), "a new cap on tokens"),
  maxMinutes: option("n", positiveNumber, "a new cap on running time, in minutes"),
};

/** Types do not bind a JavaScript caller, nor say that a number is whole. `null` counts as left out. */
export function checkInput<Shape extends z.ZodRawShape>(
  shape: Shape,
  given: object,
): z.output<z.ZodObject<Shape>> {
  const present = Object.entries(given).filter(([, value]) => value != null);
  // This schema is used once, so compiling it would cost more than it saves.
  const result = z.object(shape).safeParse(Object.fromEntries(present), { jitless: true });
  if (result.success) return result.data;
  throw invalidOptions(result.error);
}
