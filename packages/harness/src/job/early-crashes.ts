import { count, isOwnFault, type Run } from "@tauloop/core";
import type { Episode } from "../episode/episode.ts";

/** Enough that an agent which fails now and then is seldom stopped. */
const FIRST = 5;

/** Watches for an agent whose own code fails, which is cheaper to hear of at once. An assessment tells of no outcome. */
export class EarlyCrashes {
  /** For each run that is just beginning: those of its first episodes that have not failed so. */
  readonly #left = new Map<Run, Set<Episode>>();

  /** `episodes` are in the order in which they begin. Those that end first would lean towards faults. */
  constructor(episodes: Episode[]) {
    for (const run of new Set(episodes.map((episode) => episode.run))) {
      const own = episodes.filter((episode) => episode.run === run);
      const fresh = own[0]?.context.store.outcomes(run).every(({ ending }) => !ending);
      if (fresh && own.length > FIRST) this.#left.set(run, new Set(own.slice(0, FIRST)));
    }
  }

  /** What to say of an episode that has ended in such a fault, and whether to stop for it. */
  after(episode: Episode): { message: string; stop: boolean } | undefined {
    const { context, run, key, agent } = episode;
    if (agent?.deterministic !== false || context.frozenAt !== undefined) return undefined;
    const { ending, faultDetail } = context.store.episodes.checkpoint(run.id, key) ?? {};
    if (!isOwnFault(ending?.fault)) return undefined;
    const left = this.#left.get(run);
    const stop = Boolean(left?.delete(episode)) && left?.size === 0;
    const where = stop ? `each of its first ${count(FIRST, "episode")}` : `task ${key.taskId}`;
    return { message: `The agent of ${run.id} failed in ${where}: ${faultDetail?.message}`, stop };
  }
}
