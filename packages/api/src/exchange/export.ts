import { buildReport } from "@tauloop/analysis";
import {
  type Coverage,
  capitalised,
  count,
  coverageOf,
  dashed,
  didYouMean,
  LABELS,
  type Label,
  Refusal,
} from "@tauloop/core";
import { CATEGORIES, type Category, clusterWord } from "@tauloop/domains";
import {
  atifExport,
  csvExport,
  describeOmissions,
  exportTrainingData,
  type TrainingFormat,
  tau2Export,
  writeOutput,
} from "@tauloop/exchange";
import { type Block, facts, text } from "@tauloop/render";
import { diagnosed } from "../diagnosis/diagnosed.ts";
import { described, grading, listOf, oneOf, option, path, runsArgument, string, toggle } from "../fields.ts";
import { operation } from "../operation.ts";
import { warningBlocks } from "../views/shared.ts";
import { sourcesOf, withColumns } from "./csv-columns.ts";
import { keysOf } from "./keys.ts";
import { leaderboardWarnings } from "./leaderboard.ts";

const FORMATS = ["tau2", "atif", "csv", "sft", "dpo"] as const;

export type Exported = { run: string; grading: string } & (
  | {
      format: Exclude<(typeof FORMATS)[number], TrainingFormat>;
      path: string;
      episodes: number;
      coverage: Coverage;
      labels: Label[];
      runs: string[];
      /** For the tau2 format: how its tools would misstate the run. */
      warnings: string[];
    }
  | ({ format: TrainingFormat } & Awaited<ReturnType<typeof exportTrainingData>>)
);

/** Several runs, or a matrix by its name, can be written as `csv`. `run` is then the first, and the counts are of all. */
export default operation({
  summary: "Write a run as results for other tools, or as training data.",
  examples: [
    "export baseline --format tau2 --out baseline.json",
    "export sweep theirs --format csv --out episodes.csv",
    "export baseline --format sft --out data/sft",
  ],
  arguments: ["runs"],
  input: {
    runs: runsArgument,
    format: described(oneOf(FORMATS), { value: "format", description: `one of ${FORMATS.join(", ")}` }),
    out: described(path, {
      value: "path",
      description: "a file; for atif, sft and dpo, a folder or a .jsonl file",
    }),
    grading,
    includeUnapproved: toggle("sft and dpo: also use passes that nobody approved; the export says so"),
    withFinding: option("kinds", listOf(string), "sft and dpo: only passes with one of these findings"),
    withoutFinding: option("kinds", listOf(string), "sft and dpo: skip passes with any of these findings"),
    keepReasoning: toggle("sft and dpo: keep the reasoning that the agent's provider returned"),
  },
  async execute(scope, options): Promise<Exported> {
    const { format, includeUnapproved, keepReasoning } = options;
    const withFinding = options.withFinding?.map(kindOfFinding);
    const withoutFinding = options.withoutFinding?.map(kindOfFinding);
    const training = { includeUnapproved, withFinding, withoutFinding, keepReasoning };
    if (!options.out)
      throw new Refusal("invalid-option", { message: "--out is empty.", fix: "Give a path." });
    const { store } = scope;
    const sources = sourcesOf(scope, options.runs, options.grading);
    const [source] = sources;
    if (!source || (sources.length > 1 && format !== "csv")) {
      throw new Refusal("invalid-option", {
        message: `The ${format} format holds only one run.`,
        fix: "Export each run separately, or use `tauloop bundle`.",
      });
    }
    const run = source.run.id;
    const [out, grading] = [scope.path(options.out), source.grading.id];
    const shown = (path: string): string => scope.shown(path, options.out);
    const keys = keysOf(
      sources.map((own) => own.run),
      scope.env,
    ).map(([, key]) => key);
    if (format === "sft" || format === "dpo") {
      const written = await exportTrainingData(
        scope.workspace,
        source,
        { format, out, ...training },
        {
          startTau2: () => scope.tau2(source.run.provenance),
          diagnose: async (one) => (await diagnosed(scope, one.run, one.grading.id)).episodes,
        },
        keys,
      );
      return { run, format, grading, ...written, path: shown(written.path), card: shown(written.card) };
    }
    const misplaced = Object.entries(training).find(([, value]) => value)?.[0];
    if (misplaced)
      throw new Refusal("invalid-option", {
        message: `--${dashed(misplaced)} applies only to the sft and dpo formats.`,
      });
    const { path, episodes, output } =
      format === "csv"
        ? csvExport(await withColumns(scope, sources), out)
        : (format === "tau2" ? tau2Export : atifExport)(source, out);
    writeOutput(output, format === "csv" ? undefined : () => scope.recordLook(run), keys);
    return {
      run,
      format,
      grading,
      path: shown(path),
      episodes,
      coverage: coverageOf(sources.flatMap(({ outcomes }) => outcomes)),
      labels: [...new Set(sources.flatMap((own) => own.run.provenance.labels))],
      runs: sources.map((own) => own.run.id),
      warnings: format === "tau2" ? leaderboardWarnings(buildReport(store, run, { grading })) : [],
    };
  },
  view: (result) => [
    ...exportBlocks(result),
    ...warningBlocks(result.labels.map((label) => LABELS[label])),
    ...warningBlocks("warnings" in result ? result.warnings : []),
  ],
});

function kindOfFinding(typed: string): Category {
  const name = typed
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
  if (Object.hasOwn(CATEGORIES, name)) return name as Category;
  throw new Refusal("invalid-option", {
    message: `"${typed}" is not a kind of finding.`,
    fix: `${didYouMean(name, Object.keys(CATEGORIES))}\`tauloop taxonomy\` lists the kinds.`,
  });
}

function exportBlocks(result: Exported): Block[] {
  if (!("card" in result))
    return [
      text(
        `Wrote ${result.episodes} of ${count(result.coverage.planned, "planned episode")} to ${result.path}`,
      ),
    ];
  const { format, path, card, examples, unapproved, omissions, customers } = result;
  return [
    text(`Wrote ${count(examples, format === "sft" ? "example" : "pair")} to ${path}`),
    facts([
      ["Approved", `${examples - unapproved} of ${examples}`],
      [`${capitalised(clusterWord(customers))}s`, `${customers.length}, listed in the card`],
      ["Dataset card", card],
    ]),
    ...describeOmissions(omissions).map((line) => text(line)),
  ];
}
