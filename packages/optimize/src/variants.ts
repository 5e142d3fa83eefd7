import { dirname, resolve } from "node:path";
import { createAgent, diffCandidates, loadCandidate } from "@tauloop/agent";
import {
  type AgentVariant,
  canonicalJson,
  collecting,
  type Problem,
  Refusal,
  type RoleConfig,
  type Run,
  readUserDocument,
  type Stop,
} from "@tauloop/core";
import { type Lab, type Plan, type ResumePlan, type Watcher, withSession } from "@tauloop/harness";
import { checkModels } from "@tauloop/models";
import type { Store } from "@tauloop/store";

/** One agent of a controlled experiment. */
export interface Arm extends Plan {
  /** `null` for the baseline. */
  variant: string | null;
}

/** The baseline and then each variant, all on the baseline's tasks and seeds. Refuses with every problem. */
export async function planArms(lab: Lab, baseline: Plan, file: string): Promise<[Arm, ...Arm[]]> {
  const problems: Problem[] = [];
  const arms: [Arm, ...Arm[]] = [{ ...baseline, variant: null }];
  for (const [index, variant] of (baseline.config.variants ?? []).entries()) {
    const arm = await collecting(problems, () =>
      planVariant(lab, baseline, variant, file, `variants.${index}`),
    );
    if (arm) arms.push(arm);
  }
  if (problems.length > 0) throw new Refusal(problems.map(readUserDocument(file).locate));
  return arms;
}

async function planVariant(
  lab: Lab,
  baseline: Plan,
  variant: AgentVariant,
  file: string,
  key: string,
): Promise<Arm> {
  const { variants: _, ...shared } = baseline.config;
  const { name, agent = shared.roles.agent, candidate: named = shared.candidate } = variant;
  const settings = { ...baseline.settings, roles: { ...baseline.settings.roles, agent } };
  const { problems, warnings } = checkModels(settings, lab.env);
  const own = problems.map((problem) => ({ ...problem, key: problem.key?.replace(/^roles/, key) }));
  const candidateFolder = named ? resolve(dirname(file), named) : null;
  const candidate = await collecting(own as Problem[], async () => {
    const loaded = candidateFolder === null ? null : loadCandidate(candidateFolder);
    await createAgent(loaded, await lab.tau2.describe());
    return loaded;
  });
  if (candidate === undefined || own.length > 0) throw new Refusal(own);
  const config = {
    ...shared,
    name: `${shared.name}-${name}`,
    candidate: named ?? undefined,
    roles: { ...shared.roles, agent },
  };
  return { ...baseline, variant: name, config, candidate, candidateFolder, settings, warnings };
}

type Design = Pick<Plan, "candidate"> & { agent: RoleConfig | undefined };

/** Each separate thing in which a variant differs from the baseline. */
export function changesBetween(baseline: Design, variant: Design, nativeInstruction: string): string[] {
  const aspects = (agent: Design["agent"]): Record<string, unknown> => ({
    model: [agent?.provider, agent?.model, agent?.hosts],
    maxOutputTokens: agent?.maxOutputTokens,
    ...agent?.params,
  });
  const [was, is] = [aspects(baseline.agent), aspects(variant.agent)];
  return [
    ...Object.keys({ ...was, ...is }).filter(
      (aspect) => canonicalJson(was[aspect]) !== canonicalJson(is[aspect]),
    ),
    ...diffCandidates(baseline.candidate, variant.candidate, nativeInstruction).changed,
  ];
}

/** The runs of the experiment that `run` belongs to, baseline first; or just itself. */
export function armsOf(store: Store, run: Run): Run[] {
  const variants = run.kind === "run" && store.runs.get(run.account).config?.variants;
  if (!variants) return [run];
  const ids = [run.account, ...variants.map(({ name }) => `${run.account}-${name}`)];
  const runs = ids.filter((id) => store.runs.has(id)).map((id) => store.runs.get(id));
  return runs.filter(({ account }) => account === run.account);
}

/**
 * Finishes runs that share an account. Those with the same agent model take turns at each task; a gateway has one
 * model for a role, so each other model has a sitting of its own. `onStart` runs under the lock.
 */
export async function executeArms(
  lab: Lab,
  arms: readonly Pick<ResumePlan, "run" | "tasks" | "settings">[],
  watcher: Watcher,
  onStart?: () => void,
): Promise<Stop | undefined> {
  const modelOf = ({ settings }: (typeof arms)[number]): string => canonicalJson(settings.roles.agent);
  const leaders = arms.filter((arm) => arms.find((other) => modelOf(other) === modelOf(arm)) === arm);
  // The account's agent model is meant to change here. The comparison still warns of a change within one run.
  const onWarning = (warning: string): void => {
    if (leaders.length === 1 || !warning.includes("serving the agent")) watcher.onWarning?.(warning);
  };
  for (const leader of leaders) {
    const runs = arms.filter((arm) => modelOf(arm) === modelOf(leader)).map(({ run }) => run);
    const stop = await withSession(
      lab,
      { ...leader, ...watcher, onWarning, account: leader.run.account },
      async (session) => {
        if (leader === leaders[0]) onStart?.();
        await session.execute(runs);
        return session.stopped;
      },
    );
    if (stop) return stop;
  }
  return undefined;
}
