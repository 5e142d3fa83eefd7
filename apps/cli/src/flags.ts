/** Derives a command's arguments and flags from its operation's input. */
import { HELP, type Signature } from "@tauloop/api/commands";
import { asMeant, dashed, Refusal, unwrapped } from "@tauloop/core";
import { Argument, type Command, Option } from "commander";
import { z } from "zod";

const positional = ({ arguments: first = [], trailing = [] }: Signature): string[] => [...first, ...trailing];

export function addFields(command: Command, signature: Signature): void {
  const names = positional(signature);
  for (const key of names) command.addArgument(argumentOf(key, signature.input[key] as z.ZodType));
  for (const [key, schema] of Object.entries(signature.input)) {
    if (!names.includes(key)) command.addOption(optionOf(key, schema as z.ZodType));
  }
}

function argumentOf(key: string, schema: z.ZodType): Argument {
  const name = `${dashed(key)}${unwrapped(schema) instanceof z.ZodArray ? "..." : ""}`;
  return new Argument(isRequired(schema) ? `<${name}>` : `[${name}]`, HELP.get(schema)?.description);
}

function optionOf(key: string, schema: z.ZodType): Option {
  const { value = "value", description = "", short } = HELP.get(schema) ?? {};
  const kind = unwrapped(schema);
  const fallback = schema.safeParse(undefined).data;
  if (kind instanceof z.ZodBoolean)
    return new Option(`--${fallback ? "no-" : ""}${dashed(key)}`, description);
  const shownDefault = ["number", "string"].includes(typeof fallback) ? ` (default: ${fallback})` : "";
  const option = new Option(
    `${short ? `-${short}, ` : ""}--${dashed(key)} <${value}>`,
    description + shownDefault,
  );
  if (kind instanceof z.ZodArray && !option.variadic) {
    option.argParser((typed, earlier: string[] = []) => [
      ...earlier,
      ...typed.split(/[\s,;]+/).filter(Boolean),
    ]);
  }
  return option.makeOptionMandatory(isRequired(schema));
}

const isRequired = (schema: z.ZodType): boolean => !schema.safeParse(undefined).success;

/** What was typed, with numbers and choices read as the operation's input has them. */
export function typedInput(command: Command, signature: Signature): Record<string, unknown> {
  const placed = positional(signature).map((key, place) => [key, command.processedArgs[place]]);
  const typed = Object.entries({ ...command.opts(), ...Object.fromEntries(placed) });
  return Object.fromEntries(
    typed
      .filter(([key, value]) => key in signature.input && !(Array.isArray(value) && value.length === 0))
      .map(([key, value]) => [key, asMeant(signature.input[key] as z.ZodType, value)]),
  );
}

/** A refusal that names an option names it as it was typed. */
export function withFlagNames(error: unknown, signature: Signature): unknown {
  if (!(error instanceof Refusal) || error.code !== "invalid-option") return error;
  const problems = error.problems.map((problem) => {
    const [key = ""] = problem.key?.split(".") ?? [];
    const flag = positional(signature).includes(key) ? dashed(key) : `--${dashed(key)}`;
    return key in signature.input && !problem.file ? { ...problem, key: flag } : problem;
  });
  return new Refusal(error.code, problems);
}
