import { messagesOf } from "@tauloop/core";
import { neverStatesRequest } from "@tauloop/domains";
import type { Episode } from "../episode/episode.ts";

/** How many of a job's first episodes are checked. */
export const WATCHED_EPISODES = 10;

/** A simulator that cannot play its part wastes the whole run. An assessment says nothing of its episodes. */
export function warnOfSimulator({ context, gateway, run, task, key }: Episode): void {
  const checkpoint = context.frozenAt === undefined && context.store.episodes.checkpoint(run.id, key);
  if (!checkpoint || !neverStatesRequest(task, messagesOf(checkpoint.simulation))) return;
  gateway.warn(
    `In task ${task.id} of ${run.id}, the simulated user seems never to state its request. Read that episode with \`tauloop show\`. If the simulator does not play the customer, stop the run and give roles.user a stronger model.`,
    "simulator",
  );
}
