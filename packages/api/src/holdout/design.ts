import type { Caps, RoleConfig } from "@tauloop/core";
import { type ArmSetup, byArm, type FreezePlan, type Manifest, pretrainingCaveat } from "@tauloop/holdout";

/** What a freeze fixes, and its assessment would run. */
export type Design = ReturnType<typeof designOf>;

const modelOf = ({ provider, model }: RoleConfig) => ({ provider, model });

const customOf = ({ candidate }: ArmSetup) =>
  candidate && { name: candidate.identity.name, hash: candidate.identity.hash };

/** `caps` are those in force, where they are not the configs'. */
export function designOf(
  manifest: Manifest,
  { arms, tasks, budgets }: Pick<FreezePlan, "arms" | "tasks" | "budgets">,
  caps = byArm<Caps>((arm) => arms[arm].config.limits),
) {
  const { name, domain, holdout, rehearsal, excluded, declarations, detectableGain } = manifest;
  const { trials, seed, roles, stopEarly } = arms.baseline.config;
  const judged = budgets.baseline.estimate.roles.some(({ role }) => role === "judge");
  return {
    version: 1 as const,
    name,
    domain,
    holdout,
    rehearsal,
    tasks: tasks.length,
    trials,
    seed,
    stopEarly: ("stopping rule" in manifest.items && stopEarly) || null,
    excluded,
    declarations,
    detectableGain,
    customers: new Set(tasks.map(({ customer }) => customer)).size,
    caveat: pretrainingCaveat(tasks),
    user: modelOf(roles.user),
    /** `null` where no task needs one. */
    judge: judged && roles.judge ? modelOf(roles.judge) : null,
    ...byArm((arm) => ({
      config: manifest.configs[arm],
      limits: caps[arm],
      agent: modelOf(arms[arm].config.roles.agent),
      custom: customOf(arms[arm]),
      ...budgets[arm].estimate,
    })),
  };
}
