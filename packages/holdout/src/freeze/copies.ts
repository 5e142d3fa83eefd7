import { existsSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { asFrozen, type Candidate, candidateFromFiles, loadCandidate } from "@tauloop/agent";
import { type Config, type Run, upgradeProviders, type WorkspacePaths } from "@tauloop/core";
import { type Context, withRecordedDefaults } from "@tauloop/harness";
import { z } from "zod";
import { type ArmName, type ArmSetup, promptOf, readConfig } from "./arms.ts";
import type { ArmCopy, Manifest } from "./manifest.ts";

/** A path as it reads in any clone of the workspace. */
export const committedPath = ({ root }: WorkspacePaths, path: string): string =>
  relative(root, resolve(path)).replaceAll(sep, "/");

export function copyOf(workspace: WorkspacePaths, { config, candidate }: ArmSetup): ArmCopy {
  // These may be paths of this machine. The manifest itself names the domain.
  const { $schema: _, candidate: __, domain: ___, domainOptions: ____, ...kept } = config;
  return {
    config: kept,
    candidate: candidate && {
      name: candidate.identity.name,
      folder: candidate.home === undefined ? null : committedPath(workspace, candidate.home),
      files: candidate.files,
    },
  };
}

/** Where a manifest has no copy, the run that its assessment began has one. */
export function copyIn({ config, candidate, provenance, name }: Run): ArmCopy | undefined {
  const own = candidate && { ...candidate, name: provenance.candidate?.name ?? name };
  return config ? { config, candidate: own } : undefined;
}

const scaffoldsSchema = z.record(
  z.string(),
  z.object({ scaffold: z.string(), builtIn: z.string().optional() }),
);

export const frozenScaffolds = ({ items }: Manifest) => scaffoldsSchema.parse(items["scaffold code"]?.value);

/** Providers keep the defaults, and each role the default temperature, that they had when they were frozen. */
function withFrozenDefaults(config: Config, { items, configsOfFormat1 }: Manifest, arm: ArmName): Config {
  const providers = configsOfFormat1 ? upgradeProviders(config.providers) : config.providers;
  const frozen = (item: keyof Manifest["items"]) => Object(items[item]?.value)[arm];
  const roles = {
    ...frozen("models"),
    agent: frozen("models"),
    user: frozen("user simulator"),
    judge: frozen("judge"),
  };
  return withRecordedDefaults({ ...config, providers }, (name) => roles[name]);
}

/**
 * An arm twice: as its files stand, with the copy in place of any that are gone, so that an edit can be refused; and as
 * it is run, which is the copy. Only how to reach the providers, and how fast, is taken from the file.
 */
export async function loadFrozenArm(
  context: Context,
  manifest: Manifest,
  arm: ArmName,
  copy: ArmCopy | undefined,
): Promise<Record<"standing" | "frozen", ArmSetup>> {
  const inWorkspace = (path: string): string => resolve(context.workspace.root, path);
  const atFrozenVersion = (candidate: Candidate): Candidate =>
    asFrozen(candidate, frozenScaffolds(manifest)[arm]?.builtIn);
  const file = manifest.configs[arm];
  const home = copy?.candidate?.folder == null ? undefined : inWorkspace(copy.candidate.folder);
  const copied =
    copy?.candidate &&
    atFrozenVersion({ ...candidateFromFiles(copy.candidate.name, copy.candidate.files), home });
  const inFolder = (folder: string): Candidate =>
    copied && !existsSync(folder) ? copied : atFrozenVersion(loadCandidate(folder, copied?.files));

  const { config, folder, warnings, folderless } =
    copy && !existsSync(inWorkspace(file))
      ? { config: copy.config, folder: home, warnings: [], folderless: copied ?? null }
      : { ...(await readConfig(context, file)), folderless: null };
  const candidate = folder === undefined ? folderless : inFolder(folder);
  const standing = {
    file,
    config: withFrozenDefaults(config, manifest, arm),
    candidate,
    warnings,
    ...(await promptOf(context, candidate, config)),
  };
  if (!copy) return { standing, frozen: standing };

  const { providers, accelerate, limits } = standing.config;
  return {
    standing,
    frozen: {
      ...standing,
      config: {
        ...withFrozenDefaults(copy.config, manifest, arm),
        providers,
        accelerate,
        limits: { ...copy.config.limits, concurrency: limits.concurrency },
      },
      candidate: copied ? { ...copied, home: candidate?.home } : null,
    },
  };
}
