import { join, relative } from "node:path";
import type { RunPair } from "@tauloop/analysis";
import { count, ORIGINAL_GRADING, ungraded } from "@tauloop/core";
import { domainNamed } from "@tauloop/domains";
import {
  type Block,
  blocksOf,
  figures,
  figureTile,
  labelBlocks,
  muted,
  text,
  variantBlocks,
  warning,
} from "@tauloop/render";
import type { View } from "../operation.ts";
import { type ExperimentResult, type JobResult, pageOf, type RunResult } from "../runs/conclude.ts";
import type { Scope } from "../scope.ts";
import { runLabelBlocks } from "./comparison.ts";
import { leaderboardBlocks, unbilledBlocks } from "./report.ts";
import { errorWarnings } from "./report-episodes.ts";
import { coverageTile, faultBlocks, headlineBlock, incompleteBlocks } from "./report-score.ts";
import { describeBill, nextSection, raisingFlag } from "./shared.ts";

/** These keep the end of a job within 30 lines. `report` and `compare` have the rest. */
const MOST = { warnings: 9, scores: 5, verdicts: 3 };

/** How `run`, `resume` and `grade` end: the score, coverage, cost, warnings and the best next command. */
export function jobView(result: JobResult, _input: object, { workspace }: Scope): View {
  const { stopped, coverage } = result;
  const stored = " `resume` uses the config as it was stored: after editing the file, start a new run.";
  return {
    blocks: "variants" in result ? experimentBlocks(result) : runBlocks(workspace.root, result),
    remarks: stopped ? [`Stopped. ${stopped.message}${stopped.cause === "provider" ? stored : ""}`] : [],
    exit: ungraded(coverage) > 0 && "ungraded",
  };
}

function runBlocks(root: string, result: RunResult): Block[] {
  const { coverage, stopped, provenance, run } = result;
  const [id, grading] = [run.id, provenance.grading.id];
  const original = grading === ORIGINAL_GRADING;
  const flag = original ? "" : ` --grading ${grading}`;
  const finishing = original && coverage.pending + coverage.executionErrors > 0 ? "resume" : "grade";
  const report = `tauloop report ${id}${flag}`;
  const page = relative(".", join(root, pageOf(id, grading)));
  const warnings = blocksOf(
    labelBlocks(provenance.labels),
    incompleteBlocks(result),
    errorWarnings(result),
    faultBlocks(result),
    result.warnings.map(warning),
    variantBlocks([provenance.judge]),
    provenance.tasks.count === domainNamed(provenance.domain).size && leaderboardBlocks(result),
    unbilledBlocks(result),
  );
  const best =
    (ungraded(coverage) > 0 && `tauloop ${finishing} ${id}${flag}${raisingFlag(stopped)}`) ||
    (!original && `tauloop agreement ${id} ${grading}`) ||
    (coverage.failed > 0 && `tauloop diagnose ${id}`);
  return blocksOf(
    text(`Report on ${id}${original ? "" : `, grading "${grading}"`}`, "strong"),
    headlineBlock(result),
    warningLines(warnings, report),
    stopped?.cause !== "storage" && muted(`The whole report, with charts: ${page}`),
    nextSection(
      best,
      coverage.gradingErrors > 0 && `tauloop grade ${id} --config CONFIG  # with another judge`,
      report,
    ),
  );
}

function experimentBlocks(result: ExperimentResult): Block[] {
  const { id, runs, comparisons, matrix, coverage, stopped, stoppedEarly, bill } = result;
  const compare = `tauloop compare ${matrix ? id : runs.map((run) => run.id).join(" ")}`;
  const reason =
    stoppedEarly?.reason === "decided" ? "the result was clear" : "the gain that you asked for was ruled out";
  const early = stoppedEarly
    ? ` It stopped after ${count(stoppedEarly.trials, "trial")}, since ${reason}.`
    : "";
  const decided = ({ verdict }: RunPair): number => Number(verdict === "higher" || verdict === "lower");
  const verdicts = comparisons.toSorted((a, b) => decided(b) - decided(a)).map(({ sentence }) => sentence);
  const warnings = blocksOf(
    runLabelBlocks(runs),
    variantBlocks(runs.map(({ provenance }) => provenance.judge)),
    result.warnings.map(warning),
  );
  const unshown = runs.length - MOST.scores;
  return blocksOf(
    text(`Experiment ${id}`, "strong"),
    figures([
      ...runs.slice(0, MOST.scores).map(({ name, figure }) => figureTile(figure, `pass^1 of ${name}`)),
      coverageTile(coverage, unshown > 0 ? `; this includes ${count(unshown, "run")} not listed` : ""),
    ]),
    text(firstLines(verdicts, MOST.verdicts, "comparison", compare), "strong"),
    text(`The experiment paid for ${describeBill(bill)}${early}`),
    warningLines(warnings, "tauloop report RUN"),
    nextSection(
      ungraded(coverage) > 0 && `tauloop resume ${id}${raisingFlag(stopped)}`,
      compare,
      matrix && `tauloop table ${id}`,
    ),
  );
}

/** Warnings as one paragraph, with a line for each. */
function warningLines(blocks: Block[], command: string): Block | false {
  const lines = blocks.flatMap((block) => (block.type === "text" ? block.text : []));
  return lines.length > 0 && warning(firstLines(lines, MOST.warnings, "warning", command));
}

function firstLines(all: string[], most: number, kind: string, command: string): string {
  const lines = all.map((line) => line.replace(/\s*\n\s*/g, " "));
  if (lines.length <= most) return lines.join("\n");
  const shown = lines.slice(0, most - 1);
  const rest = count(lines.length - shown.length, `more ${kind}`);
  return [...shown, `This leaves out ${rest}: see \`${command}\`.`].join("\n");
}
