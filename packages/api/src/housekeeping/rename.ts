import { readLedger, recordUse } from "@tauloop/ledger";
import { facts } from "@tauloop/render";
import { argument, runArgument, string } from "../fields.ts";
import { operation } from "../operation.ts";
import { namedBy, newNames, refuseIfNeeded, removePages, whileStill } from "./stored-runs.ts";

export default operation({
  summary: "Rename a run, or an experiment with its runs.",
  examples: ["rename demo-2 pilot"],
  arguments: ["run", "name"],
  input: { run: runArgument, name: argument(string, "the new name") },
  execute(scope, { run: from, name: to }) {
    const { store, workspace } = scope;
    const names = newNames(store, from, to);
    const runs = store.jobs.named(from).filter(({ id }) => names.has(id));
    refuseIfNeeded(runs.flatMap((run) => namedBy(scope, run)));
    whileStill(store, store.jobs.named(from), () =>
      store.transaction(() => {
        for (const name of names.values()) store.checkUnused(name);
        // The reason that let a run use reserved tasks is on record under its name.
        const uses = readLedger(workspace).ofType("use");
        for (const { id } of runs) {
          const { use, reason } = uses.find((event) => event.subject === id && event.reason) ?? {};
          if (use)
            recordUse(workspace, { use, reason, subject: names.get(id) ?? id, tasks: store.runs.tasks(id) });
        }
        for (const run of runs) removePages(scope, run);
        store.rows.rename(names);
      }),
    );
    return { version: 1 as const, runs: runs.map(({ id }) => ({ from: id, to: names.get(id) ?? id })) };
  },
  view: ({ runs }) => [facts(runs.map(({ from, to }) => [from, `is named ${to}`]))],
});
