import { count, describeReserved, shellWord, ungraded } from "@tauloop/core";
import { describeReplay } from "@tauloop/diagnosis";
import { byGravity } from "@tauloop/domains";
import type { Fact } from "@tauloop/render";
import {
  amount,
  BASIS_NAMES,
  type Block,
  blocksOf,
  describeCaps,
  labelBlocks,
  list,
  listSection,
  muted,
  passage,
  STATUS_NAMES,
  section,
  table,
  text,
  warning,
} from "@tauloop/render";
import type { DiagnosedEpisode, Diagnosis } from "../diagnosis/diagnose.ts";
import type { SuggestPreview } from "../diagnosis/suggest.ts";
import { chainBlocks, GAIN_NOTE, partyWords, patternTable, suggestedBlocks } from "./causes.ts";
import { describeFinding, differenceTable } from "./episode.ts";
import { forkJobBlocks } from "./fork-job.ts";
import { describeUse, nextSection, previewBlocks } from "./shared.ts";

const EPISODES_SHOWN = 10;

export function diagnosisBlocks(
  view: Diagnosis,
  { all, detailed }: { all?: boolean; detailed: boolean },
): Block[] {
  const ranked = view.episodes.filter(({ findings }) => detailed || findings.length > 0).sort(gravestFirst);
  const shown = all || detailed ? ranked : ranked.slice(0, EPISODES_SHOWN);
  const hidden = ranked.length - shown.length;
  return blocksOf(
    labelBlocks(view.labels),
    overview(view, detailed),
    !detailed && view.suggested.map(suggestedBlocks),
    shown.map((episode) => episodeBlocks(episode, detailed)),
    hidden > 0 &&
      muted(
        `${count(hidden, "more episode has", "more episodes have")} findings: add --all, or narrow with --category.`,
      ),
    unansweredBlocks(view),
    listSection(
      "Replays",
      view.episodes.flatMap(({ taskId, trial, replay }) =>
        replay ? `Task ${taskId}, trial ${trial}: ${describeReplay(replay)}` : [],
      ),
    ),
    view.replayJob && forkJobBlocks(view.replayJob),
    nextBlocks(view, shown[0]),
  );
}

/** Episodes that did not pass come first, each by its gravest finding. */
function gravestFirst(a: DiagnosedEpisode, b: DiagnosedEpisode): number {
  const [first, second] = [a.findings[0], b.findings[0]];
  return (
    Number(a.status === "passed") - Number(b.status === "passed") ||
    (first && second ? byGravity(first, second) : 0)
  );
}

function overview(
  { run, coverage, categories, causes, patterns, unconfirmedIrreversible: unconfirmed, grading }: Diagnosis,
  detailed: boolean,
): Block[] {
  const { planned, passed, failed } = coverage;
  const summary = text(
    `${count(planned, "episode")} under the grading "${grading}": ${amount(passed)} passed, ${amount(failed)} failed, ${amount(ungraded(coverage))} ungraded.`,
  );
  if (categories.length === 0) return [summary, text("No findings.")];
  if (detailed) return [summary];
  const rows = categories.map((row) => [
    row.category,
    row.taxonomy?.replace(`/${row.category}`, "") ?? "(not in the taxonomy)",
    BASIS_NAMES[row.basis],
    ...[row.episodes, row.failed, row.passed].map(amount),
  ]);
  const caution = `${count(unconfirmed.actions, "irreversible action")} without confirmation, in ${count(unconfirmed.episodes, "episode")}, of which ${amount(unconfirmed.passed)} passed.`;
  const chosen = patterns.filter((row) =>
    causes.patterns.some(({ party, pattern }) => party === row.party && pattern === row.pattern),
  );
  return blocksOf(
    summary,
    chosen.length > 0 && [text(partyWords(causes)), patternTable(chosen, [run]), muted(GAIN_NOTE)],
    table(["Finding", "Taxonomy", "Rests on", "Episodes", "Failed", "Passed"], rows),
    unconfirmed.actions > 0 && warning(caution),
  );
}

function episodeBlocks(
  { taskId, trial, status, cause, traced, findings, state, suggestions, annotations }: DiagnosedEpisode,
  detailed: boolean,
): Block[] {
  return section(
    `Task ${taskId}, trial ${trial}: ${STATUS_NAMES[status]}`,
    cause && [chainBlocks(cause, traced, annotations), text("Findings:")],
    findings.length > 0
      ? list(findings.map((finding) => describeFinding(finding, annotations)))
      : muted("No findings."),
    detailed && state && state.differences.length > 0 && differenceTable(state.differences),
    suggestions.map(({ model, category, hypothesis, fix, steps, cause: own }) =>
      passage(
        "generated",
        `A model's suggestion (${model}): ${category}, citing step ${steps.join(", ")}${own ? `; cause: ${own.party}, step ${own.step ?? "none"}` : ""}`,
        fix ? `${hypothesis}\nProposed fix: ${fix}` : hypothesis,
      ),
    ),
  );
}

function unansweredBlocks({ unanswered = [] }: Diagnosis): Block[] {
  if (unanswered.length === 0) return [];
  const problems = [...new Set(unanswered.map(({ problem }) => problem))].slice(0, 5);
  return [
    warning(
      `${count(unanswered.length, "failed episode")} got no suggestion. The same command asks again for just those.`,
    ),
    list(problems),
  ];
}

function nextBlocks({ run, labels }: Diagnosis, first: DiagnosedEpisode | undefined): Block[] {
  const finding = first?.findings[0];
  if (!first || !finding) return [];
  const episode = `${run} ${shellWord(first.taskId)} ${first.trial}`;
  // An import names no endpoint to go on with.
  const config = labels.includes("imported") ? " --config CONFIG" : "";
  const failed = first.status === "failed";
  return nextSection(
    `tauloop show ${episode}`,
    `tauloop annotate ${episode} --author NAME ${first.cause ? "--accept-cause" : `--accept ${finding.id}`}`,
    failed && !first.replay?.finished && `tauloop diagnose ${episode} --replay${config} --dry-run`,
    failed && `tauloop fork ${episode}${config} --dry-run`,
    failed && `tauloop candidate screen FOLDER --on ${run}`,
    failed && `tauloop fork ${run} --failures --candidate FOLDER${config} --dry-run`,
  );
}

export function suggestPreviewBlocks(preview: SuggestPreview): Block[] {
  const { run, analyst, expected, mostCalls, limits, spent, warnings } = preview;
  const used =
    spent.calls > 0
      ? `, of which earlier passes used ${describeCaps({ maxCalls: spent.calls, maxCostUsd: spent.costUsd })}${describeReserved(spent)}`
      : "";
  const rows: Fact[] = [
    ["Analyst", `${analyst.provider}: ${analyst.model}`],
    [
      "It is sent",
      "the policy, the tools, the user's guidelines, and each episode's scenario, transcript, state differences, findings and traced cause",
    ],
    ["Expected", `${describeUse(expected)}; ${amount(mostCalls)} if every first reply is turned down`],
    ["Caps", `${describeCaps(limits)}${used}`],
  ];
  return previewBlocks(
    `Asking a model about ${count(expected.calls, "failed episode")} of ${run}`,
    rows,
    warnings,
  );
}
