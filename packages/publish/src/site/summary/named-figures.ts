import {
  ASSUMED_BASELINE,
  didYouMean,
  type Figure,
  type FigureLabel,
  POWER,
  type Problem,
} from "@tauloop/core";
import { amount, dollars, figureNote, percent, points, pValue, span } from "@tauloop/render";
import type { ArmResults, Planned, Results, SummaryData } from "./data.ts";
import { type Conclusion, conclusionsOf, scoresOf } from "./figures.ts";
import { findInProse, PLACEHOLDER, replaceInProse, visibleSource } from "./source-text.ts";

/** What prose may quote as `{{name}}`. */
export interface NamedFigure {
  value: string;
  /** What the figure measures, with its interval, counts and labels. */
  meaning: string;
  unit: "percent" | "points" | "dollars" | "p" | "number";
  /** Labels that rule out a claim, such as `rehearsal`. They are shown wherever the figure is quoted. */
  marks: FigureLabel[];
}
export type Names = ReadonlyMap<string, NamedFigure>;

/** A row with no value is a figure that this summary lacks. */
type Row = [name: string, unit: NamedFigure["unit"], value: string | undefined, meaning: string, of?: Figure];

const MARKS: FigureLabel[] = ["rehearsal", "forced", "exposed", "leaky", "outcome-selected"];
const MOST_PROBLEMS = 20;

const ifKnown = (value: number | null | undefined, format: (value: number) => string): string | undefined =>
  value == null ? undefined : format(value);

export const nameIn = (placeholder: string): string => placeholder.slice(2, -2).trim().toLowerCase();

export function namesOf(data: SummaryData): Names {
  const names = new Map<string, NamedFigure>();
  for (const [name, unit, value, meaning, of] of data.status === "planned"
    ? designRows(data)
    : resultRows(data)) {
    const marks = of?.labels.filter((label) => MARKS.includes(label)) ?? [];
    if (value !== undefined) names.set(name, { value, meaning, unit, marks });
  }
  return names;
}

export const valuesOf = (names: Names): Record<string, string> =>
  Object.fromEntries([...names].map(([name, { value }]) => [name, value]));

function resultRows(results: Results): Row[] {
  const { arms } = results;
  const confidence: Row = ["confidence", "percent", "95%", "the level of every interval"];
  if (arms.length === 1)
    return [
      ...armRows(arms[0], results),
      ["verdict", "number", "no verdict", "one run is compared with nothing"],
      confidence,
    ];
  const under = (arm: number, rows: Row[]): Row[] =>
    rows.map(([name, ...rest]) => [
      `${["baseline", "candidate"][arm] ?? `candidate${arm}`}.${name}`,
      ...rest,
    ]);
  return [
    ...arms.flatMap((arm, index) => under(index, armRows(arm, results))),
    ...conclusionsOf(results).flatMap((conclusion, index) => {
      const rows = contrastRows(conclusion, arms[0].name);
      return index === 0 ? rows : under(index + 1, rows);
    }),
    confidence,
    ["power", "percent", `${POWER * 100}%`, "the power at which a gain counts as detectable"],
    [
      "assumed-baseline",
      "percent",
      `${ASSUMED_BASELINE * 100}%`,
      "the baseline assumed for the detectable gain",
    ],
  ];
}

function estimateRows(name: string, figure: Figure, what: string): Row[] {
  const [unit, format] =
    figure.kind === "score" ? (["percent", percent] as const) : (["points", points] as const);
  // biome-ignore format: one row a name
  return [
    [name, unit, format(figure.estimate), `${what}: ${figureNote(figure)}`, figure],
    [`${name}.interval`, unit, span(figure.interval, format), `95% interval of ${what}`],
    [`${name}.bounds`, unit, span(figure.bounds, format), `${what}, with every ungraded episode read against it, and for it`],
    [`${name}.tasks`, "number", amount(figure.tasks.used), `tasks behind ${what}`],
  ];
}

