import { shellWord, ungraded } from "@tauloop/core";
import {
  type Block,
  describeCaps,
  type Fact,
  labelBlocks,
  muted,
  percent,
  points,
  span,
  table,
  text,
} from "@tauloop/render";
import type { ForkResult, ForkResults, PassRate } from "../diagnosis/fork-results.ts";
import type { ForkPrice } from "../diagnosis/fork-setup.ts";
import { describePasses, describeUse, nextSection } from "./shared.ts";

export const priceFacts = (price: Pick<ForkPrice, "expected" | "worstCase" | "limits">): Fact[] => [
  ["Expected", `${describeUse(price.expected)}, less whatever the reused steps save`],
  ["Worst case", describeUse(price.worstCase)],
  ["Caps", describeCaps(price.limits)],
];

export function forkBlocks(results: ForkResults): Block[] {
  const { source, task, fork, forks } = results;
  const row = (name: string, step: string, change: string, rate: PassRate): string[] => [
    name,
    step,
    change,
    describePasses(rate.coverage),
    percent(rate.passRate),
    span(rate.interval),
  ];
  const rows = [
    row(source.run, "", "every trial of the task", task),
    ...forks.map((one) => row(one.id, String(one.step), one.changes.join(", ") || "none (a control)", one)),
  ];
  return [
    text(
      `Forks of ${source.run}, task ${source.taskId}, trial ${source.trial} (${source.status?.replace("_", " ")})`,
      "strong",
    ),
    ...(fork ? movement(fork, results) : []),
    ...labelBlocks(results.labels),
    table(["Run", "Step", "Change", "Passed", "Rate", "95% interval"], rows),
    muted("The intervals assume independent continuations. At temperature 0, they may be near-copies."),
    ...(fork ? [...findingBlocks(fork, results), ...nextBlocks(fork, results)] : []),
  ];
}

function controlOf(fork: ForkResult, { forks }: ForkResults): ForkResult | undefined {
  return forks.findLast(
    ({ id, step, changes, passRate }) =>
      id !== fork.id && step === fork.step && changes.length === 0 && passRate !== null,
  );
}

function movement(fork: ForkResult, results: ForkResults): Block[] {
  const control = fork.changes.length > 0 ? controlOf(fork, results) : undefined;
  const { passRate: before } = control ?? results.task;
  if (fork.passRate === null || before === null) return [];
  const other = control ? `its control, ${control.id}` : "the task's trials, which ran from the start";
  return [
    text(
      `This fork passed ${percent(fork.passRate)} of the time, compared with ${percent(before)} for ${other} (${points(fork.passRate - before)} points).`,
    ),
  ];
}

/** Whether the mistake itself went away, which the pass rate alone does not show. */
function findingBlocks(fork: ForkResult, { source }: ForkResults): Block[] {
  const before = source.findings
    .filter(({ step }) => (step ?? fork.step) >= fork.step)
    .map(({ category }) => category);
  const rows = [...new Set([...before, ...fork.findings.map(({ category }) => category)])].map((category) => [
    category,
    before.includes(category) ? "yes" : "no",
    `${fork.findings.find((found) => found.category === category)?.episodes ?? 0} of ${fork.coverage.planned - fork.coverage.pending}`,
  ]);
  return rows.length > 0
    ? [table([`Findings from step ${fork.step} on`, "In the original", "In the fork"], rows)]
    : [];
}

function nextBlocks(fork: ForkResult, results: ForkResults): Block[] {
  const { run, taskId, trial } = results.source;
  const again = `tauloop fork ${run} ${shellWord(taskId)} ${trial}`;
  const needsControl =
    fork.changes.length > 0 && !controlOf(fork, results) && !results.labels.includes("imported");
  return nextSection(
    ungraded(fork.coverage) > 0 && `tauloop resume ${fork.id} && ${again} --list`,
    needsControl &&
      `${again} --step ${fork.step} --times ${fork.coverage.planned}   # a control: the same step, with no change`,
    `tauloop show ${fork.id} ${shellWord(taskId)} 0`,
  );
}
