import type { Spread, Table, TableRow } from "@tauloop/analysis";
import { canonicalJson, differingKeys, FIGURE_LABELS, groupBy, ungraded } from "@tauloop/core";
import { domainNamed } from "@tauloop/domains";
import {
  amount,
  type Block,
  blocksOf,
  type Column,
  dollars,
  figureCell,
  figureWords,
  gradedOfPlanned,
  heading,
  muted,
  percent,
  tableOf,
  warning,
} from "@tauloop/render";

const NOT_COMPARABLE = "†";

const tokens = (kind: keyof TableRow["tokens"]) => (row: TableRow) => {
  const mean = row.tokens[kind];
  return amount(mean && Math.round(mean));
};

const seconds = (spread: Spread | null): string =>
  spread
    ? [spread.median, spread.p95].map((value) => value.toFixed(value < 10 ? 2 : 1)).join("/")
    : "unknown";

/** The columns that may be left out. Those that say what a score rests on may not. */
const MEASURES = {
  cost: [
    ["Cost per episode", ({ costUsd }) => dollars(costUsd.agent.perEpisode)],
    [
      "Cost per pass",
      ({ costUsd, coverage }) => (coverage.passed > 0 ? dollars(costUsd.agent.perPass) : "n/a"),
    ],
  ],
  tokens: [
    ["Input", tokens("input")],
    ["Cached", tokens("cached")],
    ["Output", tokens("output")],
    ["Reasoning", tokens("reasoning")],
  ],
  turns: [["Turns", ({ turns }) => amount(turns)]],
  latency: [
    ["Reply, s", ({ latency }) => seconds(latency.reply)],
    ["Episode, s", ({ latency }) => seconds(latency.episode)],
  ],
} satisfies Record<string, Column<TableRow>[]>;
export type Measure = keyof typeof MEASURES;
export const MEASURE_NAMES = Object.keys(MEASURES) as Measure[];

const MEANINGS: Record<Measure, string> = {
  cost: "Costs are for the agent only.",
  tokens: "Tokens are the agent's, per episode. Input includes cached tokens, and output includes reasoning.",
  turns: "Turns are messages per episode.",
  latency: "Times are for the agent's model, in seconds (median/95th percentile).",
};

const titleOf = ({ domain }: TableRow): string => domainNamed(domain).title;
export const markedName = ({ name, incomparable }: TableRow): string =>
  incomparable ? `${name} ${NOT_COMPARABLE}` : name;
const distinct = (rows: TableRow[], read: (row: TableRow) => string): string[] => [
  ...new Set(rows.map(read)),
];

/** A role's model, with the parameters that tell it from the same model in other rows. */
function modelOf(role: "agent" | "user", rows: TableRow[]): Column<TableRow>[1] {
  return ({ provenance }) => {
    const { model, params } = provenance[role];
    const others = rows.map((row) => row.provenance[role]).filter((other) => other.model === model);
    const telling = [...new Set(others.flatMap((other) => differingKeys(params, other.params)))];
    const given = telling.filter((key) => key in params).map((key) => `${key} ${canonicalJson(params[key])}`);
    const candidate = role === "agent" && provenance.candidate ? ` + ${provenance.candidate.name}` : "";
    return `${model ?? "unknown"}${given.length > 0 ? ` (${given.join(", ")})` : ""}${candidate}`;
  };
}

