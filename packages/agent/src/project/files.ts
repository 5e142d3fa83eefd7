import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { checkFileSize, count, Refusal, readText, sha256 } from "@tauloop/core";

const MAX_FILES = 2000;
const MAX_TEXT_MEGABYTES = 10;
const MAX_FILE_MEGABYTES = 1024;

/** Up to 0.2.0, a hash left out notes, and all the folder of a scaffold that read files without `import.meta`. */
export type HashRules = "current" | "0.2.0";

/** Hidden files, which may hold keys; what tools and runs leave behind; and the README. */
const NOT_THE_AGENT =
  /^[.#]|~$|^(node_modules|__pycache__|thumbs\.db|desktop\.ini|readme(\.(md|txt))?)$|\.(log|pyc|egg-info)$/i;
const LEFT_OUT: Record<HashRules, RegExp> = {
  current: NOT_THE_AGENT,
  "0.2.0": new RegExp(`${NOT_THE_AGENT.source}|^notes(\\.(md|txt))?$`, "i"),
};

const isEnvironment = (folder: string): boolean =>
  ["pyvenv.cfg", "conda-meta"].some((mark) => existsSync(join(folder, mark)));

/** The relative paths of the files under a folder, sorted. It follows links, but never in a circle. */
export function* filesUnder(folder: string, skip: RegExp, above: string[] = []): Generator<string> {
  const real = realpathSync(folder);
  if (above.includes(real) || (above.length > 0 && isEnvironment(folder))) return;
  for (const name of readdirSync(folder).sort()) {
    const stats = skip.test(name) ? undefined : statSync(join(folder, name), { throwIfNoEntry: false });
    if (stats?.isFile()) yield name;
    if (!stats?.isDirectory()) continue;
    for (const path of filesUnder(join(folder, name), skip, [...above, real])) yield `${name}/${path}`;
  }
}

/** A project's own files: the text of those that a run can copy, and the hash of the rest. */
export function readProject(
  folder: string,
  rules: HashRules,
): Record<"texts" | "hashes", Record<string, string>> {
  const [texts, hashes]: [Record<string, string>, Record<string, string>] = [{}, {}];
  let [files, characters] = [0, 0];
  for (const path of filesUnder(folder, LEFT_OUT[rules])) {
    const file = join(folder, path);
    try {
      texts[path] = readText(file);
      characters += texts[path].length;
    } catch (error) {
      // Code is read for its imports, so it must be text.
      if (!(error instanceof Refusal) || /\.(py|[cm]?[jt]s)$/.test(path)) throw error;
      hashes[path] = hashOfFile(file);
    }
    if (++files > MAX_FILES || characters > MAX_TEXT_MEGABYTES * 2 ** 20) {
      throw new Refusal("too-large", {
        file: folder,
        message: `A candidate may have at most ${count(MAX_FILES, "file")} and ${MAX_TEXT_MEGABYTES} MB of text.`,
        fix: "Move files that the agent does not read out of the candidate's folder.",
      });
    }
  }
  return { texts, hashes };
}

export function hashOfFile(file: string): string {
  checkFileSize(file, MAX_FILE_MEGABYTES);
  return sha256(readFileSync(file));
}
