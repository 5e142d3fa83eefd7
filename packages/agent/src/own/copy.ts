import { existsSync } from "node:fs";
import { join } from "node:path";
import { differingKeys, Refusal } from "@tauloop/core";
import { hashOfFile } from "../project/files.ts";
import { differences, installedIn } from "../project/installed.ts";
import type { Runtime } from "../project/project.ts";

type Files = Record<string, string>;

/** Refuses, by name, each package or large file that is not what the candidate's hash covers. Returns the changed files that it accepts. */
export function checkInstalled(
  files: Files,
  runtime: Runtime,
  home: string,
  acceptsChangedFiles = false,
): string[] {
  const { packages = {}, files: hashes = {} } = installedIn(files) ?? {};
  const present = Object.keys(hashes).filter((path) => existsSync(join(home, path)));
  const now = Object.fromEntries(present.map((path) => [path, hashOfFile(join(home, path))]));
  const changes = [
    ...differences(packages, runtime.packages),
    ...differences(acceptsChangedFiles ? { ...hashes, ...now } : hashes, now),
  ];
  if (changes.length === 0) return differingKeys(hashes, now).map((path) => join(home, path));
  const fix = "Undo that change, or start a new run.";
  const problems = changes.map((change) => ({
    file: home,
    message: `The agent's files or packages have changed: ${change}`,
    fix,
  }));
  throw new Refusal("changed", problems);
}
