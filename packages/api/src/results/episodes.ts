import { withoutKeys } from "@tauloop/agent";
import { count, fullRedactor } from "@tauloop/core";
import { csvRows } from "@tauloop/exchange";
import { plainRows, text } from "@tauloop/render";
import { sourcesOf, withColumns } from "../exchange/csv-columns.ts";
import { keysOf } from "../exchange/keys.ts";
import { grading, listOf, string } from "../fields.ts";
import { operation } from "../operation.ts";

export default operation({
  summary: "Give a row for each planned episode, with the columns of the CSV export.",
  examples: [],
  arguments: ["runs"],
  input: { runs: listOf(string), grading },
  async execute(scope, { runs, grading }) {
    const sources = await withColumns(scope, sourcesOf(scope, runs, grading));
    const keys = sources.flatMap(({ run }) => keysOf([run], scope.env).map(([, key]) => key));
    const rows = plainRows(sources.flatMap(csvRows));
    return { version: 1 as const, episodes: withoutKeys(rows, fullRedactor(keys)) as typeof rows };
  },
  view: ({ episodes }) => ({ blocks: [text(count(episodes.length, "episode"))], rows: () => episodes }),
});
