import { canonicalJson, isGradedByAssertions, type Task } from "@tauloop/core";
import type { ReplayCall } from "@tauloop/domains";
import {
  type Conversation,
  type Domain,
  isWrite,
  plainCall,
  referenceWrites,
  type StateReadBack,
} from "@tauloop/domains";
import type { Tau2 } from "@tauloop/tau2";
import { doubtOf } from "./doubt.ts";
import { readBack } from "./read-back.ts";

/**
 * Reads back many episodes. Equal sequences of writes from the same start are replayed once, so an episode that
 * made just the reference writes, or the same as another trial, costs no replay of its own.
 */
export async function readBackAll<Episode extends Conversation & { task: Task; domain: Domain }>(
  tau2: Pick<Tau2, "replay">,
  episodes: readonly Episode[],
): Promise<(Episode & { state: StateReadBack })[]> {
  // A task with a start or assertions of its own needs a request of its own. All others share one.
  const requests = new Map<Task | undefined, Map<string, ReplayCall[]>>();
  const pairs = episodes.map((episode) => {
    const { task, writes, userCalls } = episode;
    const own = task.definition.initial_state || isGradedByAssertions(task) ? task : undefined;
    const sequences = requests.get(own) ?? new Map<string, ReplayCall[]>();
    requests.set(own, sequences);
    const register = <C extends ReplayCall>(calls: C[]) => {
      const sequence = calls.map(plainCall);
      const key = canonicalJson(sequence);
      sequences.set(key, sequence);
      return { calls, key: `${own?.id}${key}` };
    };
    const byUser = userCalls.filter((call) => call.result && isWrite(episode.domain, call));
    const made = [...writes, ...byUser].sort((a, b) => a.step - b.step);
    return { episode, actual: register(made), expected: register(referenceWrites(task)) };
  });
  const replayed = await Promise.all(
    [...requests].map(async ([task, sequences]) => {
      const replays = await tau2.replay([...sequences.values()], { task: task?.definition });
      return [...sequences.keys()].map((key, at) => [`${task?.id}${key}`, replays[at]] as const);
    }),
  );
  const byKey = new Map(replayed.flat());
  const withReplay = <C>({ calls, key }: { calls: C[]; key: string }) => ({
    calls,
    replay: byKey.get(key) ?? NO_CALLS,
  });
  return pairs.map(({ episode, actual, expected }) => {
    const state = readBack(withReplay(actual), withReplay(expected), isGradedByAssertions(episode.task));
    const doubt = doubtOf(episode, withReplay(actual));
    return { ...episode, state: doubt ? { ...state, matches: false, doubt } : state };
  });
}

const NO_CALLS = { results: [], changes: [], hash: "", unmet: [] };
