import { dirname, relative, resolve } from "node:path";
import { type Candidate, loadCandidate } from "@tauloop/agent";
import {
  type ARMS,
  type Caps,
  type ChatTool,
  type Config,
  collecting,
  count,
  type Problem,
  Refusal,
  type RoleName,
  type Task,
} from "@tauloop/core";
import {
  type Context,
  checkAgent,
  type Estimate,
  episodeRoles,
  estimate,
  preflightRoles,
  settingsFor,
} from "@tauloop/harness";
import { dollars } from "@tauloop/render";
import type { Store } from "@tauloop/store";

export type ArmName = (typeof ARMS)[number];
export type ByArm<T> = Record<ArmName, T>;

export const byArm = <T>(make: (arm: ArmName) => T): ByArm<T> => ({
  baseline: make("baseline"),
  candidate: make("candidate"),
});

/** One side of an assessment, as its config and candidate folder stand now. The config's `tasks` play no part. */
export interface ArmSetup {
  file: string;
  config: Config;
  candidate: Candidate | null;
  systemPrompt: string;
  tools: ChatTool[];
  warnings: string[];
}

/** Preflights both configs for these roles. */
export async function loadArms(
  context: Context,
  files: ByArm<string>,
  roles: RoleName[],
): Promise<ByArm<ArmSetup>> {
  const arms = await readableConfigs(context, files);
  return bothArms((arm) => loadArm({ ...context, arms }, files[arm], roles));
}

/** Those of the two configs that can be read. What is wrong with another is reported when its arm is loaded. */
export async function readableConfigs(context: Context, files: ByArm<string>): Promise<Config[]> {
  const read = await Promise.all(
    Object.values(files).map((file) => collecting([], () => readConfig(context, file))),
  );
  return read.flatMap((each) => each?.config ?? []);
}

/** Refuses with the problems of both at once. */
export async function bothArms<T>(load: (arm: ArmName) => Promise<T>): Promise<ByArm<T>> {
  const problems: Problem[] = [];
  const baseline = await collecting(problems, () => load("baseline"));
  const candidate = await collecting(problems, () => load("candidate"));
  if (!baseline || !candidate) throw new Refusal("invalid-config", problems);
  return { baseline, candidate };
}

async function loadArm(context: Context, file: string, roles: RoleName[]): Promise<ArmSetup> {
  const { config, folder, warnings } = await readConfig(context, file, roles);
  const candidate = folder === undefined ? null : loadCandidate(folder);
  return { file, config, candidate, warnings, ...(await promptOf(context, candidate, config)) };
}

/** `folder` is its candidate's. */
export async function readConfig({ env, workspace }: Context, file: string, roles: RoleName[] = []) {
  const path = resolve(workspace.root, file);
  const { config, warnings } = await preflightRoles(env, relative(".", path), roles);
  const folder = config.candidate === undefined ? undefined : resolve(dirname(path), config.candidate);
  return { config, folder, warnings };
}

/** Refuses a candidate whose code cannot be run. */
export async function promptOf(
  context: Context,
  candidate: Candidate | null,
  config: Config,
): Promise<Pick<ArmSetup, "systemPrompt" | "tools">> {
  const { instruction, tools } = await checkAgent(context, candidate, config);
  return { systemPrompt: await context.tau2.agentPrompt(instruction), tools };
}

/** What one arm is expected to use, and each of its caps that is below that. */
export interface ArmBudget {
  estimate: Estimate;
  shortfalls: string[];
}

/** `development` is the store whose earlier runs inform the estimate. */
export function budgetOf(
  development: Store,
  { config }: ArmSetup,
  tasks: readonly Task[],
  caps: Caps = {},
): ArmBudget {
  const limits = { ...config.limits, ...caps };
  const settings = settingsFor({ ...config, limits }, episodeRoles(tasks));
  const foreseen = estimate(development, {
    tasks,
    trials: config.trials,
    maxSteps: limits.maxSteps,
    settings,
  });
  const { calls, tokens, costUsd } = foreseen.expected;
  const needs: [keyof Caps, number, string][] = [
    ["maxCalls", calls, count(calls, "call")],
    ["maxTokens", tokens, count(tokens, "token")],
    ["maxCostUsd", costUsd ?? 0, dollars(costUsd)],
  ];
  const shortfalls = needs
    .filter(([cap, need]) => need > (limits[cap] ?? need))
    .map(([cap, , words]) => `${cap} is ${limits[cap]}, but the estimate is ${words}`);
  return { estimate: foreseen, shortfalls };
}
