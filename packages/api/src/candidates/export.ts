import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Candidate, candidateFromFiles, INSTALLED, installedIn, refuseKeys } from "@tauloop/agent";
import {
  alreadyExists,
  makeAtomically,
  Refusal,
  type Run,
  shellWord,
  someOf,
  writeAtomically,
} from "@tauloop/core";
import { storedCandidate } from "@tauloop/harness";
import { code, text } from "@tauloop/render";
import { stringify } from "yaml";
import { described, path, runArgument } from "../fields.ts";
import { operation } from "../operation.ts";
import { warningBlocks } from "../views/shared.ts";

const CONFIG = "config.yaml";

export default operation({
  summary: "Write out the candidate and the config that a run used, such as a run from a bundle.",
  examples: ["candidate export sweep-careful --out theirs"],
  arguments: ["run"],
  input: {
    run: runArgument,
    out: described(path, { value: "folder", short: "o", description: "a new folder to write them in" }),
  },
  execute(scope, { run: id, out }) {
    const run = scope.store.runs.get(id);
    if (!run.config) {
      const message = `Run "${id}" was imported from a results file, which includes no config or candidate.`;
      throw new Refusal("no-evidence", { message, fix: "Ask its author for a bundle." });
    }
    if (existsSync(scope.path(out))) throw alreadyExists(out);
    const candidate = storedCandidate(run);
    refuseKeys(candidate, scope.env);
    // A folder gives its candidate's name, and a bundle may give any text as one.
    const name = candidate?.identity.name.replace(/[^\w-]/g, "-").slice(0, 100) || "candidate";
    const {
      $schema: _schema,
      optimize: _optimize,
      variants: _variants,
      matrix: _matrix,
      ...own
    } = run.config;
    const config = { ...own, trials: run.trials, candidate: candidate ? name : undefined };
    const files = Object.entries(candidate?.files ?? {}).filter(([file]) => file !== INSTALLED);
    // A hidden file such as .git/config would act on the reader, who was told to read the folder first.
    const hidden = files.map(([file]) => file).filter((file) => /(^|[\\/])\./.test(file));
    if (hidden.length > 0) {
      const message = `The candidate of "${id}" has hidden files, which tauloop never stores: ${someOf(hidden)}.`;
      throw new Refusal("invalid-candidate", { message, fix: "Ask its author for the candidate's folder." });
    }
    const write = (draft: string): void => {
      writeAtomically(join(draft, CONFIG), stringify(config));
      for (const [file, content] of files) writeAtomically(join(draft, name, file), content);
    };
    makeAtomically([[scope.path(out), write]]);
    return {
      version: 1,
      run: id,
      config: join(out, CONFIG),
      candidate: candidate && { folder: join(out, name), hash: candidate.identity.hash },
      warnings: [...whatIsMissing(run), ...scaffoldWarnings(candidate)],
    };
  },
  view: ({ config, candidate, warnings }) => [
    text(
      candidate ? `Wrote ${config} and ${candidate.folder}.` : `Wrote ${config}. The run has no candidate.`,
    ),
    ...warningBlocks(warnings),
    text(
      "A run sends keys to its config's addresses and runs its candidate's code, so read them first. Then:",
    ),
    code(`tauloop plan ${shellWord(config)}`),
  ],
});

/** What the run used, and the store has no copy of. */
function whatIsMissing({ candidate, config }: Run): string[] {
  const installed = installedIn(candidate?.files ?? {});
  const needs = {
    "large or binary files": Object.keys(installed?.files ?? {}),
    packages: Object.entries(installed?.packages ?? {}).map((named) => named.join(" ")),
    "file of minted tasks": [config?.tasks.minted ?? []].flat(),
  };
  return Object.entries(needs)
    .filter(([, names]) => names.length > 0)
    .map(([kind, names]) => `The run did not store a copy of its ${kind}: ${someOf(names, 20)}.`);
}

/** A folder does not record the version of its built-in scaffold, and a new run takes the newest. */
function scaffoldWarnings(candidate: Candidate | null): string[] {
  if (!candidate) return [];
  const { name, scaffoldVersion: used = 1 } = candidate.identity;
  const { scaffoldVersion: newest = 1 } = candidateFromFiles(name, candidate.files).identity;
  return used === newest
    ? []
    : [`The run used version ${used} of its built-in scaffold, and a new run will use version ${newest}.`];
}
