import { EDITS } from "@tauloop/analysis";
import { count } from "@tauloop/core";
import {
  type Block,
  blocksOf,
  describeErrorRate,
  facts,
  labelBlocks,
  muted,
  passage,
  percent,
  section,
  span,
  tableOf,
  text,
  warning,
} from "@tauloop/render";
import type { JudgeCheck } from "../results/judge-check.ts";
import { nextSection, raisingFlag, warningBlocks } from "./shared.ts";

const MOST_SHOWN = 10;

export function judgeCheckBlocks(check: JudgeCheck): Block[] {
  const { run, judge, labels, falsePass, falseFail, coverage, assertions, byEdit, score, problems, stopped } =
    check;
  const moved = score
    ? `${percent(score.estimate)} as graded; ${span(score.range)} if the judge made no errors`
    : `this judge has not graded ${run}: \`tauloop grade ${run} --config CONFIG\``;
  const left = coverage.planned - coverage.ruled;
  const wrong = check.wrong
    .slice(0, MOST_SHOWN)
    .map(({ taskId, trial, assertion, edit, verdict }) => [
      text(`Task ${taskId}, trial ${trial}, where ${EDITS[edit].meaning}: ${assertion}`),
      passage(
        "generated",
        `The judge: ${verdict.met ? "met" : "not met"} (generated text)`,
        verdict.reasoning,
      ),
    ]);
  const rest = check.wrong.length - MOST_SHOWN;
  return blocksOf(
    text(`Check of ${judge.model} on ${run}`, "strong"),
    labelBlocks(labels),
    facts([
      ["False passes", describeErrorRate(falsePass)],
      ["False fails", describeErrorRate(falseFail)],
      ["pass^1", moved],
    ]),
    tableOf(byEdit, [
      ["Edit", ({ edit }) => EDITS[edit].meaning],
      ["Right verdict", ({ edit }) => (EDITS[edit].met ? "met" : "not met")],
      ["Wrong", (row) => `${row.wrong} of ${row.cases}`],
    ]),
    muted(
      `It covers ${assertions.checked} of the run's ${count(assertions.all, "assertion")}: those that ask for a number which the agent gave. It cannot detect subtler errors.`,
    ),
    section("What it got wrong", wrong, rest > 0 && muted(`${rest} more are in --json.`)),
    left > 0 && [
      warning(`${count(left, "case has", "cases have")} no verdict, so reports do not show this check yet.`),
      warningBlocks(stopped ? [stopped.message] : problems),
      nextSection(
        `tauloop judge check ${run}${raisingFlag(stopped)}  # with the same --config and --cases; it pays for those cases only`,
      ),
    ],
  );
}
