import type { Caps, Limits, Run } from "@tauloop/core";
import {
  type ArmPlan,
  type Context,
  currentLimits,
  planArms,
  preflight,
  storedCells,
} from "@tauloop/harness";
import { type ConfigInput, configArgument, expose, option, string } from "../fields.ts";
import { capsIn, configSource, contextFor } from "../inputs.ts";
import type { Scope } from "../scope.ts";
import { type Arms, nameOf, previewArms } from "./run-preview.ts";

/** What `plan` and `run` take. */
export const RUN_INPUT = {
  config: configArgument,
  id: option("run", string, "the run's name (default: the config's); an existing matrix is extended"),
  expose,
};

/** Checks a config, and works out its arms. A stored matrix of its name keeps its cells, and what it has spent. */
export async function plannedRun(
  scope: Scope,
  input: { config: ConfigInput; id?: string; expose?: string },
  { keysOptional = false } = {},
) {
  const context = await contextFor(scope, input.config);
  const { store } = context;
  const arms = await planArms(
    context,
    await preflight(context, configSource(scope, input.config), { expose: input.expose, keysOptional }),
  );
  const name = input.id ?? store.runs.freeId(nameOf(arms), () => false);
  const storedMatrix = arms[0].axes && store.jobs.get(name).arms[0]?.axes ? name : undefined;
  const stored = storedMatrix ? await storedCells(context, storedMatrix, arms) : new Map<ArmPlan, Run>();
  const { changedCaps, limits } = storedMatrix
    ? matrixCaps(context, storedMatrix, arms)
    : { changedCaps: {}, limits: arms[0].config.limits };
  return {
    context,
    arms,
    storedMatrix,
    stored,
    changedCaps,
    preview: await previewArms(context, arms, stored, limits),
  };
}

/** A cap that the config has changed since it was last run applies. Any other stays as `resume` may have set it. */
function matrixCaps(
  { store }: Context,
  job: string,
  [{ config }]: Arms,
): { changedCaps: Caps; limits: Limits } {
  const first = store.jobs.runsOf(job)[0]?.config?.limits ?? config.limits;
  const since = store.runs
    .events(job)
    .map((event) => event.type === "caps-changed" && event.byConfig && event.caps);
  const last = Object.assign({}, first, ...since);
  const changed = Object.fromEntries(
    Object.entries(capsIn(config.limits)).filter(([name, cap]) => cap !== last[name]),
  );
  return { changedCaps: changed, limits: currentLimits(store, job, { ...first, ...config.limits }, changed) };
}
