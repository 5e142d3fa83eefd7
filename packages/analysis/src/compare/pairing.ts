import type { Range, StoppedEarly, StoppingRule } from "@tauloop/core";
import { type PairedTest, pairedTest } from "../stats/paired.ts";
import { assuming, graded, type Tally, taskScore } from "../stats/pass-hat-k.ts";
import { episodesByTask, type ScoredEpisode, type ScoredTask, tallyOf } from "../tally.ts";

export interface TaskChange {
  id: string;
  baseline: Tally;
  candidate: Tally;
}

/** The candidate against the baseline, task by task. Only `fixed` and `broken` tell of single tasks. */
export interface Pairing extends PairedTest {
  k: number;
  /** The difference if every ungraded episode went against the candidate, and if every one went its way. */
  bounds: Range | null;
  /** The same test with every ungraded or resampled episode counted against the run that leads. */
  unfavourable: Pick<PairedTest, "difference" | "p">;
  /** How many episodes of the two runs were in part sampled a second time. */
  resampled?: number;
  /** The p that decides the verdict: the larger of `p` and `unfavourable.p`, or 1 if the lead is lost there. */
  decidingP: number;
  /** Set where the p-values allow for several looks at the results. `trials` are those of the last look. */
  sequential?: { looks: number; trials: number; rule?: StoppingRule; stoppedEarly: StoppedEarly | null };
  /** Tasks on which the candidate scored higher. */
  fixed: TaskChange[];
  /** Tasks on which the candidate scored lower. */
  broken: TaskChange[];
}

/** Pure. Each arm holds every planned episode of `tasks`, graded or not. */
export function pairArms(
  tasks: readonly ScoredTask[],
  baseline: readonly ScoredEpisode[],
  candidate: readonly ScoredEpisode[],
  k = 1,
): Pairing {
  const [baselineOf, candidateOf] = [episodesByTask(baseline), episodesByTask(candidate)];
  const pairs = tasks.map((task) => ({
    id: task.id,
    customer: task.customer,
    baseline: tallyOf(task, baselineOf(task.id)),
    candidate: tallyOf(task, candidateOf(task.id)),
  }));
  const observed = pairedTest(pairs, k);
  const complete = [...baseline, ...candidate].every((episode) =>
    episode.status === "passed" ? !episode.resampled : episode.status === "failed",
  );
  // A second try can only have helped its arm.
  const read = (as: "passed" | "failed", task: ScoredTask, episodes: ScoredEpisode[]) =>
    assuming(
      as,
      tallyOf(
        task,
        episodes.map((episode) =>
          episode.resampled && as === "failed" ? { ...episode, status: as } : episode,
        ),
      ),
    );
  const reading = (forBaseline: "passed" | "failed", forCandidate: "passed" | "failed"): PairedTest =>
    complete
      ? observed
      : pairedTest(
          pairs.map((pair) => ({
            ...pair,
            baseline: read(forBaseline, pair, baselineOf(pair.id)),
            candidate: read(forCandidate, pair, candidateOf(pair.id)),
          })),
          k,
        );
  const [worst, best] = [reading("passed", "failed"), reading("failed", "passed")];
  const lead = Math.sign(observed.difference ?? 0);
  const { difference, p } = lead < 0 ? best : worst;
  const survives = lead !== 0 && Math.sign(difference ?? 0) === lead;

  const changes = pairs
    .filter((pair) => graded(pair.baseline) >= k && graded(pair.candidate) >= k)
    .map(({ id, baseline: { customer: _a, ...baseline }, candidate: { customer: _b, ...candidate } }) => ({
      change: { id, baseline, candidate },
      gain: taskScore(candidate, k) - taskScore(baseline, k),
    }))
    .sort((a, b) => Math.abs(b.gain) - Math.abs(a.gain));
  return {
    k,
    ...observed,
    bounds:
      worst.difference === null || best.difference === null ? null : [worst.difference, best.difference],
    unfavourable: { difference, p },
    resampled: [...baseline, ...candidate].filter(({ resampled }) => resampled).length,
    decidingP: survives ? Math.max(observed.p, p) : 1,
    fixed: changes.filter(({ gain }) => gain > 1e-12).map(({ change }) => change),
    broken: changes.filter(({ gain }) => gain < -1e-12).map(({ change }) => change),
  };
}
