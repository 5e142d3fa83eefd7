/** The schedule of a job that stops when its comparisons are settled. */
import type { Run, StoppedEarly } from "@tauloop/core";
import type { Store } from "@tauloop/store";
import { standingOf } from "./looks.ts";
import { pairsAmong } from "./matrix.ts";

/** A job's driver, as far as this schedule needs it. */
interface Driver {
  readonly arms: Run[];
  execute(runs: readonly Run[], trials?: number): Promise<void>;
}

/**
 * Finishes every episode of a job's arms, with `trials` as their new total. Under a stopping rule it then adds one
 * trial at a time to the arms that still need it. Each choice follows from the stored results alone.
 */
export const untilDecided =
  (store: Store, trials?: number) =>
  async (driver: Driver): Promise<void> => {
    await driver.execute(driver.arms, trials);
    for (;;) {
      const arms = armsToContinue(store, driver.arms);
      if (!arms[0]) return;
      await driver.execute(arms, arms[0].trials + 1);
    }
  };

/** The arms that need another trial. There are none while an episode is pending. */
export function armsToContinue(store: Store, runs: readonly Run[]): Run[] {
  return openArms(runs, standingsIn(store, runs));
}

function openArms(runs: readonly Run[], { trials, pairs }: ReturnType<typeof standingsIn>): Run[] {
  const hasLost = (run: Run, reference: Run): boolean =>
    pairs.some(
      ({ from, to, standing }) => from === reference && to === run && ["lower", "no-gain"].includes(standing),
    );
  const open = pairs.filter(
    ({ from, to, reference, standing }) =>
      standing === "open" && [from, to].every((run) => run.trials === trials && !hasLost(run, reference)),
  );
  return runs.filter((run) => open.some(({ from, to }) => run === from || run === to));
}

/** `null` for a job that ran every trial, or has not finished. */
export function stoppedEarlyIn(store: Store, runs: readonly Run[]): StoppedEarly | null {
  const { trials, pairs } = standingsIn(store, runs);
  if (pairs.length === 0 || openArms(runs, { trials, pairs }).length > 0) return null;
  const decided = pairs.some(({ standing }) => standing === "higher" || standing === "lower");
  return { trials, reason: decided ? "decided" : "no-gain" };
}

/** It gives no pairs unless the job is between two of its rule's trials. */
function standingsIn(store: Store, runs: readonly Run[]) {
  const trials = Math.max(...runs.map((run) => run.trials));
  const rule = runs[0]?.stopping;
  if (!rule || trials >= rule.trials) return { trials, pairs: [] };
  const outcomes = new Map(runs.map((run) => [run, store.outcomes(run)]));
  if ([...outcomes.values()].flat().some(({ status }) => status === "pending")) return { trials, pairs: [] };

  const pairs = pairsAmong(runs, (run) => store.jobs.axesOf(run)).map((pair) => {
    const [baseline = [], candidate = []] = [outcomes.get(pair.from), outcomes.get(pair.to)];
    const common = Math.min(pair.from.trials, pair.to.trials);
    return {
      ...pair,
      standing: standingOf(store.runs.tasks(pair.from.id), baseline, candidate, common, rule),
    };
  });
  return { trials, pairs };
}
