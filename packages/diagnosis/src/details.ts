import type { AuditedTask, ChatTool, Checkpoint, EpisodeKey } from "@tauloop/core";
import { CATEGORIES, type Database, databaseOf, plainCall } from "@tauloop/domains";
import type { Store } from "@tauloop/store";
import type { Tau2 } from "@tauloop/tau2";
import { cacheDiagnosis } from "./cache.ts";
import { examine } from "./examine.ts";
import { align } from "./state/alignment.ts";
import { ToolSchemas } from "./tool-schemas.ts";

/** Diagnoses episodes one at a time, as they end, and tells what a trainer may want to know of each. */
export function detailsReader(
  { store, tau2, database }: { store: Store; tau2: Tau2; database: Database },
  tools: ChatTool[],
) {
  const schemas = new ToolSchemas(tools);
  return async (run: string, key: EpisodeKey, task: AuditedTask, checkpoint: Checkpoint) => {
    const [examined] = await examine({ tau2, database, schemas }, [{ task, checkpoint }]);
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
