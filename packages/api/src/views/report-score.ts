import { type Report, type SetAside, sum, traitsOfRun } from "@tauloop/analysis";
import {
  AGENT_FAULTS,
  type AgentFault,
  type Coverage,
  count,
  ORIGINAL_GRADING,
  someOf,
  ungraded,
} from "@tauloop/core";
import { builtInNamed, domainNamed } from "@tauloop/domains";
import {
  amount,
  type Block,
  bars,
  describeCoverage,
  dollars,
  figures,
  figureTile,
  gradedOfPlanned,
  muted,
  partName,
  percent,
  scoreChart,
  section,
  type Tile,
  text,
  warning,
} from "@tauloop/render";

export const taskList = (ids: string[]): string =>
  `${ids.length === 1 ? "task" : "tasks"} ${someOf(ids, 20)}`;

export const coverageTile = (coverage: Coverage, more = ""): Tile => ({
  label: "Episodes graded",
  value: gradedOfPlanned(coverage),
  note: describeCoverage(coverage) + more,
});

export function headlineBlock(report: Report): Block {
  const { coverage, costUsd, usage } = report;
  const known = sum(usage.map((used) => used.costUsd ?? used.knownCostUsd ?? 0));
  const unpriced = usage
    .filter((used) => used.costUsd === null)
    .map(({ role, knownCostUsd, uncosted }) =>
      knownCostUsd ? `${uncosted} of the ${role}'s replies` : role,
    );
  return figures([
    ...report.figures.slice(0, 1).map((figure) => figureTile(figure)),
    coverageTile(coverage),
    unconfirmedTile(report),
    {
      label: "Cost",
      value: dollars(costUsd),
      note:
        costUsd === null
          ? `no cost is known for: ${unpriced.join(", ")}${known > 0 ? `; the rest cost ${dollars(known)}` : ""}`
          : "all roles",
    },
  ]);
}

export function scoreBlocks(report: Report, brief: boolean): Block[] {
  const { passHatK, tasks, doNothingFloor, coverage, parts } = report;
  if (passHatK.length === 0) return [];
  const shown = report.figures.filter(
    ({ k }) => k <= 4 || Number.isInteger(Math.log2(k)) || k === passHatK.length,
  );
  const scored = tasks.filter(({ passed, failed }) => passed + failed > 0);
  const customers = new Set(scored.map(({ customer }) => customer)).size;
  const idle = tasks.filter(({ flags }) => flags.includes("idle-passes")).map(({ id }) => id);
  const { cluster } = domainNamed(report.provenance.domain);
  const notes = [
    !brief &&
      `The intervals are clustered by ${cluster} (${count(scored.length, "task")}, ${count(customers, cluster)}).`,
    ungraded(coverage) > 0 &&
      "Ungraded episodes are left out of the estimate. The bounds are the scores if they had all failed, or all passed.",
    idle.length > 0 && `Doing nothing scores ${percent(doNothingFloor)} here (${taskList(idle)}).`,
  ].filter(Boolean);
  return section(
    "Score",
    scoreChart(shown, doNothingFloor),
    notes.length > 0 && muted(notes.join(" ")),
    parts.length > 0 && partsChart(parts),
  );
}

function partsChart(parts: Report["parts"]): Block {
  return bars({
    title: "Pass rate of each part of the reward, in the episodes where it applies",
    max: 1,
    rows: parts.map(({ part, mean, episodes }) => ({
      label: `${partName(part)} (${part})`,
      value: mean ?? 0,
      display: `${percent(mean)} of ${amount(episodes)}`,
    })),
  });
}

export function faultBlocks({ agentFaults, faultLimits }: Report): Block[] {
  const faults = Object.entries(agentFaults) as [AgentFault, number][];
  if (faults.length === 0) return [];
  const kinds = faults.map(([fault, episodes]) => {
    const limits = faultLimits
      .filter((met) => met.fault === fault)
      .map((met) => `, ${met.episodes < episodes ? `${met.episodes} of them ` : ""}at ${met.limit}`);
    return `${AGENT_FAULTS[fault]} (${episodes}${limits.join("")})`;
  });
  const total = count(sum(faults.map(([, episodes]) => episodes)), "episode");
  return [
    warning(
      `${total} failed on an agent fault: ${kinds.join(", ")}. tau2's own runner would retry or drop these, but tauloop counts them as failed.`,
    ),
  ];
}

export function setAsideBlocks(aside: SetAside | null): Block[] {
  const bounds = (aside?.passHatK ?? []).flatMap(({ k, bounds: range }) =>
    range ? [`pass^${k} lies between ${percent(range[0])} and ${percent(range[1])}`] : [],
  );
  if (!aside?.episodes || bounds.length === 0) return [];
  const ends = [...new Set([bounds[0], bounds.at(-1)])].join(", and ");
  return [
    text(
      `A person or the run's records show that the agent did not cause ${count(aside.episodes, "failure")}. With those treated as ungraded, ${ends}. This is not a tau2 score.`,
    ),
  ];
}

export const examined = ({ episodes, diagnosis }: Report): number =>
  episodes.filter(({ ending }) => ending !== null).length - diagnosis.undiagnosed;

/** It stands beside the score, because a reward says nothing of how it was reached. */
function unconfirmedTile(report: Report): Tile {
  const { actions, episodes, passed } = report.diagnosis.unconfirmedIrreversible;
  const { undiagnosed } = report.diagnosis;
  const label = "Unconfirmed irreversible actions";
  if (!builtInNamed(report.provenance.domain))
    return {
      label,
      value: "unknown",
      note: "tauloop does not know which of this domain's tools can be undone",
    };
  if (examined(report) === 0) return { label, value: "unknown", note: "no episode is diagnosed yet" };
  const notes = [
    actions > 0 && `in ${count(episodes, "episode")}, of which ${amount(passed)} passed`,
    "detected from the message text",
    undiagnosed > 0 && `${amount(undiagnosed)} not diagnosed yet`,
  ];
  return { label, value: amount(actions), note: notes.filter(Boolean).join("; ") };
}

/** Says that the run is incomplete, and what would complete it. */
export function incompleteBlocks(report: Report): Block[] {
  const missing = ungraded(report.coverage);
  if (missing === 0) return [];
  const bounded = report.passHatK.length > 0 ? ", so read the score with its bounds" : "";
  const state = `${amount(missing)} of ${count(report.coverage.planned, "planned episode")} ${missing === 1 ? "is" : "are"} ungraded${bounded}.`;
  return [warning(`${state} ${remedy(report)}`.trim())];
}

function remedy({ run, episodes, provenance: { grading, labels } }: Report): string {
  if (run.running) return "The run is in progress.";
  const unfinished = episodes.some(({ ending }) => ending === null);
  const { playedHere, resumable } = traitsOfRun(run);
  if (unfinished && !playedHere) return "Some have no finished conversation in the imported files.";
  if (!resumable && grading.id === ORIGINAL_GRADING) return "";
  if (unfinished && labels.includes("stepped"))
    return "The program that played the agent skipped some, or left them unfinished.";
  if (unfinished) return `Finish the run with \`tauloop resume ${run.id}\`.`;
  const flag = grading.id === ORIGINAL_GRADING ? "" : ` --grading ${grading.id}`;
  return `Grade them with \`tauloop grade ${run.id}${flag}\`.`;
}
