import { count, someOf } from "@tauloop/core";
import {
  amount,
  type Block,
  dollars,
  estimates,
  facts,
  heading,
  points,
  pValue,
  table,
  text,
} from "@tauloop/render";
import { graded } from "@tauloop/stats";
import { identityFacts, labelBlocks, variantBlocks } from "../identity-blocks.ts";
import { gradedOfPlanned } from "../wording.ts";
import type { Comparison, RunPair } from "./comparison.ts";
import type { TaskChange } from "./pairing.ts";

/** `brief` leaves out the runs' provenance, for where their reports stand just above. */
export function comparisonBlocks(
  comparison: Comparison,
  { brief = false }: { brief?: boolean } = {},
): Block[] {
  const { runs, comparisons, warnings } = comparison;
  return [
    ...labelBlocks([...new Set(runs.flatMap(({ provenance }) => provenance.labels))]),
    ...variantBlocks(runs.map(({ provenance }) => provenance.judge)),
    ...warnings.map((warning) => text(warning, "warning")),
    ...comparisons.flatMap(differenceBlocks),
    heading("Verdict"),
    ...comparisons.flatMap(verdictBlocks),
    ...numberBlocks(comparison),
    ...comparisons.flatMap(changeBlocks),
    ...(brief ? [] : provenanceBlocks(comparison)),
  ];
}

function differenceBlocks({ baseline, candidate, differences }: RunPair): Block[] {
  const title = heading(`What differs between ${baseline} and ${candidate}`);
  if (differences.length === 0) return [title, text("Nothing on record, not even the agent.")];
  const rows = differences.map((row) => [
    `${row.aspect}: ${row.what}`,
    row.baseline,
    row.candidate,
    row.confounds ? "could explain a gap" : "",
  ]);
  return [title, table(["Difference", baseline, candidate, ""], rows)];
}

function verdictBlocks({ sentence, verdict, differences, detectableGain, k }: RunPair): Block[] {
  const blocks = [text(sentence, "strong")];
  if (verdict === "none" && differences.some(({ confounds }) => confounds)) {
    blocks.push(text("--force sets the other differences aside, and the result then says so.", "muted"));
  }
  if (verdict === "inconclusive" && k === 1) {
    const reach =
      detectableGain === null
        ? "are too few to detect any gain reliably"
        : `reliably detect a gain of about ${Math.round(detectableGain * 100)} points (80% power, from a 75% baseline)`;
    blocks.push(text(`That does not show the two to be equal: these tasks and trials ${reach}.`, "muted"));
  }
  return blocks;
}

function numberBlocks({ runs, comparisons }: Comparison): Block[] {
  const [first] = comparisons;
  const several = comparisons.length > 1;
  const ungraded = comparisons.some(({ bounds }) => bounds?.[0] !== bounds?.[1]);
  const tests = comparisons.map((pair) => [
    pair.candidate,
    amount(pair.tasksUsed),
    amount(pair.customersDiffering),
    pValue(pair.p),
    ...(several ? [pValue(pair.adjustedP)] : []),
    ...(ungraded ? [`${points(pair.unfavourable.difference)}, p ${pValue(pair.unfavourable.p)}`] : []),
  ]);
  return [
    heading("Paired test"),
    estimates({
      title: `Difference in pass^${first?.k} from ${first?.baseline}, in points`,
      unit: "points",
      rows: comparisons.map(({ candidate, difference, interval, bounds }) => ({
        label: candidate,
        estimate: difference,
        interval,
        bounds,
      })),
      reference: { label: "No difference", value: 0 },
    }),
    table(
      [
        "Run",
        "Tasks paired",
        "Customers that differ",
        "p",
        ...(several ? ["p after Holm"] : []),
        ...(ungraded ? ["Unfavourable reading"] : []),
      ],
      tests,
    ),
    text(
      "p comes from the sign-flip test on each customer's difference, and decides at 0.05. The interval only describes.",
      "muted",
    ),
    heading("Runs"),
    estimates({
      title: `pass^${first?.k}, each on all its own tasks`,
      unit: "percent",
      rows: runs.map(({ name, score }) => ({ label: name, ...score })),
    }),
    table(
      ["Run", "Graded", "Steps per episode", "Agent cost per episode"],
      runs.map((run) => [
        run.name,
        gradedOfPlanned(run.coverage),
        amount(run.steps),
        dollars(run.agentCostUsd),
      ]),
    ),
  ];
}

function changeBlocks({ candidate, fixed, broken }: RunPair): Block[] {
  const describe = (changes: TaskChange[]): string => {
    const tasks = changes.map(({ id, baseline: before, candidate: after }) =>
      graded(before) + graded(after) === 2
        ? id
        : `${id} (${before.passed}/${graded(before)} → ${after.passed}/${graded(after)})`,
    );
    return changes.length === 0 ? "none" : `${count(changes.length, "task")}: ${someOf(tasks, 40)}`;
  };
  return [
    heading(`Tasks that changed in ${candidate}`),
    facts([
      ["Fixed", describe(fixed)],
      ["Broken", describe(broken)],
    ]),
  ];
}

/** Each fact once where the runs agree, and by run where they do not. */
function provenanceBlocks({ runs }: Comparison): Block[] {
  const all = runs.map(({ name, provenance }) => ({ name, values: new Map(identityFacts(provenance)) }));
  const rows = [...(all[0]?.values ?? [])].map(([label, value]): [string, string] => [
    label,
    all.every(({ values }) => values.get(label) === value)
      ? value
      : all.map(({ name, values }) => `${name}: ${values.get(label)}`).join("\n"),
  ]);
  return [heading("Provenance"), facts(rows)];
}
