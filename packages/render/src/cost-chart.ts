import { scaleLinear, scaleLog } from "d3-scale";
import type { BlockOf, CostPanel } from "./blocks.ts";
import { openBounds } from "./chart-data.ts";
import { describeFigure, figureWords } from "./figure.ts";
import { dollars, percent } from "./format.ts";
import { escapeHtml } from "./safe-text.ts";

const PLOT = { left: 60, right: 430, top: 44, bottom: 344 };
const LINE = 16;
/** The distance that keeps two points' circles apart. */
const APART = 18;
/** The key stands beside the plot or, on a phone, under it. `letters` fit in a line of the notes, `keyLetters` in one of the key. */
const LAYOUTS = {
  wide: { width: 920, keyLeft: PLOT.right + 40, keyTop: PLOT.top, letters: 135, keyLetters: 66 },
  narrow: { width: 460, keyLeft: 20, keyTop: PLOT.bottom + 56, letters: 75, keyLetters: 64 },
};
type Layout = keyof typeof LAYOUTS;
/** Okabe and Ito's, which readers with any colour vision tell apart. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#777777"];
const MUTED = 'opacity=".75"';
const GRID = 'stroke="currentColor" opacity=".14"';
/** A page's stylesheet gives this class its own background. */
const PAPER = 'class="paper" fill="#fff"';

const at = (value: number): string => value.toFixed(1);
/** XML has no place for half of a surrogate pair, or for these two. */
const xml = (words: string): string => escapeHtml(words.toWellFormed().replace(/[\ufffe\uffff]/g, "\ufffd"));
const label = (x: number, y: number, words: string, more = ""): string =>
  `<text x="${at(x)}" y="${at(y)}" ${more}>${xml(words)}</text>`;
const rule = (x1: number, y1: number, x2: number, y2: number, more: string): string =>
  `<line x1="${at(x1)}" y1="${at(y1)}" x2="${at(x2)}" y2="${at(y2)}" ${more}/>`;

const wrapped = (words: string, letters: number): string[] =>
  words.match(new RegExp(`.{1,${letters}}(?:\\s|$)|.{1,${letters}}-|.{${letters}}`, "gu")) ?? [];

type Spot = [x: number, y: number];

/** The nearest spot in the plot, along a spiral from `[x, y]`, that is clear of those that are taken. */
function freeSpot([x, y]: Spot, taken: Spot[]): Spot {
  for (let turn = 0; turn < 2000; turn += 0.1) {
    const [left, top] = [x + 2 * turn * Math.cos(turn), y + 2 * turn * Math.sin(turn)];
    const inside = left >= PLOT.left && left <= PLOT.right && top >= PLOT.top && top <= PLOT.bottom;
    if (inside && taken.every((other) => Math.hypot(other[0] - left, other[1] - top) >= APART))
      return [left, top];
  }
  return [x, y];
}

