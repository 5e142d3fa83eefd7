import { join } from "node:path";
import { type CandidateIdentity, hashJson, type Problem, Refusal } from "@tauloop/core";
import { type Origin, originOf } from "./lineage.ts";
import {
  AGENT_PY,
  ENTRIES,
  type Entry,
  INSTRUCTION,
  isEntry,
  MANIFEST,
  type Manifest,
  parseManifest,
  type ScaffoldName,
} from "./manifest.ts";
import { BUILT_IN, builtIn } from "./scaffolds/built-in.ts";
import { parseSkill, SKILL_PATH, type Skill } from "./skill.ts";

export interface Candidate {
  identity: CandidateIdentity;
  /** By relative path. The hash is over these. */
  files: Record<string, string>;
  /** For own code: the folder from which its interpreter, packages and large files are found. */
  home?: string;
}

/** What a candidate's files say. */
export interface CandidateParts extends Origin {
  manifest: Manifest;
  instruction: string | undefined;
  skills: Skill[];
  scaffold: ScaffoldName | Entry;
}

/** Refuses with every problem, naming files as being in `folder`. */
export function partsOf(files: Candidate["files"], folder = ""): CandidateParts {
  const problems: Problem[] = [];
  const parsed = <T>(path: string, parse: (text: string, file: string) => T): T[] => {
    try {
      return [parse(files[path] ?? "", join(folder, path))];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(...error.problems);
      return [];
    }
  };
  const [manifest = {}] = parsed(MANIFEST, parseManifest);
  const skillPaths = Object.keys(files).filter((path) => SKILL_PATH.test(path));
  const skills = skillPaths.sort().flatMap((path) => parsed(path, parseSkill));
  const instruction = files[INSTRUCTION]?.trim();
  const entries = ENTRIES.filter((entry) => entry in files);
  const scaffold = manifest.scaffold ?? entries[0] ?? "native";

  const complain = (path: string, message: string, fix: string): void =>
    void problems.push({ file: join(folder, path), message, fix });
  if (instruction === "")
    complain(INSTRUCTION, "The file is empty.", "Delete it to keep tau2's instruction.");
  if (isEntry(scaffold) && !(scaffold in files)) complain(scaffold, "No such file.", "Add it.");
  for (const other of entries.filter((entry) => entry !== scaffold)) {
    const one = manifest.scaffold ? `The scaffold is ${scaffold}` : `There is ${scaffold}`;
    complain(manifest.scaffold ? MANIFEST : other, `${one}, but there is also ${other}.`, "Keep only one.");
  }
  if (manifest.python && !(AGENT_PY in files))
    complain(
      MANIFEST,
      `This file sets python, but there is no ${AGENT_PY}.`,
      `Add ${AGENT_PY}, or remove the python key.`,
    );
  const repeated = skills.find(({ name }, index) => skills.findIndex((other) => other.name === name) < index);
  if (repeated) complain("skills", `Two skills are named "${repeated.name}".`, "Rename one.");

  if (problems.length > 0) throw new Refusal("invalid-candidate", problems);
  return { manifest, instruction, skills, scaffold, ...originOf(manifest, files) };
}

/** Its built-in scaffold, if it has one, is the newest version. */
export function candidateFromFiles(name: string, files: Candidate["files"], folder = name): Candidate {
  const { manifest, scaffold, parent, customers, complete } = partsOf(files, folder);
  const identity = {
    name: manifest.name || name,
    hash: hashJson(files),
    parent,
    hypothesis: manifest.hypothesis || null,
    customers: complete || customers.length > 0 ? customers : null,
  };
  return atVersion({ identity, files }, isEntry(scaffold) ? 1 : BUILT_IN[scaffold].length);
}

/** The candidate as it ran with an earlier version of its built-in scaffold. */
export function atVersion(
  { identity: { scaffoldVersion: _, ...identity }, ...rest }: Candidate,
  version = 1,
): Candidate {
  return { identity: version > 1 ? { ...identity, scaffoldVersion: version } : identity, ...rest };
}

/** What a freeze holds of the candidate's built-in scaffold. */
export function builtInHash(candidate: Candidate | null): string | undefined {
  const { scaffold } = partsOf(candidate?.files ?? {});
  return isEntry(scaffold) ? undefined : builtIn(scaffold, candidate?.identity.scaffoldVersion).hash;
}

/** The candidate with the version of its built-in scaffold that has this hash, if there is one. */
export function asFrozen(candidate: Candidate, hash: string | undefined): Candidate {
  const { scaffold } = partsOf(candidate.files);
  const index = isEntry(scaffold) ? -1 : BUILT_IN[scaffold].findIndex((version) => version.hash === hash);
  return index < 0 ? candidate : atVersion(candidate, index + 1);
}
