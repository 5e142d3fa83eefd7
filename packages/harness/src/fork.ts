import { resolve } from "node:path";
import { loadCandidate, refuseKeys } from "@tauloop/agent";
import {
  type Caps,
  type EpisodeKey,
  type ForkPoint,
  type Label,
  messagesOf,
  Refusal,
  type Run,
  seededRandom,
} from "@tauloop/core";
import { checkUse } from "@tauloop/ledger";
import { checkModels, keyNamesOf } from "@tauloop/models";
import type { Context } from "./context.ts";
import { type RunSpec, storedCandidate } from "./create-run.ts";
import { checkAgent } from "./hosting.ts";
import type { ConfigSource } from "./preflight/config-file.ts";
import { type CheckedConfig, preflightRoles } from "./preflight/preflight.ts";
import { currentLimits, episodeRoles, settingsFor, usesRehearsal } from "./roles.ts";

export interface ForkChanges {
  /** A config whose models and limits replace the source run's. An import needs one. */
  config?: ConfigSource;
  /** A candidate folder that replaces the source run's. */
  candidate?: string;
  expose?: string;
  caps: Caps;
}

export type ForkSetup = Omit<CheckedConfig, "document" | "selection">;

/** Checks the models and the candidate with which these episodes of a run will go on. */
export async function planForks(
  context: Context,
  source: Run,
  episodes: readonly EpisodeKey[],
  { config: given, candidate: folder, expose, caps }: ForkChanges,
): Promise<ForkSetup> {
  const tasks = context.store.runs
    .tasks(source.id)
    .filter(({ id }) => episodes.some(({ taskId }) => taskId === id));
  const roles = episodeRoles(tasks);
  const read = given ? await preflightRoles(context.env, given, roles) : undefined;
  const inherited = source.config && {
    ...source.config,
    limits: currentLimits(context.store, source.account, source.config.limits),
  };
  const base = read?.config ?? inherited;
  if (!base || (!read && source.provenance.labels.includes("stepped"))) {
    throw new Refusal("invalid-config", {
      message: `"${source.id}" was ${base ? "played by your program" : "imported"}, so it has no model endpoint to continue with.`,
      fix: "Name a config whose models to use, with --config.",
    });
  }
  const config = {
    ...base,
    domain: source.provenance.domain,
    name: `fork of ${source.id}`,
    limits: { ...base.limits, ...caps },
    variants: undefined,
  };
  const settings = settingsFor(config, roles);
  const { problems, warnings } = checkModels(settings, context.env);
  if (problems.length > 0) throw new Refusal("invalid-config", problems);

  const candidateFolder = folder
    ? resolve(folder)
    : read && base.candidate
      ? resolve(read.document.file, "..", base.candidate)
      : null;
  const candidate = candidateFolder
    ? loadCandidate(candidateFolder)
    : storedCandidate(source, context.workspace.root);
  refuseKeys(candidate, context.env, keyNamesOf(config.providers));
  await checkAgent(context, candidate, config);
  const inheritedLabels = source.provenance.labels.filter((label) => ["minted", "rehearsal"].includes(label));
  const labels: Label[] = ["fork", ...inheritedLabels];
  if (usesRehearsal(settings) && !labels.includes("rehearsal")) labels.push("rehearsal");
  if (checkUse(context.workspace, tasks, expose).exposed) labels.push("exposed");
  return { config, tasks, candidate, candidateFolder, labels, expose, settings, warnings };
}

/** A run that goes on `times` times from a point. It lacks only its names. */
export function forkSpec(setup: ForkSetup, fork: ForkPoint, times: number, kind: RunSpec["kind"] = "fork") {
  // With the source's seed, a model that honours seeds would repeat the failure for which the episode was chosen.
  const seed = seededRandom(setup.config.seed, kind, fork.taskId, fork.trial, fork.step).int(0, 2 ** 30);
  return {
    ...setup,
    kind,
    config: { ...setup.config, seed, trials: times },
    tasks: setup.tasks.filter(({ id }) => id === fork.taskId),
    selection: `task ${fork.taskId} of ${fork.run}`,
    fork,
  };
}

/** Refuses a point from which no episode can go on. */
export function checkForkPoint({ store }: Context, fork: ForkPoint): void {
  const { step, edit } = fork;
  const checkpoint = store.episodes.checkpoint(fork.run, fork);
  if (!checkpoint) {
    throw new Refusal("not-found", {
      message: `"${fork.run}" has no finished conversation for task ${fork.taskId}, trial ${fork.trial}.`,
      fix: `\`tauloop report ${fork.run}\` lists its episodes. Trials count from 0.`,
    });
  }
  const messages = messagesOf(checkpoint.simulation);
  // After an agent's fault, the step that its reply would have taken counts too.
  const last = checkpoint.ending.fault ? messages.length : messages.length - 1;
  const fix = "`tauloop show` numbers the steps. Choose a message of the agent or the user.";
  if (step < 1 || step > last)
    throw new Refusal("invalid-option", { message: `Step ${step} is not between 1 and ${last}.`, fix });
  if (messages[step]?.role === "tool")
    throw new Refusal("invalid-option", { message: `Step ${step} is a tool's result, not a turn.`, fix });
  if (edit !== undefined && !edit.trim())
    throw new Refusal("invalid-option", { message: "The edited message is empty." });
}
