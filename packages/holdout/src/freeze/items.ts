import { builtInHash, codeOf, namedParts, partsOf } from "@tauloop/agent";
import {
  ALPHA,
  capsSchema,
  hashJson,
  hashTasks,
  isHelper,
  type RoleName,
  rolesByName,
  type Task,
} from "@tauloop/core";
import { type Context, episodeRoles, JUDGE_ASKS } from "@tauloop/harness";
import { describeRole } from "@tauloop/models";
import { z } from "zod";
import { type ArmSetup, type ByArm, byArm } from "./arms.ts";

/** The tasks of an assessment, and those of its holdout that were left out as exposed. */
export interface Split {
  holdout: string;
  tasks: Task[];
  excluded: string[];
}

/** Everything that an assessment's result depends on, by the name under which a change to it is refused. */
export async function frozenValues(
  { tau2 }: Context,
  arms: ByArm<ArmSetup>,
  { holdout, tasks, excluded }: Split,
) {
  const { build, userGuidelines } = await tau2.describe();
  const roles = episodeRoles(tasks);
  const each = <T>(read: (arm: ArmSetup) => T): ByArm<T> => byArm((name) => read(arms[name]));
  const eachRole = <T>(read: (arm: ArmSetup, role: RoleName) => T) =>
    each((arm) => Object.fromEntries([...roles, ...helpersOf(arm)].map((role) => [role, read(arm, role)])));
  const eachTask = (read: (task: Task) => string) =>
    Object.fromEntries(tasks.map((task) => [task.id, read(task)]));
  return {
    models: each((arm) => ({
      ...modelOf(arm, "agent"),
      ...Object.fromEntries(helpersOf(arm).map((helper) => [helper, modelOf(arm, helper)])),
    })),
    prompts: each((arm) => ({
      ...filesOf(arm, /^instruction\.md$/),
      system: arm.systemPrompt,
      tools: arm.tools.map((tool) => tool.function.name),
    })),
    skills: each((arm) => filesOf(arm, /^skills\//)),
    "scaffold code": each((arm) => {
      const files = arm.candidate?.files ?? {};
      return {
        ...namedParts(codeOf(files)),
        scaffold: partsOf(files).scaffold,
        builtIn: builtInHash(arm.candidate),
      };
    }),
    "candidate record": each((arm) => filesOf(arm, /^(candidate\.yaml|inherited\.json)$/)),
    // Hashes only: a minted holdout's text stays under the seal.
    split: { holdout, tasks: eachTask((task) => hashTasks([task])) },
    rubric: eachTask(({ definition }) => hashJson(definition.evaluation_criteria)),
    exclusions: excluded,
    judge: each((arm) => (roles.includes("judge") ? modelOf(arm, "judge") : null)),
    "user simulator": each((arm) => ({ ...modelOf(arm, "user"), guidelines: hashJson(userGuidelines) })),
    seeds: each(({ config }) => config.seed),
    trials: each(({ config }) => config.trials),
    "stopping rule": each(({ config }) => config.stopEarly ?? null),
    "sharing of replies": each(({ config }) => config.shareReplies !== false),
    "step limits": each(({ config: { limits } }) => ({
      maxSteps: limits.maxSteps,
      maxErrors: limits.maxErrors,
    })),
    metrics: {
      score: "pass^1",
      test: "two-sided sign-flip by customer",
      alpha: ALPHA,
      ungraded: "read against the arm that leads",
    },
    "retry rule": {
      retried: "execution and grading errors only",
      judgeAsks: JUDGE_ASKS,
      ...eachRole(retrySettingsOf),
    },
    budget: {
      caps: each(({ config }) => z.object(capsSchema.shape).parse(config.limits)),
      prices: eachRole(({ config }, role) => rolesByName(config.roles)[role]?.price),
    },
    data: tau2.data,
    // Its hash tells builds apart, and earlier freezes do not have the mark of a modified one.
    "tau2 build": { ...build, version: build.version.replace("+modified", "") },
  };
}
export type FrozenValues = Awaited<ReturnType<typeof frozenValues>>;

const helpersOf = ({ config }: ArmSetup): RoleName[] =>
  Object.keys(rolesByName(config.roles)).filter(isHelper);

function modelOf({ config: { roles, providers } }: ArmSetup, name: RoleName) {
  const role = rolesByName(roles)[name];
  if (!role) return null;
  const { notes: _, ...asked } = describeRole(role, providers);
  const { baseUrl, dialect, protocol } = providers[role.provider] ?? {};
  return { ...asked, hosts: role.hosts, baseUrl, dialect, protocol };
}

function retrySettingsOf({ config: { roles, providers } }: ArmSetup, name: RoleName) {
  const { maxAttempts, timeoutSeconds } = providers[rolesByName(roles)[name]?.provider ?? ""] ?? {};
  return { maxAttempts, timeoutSeconds };
}

function filesOf({ candidate }: ArmSetup, paths: RegExp): Record<string, string> {
  return Object.fromEntries(Object.entries(candidate?.files ?? {}).filter(([path]) => paths.test(path)));
}
