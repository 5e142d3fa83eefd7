import {
  episodesByTask,
  frequencies,
  graded,
  mean,
  type Report,
  type ReportEpisode,
  sum,
} from "@tauloop/analysis";
import {
  AGENT_FAULTS,
  clip,
  count,
  type EpisodeStatus,
  groupBy,
  isPass,
  someOf,
  TASK_FLAGS,
} from "@tauloop/core";
import {
  amount,
  type Block,
  bars,
  heading,
  list,
  muted,
  partName,
  STATUS_NAMES,
  section,
  tableOf,
  text,
  warning,
} from "@tauloop/render";
import { findingTable } from "./findings.ts";
import { examined, taskList } from "./report-score.ts";

const MOST_CAUSES = 5;

const causeOf = ({ status, error }: ReportEpisode): string =>
  `${STATUS_NAMES[status]}: ${clip(error?.trim().split("\n")[0] ?? "", 200)}`;

/** The episodes that ended in each error, the commonest first. */
function byError(episodes: ReportEpisode[]) {
  const errored = episodes.filter(({ error }) => error !== null);
  return [...groupBy(errored, causeOf).values()].sort((a, b) => b.length - a.length);
}

/** The two commonest errors. */
export function errorWarnings({ episodes }: Report): Block[] {
  return byError(episodes)
    .slice(0, 2)
    .map((all) => warning(`${count(all.length, "episode")} had this ${causeOf(all[0])}`));
}

/** The errors behind ungraded episodes, by cause, and the errors that a later attempt got past. */
export function errorBlocks({ episodes }: Report): Block[] {
  const causes = byError(episodes);
  const superseded = sum(
    episodes.map(({ status, erroredAttempts }) => erroredAttempts - Number(status === "execution_error")),
  );
  const notes = [
    causes.length > MOST_CAUSES && `${count(causes.length - MOST_CAUSES, "more cause")} in --json.`,
    superseded > 0 && `${count(superseded, "earlier attempt")} ended in an execution error before a retry.`,
  ].filter(Boolean);
  const causeTable = tableOf(causes.slice(0, MOST_CAUSES), [
    ["Cause", ([first]) => causeOf(first)],
    ["Episodes", (all) => String(all.length)],
    ["First", ([first]) => `task ${first.taskId}, trial ${first.trial}`],
  ]);
  return section("Errors", causes.length > 0 && causeTable, notes.length > 0 && muted(notes.join(" ")));
}

const BRIEF_CATEGORIES = 5;

export function findingBlocks(report: Report, brief: boolean): Block[] {
  const { categories, undiagnosed } = report.diagnosis;
  const command = `\`tauloop diagnose ${report.run.id}\``;
  const hint =
    undiagnosed > 0
      ? `${command} examines the ${count(undiagnosed, "episode")} not diagnosed yet.`
      : `${command} shows examples, with the steps involved.`;
  if (examined(report) === 0 || categories.length === 0)
    return undiagnosed > 0 ? [heading("Findings"), muted(hint)] : [];
  const shown = brief ? categories.slice(0, BRIEF_CATEGORIES) : categories;
  const rest = categories.length - shown.length;
  return [
    heading("Findings"),
    findingTable(shown),
    muted(rest > 0 ? `And ${count(rest, "more kind of finding", "more kinds of finding")}. ${hint}` : hint),
  ];
}

export function annotationBlocks({ annotations }: Report): Block[] {
  const { episodes, authors, categories, accepted, rejected, approvedForTraining } = annotations;
  if (episodes === 0) return [];
  const rows = categories.map(({ category, episodes }) => ({
    label: category,
    value: episodes,
    display: amount(episodes),
  }));
  return [
    heading("Annotations"),
    text(
      `${count(episodes, "episode")} annotated by ${someOf(authors)}: ${count(accepted, "finding")} accepted, ${amount(rejected)} rejected, and ${count(approvedForTraining, "episode")} approved for training. Annotations never change a grade.`,
    ),
    ...(rows.length > 0 ? [bars({ title: "Episodes by the category that people chose", rows })] : []),
  ];
}

const MARKS: Record<EpisodeStatus, string> = {
  passed: "✓",
  failed: "✗",
  execution_error: "E",
  grading_error: "G",
  pending: "·",
};
const MOST_MARKS = 16;

export function taskBlocks({ tasks, episodes, provenance }: Report): Block[] {
  const episodesOf = episodesByTask(episodes);
  const marked = provenance.trials <= MOST_MARKS;
  const stepsOf = (id: string): string => {
    const steps = mean(episodesOf(id).flatMap((episode) => episode.steps ?? []));
    return steps === null ? "" : amount(Math.round(steps));
  };
  const failedOn = (id: string): string[] =>
    frequencies(episodesOf(id).flatMap(reasonsOf)).map(([reason, n]) => (n > 1 ? `${reason} ×${n}` : reason));
  const legend = Object.entries(MARKS).map(
    ([status, mark]) => `${mark} ${STATUS_NAMES[status as EpisodeStatus]}`,
  );
  return section(
    "Tasks",
    tableOf(tasks, [
      ["Task", ({ id }) => id],
      marked && [
        "Trials",
        ({ id }) => episodesOf(id).reduce((marks, { status }) => marks + MARKS[status], ""),
      ],
      ["Passed", (task) => (graded(task) > 0 ? `${task.passed}/${graded(task)}` : "")],
      ["Steps", ({ id }) => stepsOf(id)],
      ["Failed on", ({ id }) => failedOn(id).join(", ")],
      ["Flags", ({ flags }) => flags.join(", ")],
    ]),
    muted(
      `${marked ? `${legend.join(", ")}. ` : ""}"Passed" counts graded trials only, and "Steps" is the mean per episode.`,
    ),
  );
}

function reasonsOf({ status, fault, parts, ending }: ReportEpisode): string[] {
  if (status !== "failed") return [];
  if (fault) return [AGENT_FAULTS[fault]];
  const failed = Object.entries(parts).filter(([, reward]) => !isPass(reward));
  return failed.length > 0 ? failed.map(([part]) => partName(part)) : [ending ?? "no part recorded"];
}

export function flagBlocks({ tasks }: Report): Block[] {
  const items = Object.entries(TASK_FLAGS).flatMap(([flag, meaning]) => {
    const ids = tasks.filter(({ flags }) => flags.some((held) => held === flag)).map(({ id }) => id);
    return ids.length > 0 ? [`${flag}, on ${taskList(ids)}: ${meaning}`] : [];
  });
  if (items.length === 0) return [];
  return [
    heading("Flagged tasks"),
    list(items),
    muted("These tasks still count in the score, with the rewards that tau2 gives them."),
  ];
}
