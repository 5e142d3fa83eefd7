import { type RunSummary, traitsOfRun } from "@tauloop/analysis";
import { count, labelsOf } from "@tauloop/core";
import {
  type Block,
  describeFigure,
  dollars,
  gradedOfPlanned,
  labelWords,
  muted,
  tableOf,
  text,
} from "@tauloop/render";

export function runListBlocks(runs: readonly RunSummary[]): Block[] {
  if (runs.length === 0) {
    return [
      text(
        "No runs yet. Start one with `tauloop run configs/demo.yaml`, or bring one with `tauloop import FILE`.",
      ),
    ];
  }
  return [
    tableOf(runs, [
      ["Run", ({ id }) => id],
      ["Date", dateOf],
      [
        "Agent",
        ({ provenance: { agent, candidate } }) =>
          `${agent.model ?? "unknown"}${candidate ? ` + ${candidate.name}` : ""}`,
      ],
      ["Cost", ({ costUsd }) => dollars(costUsd)],
      ["pass^1", describeScore],
    ]),
    muted("`tauloop report RUN` explains a score, and `tauloop compare A B` tests a difference."),
  ];
}

function dateOf(run: RunSummary): string {
  const unknown = !traitsOfRun(run).playedHere && !run.ranAt;
  return `${unknown ? "imported " : ""}${(run.ranAt ?? run.createdAt).slice(0, 10)}`;
}

function describeScore({ figure, coverage, provenance, state, gradings, tags }: RunSummary): string {
  const unscored = `n/a (${gradedOfPlanned(coverage)} episodes graded; ${labelsOf(provenance).map(labelWords).join(", ")})`;
  const notes = [
    state !== "complete" && state,
    gradings > 1 && count(gradings, "grading"),
    tags.map((tag) => `#${tag}`).join(" "),
  ];
  return [figure ? describeFigure(figure) : unscored, ...notes].filter(Boolean).join(", ");
}
