import { type Coverage, coverageOf, type Label, Refusal, type Task } from "@tauloop/core";
import { detectableGain, holm, mean, type PassHatK, passHatK } from "@tauloop/stats";
import type { Store } from "@tauloop/store";
import { type Evidence, readEvidence } from "../evidence.ts";
import type { Identity } from "../identity.ts";
import { servedWarnings } from "../identity-blocks.ts";
import { talliesOf } from "../tally.ts";
import { type Difference, differencesBetween } from "./differences.ts";
import { type Pairing, pairArms } from "./pairing.ts";
import { describePairing, type PairedVerdict, verdictOf } from "./verdict.ts";

export interface CompareOptions {
  /** For every run that does not name its own, as `RUN:GRADING`. */
  grading?: string;
  k?: number;
  /** Give a verdict although more than the agent differs. */
  force?: boolean;
}

/** One run, over all its own tasks. */
export interface ComparedRun {
  /** As it was named: `RUN` or `RUN:GRADING`. */
  name: string;
  id: string;
  provenance: Identity;
  coverage: Coverage;
  score: PassHatK;
  /** Means over finished conversations. */
  steps: number | null;
  agentCostUsd: number | null;
}

export interface RunPair extends Pairing {
  baseline: string;
  candidate: string;
  differences: Difference[];
  /** `p` after Holm's adjustment across the candidates. */
  adjustedP: number;
  /** The gain in pass^1 that these tasks and trials detect with 80% power, from a typical baseline. */
  detectableGain: number | null;
  /** `none` when the runs support no verdict; `sentence` says why. */
  verdict: PairedVerdict | "none";
  /** The verdict was asked for although more than the agent differs. */
  forced: boolean;
  sentence: string;
}

export interface Comparison {
  version: 1;
  /** The baseline first. */
  runs: ComparedRun[];
  warnings: string[];
  /** Each of the other runs against the baseline. */
  comparisons: RunPair[];
}

const NO_VERDICT: Partial<Record<Label, string>> = {
  rehearsal: "a rehearsal supports no claim",
  "outcome-selected": "the tasks were chosen by their results",
};

/** Pairs each run after the first with the first, on the tasks that they share. */
export function compareRuns(
  store: Store,
  names: readonly string[],
  options: CompareOptions = {},
): Comparison {
  const { k = 1, force = false } = options;
  const arms = names.map((name) => {
    const [id = name, grading = options.grading] = name.split(/:(.*)/);
    return { name, ...readEvidence(store, id, grading) };
  });
  const [baseline, ...candidates] = arms;
  if (!baseline || candidates.length === 0)
    throw new Refusal({ message: "A comparison takes two runs or more." });
  checkComparable(arms, k);

  const paired = candidates.map((candidate) => {
    const shared = sharedTasks(baseline, candidate);
    return { candidate, shared, pairing: pairArms(shared, baseline.outcomes, candidate.outcomes, k) };
  });
  const adjusted = holm(paired.map(({ pairing }) => pairing.p));
  const deciding = holm(paired.map(({ pairing }) => pairing.decidingP));
  return {
    version: 1,
    runs: arms.map((arm) => summarise(arm, k)),
    warnings: arms.flatMap(({ name, identity }) =>
      servedWarnings(identity).map((warning) => `${name}: ${warning}`),
    ),
    comparisons: paired.map(({ candidate, shared, pairing }, index) => {
      const pair = { baseline: baseline.name, candidate: candidate.name };
      const differences = differencesBetween(baseline, candidate, shared);
      const labels = [...baseline.identity.labels, ...candidate.identity.labels];
      const trials = Math.min(baseline.run.trials, candidate.run.trials);
      return {
        ...pair,
        ...conclude(verdictOf(pairing, deciding[index]), describePairing(pairing, pair, deciding[index]), {
          labels,
          differences,
          force,
        }),
        differences,
        ...pairing,
        adjustedP: adjusted[index] ?? 1,
        detectableGain: detectableGain({ customers: shared.map(({ customer }) => customer), trials }),
      };
    }),
  };
}

function conclude(
  verdict: PairedVerdict,
  shown: string,
  { labels, differences, force }: { labels: Label[]; differences: Difference[]; force: boolean },
): Pick<RunPair, "verdict" | "forced" | "sentence"> {
  const aspects = [...new Set(differences.filter(({ confounds }) => confounds).map(({ aspect }) => aspect))];
  const confounded = aspects.length > 0 ? `more than the agent differs (${aspects.join(", ")})` : undefined;
  const reasons = [
    ...new Set(labels.flatMap((label) => NO_VERDICT[label] ?? [])),
    ...(confounded && !force ? [confounded] : []),
  ];
  if (reasons.length > 0) {
    return {
      verdict: "none",
      forced: false,
      sentence: `No verdict: ${reasons.join(", and ")}. On the numbers alone, ${shown}`,
    };
  }
  const caveat = confounded
    ? ` This verdict was forced: ${confounded}, so the gap may not be the agent's.`
    : "";
  const opening = verdict === "inconclusive" ? "The result is inconclusive: " : "The result is significant: ";
  return { verdict, forced: confounded !== undefined, sentence: opening + shown + caveat };
}

function checkComparable(arms: readonly Evidence[], k: number): void {
  const minted = arms.filter(({ identity }) => identity.labels.includes("minted"));
  if (minted.length > 0 && minted.length < arms.length) {
    throw new Refusal({
      message: `"${minted[0]?.run.id}" ran minted tasks, whose scores are never compared with native ones.`,
      fix: "Run both agents on the same tasks.",
    });
  }
  for (const { run } of arms) {
    if (run.kind === "fork") {
      throw new Refusal({
        message: `"${run.id}" is a fork, which counts in no score and supports no verdict.`,
        fix: `\`tauloop report ${run.id}\` shows how its episodes ended.`,
      });
    }
    if (run.trials < k) {
      throw new Refusal({
        message: `pass^${k} takes ${k} trials, and "${run.id}" has ${run.trials}.`,
        fix: "Lower --k.",
      });
    }
  }
}

function sharedTasks(baseline: Evidence, candidate: Evidence): Task[] {
  const ids = new Set(candidate.tasks.map(({ id }) => id));
  const shared = baseline.tasks.filter(({ id }) => ids.has(id));
  if (shared.length > 0) return shared;
  throw new Refusal({
    message: `"${baseline.run.id}" and "${candidate.run.id}" have no task in common, so nothing can be paired.`,
    fix: "Run both agents on the same tasks.",
  });
}

function summarise(
  { name, run, identity, tasks, outcomes, usage }: Evidence & { name: string },
  k: number,
): ComparedRun {
  const steps = outcomes.flatMap(({ ending }) => ending?.steps ?? []);
  const cost = usage.find(({ role }) => role === "agent")?.costUsd ?? null;
  return {
    name,
    id: run.id,
    provenance: identity,
    coverage: coverageOf(outcomes),
    score: passHatK(talliesOf(tasks, outcomes), k),
    steps: mean(steps),
    agentCostUsd: cost === null || steps.length === 0 ? null : cost / steps.length,
  };
}
