import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Candidate, loadCandidate, refuseKeys } from "@tauloop/agent";
import {
  type AuditedTask,
  auditedTaskSchema,
  type Config,
  collecting,
  distinctProblems,
  hashJson,
  judgedAssertions,
  type Label,
  type Problem,
  Refusal,
  type RoleName,
  someOf,
  type Task,
  type UserDocument,
} from "@tauloop/core";
import { auditTasks, builtInNamed } from "@tauloop/domains";
import { checkUse } from "@tauloop/ledger";
import { checkModels, isMissingKey, keyNamesOf, type ModelSettings } from "@tauloop/models";
import type { Context } from "../context.ts";
import { checkAgent } from "../hosting.ts";
import { episodeRoles, settingsFor } from "../roles.ts";
import { type ConfigFile, type ConfigSource, readConfigFile } from "./config-file.ts";
import { selectTasks } from "./select-tasks.ts";

/** A config that passed preflight, with everything it names loaded. */
export interface CheckedConfig {
  /** Where the config came from. Its paths are relative to that file. */
  document: UserDocument;
  config: Config;
  tasks: AuditedTask[];
  /** The choice of tasks, in words. */
  selection: string;
  candidate: Candidate | null;
  candidateFolder: string | null;
  /** Those that the tasks bring. `createRuns` adds `rehearsal` and `custom`. */
  labels: Label[];
  /** The reason for using reserved tasks. */
  expose?: string;
  keysOptional?: boolean;
  /** The roles that will be called, and their limits. */
  settings: ModelSettings;
  warnings: string[];
}

export interface PreflightOptions {
  /** Allows reserved tasks, for this reason. `null` says that the command takes none. */
  expose?: string | null;
  /** Roles that the job calls besides an episode's own. */
  extraRoles?: RoleName[];
  /** A role that something other than a model plays. */
  without?: RoleName;
  /** No model will be called, so a key that is not set is only warned of. */
  keysOptional?: boolean;
}

/** If nothing else is wrong, takes the keys that are not set out of `problems`, and returns them as warnings. */
export function excuseMissingKeys(problems: Problem[]): string[] {
  if (!problems.every(isMissingKey)) return [];
  return problems.splice(0).map(({ message }) => `${message} \`run\` will need that key.`);
}

/** Checks all that can be checked without calling a model, and refuses with every problem at once. */
export async function preflight(
  context: Context,
  source: ConfigSource,
  options: PreflightOptions = {},
): Promise<CheckedConfig> {
  const read = await readConfigFile(source);
  const { config, sound, problems, document } = read;
  const { file } = document;

  const chosen = await collecting(problems, () => sound.tasks && selectTasks(context, sound.tasks, file));
  problems.push(...(chosen?.problems ?? []));
  const use = await keyed(problems, "tasks", () =>
    checkUse(context.workspace, chosen?.tasks ?? [], options.expose),
  );

  const candidateFolder = sound.candidate === undefined ? null : resolve(dirname(file), sound.candidate);
  const candidate = await keyed(problems, "candidate", () =>
    usableCandidate(context, candidateFolder, sound),
  );

  // With the tasks unknown, a judge that is configured is checked all the same.
  const unsure = !chosen || chosen.problems?.length ? read.namedRoles : [];
  const roles = [...episodeRoles(chosen?.tasks ?? []), ...unsure, ...(options.extraRoles ?? [])].filter(
    (role) => role !== options.without,
  );
  const { settings, warnings } = checkRoles(read, roles as RoleName[], context.env, chosen?.tasks);
  if (options.keysOptional) warnings.push(...excuseMissingKeys(problems));

  if (!config || !chosen || candidate === undefined || problems.length > 0) throw refusalOf(read);
  const tasks = await auditOnce(context, chosen.tasks);
  const broken = tasks.filter(({ flags }) => flags.includes("broken")).map(({ id }) => id);
  if (broken.length > 0)
    warnings.push(
      `Setting up or grading these tasks can raise an error, and \`tauloop tasks audit\` says why: ${someOf(broken)}.`,
    );
  return {
    document,
    config,
    tasks,
    selection: chosen.selection,
    candidate,
    candidateFolder,
    labels: use?.exposed ? [...chosen.labels, "exposed"] : chosen.labels,
    expose: options.expose ?? undefined,
    keysOptional: options.keysOptional,
    settings,
    warnings,
  };
}

