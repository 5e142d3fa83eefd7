import { type Coverage, count, shortHash } from "@tauloop/core";
import { domainNamed } from "@tauloop/domains";
import type { Handover, SearchPreview, SearchResult } from "@tauloop/optimize";
import {
  amount,
  type Block,
  blocksOf,
  describeCaps,
  describeDetection,
  dollars,
  facts,
  labelBlocks,
  list,
  muted,
  section,
  tableOf,
  text,
  variantBlocks,
  warning,
} from "@tauloop/render";
import { diffBlocks } from "./candidate-diff.ts";
import { comparisonBlocks } from "./comparison.ts";
import { provenanceFacts } from "./provenance.ts";
import { describePasses, describeUse, nextSection, warningBlocks } from "./shared.ts";

export function searchPreviewBlocks(preview: SearchPreview): Block[] {
  const { id, resumed, labels, settings, split, customers, stages, total, detectableGain: gain } = preview;
  const sized = (part: keyof typeof split): string =>
    `${count(split[part].length, "task")} of ${count(customers[part], domainNamed(preview.domain).cluster)}`;
  const minibatch = count(Math.min(settings.minibatch, split.feedback.length), "task");
  return blocksOf(
    text(`${resumed ? "Resume" : "Start"} the search ${id}`, "strong"),
    labelBlocks(labels),
    facts([
      ["Baseline", preview.baseline ?? "tau2's own agent"],
      ["Models", preview.models.map(({ role, model }) => `${role} ${model}`).join(", ")],
      ["Feedback", `${sized("feedback")}; the optimiser sees failures on these`],
      ["Validation", `${sized("validation")}; it never sees these`],
      ["Rounds", `${settings.rounds}, each on ${minibatch} with up to ${count(settings.trials, "trial")}`],
      ["Caps", describeCaps(preview.caps)],
      ["Spent so far", count(preview.spent.calls, "call")],
    ]),
    tableOf(
      [...stages, total],
      [
        ["Stage (without early stops or shared replies)", ({ stage }) => stage],
        ["Episodes", ({ episodes }) => amount(episodes)],
        ["Calls", ({ calls }) => amount(calls)],
        ["Cost", ({ costUsd }) => dollars(costUsd)],
      ],
    ),
    gain !== null && muted(`The re-measurement ${describeDetection(gain)}.`),
    warningBlocks(preview.warnings),
  );
}

export function searchBlocks(result: SearchResult, handover: Handover | null): Block[] {
  const next = result.stopped ? `tauloop optimize --resume ${result.id}` : handover?.next;
  return blocksOf(outcomeBlocks(result, handover), searchFindingBlocks(result), next && nextSection(next));
}

/** What the search did and found, without advice. */
export function searchFindingBlocks(result: SearchResult): Block[] {
  const { labels, remeasured, winner, spent, provenance, validatedBy } = result;
  const prompts = winner?.diff.files.filter(({ path }) => path.endsWith(".md")) ?? [];
  return blocksOf(
    labelBlocks(labels),
    text(
      `The optimiser's model was ${provenance.optimizer?.model}. In all, the search used ${describeUse(spent)}.`,
    ),
    roundBlocks(result),
    validatedBy && !remeasured && [variantBlocks([validatedBy.judge]), facts(provenanceFacts(validatedBy))],
    remeasured && [
      muted("Re-measured on fresh seeds, on the validation tasks:"),
      comparisonBlocks(remeasured),
    ],
    winner && section(`From the baseline to ${winner.name}`, diffBlocks({ ...winner.diff, files: prompts })),
  );
}

function roundBlocks({ rounds }: SearchResult): Block[] {
  if (rounds.length === 0) return [];
  const passes = (coverage: Coverage | null): string => (coverage ? describePasses(coverage, "/") : "");
  const hypotheses = rounds.flatMap(({ round, hypothesis }) =>
    hypothesis ? [`r${round}: ${hypothesis}`] : [],
  );
  return section(
    "Rounds",
    tableOf(rounds, [
      ["Round", ({ round }) => `r${round}`],
      ["Parent", ({ parent }) => parent],
      ["Parent passed", ({ minibatch }) => passes(minibatch.parent)],
      ["Rewrite passed", ({ minibatch }) => passes(minibatch.rewrite)],
      [
        "Outcome",
        ({ outcome, reason }) => (outcome === "rejected" ? `rejected: ${reason}` : outcome.replace("-", " ")),
      ],
    ]),
    hypotheses.length > 0 && [muted("The optimiser's hypotheses (generated text):"), list(hypotheses)],
  );
}

function whyNoWinner({ lineage, rounds }: SearchResult): string {
  if (rounds.every(({ outcome }) => outcome === "no-failures")) return "No round had a failure to learn from";
  if (lineage.length > 1) return "No rewrite beat the baseline on the validation tasks";
  if (rounds.some(({ outcome }) => outcome === "lost"))
    return "No rewrite beat the baseline on its minibatch";
  return "No round gave a rewrite that could be run";
}

const READINGS = {
  higher:
    "It also beat the baseline on fresh seeds, on tasks that the optimiser never saw. Assess it on the holdout before you publish a result.",
  inconclusive:
    "On fresh seeds it was not significantly better than the baseline. Think twice before spending the holdout on it.",
  lower: "It did worse than the baseline on fresh seeds. Do not spend the holdout on it.",
  none: "This search supports no claim about it.",
};

function outcomeBlocks(result: SearchResult, handover: Handover | null): Block[] {
  const { stopped, winner, remeasured } = result;
  if (stopped) {
    const how = stopped.cause === "cap" ? " with a higher cap, such as --max-calls or --max-cost-usd" : "";
    return [
      warning(`The search stopped before its end. ${stopped.message}`),
      text(`Nothing is lost, and you can resume it${how}.`),
    ];
  }
  if (!winner || !handover) return [text(`${whyNoWinner(result)}, so there is no candidate.`, "strong")];
  const reading = READINGS[remeasured?.comparisons[0]?.verdict ?? "none"];
  return [
    text(
      `${handover.folder} (${shortHash(winner.identity.hash)}) is a candidate to test. ${reading}`,
      "strong",
    ),
  ];
}
