import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { checkDocument, type Problem, Refusal, readUserDocument } from "@tauloop/core";
import { DOMAINS, type Domain } from "@tauloop/domains";
import { z } from "zod";

/** Where a domain's code and data come from. */
export interface DomainSource {
  /** tau2's name for it, or the last part of `folder`. */
  name: string;
  /** The domain whose code runs: tau2's name for it, or the last part of `code`. */
  base: string;
  /** The folder that the user gave, if it was not given by name. */
  folder?: string;
  /** The folder whose `environment.py` runs, if the code is not tau2's. */
  code?: string;
  /** Arguments of its `get_environment`. */
  options: Record<string, unknown>;
  /** The files that replace those of the base. */
  edits: { policy?: string; tasks?: string; database?: string };
}

export const domainEditSchema = z.strictObject({
  extends: z.string().min(1).describe("The domain to edit: its name, or a folder relative to this file."),
  policy: z.string().optional().describe("A file in place of its policy, relative to this one: policy.md."),
  tasks: z.string().optional().describe("A file in place of its tasks, in tau2's format: tasks.json."),
  database: z.string().optional().describe("A file in place of its database, in the same format: db.json."),
});

const builtInNamed = (name: string): Domain | undefined => DOMAINS.find((domain) => domain.name === name);

/** The built-in domain whose code runs, whether or not its data is edited. */
export const builtInOf = ({ base, code }: DomainSource): Domain | undefined =>
  code ? undefined : builtInNamed(base);

/** Reads a domain's name or folder, and those that it extends. It runs none of their code. */
export function readDomainSource(
  given: string,
  relativeTo: string,
  options: DomainSource["options"] = {},
  extendedBy: { folder: string; place: Omit<Problem, "message"> }[] = [],
): DomainSource {
  const refusal = (message: string): Refusal =>
    new Refusal("invalid-file", { ...extendedBy.at(-1)?.place, message });
  const path = resolve(relativeTo, given);
  const [hasCode, hasEdits] = ["environment.py", "domain.yaml"].map((file) => existsSync(join(path, file)));
  const name = given.trim().toLowerCase();
  if (builtInNamed(name)) return { name, base: name, options, edits: {} };
  if (!/^\.|\//.test(given) && !hasCode && !hasEdits) return { name: given, base: given, options, edits: {} };
  if (!existsSync(path)) throw refusal(`There is no folder ${path}.`);
  if (hasCode === hasEdits) throw refusal(`${path} must hold either environment.py or domain.yaml.`);
  const folder = realpathSync(path);
  const own = { name: basename(folder), folder };
  // All of such a folder is hashed, and a workspace's own files change as it is used.
  if (hasCode && [".tauloop", "holdout/ledger"].some((inside) => existsSync(join(folder, inside))))
    throw refusal(`${folder} is a workspace. Move the domain's files into a folder of their own.`);
  if (hasCode) return { ...own, base: own.name, code: folder, options, edits: {} };
  const chain = extendedBy.map((link) => link.folder);
  if (chain.includes(folder)) throw refusal(`A domain extends itself: ${[...chain, folder].join(" → ")}.`);

  const document = readUserDocument(join(folder, "domain.yaml"));
  const { extends: extended, ...files } = checkDocument(document, domainEditSchema);
  const place = document.locate({ key: "extends", message: "" });
  const base = readDomainSource(extended, folder, options, [...extendedBy, { folder, place }]);
  const edits = Object.entries(files).map(([key, relative]) => {
    const file = resolve(folder, relative);
    if (existsSync(file) && statSync(file).isFile()) return [key, file];
    throw new Refusal("not-found", document.locate({ key, message: `There is no file ${file}.` }));
  });
  return { ...base, ...own, edits: { ...base.edits, ...Object.fromEntries(edits) } };
}
