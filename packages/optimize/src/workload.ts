import { costOf, sumKnown, type Task } from "@tauloop/core";
import { estimate } from "@tauloop/harness";
import { describeRole, priceOf } from "@tauloop/models";
import type { Store } from "@tauloop/store";
import type { SearchPlan } from "./plan.ts";
import { PROMPT_TOKENS } from "./reflection.ts";
import { SURVEYED } from "./rounds.ts";

export interface Stage {
  stage: string;
  episodes: number;
  calls: number;
  /** `null` when a model has no price. */
  costUsd: number | null;
}

/** What a search takes if nothing stops early and no reply is shared. */
export function workloadOf(store: Store, { record, models }: SearchPlan): { stages: Stage[]; total: Stage } {
  const { feedback, validation, settings, config } = record;
  const { rounds, trials, minibatch } = settings;
  const episodes = (stage: string, tasks: Task[], each: number): Stage => {
    const job = { tasks, trials: each, maxSteps: config.limits.maxSteps, settings: models };
    const { episodes, expected } = estimate(store, job);
    return { stage, episodes, calls: expected.calls, costUsd: expected.costUsd };
  };
  const stages = [
    episodes("Looking for failures", feedback.slice(minibatch, minibatch * (1 + SURVEYED * (rounds - 1))), 1),
    episodes("Parent and rewrite on minibatches", feedback.slice(0, minibatch), 2 * rounds * trials),
    { stage: "Optimiser's rewrites", episodes: 0, calls: rounds, costUsd: reflectionCost(record, rounds) },
    ...(record.validatesRewrites ? [episodes("Validation", validation, (rounds + 1) * trials)] : []),
    episodes("Re-measurement on fresh seeds", validation, 2 * config.trials),
  ];
  const sum = (key: "episodes" | "calls" | "costUsd") => sumKnown(stages.map((stage) => stage[key]));
  return {
    stages,
    total: {
      stage: "In all",
      episodes: sum("episodes") ?? 0,
      calls: sum("calls") ?? 0,
      costUsd: sum("costUsd"),
    },
  };
}

function reflectionCost(
  { config: { roles, providers }, settings }: SearchPlan["record"],
  calls: number,
): number | null {
  if (!roles.optimizer) return null;
  const output = describeRole(roles.optimizer, providers).maxOutputTokens ?? 0;
  return costOf(
    priceOf(roles.optimizer, providers),
    calls * (settings.promptTokens ?? PROMPT_TOKENS),
    calls * output,
  );
}
