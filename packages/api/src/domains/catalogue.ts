import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { canonicalJson, checkDocument, Refusal, readUserDocument, someOf } from "@tauloop/core";
import {
  builtInNamed,
  type Catalogue,
  editedCatalogue,
  type Grouping,
  generalCatalogue,
  loadCatalogue,
  undeclaredWrites,
} from "@tauloop/domains";
import type { DomainSource, Tau2 } from "@tauloop/tau2";
import { z } from "zod";

const taskId = z.union([z.string(), z.int()], "Not a task's id").transform(String);
const clustersSchema = z
  .record(z.string(), z.array(taskId))
  .describe("Give each cluster a name and a list of task ids, such as billing: [3, 4].");

/** Reads the tasks and records of the domain that a worker serves. An unedited built-in domain needs no Python for that. */
export async function openCatalogue(
  tau2: Tau2,
  name: string,
  holdouts: Grouping["holdouts"],
): Promise<Catalogue> {
  const { dataDir, served } = tau2.environment;
  const builtIn = builtInNamed(name);
  const clustersFile = [served.folder, served.code]
    .flatMap((folder) => (folder ? [join(folder, "clusters.yaml"), join(folder, "clusters.yml")] : []))
    .find(existsSync);
  if (builtIn && clustersFile) {
    const message = `${builtIn.title}'s tasks are always clustered by ${builtIn.cluster}, so that an edited copy of the domain shares its holdouts.`;
    throw new Refusal("unsupported", { file: clustersFile, message, fix: "Remove this file." });
  }
  const edited = Object.keys(served.edits).length > 0;
  if (builtIn && !edited) return loadCatalogue(dataDir, builtIn);

  const [contents, { policy }] = [await tau2.contents(), await tau2.describe()];
  const ids = [...contents.tasks, ...(contents.baseTasks ?? [])].map(({ id }) => id);
  const grouping = { chosen: clustersFile ? readClusters(clustersFile, ids) : new Map(), holdouts };
  const original = builtIn
    ? loadCatalogue(dataDir, builtIn)
    : generalCatalogue(
        name,
        { ...contents, tasks: contents.baseTasks ?? contents.tasks },
        { policy, undeclared: await undeclaredWrites(contents, tau2) },
        grouping,
      );
  if (!edited) return original;
  const { database } =
    builtIn && served.edits.database ? loadCatalogue(dataDir, builtIn, served.edits.database) : original;
  return editedCatalogue(original, database, contents, grouping);
}

/** The cluster that the user chose for each task. */
function readClusters(file: string, ids: string[]): Map<string, string> {
  const document = readUserDocument(file);
  const chosen = new Map<string, string>();
  for (const [key, own] of Object.entries(checkDocument(document, clustersSchema))) {
    const [unknown, twice] = [own.filter((id) => !ids.includes(id)), own.filter((id) => chosen.has(id))];
    if (unknown.length > 0 || twice.length > 0) {
      const message =
        unknown.length > 0
          ? `Unknown task id: ${someOf(unknown)}.`
          : `These tasks are already in another cluster: ${someOf(twice)}.`;
      throw new Refusal("invalid-file", document.locate({ key, message }));
    }
    for (const id of own) chosen.set(id, key);
  }
  return chosen;
}

/** Changes whenever one of a domain's own files does, so that an open workspace loads the domain again. */
export function versionOf(source: DomainSource): string {
  const stampOf = (path: string): unknown => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return [path, stats?.mtimeMs, stats?.size];
    const entries = readdirSync(path, { withFileTypes: true });
    return entries
      .filter((entry) => !/^(\.|__pycache__$)/.test(entry.name))
      .map((entry) => stampOf(join(path, entry.name)));
  };
  const paths = [source.folder, source.code, ...Object.values(source.edits)];
  return canonicalJson([source, paths.map((path) => path && stampOf(path))]);
}
