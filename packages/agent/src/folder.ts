import { cpSync, existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, isAbsolute, join, relative, resolve } from "node:path";
import {
  alreadyExists,
  didYouMean,
  hashJson,
  isFolder,
  makeAtomically,
  type Problem,
  Refusal,
  readText,
  writeAtomically,
} from "@tauloop/core";
import { type Candidate, candidateFromFiles, partsOf } from "./candidate.ts";
import { gitIgnored } from "./git-ignored.ts";
import { INHERITED, isHash } from "./lineage.ts";
import { AGENT_PY, INSTRUCTION, MANIFEST, SCAFFOLD } from "./manifest.ts";
import { type HashRules, readProject } from "./project/files.ts";
import { INSTALLED, type Installed, installedIn } from "./project/installed.ts";
import { isProject, withInstalled } from "./project/project.ts";

const MAX_SKILLS = 200;
const TAU2S_OWN = /^(native|baseline|none|tau2)$/i;

/**
 * Given the `stored` files of a run or freeze, it reads the folder by the rules that those were hashed under. Files
 * that are hashed and not stored then keep their stored hashes, since `checkInstalled` checks them as the agent loads.
 */
export function loadCandidate(folder: string, stored?: Candidate["files"]): Candidate {
  const kept = stored && installedIn(stored)?.files;
  const earlier = stored && load(folder, [], "0.2.0", kept);
  return earlier && earlier.identity.hash === hashJson(stored) ? earlier : load(folder, [], "current", kept);
}

/** Writes the whole folder or none of it, and refuses to write over anything. */
export function writeCandidate(folder: string, { files, home = "" }: Candidate): void {
  if (existsSync(folder) && (!isFolder(folder) || readdirSync(folder).length > 0))
    throw alreadyExists(folder);
  const write = (draft: string): void => {
    const { [INSTALLED]: _, ...own } = files;
    for (const [path, text] of Object.entries(own)) writeAtomically(join(draft, path), text);
    for (const path of Object.keys(installedIn(files)?.files ?? {}))
      cpSync(join(home, path), join(draft, path), { dereference: true });
    // What git ignores in the parent must not be committed with its copy, unless that is the parent's whole folder.
    const ignored = isFolder(home) ? gitIgnored(home, home, [".", ...Object.keys(own)]) : [];
    const patterns = ignored.map((path) => `/${path.replace(/[\\*?[ ]/g, "\\$&")}\n`);
    if (ignored.length > 0 && !ignored.includes("."))
      writeAtomically(join(draft, ".gitignore"), patterns.join(""));
  };
  makeAtomically([[folder, write]]);
}

function load(
  folder: string,
  descendants: string[],
  rules: HashRules,
  kept: Installed["files"] = {},
): Candidate {
  if (!isFolder(folder)) {
    const fix = "Give a candidate's folder, or make one with `tauloop candidate new`.";
    throw new Refusal("not-found", { file: folder, message: "No such candidate folder.", fix });
  }
  const real = realpathSync(folder);
  if (descendants.includes(real)) {
    throw new Refusal("invalid-candidate", {
      file: join(folder, MANIFEST),
      key: "parent",
      message: "The chain of parents leads back to this candidate.",
      fix: "Set parent to the candidate that this one was derived from, or remove the key.",
    });
  }
  const files = readFiles(folder, rules, kept);
  const parentFolder = findParent(folder, files);
  if (parentFolder) {
    const parent = load(parentFolder, [...descendants, real], rules);
    const { customers, complete } = partsOf(parent.files);
    files[INHERITED] = `${JSON.stringify({ parent: parent.identity.hash, customers, complete }, null, 2)}\n`;
  }
  return { ...candidateFromFiles(basename(resolve(folder)), files, folder), home: resolve(folder) };
}

