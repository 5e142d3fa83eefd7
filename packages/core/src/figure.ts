import type { Range } from "./arm-result.ts";
import type { Coverage } from "./outcome.ts";
import { LABELS, type Label } from "./provenance.ts";

/** What must be said wherever a figure appears: its runs' labels, and two that come from how it was reached. */
export const FIGURE_LABELS = {
  ...LABELS,
  forced: "forced: the runs differ in more than the agent, so the gap may have another cause",
  "judge variant": "judge variant: not graded by tau2's own judge, GPT-4.1 at temperature 0",
} as const;
export type FigureLabel = keyof typeof FIGURE_LABELS;

/**
 * A pass^k, or a difference between two, with all that must be read beside it. Make one with `scoreFigure` or
 * `differenceFigure`, and show it through `@tauloop/render`, which never gives the estimate alone.
 */
export interface Figure {
  /** Whether it is a run's score or the difference between two runs. */
  kind: "score" | "difference";
  /** The run's name; for a difference, the candidate's. */
  of: string;
  k: number;
  /** The value, where 1 is 100%; `null` if no task has enough graded trials. */
  estimate: number | null;
  /** The 95% interval. */
  interval: Range | null;
  /** The lowest and highest values that the ungraded episodes could lead to. */
  bounds: Range | null;
  /** `used` (`null` if unknown) of `planned` tasks count. `against` is the other score's, if unpaired. */
  tasks: { used: number | null; planned: number; against?: number };
  /** The episodes graded and planned; for a difference, in both runs together. */
  episodes: { graded: number; planned: number };
  labels: FigureLabel[];
  domain: string;
  /** What doing nothing scores on a score's tasks. */
  floor?: number;
}

/** A run or an arm, as far as its figures depend on it. */
export interface FigureBasis {
  name: string;
  coverage: Coverage;
  doNothingFloor?: number | null;
  provenance: {
    domain: string;
    labels: readonly Label[];
    tasks: { count: number };
    judge: { needed: boolean; variant: boolean };
  };
}

type Measured = Pick<Figure, "interval" | "bounds"> & { tasksUsed: number | null };

export function scoreFigure(
  { k, estimate, interval, bounds, tasksUsed }: Measured & Pick<Figure, "k" | "estimate">,
  basis: FigureBasis,
): Figure {
  const floor = basis.doNothingFloor != null && { floor: basis.doNothingFloor };
  return {
    kind: "score",
    of: basis.name,
    k,
    estimate,
    interval,
    bounds,
    ...restingOn([basis], tasksUsed),
    ...floor,
  };
}

/** The candidate's pass^k minus the baseline's. It carries the labels of both. */
export function differenceFigure(
  test: Measured & { difference: number | null; k?: number; forced?: boolean },
  baseline: FigureBasis,
  candidate: FigureBasis,
): Figure {
  const { k = 1, difference: estimate, interval, bounds, tasksUsed, forced } = test;
  const { labels, ...counts } = restingOn([baseline, candidate], tasksUsed);
  return {
    ...{ kind: "difference", of: candidate.name, k, estimate, interval, bounds, ...counts },
    labels: forced ? ["forced", ...labels] : labels,
  };
}

/** A score minus one on other tasks. */
export function gapFigure(
  { floor: _, ...score }: Figure,
  { gap, interval = null, tasks }: { gap: number | null; interval?: Range | null; tasks: number },
): Figure {
  return {
    ...score,
    kind: "difference",
    estimate: gap,
    interval,
    bounds: null,
    tasks: { ...score.tasks, against: tasks },
  };
}

export function labelsOf({ labels, judge }: Omit<FigureBasis["provenance"], "tasks">): FigureLabel[] {
  return judge.needed && judge.variant ? [...labels, "judge variant"] : [...labels];
}

/** Whether a label limits what may be claimed, or only describes. */
export const isCaution = (label: FigureLabel): boolean => label !== "custom" && label !== "imported";

function restingOn(
  bases: [FigureBasis, ...FigureBasis[]],
  used: number | null,
): Pick<Figure, "tasks" | "episodes" | "labels" | "domain"> {
  const total = (read: (coverage: Coverage) => number): number =>
    bases.reduce((sum, { coverage }) => sum + read(coverage), 0);
  return {
    domain: bases[0].provenance.domain,
    tasks: { used, planned: Math.max(...bases.map(({ provenance }) => provenance.tasks.count)) },
    episodes: {
      graded: total(({ passed, failed }) => passed + failed),
      planned: total(({ planned }) => planned),
    },
    labels: [...new Set(bases.flatMap(({ provenance }) => labelsOf(provenance)))],
  };
}
