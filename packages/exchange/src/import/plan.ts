import { basename, dirname, resolve } from "node:path";
import {
  type Coverage,
  checkName,
  compareIds,
  count,
  coverageOf,
  type Provenance,
  Refusal,
  someOf,
  type Task,
  type WorkspacePaths,
} from "@tauloop/core";
import { auditTasks, type Catalogue } from "@tauloop/domains";
import { checkUse, readLanes } from "@tauloop/ledger";
import type { Store } from "@tauloop/store";
import type { Tau2 } from "@tauloop/tau2";
import { identify } from "./identity.ts";
import { Secrets } from "./key-fields.ts";
import { mergeAsTrials, type PlacedEpisode } from "./merge.ts";
import { type ResultsFile, readResultsFile } from "./results-file.ts";
import { Spool } from "./spool.ts";

export type ClaimedDomain = Pick<Provenance, "domain" | "domainSource"> & Partial<Pick<Provenance, "data">>;

export interface ImportPlace {
  workspace: WorkspacePaths;
  store: Store;
  /** The files say which domain they are of. */
  open(claimed: ClaimedDomain): Promise<{ tau2: Tau2; catalogue: Catalogue }>;
  /** Runs `cleanup` once the plan is written or given up. */
  defer(cleanup: () => void): void;
}

export interface ImportRequest {
  files: [string, ...string[]];
  id?: string;
  excludeReserved?: boolean;
  /** Why reserved tasks may be imported. */
  expose?: string;
}

/** An import that has passed every check, and has changed nothing yet. */
export type ImportPlan = Awaited<ReturnType<typeof planImport>>;

export async function planImport(place: ImportPlace, request: ImportRequest) {
  const { workspace, store, open } = place;
  const [first, ...others] = request.files;
  const id = request.id ?? idFromName(store, resolve(first));
  store.checkUnused(checkName(id, "a run"));
  const [spool, secrets] = [new Spool(workspace.evidence), new Secrets()];
  place.defer(() => spool.close());
  const files: [ResultsFile, ...ResultsFile[]] = [await readResultsFile(first, spool, secrets)];
  for (const path of others) files.push(await readResultsFile(path, spool, secrets));

  const { tau2, catalogue } = await open({
    ...files[0].header.tauloop?.provenance,
    domain: domainOfFiles(files),
  });
  for (const file of files) supplyTasks(file, catalogue);
  const merged = mergeAsTrials(files, catalogue.database);
  const { tasks, excluded, exposed } = sortByLane(workspace, merged.tasks, request);
  const identity = identify(files, tasks);
  const { provenance } = identity;
  provenance.domainSource = catalogue.source;
  if (exposed.length > 0) provenance.labels = [...new Set([...provenance.labels, "exposed" as const])];
  if (excluded.length > 0)
    provenance.tasks.selection += `, without ${count(excluded.length, "reserved task")}`;
  const kept = new Set(tasks.map((task) => task.id));
  const episodes = merged.episodes.filter(({ taskId }) => kept.has(taskId));
  return {
    ...identity,
    ...request,
    id,
    trials: merged.trials,
    episodes,
    /** The ids of the reserved tasks that are left out, and of those that are let in. */
    excluded,
    exposed,
    tasks: await auditTasks(tasks, tau2),
    coverage: coverageOfPlan(episodes, tasks.length * merged.trials),
    /** The names of the fields that held keys. */
    droppedFields: [...secrets.fields],
    /** An episode as it is to be stored, without keys. */
    linesOf: (episode: PlacedEpisode) => secrets.redact(spool.get(episode.place)),
  };
}

function domainOfFiles(files: [ResultsFile, ...ResultsFile[]]): string {
  const nameOf = ({ header }: ResultsFile): string => header.info.environment_info.domain_name.toLowerCase();
  const other = files.find((file) => nameOf(file) !== nameOf(files[0]));
  if (!other) return nameOf(files[0]);
  throw new Refusal("not-comparable", {
    file: other.path,
    message: `This file's domain is ${nameOf(other)}, but that of ${files[0].path} is ${nameOf(files[0])}. A run has only one domain.`,
    fix: "Import each file as a separate run.",
  });
}

/** A file without tasks is read on the local ones that its episodes name. Each episode must still belong to its task. */
function supplyTasks(file: ResultsFile, catalogue: Catalogue): void {
  if (file.header.tasks?.length) return;
  const ids = new Set(file.episodes.map(({ taskId }) => taskId));
  const named = (tasks: Task[]) => tasks.flatMap(({ id, definition }) => (ids.has(id) ? definition : []));
  const main = named(catalogue.tasks);
  file.header.tasks = main.length < ids.size ? [...main, ...named(catalogue.spares())] : main;
  file.labels.push("local-tasks");
  if (ids.size === 0)
    throw new Refusal("invalid-file", { file: file.path, message: "The file holds no tasks or episodes." });
}

function idFromName(store: Store, path: string): string {
  const named = basename(basename(path) === "results.json" ? dirname(path) : path);
  return store.runs.freeId(named.replace(/(\.json)?(\.gz)?$/i, ""), (name) => store.isTaken(name));
}

function sortByLane(
  workspace: WorkspacePaths,
  all: Task[],
  { excludeReserved, expose }: ImportRequest,
): { tasks: Task[]; excluded: string[]; exposed: string[] } {
  const { isReserved } = readLanes(workspace);
  const reserved = all
    .filter(isReserved)
    .map(({ id }) => id)
    .sort(compareIds);
  if (excludeReserved) {
    const tasks = all.filter((task) => !isReserved(task));
    if (tasks.length > 0) return { tasks, excluded: reserved, exposed: [] };
    throw new Refusal("no-evidence", {
      message: "Every task in the results is reserved for the holdout, so nothing is left to import.",
      fix: "To import these results, make a workspace with `tauloop init --no-holdout`.",
    });
  }
  if (reserved.length > 0 && expose === undefined) {
    throw new Refusal("reserved-tasks", {
      message: `The results hold ${count(reserved.length, "task")} reserved for the holdout: ${someOf(reserved, 50)}.`,
      fix: "Leave them out with --exclude-reserved. Or add `--expose REASON` to import them anyway: the ledger records that, and they can no longer support a generalisation claim. To compare results without a holdout, make a workspace with `tauloop init --no-holdout`.",
    });
  }
  checkUse(workspace, all, expose);
  return { tasks: all, excluded: [], exposed: reserved };
}

function coverageOfPlan(episodes: PlacedEpisode[], planned: number): Coverage {
  const standing = new Map<string, PlacedEpisode>();
  for (const episode of episodes) {
    const slot = `${episode.trial}/${episode.taskId}`;
    if (!standing.has(slot) || episode.status !== "execution_error") standing.set(slot, episode);
  }
  const present = coverageOf([...standing.values()]);
  return { ...present, planned, pending: present.pending + planned - standing.size };
}
