import { buildReport } from "@tauloop/analysis";
import { count, Refusal, shellWord } from "@tauloop/core";
import { bundleOutput, withSources, writeOutput } from "@tauloop/exchange";
import { code, text } from "@tauloop/render";
import { described, path, runsArgument } from "../fields.ts";
import { contentsOf, contentsTable, whileStill } from "../housekeeping/stored-runs.ts";
import { operation } from "../operation.ts";
import { claimOf } from "./claims.ts";
import { keysOf } from "./keys.ts";

/** Each name is a run's, or an experiment's for all its runs. A fork brings its source. */
export default operation({
  summary: "Write complete runs to one file, for another workspace to import or verify.",
  examples: ["bundle sweep --out sweep.tauloop.gz"],
  arguments: ["runs"],
  input: {
    runs: runsArgument,
    out: described(path, { value: "file", short: "o", description: "the file to write" }),
  },
  plan(scope, { runs: names, out }) {
    const { store } = scope;
    const named = names.flatMap((name) => store.jobs.named(name));
    if (!out || named.length === 0) {
      throw new Refusal("invalid-option", {
        message: "A bundle needs at least one run and an output file.",
        fix: "Use `tauloop bundle RUN --out FILE`.",
      });
    }
    const runs = withSources(store, named);
    const result = { version: 1 as const, path: out, runs: runs.map((run) => contentsOf(store, run)) };
    const execute = () => {
      whileStill(store, runs, () => {
        const content = {
          runs,
          claims: runs.map((run) => claimOf(buildReport(store, run.id))),
          keys: keysOf(runs, scope.env),
        };
        writeOutput(bundleOutput(store, content, scope.path(out)), () => {
          for (const { id } of runs) scope.recordLook(id);
        });
      });
      return result;
    };
    const question = `Write the raw trajectories of ${count(runs.length, "run")} to ${out}?`;
    return { preview: result, question, execute };
  },
  preview: ({ runs }) => [
    contentsTable(runs),
    text(
      "A bundle holds raw trajectories: every message, tool result and model reply, with the tasks, configs, providers' addresses, candidates' files and annotations with their authors' names. It holds no key and nothing sealed.",
      "warning",
    ),
  ],
  view: (result) => [
    text(`Wrote ${count(result.runs.length, "run")} to ${result.path}. Its receiver runs:`),
    code(`tauloop verify ${shellWord(result.path)}\ntauloop import ${shellWord(result.path)}`),
  ],
});
