import {
  type ArmResult,
  differenceFigure,
  differingPaths,
  type Figure,
  keyOf,
  type PassHatK,
  Refusal,
  scoreFigure,
} from "@tauloop/core";
import { domainNamed } from "@tauloop/domains";
import type { Store } from "@tauloop/store";
import type { PatternChanges } from "../causes/pattern-changes.ts";
import { type RunFacts, readNamedRun, scoreAt } from "../run-facts.ts";
import { checkScored, traitsOfRun } from "../run-kinds.ts";
import { servedWarnings } from "../run-warnings.ts";
import { agentTotal } from "../spend.ts";
import { holm } from "../stats/holm.ts";
import { mean } from "../stats/interval.ts";
import { graded } from "../stats/pass-hat-k.ts";
import { detectableGain } from "../stats/power.ts";
import { type ScoredTask, talliesOf } from "../tally.ts";
import { type Difference, differencesBetween, sharedTasks } from "./differences.ts";
import { pairRuns } from "./looks.ts";
import type { MatrixView } from "./matrix.ts";
import {
  describeFaultsBehind,
  faultsBehind,
  lostRule,
  pickedFrom,
  type RestsOnFaults,
} from "./other-explanations.ts";
import type { Pairing } from "./pairing.ts";
import { type Conclusion, conclude } from "./verdict.ts";

export interface CompareOptions {
  /** For every run that does not name its own, as `RUN:GRADING`. */
  grading?: string;
  k?: number;
  /** Give a verdict although more than the agent differs. */
  force?: boolean;
}

/** One run, over all its own tasks. Its `name` is as it was given: `RUN` or `RUN:GRADING`. */
export interface ComparedRun extends Pick<ArmResult, "name" | "provenance" | "coverage"> {
  id: string;
  score: PassHatK;
  figure: Figure;
  /** Means over finished conversations. The agent's cost includes its helpers'. */
  steps: number | null;
  agentCostUsd: number | null;
}

export interface RunPair extends Pairing, Conclusion {
  /** The baseline run's name. */
  baseline: string;
  /** The name of the run that is compared with it. */
  candidate: string;
  /** How the two setups differ. A difference that `confounds` prevents a verdict. */
  differences: Difference[];
  /** The difference, with its counts and labels. */
  figure: Figure;
  /** `p` after Holm's adjustment across the candidates. */
  adjustedP: number;
  /** The gain in pass^1 that the graded episodes detect with 80% power, from a typical baseline. */
  detectableGain: number | null;
  /** How many of the episodes that both runs played have the same steps in both. Imports do not say. */
  identical?: { episodes: number; of: number };
  /** Set where the difference is gone once the episodes with an agent fault or a leaked call are left out. */
  restsOnFaults?: RestsOnFaults;
  /** The failure patterns that the candidate mended and brought. Only `compare` gives this. */
  patterns?: PatternChanges;
}

export interface Comparison {
  version: 1;
  /** Each run's own score and setup, the baseline first. */
  runs: ComparedRun[];
  warnings: string[];
  /** Each of the other runs against the baseline; in a matrix, every two cells that differ on one axis. */
  comparisons: RunPair[];
  /** For a matrix: its cells, and the contrasts and rankings along each axis. */
  matrix?: MatrixView;
}

/** Pairs each run after the first with the first, or else those at the given places, on the tasks that they share. */
export function compareRuns(
  store: Store,
  names: readonly string[],
  options: CompareOptions = {},
  places?: [baseline: number, candidate: number][],
): Comparison {
  const { k = 1, force = false } = options;
  const arms = names.map((name) => readNamedRun(store, name, options));
  if (arms.length < 2 && !places) {
    throw new Refusal("invalid-option", { message: "A comparison needs at least two runs." });
  }
  checkComparable(arms, k);

  const pairs = places ?? arms.slice(1).map((_, place) => [0, place + 1] as const);
  const paired = pairs.flatMap(([from, to]) => {
    const [baseline, candidate] = [arms[from], arms[to]];
    if (!baseline || !candidate) return [];
    const shared = sharedTasks(baseline, candidate);
    if (shared.length === 0) {
      throw new Refusal("not-comparable", {
        message: `"${baseline.run.id}" and "${candidate.run.id}" have no task in common, so nothing can be paired.`,
        fix: "Run both agents on the same tasks.",
      });
    }
    const pairing = pairRuns(shared, baseline, candidate, k);
    return { baseline, candidate, shared, pairing };
  });
  const pairings = paired.map(({ pairing }) => pairing);
  const [adjusted, deciding] = [forAllArms(pairings, "p"), forAllArms(pairings, "decidingP")];
  return {
    version: 1,
    runs: arms.map((arm) => summarise(arm, k)),
    warnings: arms.flatMap(({ name, provenance, fileWarnings }) =>
      [...servedWarnings(provenance), ...fileWarnings].map((warning) => `${name}: ${warning}`),
    ),
    comparisons: paired.map(({ baseline, candidate, shared, pairing }, index) => {
      const pair = { baseline: baseline.name, candidate: candidate.name };
      const differences = differencesBetween(baseline, candidate).map((difference) =>
        difference.aspect === "user simulator" && variesUserAlone(store, baseline, candidate)
          ? { ...difference, confounds: false }
          : difference,
      );
      const labels = [...baseline.provenance.labels, ...candidate.provenance.labels];
      const conclusion = conclude(pairing, {
        ...pair,
        cluster: domainNamed(baseline.provenance.domain).cluster,
        labels,
        differences,
        force,
        searched: [baseline, candidate].some(({ run }) => traitsOfRun(run).searchStep),
        picked: [baseline, candidate].flatMap((arm) => [...pickedFrom(arm, shared), ...lostRule(arm)]),
        decidingP: deciding[index] ?? 1,
      });
      const restsOnFaults = faultsBehind(pairing, shared, baseline.outcomes, candidate.outcomes);
      if (restsOnFaults) conclusion.sentence += ` ${describeFaultsBehind(restsOnFaults, pair)}`;
      return {
        ...pair,
        ...conclusion,
        figure: differenceFigure({ ...pairing, ...conclusion }, baseline, candidate),
        differences,
        restsOnFaults,
        identical: identicalEpisodes(baseline, candidate),
        ...pairing,
        adjustedP: adjusted[index] ?? 1,
        detectableGain: detectableGain({
          ...gradedDesign(shared, [baseline, candidate]),
          stopEarly: pairing.sequential?.rule,
        }),
      };
    }),
  };
}

