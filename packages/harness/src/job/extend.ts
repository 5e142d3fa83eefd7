import {
  type Arm,
  type Config,
  canonicalJson,
  differingKeys,
  type Problem,
  Refusal,
  type Run,
  rolesByName,
  setupChanges,
} from "@tauloop/core";
import type { Context } from "../context.ts";
import { provenanceOf } from "../create-run.ts";
import type { CheckedConfig } from "../preflight/preflight.ts";
import type { ArmPlan } from "../preflight/variants.ts";

/** The parts in which a cell may differ from the others of its matrix. */
const ON_AN_AXIS = /^(agent |user |candidate$)/;

/**
 * The stored run of each cell that the job already has. A cell is known by its name or, once the matrix has gained an
 * axis, by its setup. Refuses a config under which the job's runs would not be what they are.
 */
export async function storedCells(
  context: Context,
  job: string,
  cells: readonly ArmPlan[],
): Promise<Map<ArmPlan, Run>> {
  const { store } = context;
  const unclaimed = new Map(
    store.jobs.get(job).arms.map((arm): [Arm, Run] => [arm, store.runs.get(arm.run)]),
  );
  const [anyRun] = unclaimed.values();
  const found = new Map<ArmPlan, Run>();
  const refuse = (message: string, fix: string): never => {
    const problem: Problem = {
      key: "matrix",
      message,
      fix: `${fix}, or start another experiment with --id.`,
    };
    throw new Refusal("changed", cells[0]?.document.locate(problem) ?? problem);
  };
  const names = new Set(cells.map(({ variant }) => variant));
  for (const cell of anyRun ? cells : []) {
    const changesFrom = await changesOf(context, cell);
    const shared = anyRun ? changesFrom(anyRun).filter((part) => !ON_AN_AXIS.test(part)) : [];
    if (shared.length > 0) {
      refuse(`The experiment "${job}" exists, but differs in: ${shared.join(", ")}.`, "Undo that change");
    }
    const [arm, run] =
      [...unclaimed].find(([{ name }]) => name === cell.variant) ??
      [...unclaimed].find(([{ name }, stored]) => !names.has(name) && changesFrom(stored).length === 0) ??
      [];
    if (!arm || !run) continue;
    const own = changesFrom(run);
    if (own.length > 0) {
      refuse(`"${run.id}" exists, but differs in: ${own.join(", ")}.`, "Rename the changed value");
    }
    unclaimed.delete(arm);
    found.set(cell, run);
  }
  if (anyRun?.stopping && found.size < cells.length)
    refuse(
      `The stopping rule of "${job}" covers only the matrix cells that it started with.`,
      "Remove the new cells",
    );
  return found;
}

/** Gives the parts in which a stored run differs from a config. */
export async function changesOf(context: Context, cell: CheckedConfig): Promise<(run: Run) => string[]> {
  const provenance = await provenanceOf(context, cell);
  return ({ config, provenance: then, trials, stopping }) => {
    const used = Object.values(rolesByName(config?.roles ?? {})).map((role) => role?.provider ?? "");
    const rest = (of: Config | null, tasks: string, count: number) => ({
      tasks,
      trials: count,
      stopEarly: of?.stopEarly,
      judge: of?.roles.judge,
      "agent hosts": of?.roles.agent.hosts,
      "user hosts": of?.roles.user.hosts,
      "a provider's address": canonicalJson(used.map((name) => of?.providers[name]?.baseUrl)),
    });
    return [
      ...setupChanges({ ...then, judge: null }, { ...provenance, judge: null }),
      ...differingKeys(
        rest(config, then.tasks.hash, stopping?.trials ?? trials),
        rest(cell.config, provenance.tasks.hash, cell.config.trials),
      ),
    ];
  };
}
