import { canonicalJson } from "@tauloop/core";
import { stringify } from "yaml";
import { atVersion, type Candidate, candidateFromFiles, partsOf } from "./candidate.ts";
import { codeOf } from "./changes.ts";
import { INHERITED } from "./lineage.ts";
import { INSTRUCTION, isEntry, MANIFEST, type ScaffoldName } from "./manifest.ts";
import { commandOf } from "./project/interpreter.ts";
import { parseSkill, SKILL_PATH, type Skill, skillText } from "./skill.ts";

export interface Derivation {
  hypothesis: string | null;
  /** Besides the parent's. */
  customers: readonly string[];
  instruction?: string;
  /** Each replaces the parent's skill of that name, or is added. An empty body removes it. */
  skills?: readonly Skill[];
  /** A built-in scaffold, or the files of one's own. Either replaces all of the parent's code. */
  scaffold?: ScaffoldName | { files: Candidate["files"] };
}

/** A child of `parent`, or of tau2's own agent. It lists its parent's customers itself, so it can travel alone. */
export function deriveCandidate(name: string, parent: Candidate | null, changes: Derivation): Candidate {
  const { [INHERITED]: _, ...files } = parent?.files ?? {};
  const from = parent && partsOf(parent.files);
  const { instruction, skills = [], scaffold } = changes;
  if (instruction !== undefined) files[INSTRUCTION] = `${instruction}\n`;
  for (const skill of skills) setSkill(files, skill);
  if (scaffold) for (const path of Object.keys(codeOf(files))) delete files[path];
  if (typeof scaffold === "object") Object.assign(files, scaffold.files);
  const { python, turnSeconds, keys } = (!scaffold && from?.manifest) || {};
  files[MANIFEST] = stringify({
    version: 1,
    parent: parent?.identity.hash ?? null,
    hypothesis: changes.hypothesis,
    scaffold: typeof scaffold === "object" ? undefined : (scaffold ?? from?.manifest.scaffold ?? undefined),
    tools: from?.manifest.tools ?? undefined,
    // A path from the parent's folder would lead nowhere from the child's.
    python: python ? commandOf(python, parent?.home ?? ".") : undefined,
    turnSeconds: turnSeconds ?? undefined,
    keys: keys ?? undefined,
    unknownAncestor: from?.complete === false || undefined,
    customers: [...new Set([...(from?.customers ?? []), ...changes.customers])].sort(),
  });
  // As reading the folder would give them, or the hash would change once it is written.
  const normalised = Object.entries(files).map(([path, text]) => [
    path,
    new TextDecoder().decode(Buffer.from(text)).replace(/\r\n?/g, "\n"),
  ]);
  const child = candidateFromFiles(name, Object.fromEntries(normalised));
  // A search compares a rewrite with its parent, so both must run the same version of their scaffold.
  return parent && !scaffold
    ? { ...atVersion(child, parent.identity.scaffoldVersion), home: parent.home }
    : child;
}

/**
 * Two candidates in a form that can be replayed side by side. Own code that both have makes no difference between
 * them, so it is left out. It gives nothing if `stored` has other code: that may be a stranger's, and is never run.
 */
export function withoutSharedCode(
  stored: Candidate | null,
  other: Candidate | null,
): (Candidate | null)[] | undefined {
  if (!stored || !isEntry(partsOf(stored.files).scaffold)) return [stored, other];
  if (!other || canonicalJson(codeOf(stored.files)) !== canonicalJson(codeOf(other.files))) return undefined;
  return [stored, other].map((each) =>
    deriveCandidate(each.identity.name, each, { hypothesis: null, customers: [], scaffold: "native" }),
  );
}

function setSkill(files: Candidate["files"], skill: Skill): void {
  const existing = Object.entries(files).find(
    ([path, text]) => SKILL_PATH.test(path) && parseSkill(text, path).name === skill.name,
  );
  const path = existing?.[0] ?? `skills/${skill.name}/SKILL.md`;
  if (skill.body) files[path] = skillText(skill);
  else delete files[path];
}
