import { join, relative } from "node:path";
import { count, ORIGINAL_GRADING, ungraded } from "@tauloop/core";
import { type Block, blocksOf, section, text } from "@tauloop/render";
import type { View } from "../operation.ts";
import { type ExperimentResult, type JobResult, pageOf, type RunResult } from "../runs/conclude.ts";
import type { Scope } from "../scope.ts";
import { comparisonBlocks } from "./comparison.ts";
import { reportBlocks } from "./report.ts";
import { describeBill, nextSection, raisingFlag } from "./shared.ts";

/** How `run`, `resume` and `grade` end. */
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
  const next = nextSection(
    ungraded(coverage) > 0 && `tauloop ${finishing} ${id}${flag}${raisingFlag(stopped)}`,
    coverage.gradingErrors > 0 && `tauloop grade ${id} --config CONFIG  # with another judge`,
    `tauloop report ${id}${flag}`,
    coverage.failed > 0 && `tauloop diagnose ${id}${flag}`,
    original ? "tauloop ui" : `tauloop agreement ${id} ${grading}`,
  );
  const page = relative(".", join(root, pageOf(id, grading)));
  return blocksOf(
    text(`Report on ${id}${original ? "" : `, grading "${grading}"`}`, "strong"),
    reportBlocks(result, { brief: true }),
    stopped?.cause !== "storage" && text(`The whole report, with charts: ${page}`),
    next,
  );
}

function experimentBlocks(result: ExperimentResult): Block[] {
  const { id, matrix, coverage, stopped, stoppedEarly, bill } = result;
  const runs = result.runs.map((run) => run.id);
  const reason =
    stoppedEarly?.reason === "decided" ? "the result was clear" : "the gain worth having was ruled out";
  const early = stoppedEarly
    ? ` It stopped after ${count(stoppedEarly.trials, "trial")}, since ${reason}.`
    : "";
  const next = nextSection(
    ungraded(coverage) > 0 && `tauloop resume ${id}${raisingFlag(stopped)}`,
    `tauloop table ${id}`,
    `tauloop compare ${matrix ? id : runs.join(" ")} --out comparison.html`,
    ...runs.slice(0, matrix && 1).map((run) => `tauloop report ${run}`),
  );
  return blocksOf(
    text(`Experiment ${id}`, "strong"),
    comparisonBlocks(result),
    section("Spending", text(`The experiment paid for ${describeBill(bill)}${early}`)),
    next,
  );
}
