import { AXES, type Axes, type Axis, canonicalJson, groupBy, Refusal } from "@tauloop/core";
import type { Store } from "@tauloop/store";
import { type CompareOptions, type Comparison, compareRuns, type RunPair } from "./comparison.ts";

export interface Cell {
  run: string;
  axes: Axes;
}

/** The order of one axis's values under each simulator, with the remaining axis held. */
export interface Ranking {
  axis: Axis;
  held: Axes;
  /** The best first. Values that score the same share a place. */
  orders: { user: string; places: string[][] }[];
  /** No two values change places between simulators. `null` while a cell has no score. */
  survives: boolean | null;
  /** `significant` when each of the two leads has a verdict, so that noise does not explain the change. */
  reversals: { values: [string, string]; significant: boolean }[];
}

export interface MatrixView {
  cells: Cell[];
  /** For each of `comparisons`, in order: the axis that it varies, from which value to which, and the others. */
  contrasts: { axis: Axis; from: string; to: string; held: Axes }[];
  rankings: Ranking[];
}

const without = (axes: Axes, ...left: Axis[]): Axes =>
  Object.fromEntries(
    AXES.filter((axis) => axis in axes && !left.includes(axis)).map((axis) => [axis, axes[axis]]),
  );

/** The cells that agree on all but these axes, group by group. */
function linesOf<T extends { axes: Axes }>(cells: T[], ...free: Axis[]): T[][] {
  const placed = cells.filter(({ axes }) => free.every((axis) => axis in axes));
  return [...groupBy(placed, ({ axes }) => canonicalJson(without(axes, ...free))).values()];
}

/**
 * What a job compares: each variant with the baseline, or every two cells that differ on one axis alone. `reference`
 * is the baseline, or the cell with the first value of that axis.
 */
export function pairsAmong<Arm>(
  arms: readonly Arm[],
  axesOf: (arm: Arm) => Axes | undefined,
): { axis?: Axis; reference: Arm; from: Arm; to: Arm }[] {
  const [baseline, ...variants] = arms;
  if (baseline && !axesOf(baseline))
    return variants.map((to) => ({ reference: baseline, from: baseline, to }));
  const cells = arms.map((arm) => ({ arm, axes: axesOf(arm) ?? {} }));
  return AXES.flatMap((axis) =>
    linesOf(cells, axis).flatMap((line) =>
      line.flatMap(({ arm: from }, place) =>
        line.slice(place + 1).map(({ arm: to }) => ({ axis, reference: line[0]?.arm ?? from, from, to })),
      ),
    ),
  );
}

/** Every two cells of a matrix that differ on one axis alone, as one family of tests. */
export function compareMatrix(store: Store, job: string, options: CompareOptions = {}): Comparison {
  const cells = store.jobs.get(job).arms.flatMap(({ run, axes }) => (axes ? { run, axes } : []));
  if (cells.length === 0) {
    throw new Refusal("invalid-option", {
      message: "A comparison needs at least two runs, or the name of a matrix.",
    });
  }
  const pairs = pairsAmong(cells, ({ axes }) => axes);
  const comparison = compareRuns(
    store,
    cells.map(({ run }) => run),
    options,
    pairs.map(({ from, to }) => [cells.indexOf(from), cells.indexOf(to)]),
  );
  const contrasts = pairs.map(({ axis = "agent", from, to }) => ({
    axis,
    from: from.axes[axis] ?? "",
    to: to.axes[axis] ?? "",
    held: without(from.axes, axis),
  }));
  const varies = (axis: Axis): boolean => pairs.some((pair) => pair.axis === axis);
  const ranked = varies("user") ? (["agent", "candidate"] as const).find(varies) : undefined;
  const rankings = ranked
    ? linesOf(cells, ranked, "user").map((plane) => rank(plane, ranked, comparison))
    : [];
  return { ...comparison, matrix: { cells, contrasts, rankings } };
}

function rank(plane: Cell[], axis: Axis, { runs, comparisons }: Comparison): Ranking {
  const scoreOf = (cell: Cell): number | null => {
    const estimate = runs.find(({ id }) => id === cell.run)?.score.estimate ?? null;
    return estimate && Number(estimate.toFixed(9));
  };
  const lines = linesOf(plane, axis);
  const orders = lines.map((line) => ({
    user: line[0]?.axes.user ?? "",
    places: [...new Set(line.flatMap((cell) => scoreOf(cell) ?? []))]
      .sort((a, b) => b - a)
      .map((score) => line.filter((cell) => scoreOf(cell) === score).map(({ axes }) => axes[axis] ?? "")),
  }));

  /** The tests in which `one` leads `other`, over all simulators. */
  const leads = (one: string, other: string): (RunPair | undefined)[] =>
    lines.flatMap((line) => {
      const [ahead, behind] = [one, other].map((value) => line.find(({ axes }) => axes[axis] === value));
      if (!ahead || !behind || !((scoreOf(ahead) ?? -1) > (scoreOf(behind) ?? 2))) return [];
      const both = [ahead.run, behind.run];
      return [
        comparisons.find(({ baseline, candidate }) => both.includes(baseline) && both.includes(candidate)),
      ];
    });
  const decided = (pair?: RunPair): boolean => pair?.verdict === "higher" || pair?.verdict === "lower";
  const values = [...new Set(plane.map(({ axes }) => axes[axis] ?? ""))];
  const reversals = values.flatMap((one, place) =>
    values.slice(place + 1).flatMap((other) => {
      const ways = [leads(one, other), leads(other, one)];
      if (ways.some((tests) => tests.length === 0)) return [];
      return {
        values: [one, other] as [string, string],
        significant: ways.every((tests) => tests.some(decided)),
      };
    }),
  );
  const survives = plane.some((cell) => scoreOf(cell) === null) ? null : reversals.length === 0;
  return { axis, held: without(plane[0]?.axes ?? {}, axis, "user"), orders, survives, reversals };
}
