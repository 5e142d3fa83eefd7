import { scaleLinear } from "d3-scale";
import { type BarsChart, type BlockOf, type Estimate, type EstimatesChart, tableOf } from "./blocks.ts";
import { percent, points, span } from "./format.ts";

export const BOUNDS_LABEL = "Bounds from ungraded episodes";

/** Bounds say something only where ungraded episodes pull them apart. */
export function openBounds({ bounds }: Pick<Estimate, "bounds">): Estimate["bounds"] {
  return bounds && bounds[1] - bounds[0] > 1e-9 ? bounds : null;
}

export function formatterOf({ unit }: EstimatesChart): (value: number | null) => string {
  return unit === "percent" ? percent : points;
}

/** The chart's horizontal axis: `at` gives a value's place from 0 to 1. */
export function axisOf({ unit, rows }: EstimatesChart): { at: (value: number) => number; ticks: number[] } {
  const values = rows.flatMap((row) => [row.estimate ?? 0, ...(row.interval ?? []), ...(row.bounds ?? [])]);
  const reach = Math.max(0.05, ...values.map(Math.abs));
  const scale = scaleLinear(unit === "percent" ? [0, 1] : [-reach, reach], [0, 1])
    .nice(4)
    .clamp(true);
  return { at: scale, ticks: scale.ticks(4) };
}

export const captionOf = ({ title, note }: EstimatesChart): string => (note ? `${title} (${note})` : title);

/** The chart's numbers, for media that cannot draw it and for readers who want them exactly. */
export function estimatesTable(chart: EstimatesChart): BlockOf<"table"> {
  const format = formatterOf(chart);
  return tableOf(chart.rows, [
    ["", ({ label }) => label],
    [chart.unit === "percent" ? "Estimate" : "Points", ({ estimate }) => format(estimate)],
    ["95% interval", ({ interval }) => span(interval, format)],
    chart.rows.some(openBounds) && [BOUNDS_LABEL, (row) => (openBounds(row) ? span(row.bounds, format) : "")],
    chart.rows.some(({ note }) => note) && ["Based on", ({ note }) => note ?? ""],
  ]);
}

/** Each bar's length, from 0 to 1. */
export function barShares({ rows, max }: BarsChart): number[] {
  const full = max ?? Math.max(...rows.map(({ value }) => value));
  return rows.map(({ value }) => (full > 0 ? Math.min(1, Math.max(0, value / full)) : 0));
}

/** The bars in block characters. */
export function textBars(chart: BarsChart): string[][] {
  const shares = barShares(chart);
  return chart.rows.map(({ label, display }, row) => [
    label,
    display,
    "█".repeat(Math.ceil((shares[row] ?? 0) * 24)),
  ]);
}
