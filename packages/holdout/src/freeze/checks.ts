import { basename, dirname, join, resolve } from "node:path";
import { gitIgnored, refuseKeys } from "@tauloop/agent";
import { ARMS, canonicalJson, differingPaths, type Problem, Refusal, someOf } from "@tauloop/core";
import { clusterWord, type Database, reserveCommand } from "@tauloop/domains";
import { type Context, domainOfConfig } from "@tauloop/harness";
import { keyNamesOf } from "@tauloop/models";
import { findIdentifiers } from "../audit/identifiers.ts";
import type { ArmSetup, ByArm } from "./arms.ts";
import type { FrozenValues } from "./items.ts";

const SHARED = [
  "user simulator",
  "judge",
  "seeds",
  "trials",
  "stopping rule",
  "sharing of replies",
  "step limits",
] as const;

/** An assessment compares two agents, so nothing else may differ between its arms. */
export function pairingProblems(arms: ByArm<ArmSetup>, values: FrozenValues): Problem[] {
  const several = ARMS.filter((arm) => arms[arm].config.variants ?? arms[arm].config.matrix).map((arm) => ({
    file: arms[arm].file,
    key: arms[arm].config.matrix ? "matrix" : "variants",
    message: "A freeze takes one baseline and one candidate.",
    fix: "Choose the best variant on development tasks, then freeze a config that has no variants.",
  }));
  const unequal = SHARED.flatMap((item) => {
    const paths = differingPaths(values[item].baseline, values[item].candidate);
    if (paths.length === 0) return [];
    return {
      file: arms.candidate.file,
      message: `This config differs from ${arms.baseline.file} in its ${item}${paths[0] ? ` (${someOf(paths)})` : ""}.`,
      fix: "Make the two configs match. Only the agent's model and its candidate may differ.",
    };
  });
  return [...several, ...unequal];
}

/** A config that names no domain can be frozen on any. */
export function domainProblems(arms: ByArm<ArmSetup>, { tau2, workspace }: Context): Problem[] {
  const { served } = tau2.environment;
  const options =
    Object.keys(served.options).length > 0 ? `, with the options ${canonicalJson(served.options)}` : "";
  const differs = ({ config, file }: ArmSetup): boolean =>
    (config.domain ?? config.domainOptions) !== undefined &&
    canonicalJson(domainOfConfig(config, resolve(workspace.root, file))) !== canonicalJson(served);
  return Object.values(arms)
    .filter(differs)
    .map(({ file }) => ({
      file,
      key: "domain",
      message: `This config's domain differs from the freeze's, which is ${served.name}${options}.`,
      fix: "Set the same domain here, or remove the key.",
    }));
}

/** A candidate may neither derive from a reserved customer nor name one. */
export function originProblems(
  { file, candidate }: ArmSetup,
  reserved: ReadonlySet<string>,
  database: Database,
): Problem[] {
  if (!candidate) return [];
  const { name, customers } = candidate.identity;
  const derived = (customers ?? []).filter((customer) => reserved.has(customer));
  const fix = `Derive the candidate from development tasks only, or retire that holdout with \`tauloop holdout open\` and make a fresh one with \`${reserveCommand(database.domain.name)}\`.`;
  const named = findIdentifiers(candidate.files, reserved, database)
    .filter(({ customer }) => !derived.includes(customer))
    .map((mention) => `${mention.identifier} (${mention.file}:${mention.line})`);
  return [
    ...(derived.length > 0 ? [`was derived from reserved ${clusterWord(derived)}s: ${someOf(derived)}`] : []),
    ...(named.length > 0 ? [`holds identifiers of reserved customers: ${someOf(named)}`] : []),
  ].map((finding) => ({ file, key: "candidate", message: `"${name}" ${finding}.`, fix }));
}

/** A manifest is committed, with a copy of each arm's files. None of them may hold a key, or be ignored by git. */
export function refusePrivateFiles({ env, workspace }: Context, arms: ByArm<ArmSetup>): void {
  const { root, holdout, evidence } = workspace;
  const both = Object.values(arms);
  const providerKeys = both.flatMap(({ config }) => keyNamesOf(config.providers));
  for (const { candidate } of both) refuseKeys(candidate, env, providerKeys);

  // Where git ignores the manifest too, as in a scratch workspace, nothing is committed.
  if (gitIgnored(root, root, [".", basename(holdout)]).length > 0) return;
  const ignoredIn = (folder: string, paths: string[]): string[] =>
    gitIgnored(root, folder, paths).map((path) => join(folder, path));
  const ignored = both.flatMap(({ file, candidate }) => [
    // tauloop saves a config that was given as an object among the evidence, which is ignored as a whole.
    ...(resolve(root, file).startsWith(`${evidence}/`)
      ? []
      : ignoredIn(dirname(resolve(root, file)), [basename(file)])),
    ...(candidate?.home ? ignoredIn(candidate.home, Object.keys(candidate.files)) : []),
  ]);
  const problems = [...new Set(ignored)].map((file) => ({
    file,
    message: "Git ignores this file, but a freeze would copy it into a manifest that you commit.",
    fix: "If the agent does not need the file, move it away. If it may be committed, `git add --force` it or stop ignoring it.",
  }));
  if (problems.length > 0) throw new Refusal("invalid-candidate", problems);
}
