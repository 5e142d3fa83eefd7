import { sum } from "@tauloop/analysis";
import {
  type Coverage,
  count,
  describeReserved,
  type EpisodeKey,
  type Label,
  shellWord,
} from "@tauloop/core";
import { type Block, blocksOf, type Fact, labelBlocks, tableOf, text, warning } from "@tauloop/render";
import type { ForkJobEnd, ForkJobPreview } from "../diagnosis/fork-job.ts";
import { priceFacts } from "./fork.ts";
import {
  describeBill,
  describePasses,
  describeUse,
  nextSection,
  previewBlocks,
  raisingFlag,
} from "./shared.ts";

export function forkJobPreviewBlocks(preview: ForkJobPreview): Block[] {
  const { run, failures, mostContinuations, agent, candidate, spent } = preview;
  const sides = candidate ? `, half of them with candidate ${candidate.name}` : "";
  const rows: Fact[] = [
    ["Agent", `${agent.provider}: ${agent.model}`],
    ["Continuations", `at most ${mostContinuations}${sides}`],
    ...priceFacts(preview),
    ["Used so far", spent.calls > 0 && describeUse(spent) + describeReserved(spent)],
  ];
  return previewBlocks(`Continuing ${count(failures.length, "failure")} of ${run}`, rows, preview.warnings);
}

export function forkJobBlocks({ id, unfinished, stopped, firstError, bill }: ForkJobEnd): Block[] {
  const reason = stopped?.message ?? `Some continuations ended in errors. The first: ${firstError}`;
  const flag = raisingFlag(stopped);
  return blocksOf(
    text(`In all, the job ${id} has paid for ${describeBill(bill)}`),
    unfinished > 0 && [
      warning(`${count(unfinished, "failure is", "failures are")} unfinished. ${reason}`),
      text(`To continue, run the same command again${flag && `, with${flag}`}.`),
    ],
  );
}

interface FailureForks extends ForkJobEnd {
  run: string;
  labels: Label[];
  setAside: number;
  failures: (EpisodeKey & { step: number; reason: string; finished: boolean } & Sides)[];
}
type Sides = Record<"control" | "candidate", { coverage: Coverage }>;

export function failureForkBlocks({ run, labels, setAside, failures, ...job }: FailureForks): Block[] {
  const [first] = failures;
  const whole = failures.filter(({ finished }) => finished);
  const total = (side: keyof Sides, part: "passed" | "planned"): number =>
    sum(whole.map((one) => one[side].coverage[part]));
  const gains = whole.map(({ control, candidate }) => candidate.coverage.passed - control.coverage.passed);
  const [better, worse] = [gains.filter((gain) => gain > 0), gains.filter((gain) => gain < 0)];
  return blocksOf(
    text(`Failures of ${run}, continued without and with the candidate`, "strong"),
    whole.length > 0 &&
      text(
        `On ${count(whole.length, "finished failure")}, ${total("candidate", "passed")} of ${total("candidate", "planned")} continuations passed with the candidate, and ${total("control", "passed")} without. It did better on ${better.length} and worse on ${worse.length}. Only a new run shows whether it breaks episodes that passed.`,
      ),
    labelBlocks(labels),
    tableOf(failures, [
      ["Task", ({ taskId }) => taskId],
      ["Trial", ({ trial }) => String(trial)],
      ["From step", ({ step, reason }) => `${step} (${reason})`],
      ["Passed without", ({ control }) => describePasses(control.coverage)],
      ["Passed with", ({ candidate }) => describePasses(candidate.coverage)],
    ]),
    setAside > 0 && text(`Left out ${count(setAside, "failure")} known not to be the agent's fault.`),
    forkJobBlocks(job),
    first &&
      nextSection(
        `tauloop fork ${run} ${shellWord(first.taskId)} ${first.trial} --list  # names its forks, for \`show\``,
      ),
  );
}
