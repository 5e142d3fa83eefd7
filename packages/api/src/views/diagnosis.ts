import { count, describeReserved, ORIGINAL_GRADING, shellWord } from "@tauloop/core";
import { byPattern, describeReplay } from "@tauloop/diagnosis";
import { byGravity } from "@tauloop/domains";
import type { Fact } from "@tauloop/render";
import {
  amount,
  type Block,
  blocksOf,
  describeCaps,
  describeCoverage,
  labelBlocks,
  list,
  listSection,
  muted,
  passage,
  STATUS_NAMES,
  section,
  text,
  warning,
} from "@tauloop/render";
import type { DiagnosedEpisode, Diagnosis } from "../diagnosis/diagnose.ts";
import type { SuggestPreview } from "../diagnosis/suggest.ts";
import {
  causeSection,
  chainBlocks,
  describePattern,
  GAIN_NOTE,
  patternTable,
  suggestedBlocks,
} from "./causes.ts";
import { differenceTable } from "./episode.ts";
import { describeFinding, findingTable } from "./findings.ts";
import { forkJobBlocks } from "./fork-job.ts";
import { describeUse, nextSection, previewBlocks } from "./shared.ts";

const EXAMPLES = 3;

/** `detailed` is for the episodes of one task. `category` is the kind of finding that the user asked about. */
export function diagnosisBlocks(
  view: Diagnosis,
  { all, category, detailed }: { all?: boolean; category?: string; detailed: boolean },
): Block[] {
  const ranked = view.episodes.filter(({ findings }) => detailed || findings.length > 0).sort(gravestFirst);
  const whole = all || detailed;
  const shown = whole ? ranked : examplesOf(ranked);
  const hidden = ranked.length - shown.length;
  return blocksOf(
    labelBlocks(view.labels),
    overview(view, detailed),
    !detailed && view.suggested.map(suggestedBlocks),
    listSection(
      "Replays",
      view.episodes.flatMap(({ taskId, trial, replay }) =>
        replay ? `Task ${taskId}, trial ${trial}: ${describeReplay(replay)}` : [],
      ),
    ),
    shown.map((episode) => episodeBlocks(episode, { detailed, findings: whole || Boolean(category) })),
    hidden > 0 &&
      muted(
        `${count(hidden, "more episode has", "more episodes have")} findings. Add --all to see them, or filter with --category.`,
      ),
    unansweredBlocks(view),
    view.replayJob && forkJobBlocks(view.replayJob),
    nextBlocks(view, shown[0], detailed),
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

/** One failure for each of the most common causes. The one with the fewest findings is the easiest to read. */
function examplesOf(episodes: DiagnosedEpisode[]): DiagnosedEpisode[] {
  const simplest = byPattern(episodes).flatMap(({ members }) =>
    members.toSorted((a, b) => a.findings.length - b.findings.length).slice(0, 1),
  );
  return [...new Set([...simplest, ...episodes])].slice(0, EXAMPLES);
}

function overview(
  { run, coverage, categories, causes, patterns, unconfirmedIrreversible: unconfirmed, grading }: Diagnosis,
  detailed: boolean,
): Block[] {
  const under = grading === ORIGINAL_GRADING ? "" : ` under the grading "${grading}"`;
  const summary = `${count(coverage.planned, "episode")}${under}: ${describeCoverage(coverage)}.`;
  if (categories.length === 0) return [text(`${summary} No findings.`)];
  if (detailed) return [text(summary)];
  const [top] = causes.patterns;
  const answer = top
    ? ` The most common cause, in ${count(top.episodes, "failure")}: ${describePattern(top)}.`
    : "";
  const caution = `Detected ${count(unconfirmed.actions, "irreversible action")} without confirmation, in ${count(unconfirmed.episodes, "episode")}, of which ${amount(unconfirmed.passed)} passed.`;
  const chosen = patterns.filter((row) =>
    causes.patterns.some(({ party, pattern }) => party === row.party && pattern === row.pattern),
  );
  return blocksOf(
    text(summary + answer, "strong"),
    causeSection(causes, patternTable(chosen, [run]), GAIN_NOTE),
    section("Findings", findingTable(categories), unconfirmed.actions > 0 && warning(caution)),
  );
}

function episodeBlocks(
  { taskId, trial, status, cause, traced, findings, state, suggestions, annotations }: DiagnosedEpisode,
  { detailed, findings: withFindings }: { detailed: boolean; findings: boolean },
): Block[] {
  const found = findings.map((finding) => describeFinding(finding, annotations));
  return section(
    `Task ${taskId}, trial ${trial}: ${STATUS_NAMES[status]}`,
    cause && chainBlocks(cause, traced, annotations),
    (withFindings || !cause) &&
      (found.length > 0 ? [cause && text("Findings:"), list(found)] : muted("No findings.")),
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
      `${count(unanswered.length, "failed episode")} got no suggestion. Run the same command again to retry only those.`,
    ),
    list(problems),
  ];
}

function nextBlocks(
  { run, labels }: Diagnosis,
  first: DiagnosedEpisode | undefined,
  detailed: boolean,
): Block[] {
  const finding = first?.findings[0];
  if (!first || !finding) return [];
  const episode = `${run} ${shellWord(first.taskId)} ${first.trial}`;
  // An imported run names no endpoint, so continuing it needs a config.
  const config = labels.includes("imported") ? " --config CONFIG" : "";
  const failed = first.status === "failed";
  return nextSection(
    `tauloop show ${episode}`,
    failed && !detailed && `tauloop candidate screen FOLDER --on ${run}`,
    failed && !first.replay?.finished && `tauloop diagnose ${episode} --replay${config} --dry-run`,
    failed && `tauloop fork ${episode}${config} --dry-run`,
    `tauloop annotate ${episode} --author NAME ${first.cause ? "--accept-cause" : `--accept ${finding.id}`}`,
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
      "Sent to it",
      "the policy, the tools, the user's guidelines, and each episode's scenario, transcript, state differences, findings and traced cause",
    ],
    ["Expected", `${describeUse(expected)}; ${amount(mostCalls)} calls if every reply needs a retry`],
    ["Caps", `${describeCaps(limits)}${used}`],
  ];
  return previewBlocks(
    `Asking a model about ${count(expected.calls, "failed episode")} of ${run}`,
    rows,
    warnings,
  );
}
