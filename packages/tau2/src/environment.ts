import { existsSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Refusal, readUserDocument, readVersioned, type WorkspacePaths, writeJson } from "@tauloop/core";
import type { Domain } from "@tauloop/domains";
import { DEFAULT_DOMAIN } from "@tauloop/domains";
import { execa } from "execa";
import { z } from "zod";
import { checkDataDir, missingData } from "./data.ts";
import { ensureData, ensureManaged } from "./managed.ts";
import { pythonEnvironment } from "./python.ts";
import { builtInOf, type DomainSource } from "./source.ts";

/** The interpreter and data that a worker runs on. */
export interface Tau2Environment {
  source: "managed" | "adopted" | "TAULOOP_PYTHON";
  python: string;
  served: DomainSource;
  dataDir: string;
  /** The worker's whole environment. */
  variables: NodeJS.ProcessEnv;
}

type Progress = (message: string) => void;

const sourceOf = (domain: Domain | DomainSource): DomainSource =>
  "base" in domain ? domain : { name: domain.name, base: domain.name, options: {}, edits: {} };

const ADOPTION = { version: 1, schema: z.object({ format: z.literal(1), python: z.string() }) };
const adoptionFile = (workspace: WorkspacePaths): string => join(workspace.evidence, "tau2.json");

/** TAULOOP_PYTHON, or else the workspace's adopted installation, or else the managed one, built on first use. */
export async function resolveEnvironment(
  workspace: WorkspacePaths,
  env: NodeJS.ProcessEnv,
  onProgress: Progress,
  domain: Domain | DomainSource = DEFAULT_DOMAIN,
): Promise<Tau2Environment> {
  if (env.TAULOOP_PYTHON)
    return ownEnvironment("TAULOOP_PYTHON", env.TAULOOP_PYTHON, env, onProgress, domain);
  if (existsSync(adoptionFile(workspace))) {
    return ownEnvironment(
      "adopted",
      readVersioned(readUserDocument(adoptionFile(workspace)), ADOPTION).python,
      env,
      onProgress,
      domain,
    );
  }
  const served = sourceOf(domain);
  const { python } = await ensureManaged(env, onProgress);
  const variables = { ...pythonEnvironment(env), PYTHONPATH: undefined, PYTHONHOME: undefined };
  return withData(
    { source: "managed", python, served, variables },
    env.TAU2_DATA_DIR || (await ensureData(builtInOf(served), env, onProgress)),
  );
}

/** The installation at `path`: an interpreter, a virtual environment, or a checkout that holds one. */
export function findInstallation(
  path: string,
  env: NodeJS.ProcessEnv,
  onProgress: Progress,
  domain: Domain | DomainSource,
): Promise<Tau2Environment> {
  const python = ["", "bin/python", ".venv/bin/python", "venv/bin/python"]
    .map((inside) => resolve(path, inside))
    .find((file) => existsSync(file) && statSync(file).isFile());
  if (python) return ownEnvironment("adopted", python, env, onProgress, domain);
  throw new Refusal("tau2-unusable", {
    message: `There is no Python interpreter at ${path}, or in a .venv there.`,
    fix: "Install tau2-bench by its own README, then give its folder, its virtual environment or its python.",
  });
}

/** Makes the workspace use this installation from now on; `null` returns it to the managed one. */
export function adopt(workspace: WorkspacePaths, environment: Tau2Environment | null): void {
  if (environment) writeJson(adoptionFile(workspace), { format: 1, python: environment.python });
  else rmSync(adoptionFile(workspace), { force: true });
}

async function ownEnvironment(
  source: Tau2Environment["source"],
  command: string,
  env: NodeJS.ProcessEnv,
  onProgress: Progress,
  domain: Domain | DomainSource,
): Promise<Tau2Environment> {
  const python = command.includes("/") ? resolve(command) : command;
  const served = sourceOf(domain);
  const variables = pythonEnvironment(env);
  const locate = "import importlib.util as u; print(u.find_spec('tau2').origin)";
  // execa's clean-up would leave SIGXFSZ fatal, where a file that cannot grow should be an error to report.
  const options = { env: variables, extendEnv: false, reject: false, cleanup: false } as const;
  const probe = await execa(python, ["-c", locate], options);
  if (probe.failed) {
    throw new Refusal("tau2-unusable", {
      message: `${python} ${probe.exitCode === undefined ? "cannot be started" : "does not import tau2"}.`,
      fix:
        source === "adopted"
          ? "Adopt an installation of tau2-bench with `tauloop setup --tau2 PATH`, or use `tauloop setup --managed`."
          : "Set TAULOOP_PYTHON to an interpreter that imports tau2, or unset it to use the managed environment.",
    });
  }
  // A tau2-bench checkout keeps its data beside `src`. Any other installation runs on the managed data.
  const beside = resolve(dirname(probe.stdout), "..", "..", "data");
  const dataDir =
    env.TAU2_DATA_DIR ||
    (missingData(beside, builtInOf(served)).length === 0
      ? beside
      : await ensureData(builtInOf(served), env, onProgress));
  return withData({ source, python, served, variables }, dataDir);
}

function withData(environment: Omit<Tau2Environment, "dataDir">, folder: string): Tau2Environment {
  const dataDir = checkDataDir(resolve(folder), builtInOf(environment.served));
  return { ...environment, dataDir, variables: { ...environment.variables, TAU2_DATA_DIR: dataDir } };
}