/** `split` sets the measures in a table of their own, for a narrow medium. */
export function tableBlocks(
  { k, rows }: Table,
  { columns = MEASURE_NAMES, split = false }: { columns?: Measure[]; split?: boolean } = {},
): Block[] {
  const [agent, user] = [modelOf("agent", rows), modelOf("user", rows)];
  const run: Column<TableRow> = ["Run", markedName];
  const labels: Column<TableRow> = ["Labels", (row) => row.labels.join(", ")];
  const varying = (column: Column<TableRow>): Column<TableRow>[] =>
    distinct(rows, column[1]).length > 1 ? [column] : [];
  const who: Column<TableRow>[] = [["Agent", agent], ...varying(["User", user])];
  const scores: Column<TableRow>[] = [
    ...[run, ...varying(["Domain", titleOf]), ...who],
    ...k.map((one): Column<TableRow> => [`pass^${one}`, (row) => scoreCell(row, one)]),
    ["Graded", ({ coverage }) => gradedOfPlanned(coverage)],
  ];
  const measures = columns.flatMap((name): Column<TableRow>[] => MEASURES[name]);
  const noted = rows.some((row) => row.labels.length > 0) ? [labels] : [];
  const tables = split
    ? [
        [...scores, ...noted],
        [run, ...measures],
      ]
    : [[...scores, ...measures, ...noted]];
  const sameUser =
    distinct(rows, user).length === 1 ? ` The simulated user is ${distinct(rows, user)[0]}.` : "";
  return blocksOf(
    sideBySide(rows, split ? k.map((one) => [one]) : [k], who),
    tables.filter((shown) => shown.length > 1).map((shown) => tableOf(rows, shown)),
    muted(
      `Brackets show 95% intervals.${sameUser} ${columns.map((name) => MEANINGS[name]).join(" ")}`.trim(),
    ),
    floors(rows).map(muted),
    [...new Set(rows.flatMap((row) => row.labels))].map((label) => muted(`${FIGURE_LABELS[label]}.`)),
    cautions(rows).map(warning),
  );
}

const namesOf = (rows: TableRow[]): string => rows.map(({ name }) => name).join(", ");

/** Where a domain's runs have different floors, each line names the runs that it holds for. */
function floors(rows: TableRow[]): string[] {
  const floorOf = (row: TableRow): string =>
    `${titleOf(row)}, ${row.figure.tasks.planned} tasks: doing nothing scores ${percent(row.doNothingFloor)}`;
  return [...groupBy(rows, floorOf)].map(([floor, own]) => {
    const ofDomain = rows.filter(({ domain }) => domain === own[0].domain);
    return own.length < ofDomain.length ? `${floor} (${namesOf(own)}).` : `${floor}.`;
  });
}

function cautions(rows: TableRow[]): string[] {
  const reasonOf = ({ incomparable }: TableRow) =>
    incomparable && `${incomparable.with} (${incomparable.differs.join(", ")})`;
  return [...groupBy(rows, reasonOf)].flatMap(([reason, own]) =>
    reason ? `${NOT_COMPARABLE} Not comparable with ${reason}: ${namesOf(own)}.` : [],
  );
}

function scoreCell({ figures }: TableRow, k: number): string {
  const figure = figures.find((own) => own.k === k);
  return figure ? figureCell(figure) : "n/a";
}

/** A table for each list of `k`, with a line for each setup and columns for each domain. No mean is taken over domains. */
function sideBySide(rows: TableRow[], tables: number[][], who: Column<TableRow>[]): Block[] {
  const titles = distinct(rows, titleOf);
  if (titles.length < 2) return [];
  type Line = [TableRow, ...TableRow[]];
  const lines: Line[] = [];
  for (const row of rows) {
    const line = lines.find((own) =>
      own.every(({ setup, domain }) => setup === row.setup && domain !== row.domain),
    );
    if (line) line.push(row);
    else lines.push([row]);
  }
  const scoreColumn = (title: string, k: number, isFirst: boolean): Column<Line> => [
    `${title} pass^${k}`,
    (line) => {
      const row = line.find((own) => titleOf(own) === title);
      if (!row) return "";
      const basis = isFirst && ungraded(row.coverage) > 0 ? `\n${figureWords(row.figure).basis}` : "";
      return `${scoreCell(row, k)}${row.incomparable ? ` ${NOT_COMPARABLE}` : ""}${basis}`;
    },
  ];
  const tableFor = (shown: number[]): Block => {
    const scored = lines.filter((line) => line.some((row) => row.figures.some(({ k }) => shown.includes(k))));
    return tableOf(scored, [
      ["Runs", namesOf],
      ...who.map(([name, cell]): Column<Line> => [name, ([first]) => cell(first)]),
      ...titles.flatMap((title) => shown.map((k, place) => scoreColumn(title, k, place === 0))),
      ["Labels", (line) => [...new Set(line.flatMap((row) => row.labels))].join(", ")],
    ]);
  };
  return [heading("By domain"), ...tables.map(tableFor), heading("By run")];
}
