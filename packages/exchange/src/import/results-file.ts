import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  checkFormat,
  compareIds,
  count,
  fieldsSchema,
  isFolder,
  type Label,
  type Problem,
  Refusal,
  someOf,
} from "@tauloop/core";
import { exactJson, type JsonObject } from "../exact-json.ts";
import { EXPORT_FORMAT } from "../origin.ts";
import { episodeLines, factsOf } from "./episode.ts";
import { streamJson } from "./json-stream.ts";
import type { Secrets } from "./key-fields.ts";
import { type Header, headerSchema, parseFields, simulationSchema } from "./schema.ts";
import type { Spool, SpoolPlace } from "./spool.ts";
import { TauBench } from "./tau-bench.ts";

const PROBLEMS_SHOWN = 6;
/** What is no object has none of an episode's fields, and is refused for that. */
const episodeFields = fieldsSchema.catch({});
const VOICE = "These are voice results, and tauloop reads text conversations only.";
const SOLO =
  "These are results of tau2's solo mode, in which the agent holds the user's tools. tauloop reads conversations only.";

export interface SpooledEpisode extends ReturnType<typeof factsOf> {
  /** The file that holds it, and its name in a message. */
  file: string;
  subject: string;
  place: SpoolPlace;
}

/** One of tau2's results, with every field checked and its episodes waiting in the spool. */
export interface ResultsFile {
  path: string;
  header: Header;
  episodes: SpooledEpisode[];
  /** What must be said of how it was read. */
  labels: Label[];
}

/** `path` is a results file, or a folder in tau2 1.0's directory format, or the `results.json` in one. */
export async function readResultsFile(path: string, spool: Spool, secrets: Secrets): Promise<ResultsFile> {
  const file = isFolder(path) ? join(path, "results.json") : path;
  if (!statSync(file, { throwIfNoEntry: false })) {
    const fix = "Give a tau2 results file, or a folder that holds results.json.";
    throw new Refusal("not-found", { file, message: "No such file.", fix });
  }
  const episodes: SpooledEpisode[] = [];
  const faulty: Problem[][] = [];
  const take = (value: unknown, holder: string, key: (string | number)[]): void => {
    secrets.dropFields(value);
    const { reward_info, tauloop, task_id, trial, ...said } = episodeFields.parse(value);
    const conversation = exactJson(said);
    const plain = {
      ...JSON.parse(conversation),
      ...JSON.parse(exactJson({ reward_info, tauloop, task_id, trial })),
    };
    if (plain.mode === "full_duplex" || plain.ticks?.length) throw unreadable(holder, VOICE);
    const subject = nameEpisode(plain, episodes.length + faulty.length);
    const parsed = parseFields(simulationSchema, plain, { file: holder, path: key, subject });
    if ("problems" in parsed) {
      faulty.push(faulty.length < PROBLEMS_SHOWN ? parsed.problems : []);
      return;
    }
    const place = spool.put(episodeLines(parsed.data, conversation, exactJson(reward_info)));
    episodes.push({ ...factsOf(parsed.data), file: holder, subject, place });
  };

  const tauBench = new TauBench(file);
  const read = await streamJson(file, (value, ofBareList) => {
    const index = episodes.length + faulty.length;
    if (!ofBareList) return take(value, file, ["simulations", index]);
    if (fieldAt(value, "termination_reason") !== undefined) throw withoutInfo(file);
    take(tauBench.simulationOf(value, index), file, [index]);
  });
  const isList = Array.isArray(read);
  const rest = isList ? tauBench.header() : read;
  secrets.dropFields(rest);
  const header = checkHeader(JSON.parse(secrets.redact(exactJson(rest))), file);
  if (!header.simulations) {
    for (const part of simulationFiles(file, header)) take(await streamJson(part), part, []);
  }
  if (faulty.length > 0) {
    const message = `${faulty.length} of ${count(faulty.length + episodes.length, "episode")} cannot be read.`;
    const fix = "Correct these fields, or get the file as tau2 wrote it.";
    throw refuseSome(faulty.flat(), { file, message, fix });
  }
  return { path, header, episodes, labels: isList ? ["tau-bench"] : [] };
}

/** The first few of many like problems, then their sum. */
export function refuseSome(problems: Problem[], sum: Problem): Refusal {
  return new Refusal("invalid-file", [
    ...problems.slice(0, PROBLEMS_SHOWN),
    { ...sum, message: `${sum.message} Nothing was imported.` },
  ]);
}

/** A field of a value whose shape is not checked yet. */
const fieldAt = (value: unknown, ...path: string[]): unknown =>
  path.reduce((holder, key) => (holder as JsonObject | null)?.[key], value);

function nameEpisode({ id, task_id: task }: JsonObject, index: number): string {
  const name = typeof id === "string" && id.length <= 100 ? id : `number ${index}`;
  const hasTask = Number.isInteger(task) || (typeof task === "string" && task.length <= 300);
  return `Episode ${name}${hasTask ? ` (task ${task})` : ""}`;
}

const unreadable = (file: string, message: string, fix?: string): Refusal =>
  new Refusal("invalid-file", { file, message, fix });

function withoutInfo(file: string): Refusal {
  const message =
    "This is a list of tau2's simulations without the `info` that names their domain, models and number of trials.";
  const fix =
    'Give the whole results file that tau2 wrote: { "info": …, "tasks": …, "simulations": [ this list ] }. Only `tasks` may be left out.';
  return unreadable(file, message, fix);
}

function checkHeader(value: unknown, file: string): Header {
  const info = (...path: string[]): unknown => fieldAt(value, "info", ...path);
  if (info("audio_native_config") || info("user_info", "voice_settings")) throw unreadable(file, VOICE);
  if (info("user_info", "implementation") === "dummy_user") throw unreadable(file, SOLO);
  checkFormat(fieldAt(value, "tauloop"), file, EXPORT_FORMAT);
  const parsed = parseFields(headerSchema, value, { file });
  if ("data" in parsed) return parsed.data;
  const fix = "Give a file that tau2 wrote, with info, tasks and simulations.";
  throw refuseSome(parsed.problems, { file, message: "This is not a tau2 results file.", fix });
}

/** The directory format's episodes, which must be the ones that its index lists. */
function simulationFiles(file: string, header: Header): string[] {
  const folder = join(dirname(file), "simulations");
  const fix = "Copy the whole results folder.";
  if (!isFolder(folder)) {
    throw unreadable(file, "The file has no simulations, and there is no simulations folder beside it.", fix);
  }
  const names = readdirSync(folder).filter((name) => /^[^.].*\.json$/i.test(name));
  const present = new Set(names.map((name) => name.slice(0, -".json".length)));
  const lost = (header.simulation_index ?? []).map(({ id }) => id).filter((id) => !present.has(id));
  if (lost.length > 0) {
    const message = `The files of these episodes are missing: ${someOf(lost, 3)}.`;
    throw new Refusal("invalid-file", { file, key: "simulation_index", message, fix });
  }
  return names.sort(compareIds).map((name) => join(folder, name));
}