/** As a file it is dark on white. In a page it takes the page's colours. */
export function costSvg({ panels }: BlockOf<"cost">, layout: Layout = "wide"): string {
  const { width } = LAYOUTS[layout];
  let top = 0;
  const drawn = panels.map((panel) => {
    const { marks, height } = drawPanel(panel, layout);
    top += height;
    return `<g transform="translate(0 ${top - height})">\n${marks.join("\n")}\n</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" class="${layout}-figure" viewBox="0 0 ${width} ${top}" width="${width}" height="${top}" role="img" aria-label="Cost against score" font-family="Helvetica, Arial, sans-serif" font-size="12" color="#1d2127" fill="currentColor">
<rect width="100%" height="100%" ${PAPER}/>
${drawn.join("\n")}
</svg>\n`;
}

function drawPanel({ title, points, notes }: CostPanel, layout: Layout): { marks: string[]; height: number } {
  const { keyLeft, keyTop, letters, keyLetters } = LAYOUTS[layout];
  const costs = points.map(({ cost }) => cost);
  const [least, most] = [Math.min(...costs), Math.max(0, ...costs)];
  const logarithmic = least > 0 && most / least > 20;
  const across = [PLOT.left, PLOT.right];
  const x = logarithmic
    ? scaleLog([least / 1.5, most * 1.5], across)
    : scaleLinear([0, most * 1.1 || 1], across).nice(5);
  const y = scaleLinear([0, 1], [PLOT.bottom, PLOT.top]);
  const xTicks = x.ticks(5).filter((tick) => !logarithmic || /^(1|3)e/.test(tick.toExponential(0)));
  const middle = (PLOT.top + PLOT.bottom) / 2;
  const axes = [
    label(12, 24, title, 'font-size="15" font-weight="bold"'),
    ...y
      .ticks(5)
      .flatMap((tick) => [
        rule(PLOT.left, y(tick), PLOT.right, y(tick), GRID),
        label(PLOT.left - 8, y(tick) + 4, `${Math.round(tick * 100)}%`, `text-anchor="end" ${MUTED}`),
      ]),
    ...xTicks.flatMap((tick) => [
      rule(x(tick), PLOT.top, x(tick), PLOT.bottom, GRID),
      label(x(tick), PLOT.bottom + 18, `$${Number(tick.toPrecision(3))}`, `text-anchor="middle" ${MUTED}`),
    ]),
    label(
      (PLOT.left + PLOT.right) / 2,
      PLOT.bottom + 38,
      `Agent's cost per episode${logarithmic ? ", on a log scale" : ""}`,
      'text-anchor="middle"',
    ),
    label(16, middle, "pass^1", `text-anchor="middle" transform="rotate(-90 16 ${middle})"`),
  ];

  const groups = [...new Set(points.map(({ group }) => group))];
  const colourOf = (group: string): string => COLOURS[groups.indexOf(group) % COLOURS.length] ?? "";
  const frontiers = groups.map((group) => {
    const steps = points
      .filter((point) => point.group === group && point.onFrontier)
      .sort((a, b) => a.cost - b.cost)
      .map(
        ({ cost, figure }, place) =>
          `${place ? "H" : "M"}${at(x(cost))}${place ? "V" : " "}${at(y(figure.estimate ?? 0))}`,
      );
    return `<path class="frontier" d="${steps.join("")}H${PLOT.right}" fill="none" stroke="${colourOf(group)}" stroke-width="1.5" stroke-dasharray="5 3"/>`;
  });
  const ranges = points.flatMap(({ cost, figure, group }) => {
    const stretch = (range: typeof figure.interval | undefined, style: string): string[] =>
      range ? [rule(x(cost), y(range[0]), x(cost), y(range[1]), `stroke="${colourOf(group)}" ${style}`)] : [];
    return [
      ...stretch(openBounds(figure), 'stroke-width="8" opacity=".15"'),
      ...stretch(figure.interval, 'opacity=".6"'),
    ];
  });
  // Points carry numbers and a key names them. Where points crowd, each number stands aside on a line to its point.
  const exact = points.map(({ cost, figure }): Spot => [x(cost), y(figure.estimate ?? 0)]);
  const taken: Spot[] = [];
  const leaders: string[] = [];
  let row = keyTop + 4;
  const dots = points.flatMap(({ label: name, cost, figure, group, onFrontier }, place) => {
    const colour = colourOf(group);
    const dot = (left: number, top: number): string =>
      `<g><title>${xml(`${name}: ${describeFigure(figure)}, ${dollars(cost)} per episode`)}</title><circle cx="${at(left)}" cy="${at(top)}" r="7.5" stroke="${colour}" ${onFrontier ? `fill="${colour}"` : PAPER}/>${label(left, top + 3.5, String(place + 1), `font-size="10" text-anchor="middle" fill="${onFrontier ? "#fff" : "currentColor"}"`)}</g>`;
    const own = exact[place] as Spot;
    const spot = freeSpot(own, [...taken, ...exact.filter((other) => other !== own)]);
    taken.push(spot);
    leaders.push(
      rule(...own, ...spot, `stroke="currentColor" ${MUTED} stroke-width=".6"`),
      `<circle cx="${at(own[0])}" cy="${at(own[1])}" r="2.5" fill="${colour}"/>`,
    );
    const marks = [dot(...spot), dot(keyLeft, row)];
    const numbers = `${percent(figure.estimate)} at ${dollars(cost)}; ${figureWords(figure).basis}`;
    for (const [words, style] of [
      [name, ""],
      [numbers, `font-size="11" ${MUTED}`],
    ] as const) {
      for (const line of wrapped(words, style ? keyLetters + 10 : keyLetters)) {
        marks.push(label(keyLeft + 14, row + 4, line.trim(), style));
        row += LINE - 2;
      }
    }
    row += 6;
    return marks;
  });

  const legend = `Filled points are on the frontier. Bars are 95% intervals${points.some(({ figure }) => openBounds(figure)) ? ", and bands the bounds from ungraded episodes" : ""}.`;
  const lines = [legend, ...notes].flatMap((note) => wrapped(note, letters));
  const below = Math.max(PLOT.bottom + 64, row + LINE);
  const words = lines.map((line, place) =>
    label(12, below + place * LINE, line.trim(), `font-size="11" ${MUTED}`),
  );
  return {
    marks: [...axes, ...frontiers, ...ranges, ...leaders, ...dots, ...words],
    height: below + lines.length * LINE + 4,
  };
}

/** For media that cannot draw it. */
export const frontierLines = ({ panels }: BlockOf<"cost">): string[] =>
  panels.flatMap(({ title, points }) => {
    const names = points.filter(({ onFrontier }) => onFrontier).map((point) => point.label);
    return names.length > 0 ? `${title}. On the Pareto frontier: ${names.join(", ")}.` : [];
  });
