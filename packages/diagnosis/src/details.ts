import {
  type AuditedTask,
  type ChatTool,
  type Checkpoint,
  canonicalJson,
  type EpisodeKey,
} from "@tauloop/core";
import { CATEGORIES, type Database, databaseOf, plainCall, type Replay } from "@tauloop/domains";
import type { Store } from "@tauloop/store";
import type { Tau2 } from "@tauloop/tau2";
import { cacheDiagnosis } from "./cache.ts";
import { examine } from "./examine.ts";
import { align } from "./state/alignment.ts";
import { ToolSchemas } from "./tool-schemas.ts";

const MOST_REPLAYS_KEPT = 1000;

/** The rollouts of a task share its reference writes, and often their own, so each sequence is replayed once. */
function keepingReplays(tau2: Tau2): Tau2["replay"] {
  const kept = new Map<string, Replay[]>();
  return async (sequences, options) => {
    if (kept.size > MOST_REPLAYS_KEPT) kept.clear();
    const replays = sequences.map(async (calls) => {
      const key = canonicalJson([calls, options?.task?.id ?? null]);
      const replay = kept.get(key) ?? (await tau2.replay([calls], options));
      kept.set(key, replay);
      return replay;
    });
    return (await Promise.all(replays)).flat();
  };
}

/** Diagnoses episodes one at a time, as they end, and tells what a trainer may want to know of each. */
export function detailsReader(
  { store, tau2, database }: { store: Store; tau2: Tau2; database: Database },
  tools: ChatTool[],
) {
  const means = { tau2: { replay: keepingReplays(tau2) }, database, schemas: new ToolSchemas(tools) };
  return async (run: string, key: EpisodeKey, task: AuditedTask, checkpoint: Checkpoint) => {
    const [examined] = await examine(means, [{ task, checkpoint }]);
    if (!examined) throw new Error("The episode was not examined.");
    store.transaction(() => cacheDiagnosis(store, run, key, examined));
    const { state, observations } = examined;
    const made = align(databaseOf(database, task), state).same.map(({ expected }) => expected);
    return {
      expectedWrites: state.expectedWrites
        .filter(({ error }) => error === null)
        .map((write) => ({ ...plainCall(write), made: made.includes(write) })),
      stateDifferences: state.doubt ? null : state.differences,
      policyFindings: observations
        .filter(({ category }) => CATEGORIES[category].group === "policy-misunderstanding")
        .map(({ category, step, message }) => ({
          category,
          step,
          message,
          basis: CATEGORIES[category].basis,
        })),
      idlePasses: task.flags.includes("idle-passes"),
    };
  };
}
