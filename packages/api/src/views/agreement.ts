import type {
  Agreement,
  CauseAgreement,
  Concordance,
  Match,
  PooledPair,
  RaterPair,
  RulingSample,
} from "@tauloop/analysis";
import { count, shellWord, someOf } from "@tauloop/core";
import {
  amount,
  type Block,
  blocksOf,
  code,
  describeJudge,
  facts,
  figures,
  heading,
  labelBlocks,
  muted,
  passage,
  percent,
  points,
  section,
  span,
  type Tile,
  table,
  tableOf,
  text,
  variantBlocks,
  warning,
} from "@tauloop/render";

const MOST_DISAGREEMENTS = 25;

export function agreementBlocks(agreement: Agreement): Block[] {
  const { run, pooled = [], notPooled = [], sample, provenance, pairs, causes } = agreement;
  const who = ({ judge }: PooledPair["first"]): string => (judge ? describeJudge(judge) : "people");
  return blocksOf(
    labelBlocks(provenance.labels),
    variantBlocks(pairs.flatMap(({ first, second }) => [first.judge, second.judge])),
    pairs.map(pairBlocks),
    pooled.map((pair) =>
      section(
        `${who(pair.first)} against ${who(pair.second)}, over ${pair.runs.join(", ")}`,
        figures(kappaTiles(pair)),
      ),
    ),
    notPooled.map((other) =>
      warning(`Nothing is pooled from ${other}: it and ${run} share no pair of known judges in one domain.`),
    ),
    sample && sampleBlocks(run, sample),
    causeAgreementBlocks(run, causes),
    muted("This applies to these episodes only. High agreement does not remove the judge variant label."),
  );
}

function pairBlocks(pair: RaterPair): Block[] {
  const { first, second, sameJudge, assertions, episodes, episodesLeftOut, flipped } = pair;
  const effect = first.score === null || second.score === null ? null : second.score - first.score;
  const leftOut = `Left out, for lack of a grade on one side or both: ${count(episodesLeftOut, "planned episode")}.`;
  return section(
    `${first.name} against ${second.name}${sameJudge ? ": one judge with itself" : ""}`,
    facts(
      [first, second].map(({ name, judge }) => [
        name,
        judge ? `judge: ${describeJudge(judge)}` : "verdicts from annotations",
      ]),
    ),
    figures([
      ...kappaTiles(pair),
      {
        label: "Effect on pass^1",
        value: `${points(effect)} points`,
        note: `${percent(first.score)} under ${first.name}, ${percent(second.score)} under ${second.name}, on the episodes that both graded; 95% interval ${span(pair.effectInterval, points)}`,
      },
    ]),
    episodesLeftOut > 0 && text(leftOut, second.judge ? "warning" : "muted"),
    assertions.items > 0 && confusionTable(pair, assertions, ["Assertions", "met", "not met"]),
    episodes.items > 0 && confusionTable(pair, episodes, ["Episodes", "passed", "failed"]),
    second.judge &&
      assertions.items > 0 &&
      muted(
        "Judges always agree on an episode that the end state decides, so read the kappa on assertions first.",
      ),
    [first, second].map(({ name }) => {
      const own = flipped
        .filter(({ passedBy }) => passedBy === name)
        .map(({ taskId, trial }) => `task ${taskId} trial ${trial}`);
      return own.length > 0 && text(`Passed under ${name} only: ${someOf(own)}.`);
    }),
    disagreementBlocks(pair),
  );
}

const kappaTiles = ({ assertions, episodes }: RaterPair | PooledPair): Tile[] => [
  kappaTile("Kappa on assertions", assertions, "no assertion has a verdict from both"),
  kappaTile("Kappa on episodes", episodes, "no episode has a grade from both"),
];

function sampleBlocks(run: string, { population, episodes, score }: RulingSample): Block[] {
  const title = heading(`A random sample of ${episodes.length} of ${count(population, "judged episode")}`);
  if (score) {
    const estimate = `With people's verdicts, the run's pass^1 is about ${percent(score.people)} (95% interval ${span(score.interval)}), against ${percent(score.judge)} as graded.`;
    return [title, text(estimate, "strong")];
  }
  const open = episodes.filter(({ ruled }) => !ruled);
  if (open.length === 0) return [title];
  const commands = open.map(
    ({ taskId, trial, assertions }) =>
      `tauloop annotate ${run} ${shellWord(taskId)} ${trial} --met N --not-met N  # ${count(assertions.length, "assertion")}`,
  );
  return [
    title,
    text(
      `Give your verdict on every assertion of these ${open.length}, here or in \`tauloop ui\`. Then run this command again for an estimate of the whole run.`,
    ),
    code(commands.join("\n")),
  ];
}

function kappaTile(
  label: string,
  { items, kappa, kappaInterval, observed, observedInterval, confusion }: Concordance,
  empty: string,
) {
  const alike = `${amount(confusion.both + confusion.neither)} of ${amount(items)} alike (${percent(observed)}; 95% interval ${span(observedInterval)})`;
  if (items === 0) return { label, value: "n/a", note: empty };
  if (kappa === null)
    return { label, value: "n/a", note: `${alike}; kappa is undefined when all verdicts are the same` };
  return {
    label,
    value: kappa.toFixed(2),
    note: `95% interval ${kappaInterval?.map((end) => end.toFixed(2)).join(" to ")}; ${alike}`,
  };
}

function confusionTable(
  { first, second }: RaterPair,
  { confusion }: Concordance,
  [title, yes, no]: [string, string, string],
): Block {
  return table(
    [title, `${second.name}: ${yes}`, `${second.name}: ${no}`],
    [
      [`${first.name}: ${yes}`, amount(confusion.both), amount(confusion.firstOnly)],
      [`${first.name}: ${no}`, amount(confusion.secondOnly), amount(confusion.neither)],
    ],
  );
}

function disagreementBlocks({ first, second, disagreements }: RaterPair): Block[] {
  const rest = disagreements.length - MOST_DISAGREEMENTS;
  const ruling = (
    { name, judge }: RaterPair["first"],
    { met, reasoning }: { met: boolean; reasoning: string },
  ): Block =>
    passage(
      judge ? "generated" : "aside",
      `${name}: ${met ? "met" : "not met"}${judge ? " (generated text)" : ""}`,
      reasoning,
    );
  return blocksOf(
    disagreements
      .slice(0, MOST_DISAGREEMENTS)
      .map((item) => [
        text(`Task ${item.taskId}, trial ${item.trial}: ${item.assertion}`, "strong"),
        ruling(first, item.first),
        ruling(second, item.second),
      ]),
    rest > 0 && muted(`${count(rest, "more disagreement")} in --json.`),
  );
}

function causeAgreementBlocks(run: string, sources: CauseAgreement[]): Block[] {
  if (sources.length === 0) return [];
  const cell = ({ episodes, rate, interval }: Match): string =>
    episodes === 0
      ? "no episode"
      : `${percent(rate)}${interval ? ` (${span(interval)})` : ""} of ${amount(episodes)}`;
  const isUntraced = sources.some(
    ({ source, step, party }) => source === "traced" && step.episodes + party.episodes === 0,
  );
  return section(
    "Causes compared with people's annotations",
    tableOf(sources, [
      ["Source", ({ source }) => source],
      ["Same step (95%)", ({ step }) => cell(step)],
      ["Same party (95%)", ({ party }) => cell(party)],
    ]),
    muted("People and the analyst may have seen the traced cause first, which raises agreement with it."),
    isUntraced && muted(`\`tauloop diagnose ${run}\` traces the causes.`),
  );
}
