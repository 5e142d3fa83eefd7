import { buildTable } from "@tauloop/analysis";
import { count } from "@tauloop/core";
import { costSvg, toCsv, toLatex, toMarkdown } from "@tauloop/render";
import { z } from "zod";
import { argument, gradingOfEach, listOf, oneOf, option, runFilter, string, wholeNumber } from "../fields.ts";
import { operation } from "../operation.ts";
import { MEASURE_NAMES, tableBlocks } from "../views/table.ts";
import { costBlock, tableRows } from "../views/table-files.ts";

const svgFile = string.regex(/\.svg$/i, "The figure is written as SVG, so end its name in .svg");

export default operation({
  summary: "Tabulate runs' scores, cost, tokens and latency, with a row for each run.",
  examples: ["table sweep", "table sweep theirs --out table.tex --figure cost.svg"],
  arguments: ["runs"],
  input: {
    runs: argument(listOf(string).default([]), "the ids of runs, or the names of experiments"),
    ...runFilter,
    k: option(
      "list",
      z.array(wholeNumber(1)).min(1),
      "which pass^k to give, such as 1,4 (default: each up to 4)",
    ),
    columns: option("list", listOf(oneOf(MEASURE_NAMES)), `only these columns: ${MEASURE_NAMES.join(", ")}`),
    figure: option("file", svgFile, "also write the figure of cost against score, as SVG"),
    grading: gradingOfEach,
  },
  formats: ["csv", "latex", "svg"],
  execute: ({ store }, { runs, ...options }) => buildTable(store, runs, options),
  view(result, { columns, figure }) {
    const [title, chart] = [`Results of ${count(result.rows.length, "run")}`, costBlock(result)];
    const whole = { title, blocks: tableBlocks(result, { columns }) };
    const svg = () => costSvg(chart);
    const rows = () => tableRows(result);
    return {
      title,
      rows,
      blocks: [...tableBlocks(result, { columns, split: true }), chart],
      writers: { md: () => toMarkdown(whole), latex: () => toLatex(whole), csv: () => toCsv(rows()), svg },
      files: figure === undefined ? {} : { [figure]: svg() },
    };
  },
});
