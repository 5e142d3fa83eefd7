import {
  amount,
  type Block,
  dollars,
  estimates,
  heading,
  points,
  pValue,
  table,
  text,
} from "@tauloop/render";
import { gradedOfPlanned } from "../wording.ts";
import type { Comparison } from "./comparison.ts";

export function testBlocks({ comparisons }: Comparison): Block[] {
  const [first] = comparisons;
  const several = comparisons.length > 1;
  const ungraded = comparisons.some(({ bounds }) => bounds?.[0] !== bounds?.[1]);
  const tests = comparisons.map((pair) => [
    pair.candidate,
    amount(pair.tasksUsed),
    amount(pair.customersDiffering),
    pValue(pair.p),
    ...(several ? [pValue(pair.adjustedP)] : []),
    ...(ungraded ? [`${points(pair.unfavourable.difference)}, p ${pValue(pair.unfavourable.p)}`] : []),
  ]);
  return [
    heading("Paired test"),
    estimates({
      title: `Difference in pass^${first?.k} from ${first?.baseline}, in points`,
      unit: "points",
      rows: comparisons.map(({ candidate, difference, interval, bounds }) => ({
        label: candidate,
        estimate: difference,
        interval,
        bounds,
      })),
      reference: { label: "No difference", value: 0 },
    }),
    table(
      [
        "Run",
        "Tasks paired",
        "Customers that differ",
        "p",
        ...(several ? ["p after Holm"] : []),
        ...(ungraded ? ["Unfavourable reading"] : []),
      ],
      tests,
    ),
    text(
      "p comes from the sign-flip test on each customer's difference, and decides at 0.05. The interval only describes.",
      "muted",
    ),
  ];
}

export function runBlocks({ runs }: Comparison): Block[] {
  return [
    heading("Runs"),
    estimates({
      title: `pass^${runs[0]?.score.k}, each on all its own tasks`,
      unit: "percent",
      rows: runs.map(({ name, score }) => ({ label: name, ...score })),
    }),
    table(
      ["Run", "Graded", "Steps per episode", "Agent cost per episode"],
      runs.map((run) => [
        run.name,
        gradedOfPlanned(run.coverage),
        amount(run.steps),
        dollars(run.agentCostUsd),
      ]),
    ),
  ];
}
