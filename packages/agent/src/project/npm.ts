import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { hashJson, parseJson, Refusal, readText, shortHash } from "@tauloop/core";
import { z } from "zod";
import { SCAFFOLD } from "../manifest.ts";
import { filesUnder, hashOfFile } from "./files.ts";

const names = z.record(z.string(), z.unknown()).catch({}).transform(Object.keys);
const packageSchema = z.object({
  version: z.string().catch("0"),
  dependencies: names,
  optionalDependencies: names,
  peerDependencies: names,
});

function described(text: string | undefined) {
  const { version, ...needs } = packageSchema.parse(Object(parseJson(text ?? "")));
  return { version, needs: Object.values(needs).flat() };
}

export interface NpmPackages {
  /** By name: the version and a hash of the files. */
  packages: Record<string, string>;
  /** By name: the folders of those that the project itself may import. */
  direct: Record<string, string>;
  /** Their folders, and those of all that they depend on. */
  places: string[];
}

/** The packages that a project imports or lists in its `package.json`, as Node finds them from `home`. */
export function npmPackages(imported: string[], packageJson: string | undefined, home: string): NpmPackages {
  const direct = located([...imported, ...described(packageJson).needs], home);
  const problems = imported
    .filter((name) => !direct[name])
    .map((name) => ({
      file: join(home, SCAFFOLD),
      message: `The agent imports the package ${name}, which is not installed.`,
      fix: `Run \`npm install ${name}\` in the candidate's folder, or in a parent folder.`,
    }));
  if (problems.length > 0) throw new Refusal("invalid-candidate", problems);

  const found = new Map(Object.entries(direct).map(([name, place]) => [place, name]));
  const copies = new Map<string, string[]>();
  for (const [place, name] of found) {
    const { version, needs } = described(readText(join(place, "package.json")));
    for (const [need, its] of Object.entries(located(needs, place)))
      if (!found.has(its)) found.set(its, need);
    const hashes = [...filesUnder(place, /^(\.git|node_modules)$/)].map((path) => [
      path,
      hashOfFile(join(place, path)),
    ]);
    copies.set(name, [...(copies.get(name) ?? []), `${version} (${shortHash(hashJson(hashes))})`]);
  }
  const packages = Object.fromEntries([...copies].map(([name, each]) => [name, each.sort().join(", ")]));
  return { packages, direct, places: [...found.keys()] };
}

/** Those of the packages that are installed. */
function located(packages: string[], from: string): Record<string, string> {
  const above = (folder: string): string[] =>
    folder === dirname(folder) ? [folder] : [folder, ...above(dirname(folder))];
  return Object.fromEntries(
    packages.flatMap((name) => {
      const places = above(from).map((folder) => join(folder, "node_modules", name));
      const place = places.find((folder) => existsSync(join(folder, "package.json")));
      return place ? [[name, realpathSync(place)]] : [];
    }),
  );
}
