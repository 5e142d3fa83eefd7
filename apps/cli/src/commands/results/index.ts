import {
  agreementBlocks,
  buildAgreement,
  buildReport,
  type CompareOptions,
  compareRuns,
  comparisonBlocks,
  episodeBlocks,
  listRuns,
  readEpisode,
  reportBlocks,
  runListBlocks,
} from "@tauloop/analysis";
import { loadTaxonomy } from "@tauloop/diagnosis";
import { recordOpenedTrace } from "@tauloop/tasks";
import type { Command } from "commander";
import type { Cli } from "../../cli.ts";
import { command, wholeNumber } from "../../options.ts";
import { deliver, type OutputOptions, withOutput } from "./output.ts";

type Options = OutputOptions & { grading?: string };

const GRADING = ["--grading <name>", "use this grading in place of the original"] as const;

export function registerResults(program: Command, cli: Cli): void {
  for (const register of [runs, report, show, compare, agreement]) register(program, cli);
}

function runs(program: Command, cli: Cli): void {
  command(program, "runs", "List the workspace's runs.", "runs")
    .option("--all", "include the evaluations within searches")
    .action((options: { all?: boolean }) => {
      const found = listRuns(cli.store, options);
      cli.print({ version: 1, runs: found }, runListBlocks(found));
    });
}

function report(program: Command, cli: Cli): void {
  const examples = ["report demo", "report demo --out report.html"];
  withOutput(
    command(program, "report <run>", "Give a run's score, coverage, cost and provenance.", ...examples),
  )
    .option(...GRADING)
    .option("--brief", "leave out the row for each task")
    .action((run: string, options: Options & { brief?: boolean }) => {
      const result = buildReport(cli.store, run, { ...options, taxonomy: loadTaxonomy(cli.workspace) });
      deliver(cli, options, result, { title: `Report on ${run}`, blocks: reportBlocks(result, options) });
    });
}

function show(program: Command, cli: Cli): void {
  withOutput(
    command(
      program,
      "show <run> <task>",
      "Print an episode, step by step.",
      "show demo 2",
      "show demo 2 1 --full",
    ),
  )
    .argument("[trial]", "the trial, counting from 0", wholeNumber(0), 0)
    .option(...GRADING)
    .option("--full", "fold nothing: whole tool results, and superseded attempts")
    .action((run: string, taskId: string, trial: number, options: Options & { full?: boolean }) => {
      const episode = readEpisode(cli.store, run, {
        ...options,
        taskId,
        trial,
        taxonomy: loadTaxonomy(cli.workspace),
      });
      recordOpenedTrace(cli.workspace, cli.store.runs.get(run), cli.store.runs.tasks(run));
      const title = `${run}: task ${taskId}, trial ${trial}`;
      deliver(cli, options, episode, { title, blocks: episodeBlocks(episode, options) });
    });
}

function compare(program: Command, cli: Cli): void {
  const examples = ["compare baseline careful", "compare baseline careful guarded --out comparison.html"];
  withOutput(
    command(
      program,
      "compare <baseline> <others...>",
      "Test, task by task, whether runs differ.",
      ...examples,
    ),
  )
    .option("--grading <name>", "use this grading of every run; RUN:GRADING names one for a single run")
    .option("--k <n>", "compare pass^k in place of pass^1", wholeNumber(1))
    .option("--force", "give a verdict although more than the agent differs; the result says so")
    .action((baseline: string, others: string[], options: Options & CompareOptions) => {
      const result = compareRuns(cli.store, [baseline, ...others], options);
      const title = `${others.join(", ")} against ${baseline}`;
      deliver(cli, options, result, { title, blocks: comparisonBlocks(result) });
    });
}

function agreement(program: Command, cli: Cli): void {
  const examples = ["agreement baseline", "agreement baseline original people"];
  withOutput(
    command(
      program,
      "agreement <run>",
      "Measure how far a run's judges agree, with each other and with people.",
      ...examples,
    ),
  )
    .argument("[first]", "a grading; alone, it is set against the original")
    .argument("[second]", "another grading, or people for the verdicts in annotations")
    .action((run: string, first: string | undefined, second: string | undefined, options: OutputOptions) => {
      const result = buildAgreement(cli.store, run, [first ?? [], second ?? []].flat());
      deliver(cli, options, result, { title: `Agreement on ${run}`, blocks: agreementBlocks(result) });
    });
}