/** A stopping rule has divided its error rate among all its job's comparisons, whichever of them are asked for later. */
function forAllArms(pairings: Pairing[], key: "p" | "decidingP"): number[] {
  const adjusted = holm(pairings.map((pairing) => pairing[key]));
  return pairings.map(({ [key]: p, sequential }, place) =>
    Math.max(adjusted[place] ?? 1, Math.min(1, p * (sequential?.rule?.comparisons ?? 1))),
  );
}

function identicalEpisodes(baseline: RunFacts, candidate: RunFacts): RunPair["identical"] {
  const hashes = new Map(baseline.outcomes.map((outcome) => [keyOf(outcome), outcome.ending?.stepsHash]));
  const known = candidate.outcomes.filter(
    (outcome) => outcome.ending?.stepsHash && hashes.get(keyOf(outcome)),
  );
  const same = known.filter((outcome) => outcome.ending?.stepsHash === hashes.get(keyOf(outcome)));
  return known.length > 0 ? { episodes: same.length, of: known.length } : undefined;
}

/** In two cells that differ on the user axis alone, the simulator is what is measured, and no confound. */
function variesUserAlone({ jobs }: Store, { run: one }: RunFacts, { run: other }: RunFacts): boolean {
  const [left, right] = [jobs.axesOf(one), jobs.axesOf(other)];
  return one.account === other.account && !!left && !!right && differingPaths(left, right).join() === "user";
}

/** Ungraded episodes give no power: a task counts with the trials that both runs have graded. */
function gradedDesign(tasks: readonly ScoredTask[], arms: readonly RunFacts[]) {
  const counts = arms.map(({ outcomes }) => talliesOf(tasks, outcomes).map(graded));
  const paired = tasks
    .map(({ customer }, index) => ({ customer, trials: Math.min(...counts.map((arm) => arm[index] ?? 0)) }))
    .filter(({ trials }) => trials > 0);
  return {
    customers: paired.map(({ customer }) => customer),
    trials: mean(paired.map(({ trials }) => trials)) ?? 0,
  };
}

function summarise(arm: RunFacts, k: number): ComparedRun {
  const { name, provenance, coverage, run, outcomes, usage } = arm;
  const score = scoreAt(arm, k);
  const steps = outcomes.flatMap(({ ending }) => ending?.steps ?? []);
  const cost = agentTotal(usage, "costUsd");
  return {
    name,
    provenance,
    coverage,
    id: run.id,
    score,
    figure: scoreFigure(score, arm),
    steps: mean(steps),
    agentCostUsd: cost === null || steps.length === 0 ? null : cost / steps.length,
  };
}

/** Refuses runs whose numbers may not even be set side by side. */
function checkComparable(arms: readonly RunFacts[], k: number): void {
  const domains = new Set(arms.map(({ run }) => domainNamed(run.provenance.domain).title));
  if (domains.size > 1) {
    throw new Refusal("not-comparable", {
      message: `The runs are of different domains (${[...domains].join(", ")}), whose scores are never compared or pooled.`,
      fix: "Compare runs of one domain. `tauloop table` shows several domains side by side.",
    });
  }
  const minted = arms.filter(({ provenance }) => provenance.labels.includes("minted"));
  if (minted.length > 0 && minted.length < arms.length) {
    throw new Refusal("not-comparable", {
      message: `"${minted[0]?.run.id}" ran minted tasks, whose scores are never compared with native ones.`,
      fix: "Run both agents on the same tasks.",
    });
  }
  for (const { run } of arms) {
    checkScored(run, `\`tauloop report ${run.id}\` shows how its episodes ended.`);
    if (run.trials < k) {
      throw new Refusal("invalid-option", {
        message: `pass^${k} needs ${k} trials, but "${run.id}" has only ${run.trials}.`,
        fix: "Lower --k.",
      });
    }
  }
}