/** Auditing a general domain can take a minute, so its flags are kept until its code or data changes. */
async function auditOnce({ tau2, store }: Context, tasks: Task[]): Promise<AuditedTask[]> {
  if (builtInNamed(tasks[0]?.domain)) return auditTasks(tasks, tau2);
  const kept = store.entries("task-flags", auditedTaskSchema.shape.flags);
  const version = `domain:${hashJson([(await tau2.describe()).build, tau2.data])}`;
  const fresh = await auditTasks(
    tasks.filter(({ id }) => !kept.get(version, id)),
    tau2,
  );
  for (const { id, flags } of fresh) kept.cache(version, id, flags);
  return tasks.map(
    (task) => fresh.find(({ id }) => id === task.id) ?? { ...task, flags: kept.get(version, task.id) ?? [] },
  );
}

/** Preflight for a job that takes only some of a config's roles, and none of its tasks. */
export async function preflightRoles(
  env: NodeJS.ProcessEnv,
  source: ConfigSource,
  roles: RoleName[],
): Promise<Pick<CheckedConfig, "document" | "config" | "settings" | "warnings">> {
  const read = await readConfigFile(source);
  const checked = checkRoles(read, roles, env);
  if (!read.config || read.problems.length > 0) throw refusalOf(read);
  return { document: read.document, config: read.config, ...checked };
}

/** Adds what it finds to the file's problems. */
function checkRoles(read: ConfigFile, roles: RoleName[], env: NodeJS.ProcessEnv, tasks: Task[] = []) {
  const judged = tasks.filter((task) => judgedAssertions(task).length > 0).map(({ id }) => id);
  // The schema has already asked for an agent and a user.
  for (const role of roles.filter((name) => !["agent", "user", ...read.namedRoles].includes(name))) {
    const because =
      role === "judge" && judged.length > 0 ? `, since some tasks have assertions (${someOf(judged)})` : "";
    read.problems.push({
      key: `roles.${role}`,
      message: `A model for the ${role} is required${because}.`,
      fix: `Add ${role}: { provider: ..., model: ... } under roles.`,
    });
  }
  const settings = settingsFor(read.sound, roles);
  const { problems, warnings } = checkModels(settings, env);
  read.problems.push(...problems);
  return { settings, warnings };
}

export async function usableCandidate(
  context: Context,
  folder: string | null,
  setup: Pick<Config, "providers">,
): Promise<Candidate | null> {
  if (folder === null) return null;
  if (!existsSync(folder)) {
    throw new Refusal("invalid-config", {
      message: `No such candidate folder: ${folder}.`,
      fix: "Give the path relative to this file, or make a candidate with `tauloop candidate new`.",
    });
  }
  const candidate = loadCandidate(folder);
  refuseKeys(candidate, context.env, keyNamesOf(setup.providers));
  await checkAgent(context, candidate, { providers: setup.providers });
  return candidate;
}

/** Points the check's problems at a key of the config, unless they name a place of their own. */
export async function keyed<T>(
  problems: Problem[],
  key: string,
  check: () => T | Promise<T>,
): Promise<T | undefined> {
  const found: Problem[] = [];
  const result = await collecting(found, check);
  problems.push(...found.map((problem) => (problem.file ? problem : { key, ...problem })));
  return result;
}

/** The config's problems from top to bottom, then those of the files it names. */
function refusalOf({ problems, document }: ConfigFile): Refusal {
  const lineIn = ({ file, line = 0 }: Problem): number =>
    file === document.file ? line : Number.MAX_SAFE_INTEGER;
  return new Refusal(
    "invalid-config",
    distinctProblems(problems.map(document.locate)).sort((a, b) => lineIn(a) - lineIn(b)),
  );
}
