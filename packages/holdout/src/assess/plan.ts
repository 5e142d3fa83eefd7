import { ARMS, type Caps, differingPaths, type Problem, Refusal, someOf, type Task } from "@tauloop/core";
import { type Context, currentLimits, episodeRoles, settingsFor } from "@tauloop/harness";
import { checkReason, exposuresOf, readLedger } from "@tauloop/ledger";
import { checkModels, type ModelSettings } from "@tauloop/models";
import { chooseHoldout } from "../choose.ts";
import {
  type ArmBudget,
  type ArmSetup,
  type ByArm,
  bothArms,
  budgetOf,
  byArm,
  readableConfigs,
} from "../freeze/arms.ts";
import { domainProblems } from "../freeze/checks.ts";
import { copyIn, loadFrozenArm } from "../freeze/copies.ts";
import { frozenValues } from "../freeze/items.ts";
import type { Freeze } from "../freeze/manifest.ts";
import { tasksOf } from "../seal/minted.ts";
import { type Attempt, runIdOf } from "./attempt.ts";
import { secondLook } from "./second-look.ts";

export interface AssessRequest {
  /** New caps, for each arm. */
  caps: Caps;
  /** Why a spent or exposed holdout is assessed all the same. */
  expose?: string;
  /** Why the assessment goes on although another model now serves a role. */
  acceptModelChange?: string;
  /** Why it begins although a role answered its ping wrongly. */
  acceptPing?: string;
}

/** A freeze that was found unchanged, ready to begin or go on. */
export interface AssessPlan extends AssessRequest {
  freeze: Freeze;
  arms: ByArm<ArmSetup>;
  tasks: Task[];
  minted: boolean;
  settings: ByArm<ModelSettings>;
  budgets: ByArm<ArmBudget>;
  /** The other looks that these tasks have had; empty for an untouched holdout. */
  exposure: string[];
}

/** Verifies a freeze against the workspace as it is now. `attempt` is the one to continue. It changes nothing. */
export async function planAssessment(
  context: Context,
  freeze: Freeze,
  request: AssessRequest,
  attempt?: Attempt,
): Promise<AssessPlan> {
  const { lane, manifest } = freeze;
  const ledger = readLedger(lane);
  const holdout = chooseHoldout(ledger, manifest.holdout);
  const included = ({ id }: { id: string }): boolean => !manifest.excluded.includes(id);
  const reserved = context.catalogue.edited ? tasksOf(lane, holdout, context.catalogue) : holdout.tasks;
  const customers = reserved.filter(included).map(({ customer }) => customer);
  const looks = exposuresOf(ledger, customers).filter(({ event }) => event !== attempt?.event.hash);
  const exposure = [...new Set(looks.map(({ what }) => what))];
  const expose =
    exposure.length > 0 && request.expose !== undefined ? checkReason(request.expose) : undefined;
  // One that is under way may go on although exposed, but not unasked where another has sampled its episodes.
  const rivalled = ledger.ofType("assessment").some(({ hash }) => looks.some(({ event }) => event === hash));
  const needsReason = attempt ? rivalled && !attempt.event.reason : exposure.length > 0;
  if (needsReason && !expose) throw secondLook(freeze, ledger, exposure, attempt !== undefined);

  const tasks = tasksOf(lane, holdout, context.catalogue).filter(included);
  const copied = ARMS.flatMap((arm) => manifest.copies?.[arm].config ?? []);
  const checking = {
    ...context,
    arms: [...copied, ...(await readableConfigs(context, manifest.configs))],
    // Once it has begun, a changed outside file costs the verdict, but must not keep it from finishing.
    frozenAt: attempt ? undefined : manifest.createdAt,
  };
  const loaded = await bothArms((arm) => {
    const run = runIdOf(manifest.name, arm);
    const begun = attempt?.store.runs.has(run) ? copyIn(attempt.store.runs.get(run)) : undefined;
    return loadFrozenArm(checking, manifest, arm, manifest.copies?.[arm] ?? begun);
  });
  const arms = byArm((arm) => loaded[arm].frozen);
  const standing = byArm((arm) => loaded[arm].standing);
  const values = await frozenValues(context, standing, {
    holdout: holdout.id,
    tasks,
    excluded: manifest.excluded,
  });
  const drift = [...domainProblems(standing, context), ...driftOf(freeze, values, attempt !== undefined)];
  if (drift.length > 0) throw new Refusal("changed", drift);

  const settings = byArm((arm) => {
    const { config } = arms[arm];
    const limits = attempt
      ? currentLimits(attempt.store, runIdOf(manifest.name, arm), config.limits, request.caps)
      : { ...config.limits, ...request.caps };
    return settingsFor({ ...config, limits }, episodeRoles(tasks));
  });
  const budgets = byArm((arm) => budgetOf(context.store, arms[arm], tasks, settings[arm].limits));
  const problems = ARMS.flatMap((arm) => [
    ...checkModels(settings[arm], context.env).problems.map((problem) => ({
      file: arms[arm].file,
      ...problem,
    })),
    ...(attempt ? [] : budgets[arm].shortfalls).map((shortfall) => ({
      message: `The ${arm} arm's budget does not cover the estimate: ${shortfall}.`,
      fix: "Raise the cap with --max-calls, --max-cost-usd or --max-tokens, or raise it in the config and freeze again.",
    })),
  ]);
  if (problems.length > 0) throw new Refusal("invalid-config", problems);
  const [acceptModelChange, acceptPing] = [request.acceptModelChange, request.acceptPing].map((reason) =>
    reason === undefined ? undefined : checkReason(reason),
  );
  return {
    ...request,
    expose,
    acceptModelChange,
    acceptPing,
    freeze,
    arms,
    tasks,
    minted: holdout.sealed !== null,
    settings,
    budgets,
    exposure,
  };
}

function driftOf({ manifest }: Freeze, now: Record<string, unknown>, begun: boolean): Problem[] {
  return Object.entries(manifest.items).flatMap(([item, { value }]) => {
    const paths = differingPaths(value, now[item]);
    if (paths.length === 0) return [];
    const otherwise =
      item === "budget"
        ? " To raise a cap, use --max-calls or --max-cost-usd; the result will record the change."
        : begun
          ? ""
          : " Or freeze again.";
    return {
      message: `Changed since the freeze: ${item}${paths[0] ? ` (${someOf(paths, 4)})` : ""}.`,
      fix: `Restore what the freeze's manifest records.${otherwise}`,
    };
  });
}
