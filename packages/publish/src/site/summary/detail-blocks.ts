import { capitalised, count, LABELS } from "@tauloop/core";
import {
  type Block,
  bars,
  blocksOf,
  describeCaps,
  describeCoverage,
  describeJudgeCheck,
  describeModel,
  dollars,
  type Fact,
  facts,
  heading,
  heldBlocks,
  identityFacts,
  listLeaderboardCaveats,
  muted,
  section,
  sharedFacts,
  text,
} from "@tauloop/render";
import { captionFor, describeExposure, describeOtherRuns, domainTitle, rehearsalMark } from "./captions.ts";
import type { ArmResults, Design, Results } from "./data.ts";

/** A sentence for each kind of failure, by its name. */
export type Explanations = Readonly<Record<string, { description: string }>>;

/** What follows the author's prose: failures, coverage, cost, provenance and shared data. */
export function detailBlocks(results: Results, explanations: Explanations): Block[] {
  const { arms } = results;
  return blocksOf(
    failureBlocks(results, explanations),
    heading(`Coverage and cost${rehearsalMark(results)}`),
    // A sentence fits on a phone however many runs there are and however long their names, which a table does not.
    facts(
      arms.map(({ name, coverage, costUsd }) => [
        name,
        `${count(coverage.planned, "planned episode")}: ${describeCoverage(coverage)}.\nCost: ${dollars(costUsd)}`,
      ]),
    ),
    arms
      .filter(({ agentFaults }) => agentFaults > 0)
      .map(({ agentFaults, name }) =>
        muted(
          `${name}: ${count(agentFaults, "failed episode")} ended in an agent fault, which tau2's own runner would retry or drop.`,
        ),
      ),
    heldBlocks(results.held, arms),
    section("Provenance", provenanceFacts(results)),
    sharedBlocks(results),
  );
}

function provenanceFacts(results: Results): Block {
  const { arms, labels, exposure } = results;
  const factsOf = (arm: ArmResults): Fact[] => {
    const { judge, leaderboardCaveats: caveats } = arm;
    return [
      ...identityFacts(arm, domainTitle(arm)),
      ["Judge's errors", judge ? describeJudgeCheck(judge.check) : "none: no judge"],
      [
        "Leaderboard",
        caveats.length > 0 ? `not comparable (${listLeaderboardCaveats(caveats)})` : "follows its protocol",
      ],
      ["Same setup", describeOtherRuns(arm, results)],
    ];
  };
  return facts([
    ["Exposure", describeExposure(exposure)],
    ...sharedFacts(arms, factsOf),
    ["Labels", labels.length > 0 && labels.map((label) => LABELS[label]).join("\n")],
  ]);
}

function failureBlocks(results: Results, explanations: Explanations): Block[] {
  const { arms } = results;
  const labelOf = (category: string): string => capitalised(category.replaceAll("-", " "));
  const charts = arms
    .filter(({ failures }) => failures.length > 0)
    .map((arm) =>
      bars({
        title: captionFor(results, arm.name, "Failed episodes by kind of finding"),
        max: arm.coverage.failed,
        rows: arm.failures.map(({ category, basis, failed }) => ({
          label: labelOf(category) + (basis === "text" ? " *" : ""),
          value: failed,
          display: `${failed} of ${arm.coverage.failed}`,
        })),
      }),
    );
  const note =
    "Findings are detected automatically, and one episode can have several. Those marked * come from the message text, and can be wrong.";
  const shown = new Set(arms.flatMap(({ failures }) => failures.map(({ category }) => category)));
  const meanings = facts(
    [...shown].map((category) => [
      labelOf(category),
      explanations[category]?.description ?? "A kind of finding from another version of tauloop.",
    ]),
  );
  return charts.length > 0 ? [heading("Failures"), ...charts, meanings, muted(note)] : [];
}

function sharedBlocks({ shared }: Results): Block[] {
  if (!shared) return [];
  const rows = shared.map(({ name, tasks, withheldTasks, candidate }): [string, string] => [
    name,
    [
      tasks.length > 0 && `Pass counts of ${count(tasks.length, "development task")}.`,
      withheldTasks > 0 &&
        `No results for its ${count(withheldTasks, "held-out task")}, so its scores cannot be recomputed.`,
      candidate &&
        `The candidate: ${[`scaffold ${candidate.scaffold}`, ...Object.keys(candidate.files)].join(", ")}.`,
    ]
      .filter(Boolean)
      .join(" "),
  ]);
  return [
    heading("Check the arithmetic"),
    text(
      "The author shares the approved data: the protocol and every figure of this page, and the following. The method page gives the formulas.",
    ),
    facts(rows),
  ];
}

/** What a planned experiment will run. */
export function plannedBlocks(design: Design | undefined): Block[] {
  if (!design) return [];
  const { tasks, trials, models, candidate, caps } = design;
  return [
    heading("Design"),
    facts([
      ["Domain", domainTitle(design)],
      ["Tasks", tasks.count === null ? tasks.selection : `${count(tasks.count, "task")}, ${tasks.selection}`],
      ["Trials", `${count(trials, "trial")} of each task`],
      ...models.map(
        (own): Fact => [own.role === "user" ? "User simulator" : capitalised(own.role), describeModel(own)],
      ),
      ["Candidate", candidate ?? "none"],
      ["Cap", describeCaps(caps)],
    ]),
  ];
}