function armRows(arm: ArmResults, results: Results): Row[] {
  const { name, coverage, development: earlier } = arm;
  const episodes = (key: string, value: number, how: string): Row => [
    key,
    "number",
    amount(value),
    `episodes of ${name} that ${how}`,
  ];
  const gap = `held-out pass^1 of ${name}, less that on ${earlier?.tasks} development tasks`;
  // biome-ignore format: one row a name
  return [
    ...scoresOf(arm, results).flatMap((score) => estimateRows(`pass^${score.k}`, score, `pass^${score.k} of ${name}`)),
    ["floor", "percent", ifKnown(arm.doNothingFloor, percent), `what doing nothing scores on the tasks of ${name}`],
    ["tasks", "number", amount(arm.tasks.count), `tasks planned for ${name}`],
    ["trials", "number", amount(arm.trials), `trials planned for each task of ${name}`],
    ["cost", "dollars", dollars(arm.costUsd), `cost of ${name}, in all roles`],
    episodes("planned", coverage.planned, "were planned"),
    episodes("graded", coverage.passed + coverage.failed, "are graded"),
    episodes("passed", coverage.passed, "passed"),
    episodes("failed", coverage.failed, "failed"),
    episodes("execution-errors", coverage.executionErrors, "ended in an execution error"),
    episodes("grading-errors", coverage.gradingErrors, "ended in a grading error"),
    episodes("pending", coverage.pending, "are pending"),
    episodes("agent-faults", arm.agentFaults, "failed on an agent fault"),
    ...arm.failures.map(({ category, failed }) => episodes(`failures.${category}`, failed, `failed, with the finding ${category}`)),
    ["development.pass^1", "percent", ifKnown(earlier?.estimate, percent), `pass^1 of ${name} on ${earlier?.tasks} development tasks`],
    ["development.tasks", "number", ifKnown(earlier?.tasks, amount), `development tasks that ${name} was scored on`],
    ["development.gap", "points", ifKnown(earlier?.gap, points), `${gap}; 95% interval ${span(earlier?.interval, points)}`],
    ["development.gap.interval", "points", earlier?.interval ? span(earlier.interval, points) : undefined, `95% interval of ${gap}`],
  ];
}

function contrastRows(conclusion: Conclusion, baseline: string): Row[] {
  const { figure, outcome, sentence, test, p, unadjustedP, unfavourable, customersDiffering } = conclusion;
  const pair = `${figure.of} against ${baseline}`;
  const gain = ifKnown(conclusion.detectableGain, (share) => String(Math.round(share * 100)));
  // biome-ignore format: one row a name
  return [
    ["verdict", "number", outcome, sentence, figure],
    ...estimateRows("difference", figure, `the difference in pass^1 of ${pair}, in points`),
    ["p", "p", pValue(p), `the paired test of ${pair}: ${test}`],
    ["p.unadjusted", "p", ifKnown(unadjustedP, pValue), `p of ${pair}, before Holm's adjustment`],
    ["p.unfavourable", "p", ifKnown(unfavourable?.p, pValue), `p of ${pair}, with every ungraded episode read against the leader`],
    ["customers-differing", "number", ifKnown(customersDiffering, amount), `clusters of tasks with a difference, in ${pair}`],
    ["detectable-gain", "points", gain, `points of gain that this design detects with ${POWER * 100}% power`],
  ];
}

function designRows({ design }: Planned): Row[] {
  return [
    ["tasks", "number", ifKnown(design?.tasks.count, amount), "tasks in the design"],
    ["trials", "number", ifKnown(design?.trials, amount), "trials of each task"],
    ["cap", "dollars", ifKnown(design?.caps.maxCostUsd, dollars), "the cap on cost"],
  ];
}

/** The text with each known name replaced by its value. */
export function fillNames(text: string, names: Names): string {
  return replaceInProse(
    text,
    PLACEHOLDER,
    (placeholder) => names.get(nameIn(placeholder))?.value ?? placeholder,
  );
}

export function unknownNames(markdown: string, file: string, names: Names): Problem[] {
  const known = [...names.keys()];
  return findInProse(visibleSource(markdown), PLACEHOLDER)
    .filter(({ match }) => !names.has(nameIn(match)))
    .slice(0, MOST_PROBLEMS)
    .map(({ match, line }) => ({
      file,
      line,
      message: `This summary has no figure named ${match}.`,
      fix: `${didYouMean(nameIn(match), known)}\`tauloop summary draft\` lists the names. Braces in \`code\` stay as they are.`,
    }));
}
