import { dirname, resolve } from "node:path";
import { type Candidate, diffCandidates } from "@tauloop/agent";
import {
  type Axes,
  type Axis,
  type Config,
  cellName,
  cellsOf,
  checkDocument,
  collecting,
  differingKeys,
  distinctProblems,
  type Problem,
  Refusal,
  type RoleConfig,
  roleSchema,
} from "@tauloop/core";
import { checkModels } from "@tauloop/models";
import type { Context } from "../context.ts";
import { type CheckedConfig, excuseMissingKeys, keyed, usableCandidate } from "./preflight.ts";

/** The plan of one arm of a job. */
export interface ArmPlan extends CheckedConfig {
  /** The name of its variant or cell; `null` for the baseline of variants. */
  variant: string | null;
  axes?: Axes;
}

/** What an arm has in place of the config's own, and the key under which the config gives each. */
interface Departure {
  name: string;
  axes?: Axes;
  agent?: unknown;
  user?: unknown;
  candidate?: string | null;
  keyOf(part: string): string;
}

/** A matrix's cells, or the baseline and then each variant, all on the same tasks and seeds. Refuses with every problem. */
export async function planArms(context: Context, baseline: CheckedConfig): Promise<[ArmPlan, ...ArmPlan[]]> {
  const { matrix, variants } = baseline.config;
  const departures = departuresOf(baseline.config);
  const problems: Problem[] = [];
  if (matrix && variants) {
    problems.push({
      key: "variants",
      message: "A config cannot have both variants and a matrix.",
      fix: "List each variant on an axis of the matrix.",
    });
  }
  if (new Set(departures.map(({ name }) => name.toLowerCase())).size < departures.length) {
    problems.push({
      key: "matrix",
      message: "Two cells would have the same name.",
      fix: "Rename one of the matrix's values.",
    });
  }
  const arms: ArmPlan[] = matrix ? [] : [{ ...baseline, variant: null }];
  const loaded = new Map([[baseline.candidateFolder, Promise.resolve(baseline.candidate)]]);
  const candidateIn = (folder: string | null): Promise<Candidate | null> => {
    const candidate = loaded.get(folder) ?? usableCandidate(context, folder, baseline.config);
    loaded.set(folder, candidate);
    return candidate;
  };
  for (const departure of departures) {
    const arm = await collecting(problems, () => planArm(context, baseline, departure, candidateIn));
    if (arm) arms.push(arm);
  }
  const [first, ...others] = arms;
  if (first && problems.length === 0) return [first, ...others];
  throw new Refusal("invalid-config", distinctProblems(problems.map(baseline.document.locate)));
}

function departuresOf({ matrix, variants = [] }: Config): Departure[] {
  if (!matrix)
    return variants.map((variant, index) => ({ ...variant, keyOf: (part) => `variants.${index}.${part}` }));
  return cellsOf(matrix).map((axes) => ({
    name: cellName(axes),
    axes,
    agent: matrix.agent?.[axes.agent ?? ""],
    user: matrix.user?.[axes.user ?? ""],
    candidate: matrix.candidate?.[axes.candidate ?? ""],
    keyOf: (part) => `matrix.${part}.${axes[part as Axis]}`,
  }));
}

async function planArm(
  context: Context,
  baseline: CheckedConfig,
  departure: Departure,
  candidateIn: (folder: string | null) => Promise<Candidate | null>,
): Promise<ArmPlan> {
  const { variants: _, matrix: __, ...shared } = baseline.config;
  const { name, axes, candidate: named = shared.candidate, keyOf } = departure;
  const located = (problem: Problem): Problem => ({
    ...problem,
    key: problem.key?.replace(/^roles\.(agent|user)/, (_, role) => keyOf(role)),
  });
  const roleOf = (role: "agent" | "user"): RoleConfig =>
    checkDocument(
      {
        ...baseline.document,
        value: departure[role] ?? shared.roles[role],
        locate: (problem) => ({ ...problem, key: `${keyOf(role)}.${problem.key}` }),
      },
      roleSchema,
    );
  const own = { agent: roleOf("agent"), user: roleOf("user") };
  const settings = { ...baseline.settings, roles: { ...baseline.settings.roles, ...own } };
  const { problems: found, warnings } = checkModels(settings, context.env);
  if (baseline.keysOptional) warnings.push(...excuseMissingKeys(found));
  const problems = found.map(located);
  const candidateFolder = named ? resolve(dirname(baseline.document.file), named) : null;
  const candidate = await keyed(problems, keyOf("candidate"), () => candidateIn(candidateFolder));
  if (candidate === undefined || problems.length > 0) throw new Refusal("invalid-config", problems);
  const config = {
    ...shared,
    name: `${shared.name}-${name}`,
    candidate: named ?? undefined,
    roles: { ...shared.roles, ...own },
  };
  return { ...baseline, variant: name, axes, config, candidate, candidateFolder, settings, warnings };
}

type Design = Pick<CheckedConfig, "candidate"> & { agent: RoleConfig | undefined };

/** Each separate thing in which a variant differs from the baseline. */
export function changesBetween(baseline: Design, variant: Design, nativeInstruction: string): string[] {
  const aspects = (agent: Design["agent"]): Record<string, unknown> => ({
    model: [agent?.provider, agent?.model, agent?.hosts],
    maxOutputTokens: agent?.maxOutputTokens,
    ...agent?.params,
  });
  return [
    ...differingKeys(aspects(baseline.agent), aspects(variant.agent)),
    ...diffCandidates(baseline.candidate, variant.candidate, nativeInstruction).changed,
  ];
}
