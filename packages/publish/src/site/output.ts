import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { Refusal, writeAtomically } from "@tauloop/core";

export const PAGES_FOLDER = "experiments";

/** A page's last line, or a JSON file's first key. It names the page, so that a copy under another name counts as the user's own. */
const signature = (page: string): string =>
  `<!-- tauloop site, format 1: ${page}. The next build replaces or removes this file. -->`;

function signed(page: string, content: string): string {
  if (page.endsWith(".html")) return `${content}${signature(page)}\n`;
  return `${JSON.stringify({ $comment: signature(page), ...JSON.parse(content) }, null, 2)}\n`;
}

/**
 * Writes the pages, and removes those of earlier builds that are no longer among them. It returns the ones removed.
 * It touches no other file, and refuses before writing anything if one is in the way.
 */
export function writePages(out: string, pages: ReadonlyMap<string, string>): string[] {
  const folder = join(out, PAGES_FOLDER);
  const inTheWay = (file: string, message: string): Refusal =>
    new Refusal("already-exists", { file, message, fix: "Move it, or choose another --out." });
  for (const path of [out, folder]) {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false)
      throw inTheWay(path, "This is a file, and the site needs a folder here.");
  }
  const foreign = [...pages.keys()].find(
    (page) => lstatSync(join(out, page), { throwIfNoEntry: false }) && !isOurs(out, page),
  );
  if (foreign)
    throw inTheWay(join(out, foreign), "The site would overwrite this file, which tauloop did not make.");

  const earlier = statSync(folder, { throwIfNoEntry: false })
    ? readdirSync(folder).map((file) => `${PAGES_FOLDER}/${file}`)
    : [];
  const stale = earlier.filter(
    (page) => /\.(html|json)$/.test(page) && !pages.has(page) && isOurs(out, page),
  );
  for (const page of stale) rmSync(join(out, page));
  for (const [page, content] of pages) writeAtomically(join(out, page), signed(page, content));
  return stale;
}

/** A file that the user keeps in the site's folder, such as a paper. */
export function isUsers(out: string, path: string): boolean {
  const file = join(out, path);
  if (path.startsWith("..") || !existsSync(file) || !statSync(file).isFile()) return false;
  return !/\.(html|json)$/.test(path) || !isOurs(out, path);
}

function isOurs(out: string, page: string): boolean {
  const path = join(out, page);
  return lstatSync(path).isFile() && readFileSync(path, "utf8").includes(signature(page));
}