function findParent(folder: string, files: Candidate["files"]): string | undefined {
  const named = partsOf(files, folder).manifest.parent?.replaceAll("\\", "/");
  if (!named || isHash(named)) return undefined;
  const places = isAbsolute(named) ? [named] : [".", "..", "../.."].map((base) => join(folder, base, named));
  const found = places.find(isFolder);
  if (found || TAU2S_OWN.test(named) || INHERITED in files) return found;
  throw new Refusal("invalid-candidate", {
    file: join(folder, MANIFEST),
    key: "parent",
    message: `The parent candidate "${named}" was not found, so tauloop cannot tell which customers this candidate was derived from.`,
    fix: "Copy the parent's folder here too, or set parent to its full hash and add its customers to this candidate's customers.",
  });
}

function readFiles(folder: string, rules: HashRules, kept: Installed["files"]): Candidate["files"] {
  const strays: Problem[] = [];
  const paths = present(folder, [MANIFEST, INSTRUCTION, SCAFFOLD, AGENT_PY, INHERITED, "skills"], strays);
  const skills = paths.get("skills");
  paths.delete("skills");
  if (skills) for (const [path, file] of skillFiles(skills, strays)) paths.set(path, file);
  const known = Object.fromEntries([...paths].map(([path, file]) => [path, readText(file)]));
  const project = isProject(known, rules);
  // A project may well have an instructions.py, or a package named skills.
  const problems = strays.filter(({ file = "" }) => !project || /\.(md|ya?ml|txt)$/i.test(file));
  if (paths.size === 0 && problems.length === 0) {
    const fix = `Add ${MANIFEST}, ${INSTRUCTION}, skills/NAME/SKILL.md, ${SCAFFOLD} or ${AGENT_PY}.`;
    problems.push({ file: folder, message: "The folder has none of a candidate's files.", fix });
  }
  if (problems.length > 0) throw new Refusal("invalid-candidate", problems);
  if (!project) return known;

  partsOf(known, folder);
  const { texts, hashes } = readProject(folder, rules);
  for (const file of paths.values()) delete texts[relative(folder, file)];
  for (const [path, hash] of Object.entries(kept)) if (path in hashes) hashes[path] = hash;
  return withInstalled({ ...texts, ...known }, hashes, resolve(folder));
}

/** Finds `names` in any letter case. A near miss is a problem, or the agent would silently run without that file. */
function present(folder: string, names: string[], problems: Problem[]): Map<string, string> {
  const found = new Map<string, string>();
  for (const entry of readdirSync(folder).filter((name) => !/^[.#]|~$/.test(name))) {
    const file = join(folder, entry);
    const name = names.find((known) => known.toLowerCase() === entry.toLowerCase());
    const meant = entry.replace(/\.txt$/i, "");
    // An agent.md or agents.txt is a note, and no slip.
    const fix = didYouMean(
      meant,
      names.filter((known) => known !== AGENT_PY || /\.py$/i.test(meant)),
    ).trim();
    if (name && found.has(name))
      problems.push({ file, message: `The folder already has a ${name}.`, fix: "Keep only one." });
    else if (name) found.set(name, file);
    else if (fix) problems.push({ file, message: "This is not one of a candidate's file names.", fix });
  }
  return found;
}

function skillFiles(folder: string, problems: Problem[]): [path: string, file: string][] {
  const entries = isFolder(folder)
    ? readdirSync(folder).filter((name) => !/^(\.|readme|__pycache__)/i.test(name))
    : [];
  if (entries.length > MAX_SKILLS) {
    throw new Refusal("too-large", {
      file: folder,
      message: `There are more skills than the limit of ${MAX_SKILLS}.`,
      fix: "Merge or remove some skills.",
    });
  }
  return entries.flatMap((entry) => {
    const skill = join(folder, entry);
    const file = isFolder(skill) ? present(skill, ["SKILL.md"], []).get("SKILL.md") : undefined;
    if (file) return [[`skills/${entry}/SKILL.md`, file]];
    problems.push({ file: skill, message: "This is not a skill.", fix: "Save it as skills/NAME/SKILL.md." });
    return [];
  });
}
