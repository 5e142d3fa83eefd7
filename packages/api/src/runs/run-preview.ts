import { caveatsOf, detectableGain } from "@tauloop/analysis";
import { isJudgeVariant, type Limits, type Run, sumKnown } from "@tauloop/core";
import {
  type ArmPlan,
  type Context,
  changesBetween,
  type Estimate,
  estimate,
  provenanceOf,
  transferWarnings,
} from "@tauloop/harness";
import { describeRole, priceOf } from "@tauloop/models";
import { studyOf } from "./advice.ts";

/** What a config would run, cost and be able to show. The totals are over all arms, and `roles` is the baseline's. */
export type RunPlan = Awaited<ReturnType<typeof previewArms>>;

const NOTHING_TO_COMPARE = "stopEarly needs variants or a matrix to compare, so every trial will run.";

export type Arms = [ArmPlan, ...ArmPlan[]];

/** The config's own name, to which each arm's adds. */
export function nameOf([{ config, variant }]: Arms): string {
  return variant === null ? config.name : config.name.slice(0, -variant.length - 1);
}

export async function previewArms(context: Context, arms: Arms, stored: Map<ArmPlan, Run>, limits: Limits) {
  const [first, ...others] = arms;
  const { trials, stopEarly, shareReplies = true } = first.config;
  const { store } = context;
  const work = (arm: ArmPlan) => {
    const run = stored.get(arm);
    if (!run) return { trials };
    const left = store.outcomes(run).filter(({ reward }) => reward === null);
    return {
      trials: 1,
      tasks: left.flatMap(({ taskId }) => arm.tasks.find(({ id }) => id === taskId) ?? []),
    };
  };
  const { agentInstruction } = await context.tau2.describe();
  const design = ({ candidate, config }: ArmPlan) => ({ candidate, agent: config.roles.agent });
  const judgeRole = first.settings.roles.judge;
  const judge = {
    needed: judgeRole !== undefined,
    variant: judgeRole !== undefined && isJudgeVariant(describeRole(judgeRole, first.config.providers)),
  };
  const estimateOf = async (arm: ArmPlan) => ({
    name: arm.variant ?? "baseline",
    changes: changesBetween(design(first), design(arm), agentInstruction),
    axes: arm.axes,
    agent: arm.config.roles.agent.model,
    user: arm.config.roles.user.model,
    run: stored.get(arm)?.id ?? null,
    leaderboardCaveats: caveatsOf({ ...(await provenanceOf(context, arm)), trials, judge }),
    ...estimate(store, { ...arm, ...work(arm), maxSteps: limits.maxSteps }),
  });
  const [baseline, rest] = [await estimateOf(first), await Promise.all(others.map(estimateOf))];
  const cells = [baseline, ...rest];
  const totals = totalOf(cells, limits);
  const variants = first.axes ? [] : rest;
  const [kept] = stored.values();
  const customers = first.tasks.map(({ customer }) => customer);
  const study = stopEarly && others.length > 0 && studyOf(context, arms, first.tasks);
  const stopping = study ? study.design(first.tasks, trials, stopEarly.gain) : null;
  return {
    version: 1 as const,
    /** The config's name. */
    name: nameOf(arms),
    /** The tasks that would run. */
    taskIds: first.tasks.map(({ id }) => id),
    /** How many customers (clusters of related tasks) those tasks cover. */
    customers: new Set(customers).size,
    trials,
    /** The config's caps and limits. */
    limits,
    /** What would run: the tasks, models, candidate and tau2 build. */
    provenance: await provenanceOf(context, first),
    /** Why the first arm's score will not compare with the leaderboard's. Each other arm has its own list. */
    leaderboardCaveats: baseline.leaderboardCaveats,
    /** These totals count every trial, and each arm's requests as its own. */
    ...totals,
    /** With `stopEarly`: its power, and the expected episodes and cost with and without the gain. */
    stopping,
    /** Whether a request that several runs have in common will be sent once. */
    sharesReplies: shareReplies && others.length > 0,
    /** The baseline's expected calls, tokens and cost by role. `from` names the runs that they rest on. */
    roles: baseline.roles.map((row) => {
      const { provider, model } = first.settings.roles[row.role] ?? {};
      return { ...row, provider, model };
    }),
    /** The smallest gain in pass^1 that a comparison of this size detects with 80% power. */
    detectableGain: detectableGain({ customers, trials, stopEarly: stopping ?? undefined }),
    warnings: [
      ...new Set(
        arms.flatMap((arm) => [
          ...arm.warnings,
          ...transferWarnings(arm.candidate, context.catalogue.database.domain),
        ]),
      ),
      ...(stopEarly && !stopping ? [NOTHING_TO_COMPARE] : []),
      ...(totals.expected.costUsd ? new Set(arms.flatMap(recordedCostWarnings)) : []),
      ...capWarnings(totals.expected, limits, kept && store.calls.spent(kept.account)),
      ...controlWarnings(variants),
    ],
    ...(variants.length > 0 && {
      /** With variants: the estimate for the config's own agent. */
      baseline,
      /** With variants: the estimate for each, and what it changes. */
      variants,
    }),
    ...(first.axes && {
      /** With a matrix: the estimate for each cell. For a cell that has a `run`, it is of what is left. */
      cells,
    }),
  };
}

function totalOf(
  rows: Estimate[],
  { maxCalls = Infinity, maxCostUsd = Infinity }: Limits,
): Omit<Estimate, "roles"> {
  const total = (read: (row: Estimate) => number | null): number | null => sumKnown(rows.map(read));
  const mostCost = total((row) => row.worstCase.costUsd);
  return {
    episodes: total((row) => row.episodes) ?? 0,
    expected: {
      calls: total((row) => row.expected.calls) ?? 0,
      tokens: total((row) => row.expected.tokens) ?? 0,
      costUsd: total((row) => row.expected.costUsd),
    },
    worstCase: {
      calls: Math.min(total((row) => row.worstCase.calls) ?? 0, maxCalls),
      costUsd: mostCost && Math.min(mostCost, maxCostUsd),
    },
  };
}

function recordedCostWarnings({ config: { roles, providers } }: ArmPlan): string[] {
  return [roles.agent, roles.user]
    .filter((role) => !priceOf(role, providers))
    .map(({ model }) => `${model} has no known price, so its cost is taken from earlier runs or imports.`);
}

function capWarnings(
  expected: Estimate["expected"],
  limits: Limits,
  spent = { calls: 0, costUsd: 0, tokens: 0, reserved: { costUsd: 0, tokens: 0 } },
): string[] {
  const needs = {
    maxCalls: spent.calls + expected.calls,
    maxCostUsd: spent.costUsd + spent.reserved.costUsd + (expected.costUsd ?? 0),
    maxTokens: spent.tokens + spent.reserved.tokens + expected.tokens,
  };
  return Object.entries(needs)
    .filter(([cap, need]) => need > (limits[cap as keyof typeof needs] ?? need))
    .map(
      ([cap]) =>
        `limits.${cap} is below the estimate, so the run may stop early. You can raise the cap with \`resume\`.`,
    );
}

/** What must be said of variants that do not change exactly one thing. */
export function controlWarnings(variants: { name: string; changes: string[] }[]): string[] {
  return variants.flatMap(({ name, changes }) => {
    if (changes.length === 1) return [];
    return changes.length === 0
      ? `${name} changes nothing, so any gap is noise.`
      : `${name} changes more than one thing (${changes.join(", ")}), so a gap cannot be attributed to any one of them.`;
  });
}
