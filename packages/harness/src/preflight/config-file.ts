import { dirname } from "node:path";
import {
  asMeant,
  type Config,
  checkDocument,
  collecting,
  configSchema,
  type Problem,
  providerSchema,
  Refusal,
  type Roles,
  readUserDocument,
  roleSchema,
  rolesByName,
  type UserDocument,
} from "@tauloop/core";
import { DEFAULT_DOMAIN } from "@tauloop/domains";
import type { ModelSettings } from "@tauloop/models";
import { type DomainSource, readDomainSource } from "@tauloop/tau2";
import type { z } from "zod";
import { fieldsOf, withFirstCell } from "./matrix.ts";

/** A config file with the problems of its shape, and as much of it as is sound enough to check further. */
export interface ConfigFile {
  document: UserDocument;
  problems: Problem[];
  /** Present when there is no problem. */
  config?: Config;
  sound: Partial<Pick<Config, "tasks" | "candidate">> & ModelSettings;
  /** The roles that the file names, sound or not. */
  namedRoles: string[];
}

/** Every look is tested again after each trial, so the work grows with the square of their number. */
const MOST_LOOKS = 100;

/** A config's path, or a config that a program gave as an object. */
export type ConfigSource = string | UserDocument;

export async function readConfigFile(source: ConfigSource): Promise<ConfigFile> {
  const document = withFirstCell(typeof source === "string" ? readUserDocument(source) : source);
  const found: Problem[] = [];
  const config = await collecting(found, () => checkDocument(document, configSchema));
  if (config?.stopEarly && config.trials > MOST_LOOKS)
    found.push({
      key: "trials",
      message: `With stopEarly, at most ${MOST_LOOKS} trials can be planned.`,
      fix: "Lower trials, or remove stopEarly.",
    });
  const given = fieldsOf(asMeant(configSchema, document.value));
  return {
    document,
    problems: found.map(nameLiteralKey).map(pointToParams),
    config,
    sound: config ?? soundParts(given),
    namedRoles: Object.keys(
      rolesByName({
        ...fieldsOf(given.roles),
        helpers: fieldsOf(fieldsOf(given.roles).helpers),
      } as Partial<Roles>),
    ),
  };
}

/** Finds the domain that a config names, and hands it to `open`. Nothing else of a config can be checked before that. */
export async function inDomainOf<T>(
  source: ConfigSource,
  open: (domain: DomainSource) => T,
): Promise<Awaited<T>> {
  const document = typeof source === "string" ? readUserDocument(source) : source;
  const named = checkDocument(document, configSchema.pick({ domain: true, domainOptions: true }).loose());
  try {
    return await open(domainOfConfig(named, document.file));
  } catch (cause) {
    if (!(cause instanceof Refusal) || cause.code === "tau2-unusable" || cause.problems[0]?.file) throw cause;
    const problems = cause.problems.map((problem) => document.locate({ key: "domain", ...problem }));
    throw new Refusal("invalid-config", problems, { cause });
  }
}

export const domainOfConfig = (
  { domain = DEFAULT_DOMAIN.name, domainOptions }: Pick<Config, "domain" | "domainOptions">,
  file: string,
): DomainSource => readDomainSource(domain, dirname(file), domainOptions);

function nameLiteralKey(problem: Problem): Problem {
  if (!/(^|\.)(api[-_]?)?(key|token|secret)$/i.test(problem.key ?? "")) return problem;
  return {
    ...problem,
    message: "A config must not hold a literal key.",
    fix: "Put the key in an environment variable, and name that variable in the provider's apiKeyEnv.",
  };
}

function pointToParams(problem: Problem): Problem {
  const field = problem.key?.match(
    /^(?:roles|matrix\.\w+)\.(?:helpers\.)?[\w.-]+\.(temperature|top_p|reasoning|reasoning_effort|thinking)$/,
  )?.[1];
  return field ? { ...problem, fix: `Request fields go under params: params: { ${field}: ... }.` } : problem;
}

/** The value, if it fits once the keys that the schema does not know are left out. */
function fitting<S extends z.ZodObject>(schema: S, value: unknown): z.output<S> | undefined {
  const known = Object.entries(fieldsOf(value)).filter(([key]) => Object.hasOwn(schema.shape, key));
  return schema.safeParse(Object.fromEntries(known)).data;
}

function soundParts(given: Record<string, unknown>): ConfigFile["sound"] {
  const { tasks, candidate, limits } = configSchema.shape;
  const each = <S extends z.ZodObject>(schema: S, section: unknown): [string, z.output<S>][] =>
    Object.entries(fieldsOf(section)).flatMap(([name, value]) => {
      const fit = fitting(schema, value);
      return fit ? [[name, fit]] : [];
    });
  const providers = Object.fromEntries(each(providerSchema, given.providers));
  const unsound = Object.keys(fieldsOf(given.providers)).filter((name) => !providers[name]);
  return {
    tasks: fitting(tasks, given.tasks),
    candidate: candidate.safeParse(given.candidate).data,
    limits: {
      concurrency: 1,
      maxCostUsd: limits.shape.maxCostUsd.safeParse(fieldsOf(given.limits).maxCostUsd).data,
    },
    providers,
    roles: Object.fromEntries(
      each(roleSchema, given.roles).filter(([, role]) => !unsound.includes(role.provider)),
    ),
  };
}
