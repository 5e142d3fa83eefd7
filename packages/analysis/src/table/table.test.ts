import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { costBlock, tableBlocks, tableRows } from "@tauloop/api/views";
import { costSvg, toCsv, toHtml, toLatex, toMarkdown } from "@tauloop/render";
import { conversationThread } from "@tauloop/store";
import { expect, it, vi } from "vitest";
import { plantRun, role, temporaryStore } from "../planted-run.test-support.ts";
import { buildReport } from "../report.ts";
import { buildTable } from "./table.ts";

const [store, apart] = [temporaryStore(), temporaryStore()];
const HOSTILE = "=a_b & 5% #1 \\input{x} <b>|$^~[模]";

/** Every episode gets two replies, of `trial + 1` seconds and of 4. */
function plant(id, letters, costUsd, provenance = {}) {
  plantRun(store, id, letters, { provenance });
  const journal = store.calls.journal(id);
  const usage = { inputTokens: 100, outputTokens: 10, cachedTokens: 40, reasoningTokens: 3, costUsd };
  const answer = {
    reply: { content: "", toolCalls: [] },
    usage,
    served: { model: id, host: null },
    truncated: false,
  };
  const charge = { tokens: 110, costUsd: costUsd ?? 0 };
  const now = vi.spyOn(Date, "now");
  for (const { taskId, trial } of store.outcomes(store.runs.get(id)).filter(({ ending }) => ending)) {
    for (const [position, seconds] of [trial + 1, 4].entries()) {
      now.mockReturnValue(0);
      const call = journal.begin(
        { run: id, thread: conversationThread(taskId, trial), position, requestHash: "" },
        "agent",
        charge,
      );
      now.mockReturnValue(seconds * 1000);
      journal.end(call, { state: "answered", charge, answer, raw: "{}" });
    }
  }
  now.mockRestore();
}
plant("cheap", ["PF", "FF"], 0.01);
plant("good", ["PP", "PF"], 0.05);
plant("beaten", ["PF", "P."], 0.1);
plant("unpriced", ["PP", "PP"], null, { agent: role(HOSTILE) });
plant("other-user", ["PP", "PP"], 0.001, { user: role("another") });
plant("flying", ["PP", "FF"], 0.01, { domain: "airline", agent: role("cheap") });
const table = buildTable(store, store.runs.ids());
const document = { title: "Results", blocks: tableBlocks(table) };

it("gives each run's report, and what an episode took", () => {
  for (const { run, figures, coverage, costUsd } of table.rows) {
    expect(buildReport(store, run)).toMatchObject({ figures, coverage, costUsd: costUsd.all.total });
  }
  expect(table.rows[0]).toMatchObject({
    costUsd: { agent: { perEpisode: expect.closeTo(0.02), perPass: expect.closeTo(0.08) } },
    tokens: { input: 200, cached: 80, output: 20, reasoning: 6 },
    turns: 4,
    latency: { reply: { median: 3, p95: 4 }, episode: { median: 5.5, p95: 6 } },
  });
  expect(table.rows[3].costUsd.agent).toEqual({ total: null, perEpisode: null, perPass: null });
});

it("marks a run that does not compare, and keeps it off the others' frontier", () => {
  expect(table.rows.filter(({ onFrontier }) => onFrontier).map(({ run, group }) => [run, group])).toEqual([
    ["cheap", "cheap"],
    ["good", "cheap"],
    ["other-user", "other-user"],
    ["flying", "flying"],
  ]);
  expect(table.rows.filter(({ incomparable }) => incomparable).map(({ run }) => run)).toEqual(["other-user"]);
  expect(toMarkdown(document)).toMatch(
    /\| other-user † \|.*Not comparable with cheap \(user simulator\): other-user/s,
  );
  expect(toCsv(tableRows(table))).toContain("with cheap: user simulator");
  expect(costSvg(costBlock(table))).toContain("Not drawn, for lack of a cost or a score: unpriced.");
});

it("sets one setup's domains side by side, and shows what an unfinished score rests on", () => {
  const [{ columns, rows }] = document.blocks.filter(({ type }) => type === "table");
  expect(columns.slice(3, -1)).toEqual([
    "Retail pass^1",
    "Retail pass^2",
    "Airline pass^1",
    "Airline pass^2",
  ]);
  expect(rows[0].slice(3, -1).map((cell) => cell.split("\n")[0])).toEqual([
    "25.0%",
    "0.0%",
    "50.0%",
    "50.0%",
  ]);
  expect(rows[2][3]).toMatch(/bounds \[50.0,\u00a075.0\]\n2 tasks, 3 of 4 episodes graded/);
});

it("draws equal runs apart, each under its whole name and with its coverage", () => {
  const names = [..."abcdefgh"].map((cell) => `${"a-long-name-".repeat(4)}${cell}`);
  const svg = costSvg(costBlock({ ...table, rows: names.map((name) => ({ ...table.rows[0], name })) }));
  const circles = [...svg.matchAll(/cx="([\d.]+)" cy="([\d.]+)" r="7.5"/g)].map(([, x, y]) => [+x, +y]);
  expect(circles).toHaveLength(16);
  for (const [place, [x, y]] of circles.entries())
    for (const [left, top] of circles.slice(0, place))
      expect(Math.hypot(x - left, y - top)).toBeGreaterThan(15);
  for (const name of names) expect(svg).toContain(`>${name}</text>`);
  expect(svg.match(/episodes graded[^<]*<\/text>/g)).toHaveLength(8);
});

it("keeps a model's name as text in every format", () => {
  expect(toMarkdown(document)).toContain("=a_b & 5% #1 \\input{x} \\<b>\\|$^\\~\\[模]");
  expect(toHtml(document)).toContain("=a_b &amp; 5% #1 \\input{x} &lt;b&gt;");
  expect(toCsv(tableRows(table))).toContain(`,'${HOSTILE},`);
  expect(toLatex(document)).toContain("=a\\_b \\& 5\\% \\#1 \\textbackslash{}input\\{x\\} \\textless{}b");
});

it.skipIf(spawnSync("pdflatex", ["-version"]).error)("compiles with booktabs alone (needs pdflatex)", () => {
  const cwd = mkdtempSync(join(tmpdir(), "tauloop-latex-"));
  const paper = `\\documentclass{article}\\usepackage{booktabs}\\begin{document}\n${toLatex(document)}\\end{document}`;
  writeFileSync(join(cwd, "paper.tex"), paper);
  const { status, stdout } = spawnSync("pdflatex", ["-halt-on-error", "paper.tex"], {
    cwd,
    encoding: "utf8",
  });
  rmSync(cwd, { recursive: true });
  expect(status, stdout).toBe(0);
});

it("says which runs a floor belongs to, where a domain has several", () => {
  const rows = table.rows.slice(0, 2).map((row, place) => ({ ...row, doNothingFloor: place / 2 }));
  const shown = toMarkdown({ title: "Floors", blocks: tableBlocks({ ...table, rows }) });
  expect(shown).toMatch(/scores 0\.0% \(cheap\).*scores 50\.0% \(good\)/s);
});

it("takes an agent whose calls it never saw for unknown, not for free", () => {
  plantRun(apart, "stepped", ["PP"], { provenance: { labels: ["stepped"] } });
  expect(buildTable(apart, []).rows).toMatchObject([
    { costUsd: { agent: { total: null, perEpisode: null } }, tokens: { input: null }, onFrontier: false },
  ]);
});
