import type { EpisodeKey } from "@tauloop/core";
import type { Observation, StateReadBack } from "@tauloop/domains";
import type { Store } from "@tauloop/store";
import { z } from "zod";
import { listAnnotations } from "./annotations/history.ts";
import type { Trace } from "./causes/trace.ts";
import { episodeId } from "./conversation.ts";
import { DETECTOR_VERSION } from "./detectors/index.ts";

/** What the detectors found in one checkpoint. It holds nothing that a grading or the taxonomy can change. */
export interface Examined extends EpisodeKey {
  version: number;
  /** `null` where the replay cannot tell. */
  stateMatches: boolean | null;
  observations: Observation[];
  trace: Trace;
}

/** The shape of a cached entry goes with its version, and `isCurrent` passes only today's. */
const versioned = <T>() => z.custom<T>((entry) => typeof Object(entry).version === "number");
const examinedSchema = versioned<Examined>();
const readBackSchema = versioned<{ version: number; state: StateReadBack }>();

const examinations = (store: Store) => store.entries("diagnosis", examinedSchema);
const readBacks = (store: Store) => store.entries("read-back", readBackSchema);

/** Entries can be computed again, so one of any other version, older or newer, counts as absent. */
const isCurrent = ({ version }: { version: number }): boolean => version === DETECTOR_VERSION;

export function cacheDiagnosis(
  store: Store,
  run: string,
  { taskId, trial }: EpisodeKey,
  { observations, state, trace }: { observations: Observation[]; state: StateReadBack; trace: Trace },
): void {
  const [key, version] = [episodeId({ taskId, trial }), DETECTOR_VERSION];
  readBacks(store).cache(run, key, { version, state });
  const earlier = examinations(store).get(run, key);
  examinations(store).cache(run, key, {
    version,
    taskId,
    trial,
    trace,
    stateMatches: state.doubt ? null : state.matches,
    observations: earlier?.observations ? keepingRuledOn(store, run, earlier, observations) : observations,
  });
}

/** An annotation cites a finding by its category and step, so those that a person has ruled on stay as they were. */
function keepingRuledOn(store: Store, run: string, earlier: Examined, fresh: Observation[]): Observation[] {
  const cited = listAnnotations(store, run, earlier).flatMap(({ findings = [] }) =>
    findings.map(({ id }) => id.split(".")[0]),
  );
  const isCited = ({ category, step }: Observation): boolean => cited.includes(`${category}@${step}`);
  return [...fresh.filter((one) => !isCited(one)), ...earlier.observations.filter(isCited)];
}

/** Whether another version of tauloop diagnosed some of the run's episodes. */
export function hasOutdatedDiagnosis(store: Store, run: string): boolean {
  return !examinations(store).list(run).every(isCurrent);
}

/** By `episodeId`. */
export function examinedEpisodes(store: Store, run: string): Map<string, Examined> {
  const entries = examinations(store).list(run).filter(isCurrent);
  return new Map(entries.map((entry) => [episodeId(entry), entry]));
}

export function examinedEpisode(store: Store, run: string, episode: EpisodeKey): Examined | undefined {
  const entry = examinations(store).get(run, episodeId(episode));
  return entry && isCurrent(entry) ? entry : undefined;
}

/** An episode's state read-back, once it is diagnosed. It needs neither Python nor the trajectory. */
export function readState(store: Store, run: string, episode: EpisodeKey): StateReadBack | undefined {
  const entry = readBacks(store).get(run, episodeId(episode));
  return entry && isCurrent(entry) ? entry.state : undefined;
}
