import { costOf, judgedAssertions, type RoleConfig, type RoleName, sumKnown, type Task } from "@tauloop/core";
import { domainNamed } from "@tauloop/domains";
import { conversationCost, describeRole, type ModelSettings, priceOf } from "@tauloop/models";
import type { Store } from "@tauloop/store";
import { JUDGE_ASKS } from "../episode/judge.ts";
import { earlierUse, type Use } from "./earlier-use.ts";

const TYPICAL_JUDGE: Use = { calls: 1, inputTokens: 4_000, outputTokens: 200 };
type EpisodeRole = "agent" | "user" | "judge";

/** The worst case takes every request to be this long. */
const LONGEST_REQUEST_TOKENS = 128_000;

/** In public Retail results, 99% of episodes keep every prompt under about this multiple of the mean prompt. */
const LONGEST_OVER_MEAN = 2.8;

/** The tokens that an agent's context must hold for a domain's ordinary episodes, rounded up to a thousand. */
export function ordinaryPrompt({ typicalUse: { agent } }: ReturnType<typeof domainNamed>): number {
  return Math.ceil((LONGEST_OVER_MEAN * agent.inputTokens) / agent.calls / 1000) * 1000;
}

export interface Workload {
  calls: number;
  /** `null` when a model has no price. */
  costUsd: number | null;
}

export interface Estimate {
  /** How many episodes would run. */
  episodes: number;
  /** The expected calls, tokens and cost. `costUsd` is `null` if a model has no price. */
  expected: Workload & { tokens: number };
  /** The most it can take: every episode runs to `maxSteps` with the longest replies, or until a cap. */
  worstCase: Workload;
  roles: (Use &
    Workload & { role: RoleName /** Earlier runs that the figures rest on, if any. */; from: string[] })[];
}

export interface PlannedWork {
  tasks: readonly Task[];
  trials: number;
  maxSteps: number;
  settings: ModelSettings;
}

/** Calls no model. Retries and a scaffold's extra calls count against the caps, and are not foreseen here. */
export function estimate(store: Store, { tasks, trials, maxSteps, settings }: PlannedWork): Estimate {
  const episodes = tasks.length * trials;
  const judged = tasks.filter((task) => judgedAssertions(task).length > 0).length * trials;
  const rows = (["agent", "user", "judge"] as const).flatMap((role) => {
    const config = settings.roles[role];
    // The agent and the user take turns with each other and the tools, so each has at most half the steps.
    const size =
      role === "judge"
        ? { episodes: judged, turns: JUDGE_ASKS }
        : { episodes, turns: Math.ceil(maxSteps / 2) };
    return config
      ? [roleEstimate(store, settings, role, config, { ...size, maxSteps, domain: tasks[0]?.domain })]
      : [];
  });

  const uncapped = sumKnown(rows.map(({ mostCalls }) => mostCalls)) ?? 0;
  const { maxCalls = uncapped, maxCostUsd } = settings.limits;
  const calls = Math.min(uncapped, maxCalls);
  const mostCost = rows.some(({ mostPerCall }) => mostPerCall === null)
    ? null
    : calls * Math.max(0, ...rows.map(({ mostPerCall }) => mostPerCall ?? 0));
  return {
    episodes,
    expected: {
      calls: sumKnown(rows.map((row) => row.calls)) ?? 0,
      tokens: sumKnown(rows.map((row) => row.inputTokens + row.outputTokens)) ?? 0,
      costUsd: sumKnown(rows.map((row) => row.costUsd)),
    },
    worstCase: {
      calls,
      costUsd: mostCost === null ? (maxCostUsd ?? null) : Math.min(mostCost, maxCostUsd ?? mostCost),
    },
    roles: rows.map(({ mostPerCall: _, mostCalls: __, ...row }) => row),
  };
}

function roleEstimate(
  store: Store,
  { providers }: ModelSettings,
  role: EpisodeRole,
  config: RoleConfig,
  {
    episodes,
    turns,
    maxSteps,
    domain,
  }: { episodes: number; turns: number; maxSteps: number; domain?: string },
) {
  const price = priceOf(config, providers);
  const earlier = earlierUse(store, role, config, maxSteps, domain, price !== undefined);
  const each = earlier ?? (role === "judge" ? TYPICAL_JUDGE : domainNamed(domain).typicalUse[role]);
  const paid = earlier?.costUsd ?? conversationCost(config, providers, each);
  // A low maxSteps cuts the usual episode short.
  const whole = episodes * Math.min(1, turns / each.calls);
  return {
    role,
    calls: Math.round(each.calls * whole),
    inputTokens: Math.round(each.inputTokens * whole),
    outputTokens: Math.round(each.outputTokens * whole),
    costUsd: paid === null ? null : paid * whole,
    mostCalls: episodes * turns,
    from: earlier?.runs ?? [],
    mostPerCall: costOf(price, LONGEST_REQUEST_TOKENS, describeRole(config, providers).maxOutputTokens ?? 0),
  };
}
