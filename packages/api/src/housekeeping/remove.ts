import { count, isOneOfManyForks, type Problem, type Run } from "@tauloop/core";
import { recordRemovedRun } from "@tauloop/publish";
import { text } from "@tauloop/render";
import { runsArgument } from "../fields.ts";
import { operation } from "../operation.ts";
import {
  contentsOf,
  contentsTable,
  namedBy,
  refuseIfNeeded,
  removePages,
  whileStill,
} from "./stored-runs.ts";

/** A matrix's name stands for all its cells. The ledger keeps what the runs used, and summaries still count them. */
export default operation({
  summary: "Delete runs permanently. The ledger still records that their tasks were seen.",
  examples: ["remove pilot"],
  arguments: ["runs"],
  input: { runs: runsArgument },
  plan(scope, { runs: names }) {
    const { store } = scope;
    const named = names.flatMap((name) =>
      store.runs.has(name) ? store.runs.get(name) : store.jobs.named(name),
    );
    // No list shows these forks, so they go with their source, or with the stepped run that made them.
    const forks = store.runs
      .list()
      .filter(
        (run) => isOneOfManyForks(run) && named.some(({ id }) => id === run.fork?.run || id === run.account),
      );
    const runs = [...new Map([...named, ...forks].map((run) => [run.id, run])).values()];
    const check = (): void => {
      const staying = store.runs.list().filter(({ id }) => !runs.some((run) => run.id === id));
      refuseIfNeeded(runs.flatMap((run) => [...namedBy(scope, run), ...restingOn(run, staying)]));
    };
    whileStill(store, runs, check);
    const result = { version: 1 as const, runs: runs.map((run) => contentsOf(store, run)) };
    const execute = () => {
      whileStill(store, runs, () =>
        store.transaction(() => {
          check();
          for (const run of runs) {
            removePages(scope, run);
            recordRemovedRun(store, run);
            store.rows.remove(run);
          }
        }),
      );
      return result;
    };
    return { preview: result, question: `Permanently delete ${count(runs.length, "run")}?`, execute };
  },
  preview: ({ runs }) => [
    contentsTable(runs),
    text(
      "Their trajectories, journals, grades and annotations will be deleted. `tauloop bundle` keeps a copy.",
      "warning",
    ),
  ],
  view: ({ runs }) => [text(`Removed ${count(runs.length, "run")}.`)],
});

function restingOn({ id }: Run, others: Run[]): Problem[] {
  return others.flatMap((other) => {
    const how =
      (other.fork?.run === id && "is a fork of") ||
      (other.account === id && "is a variant of") ||
      (other.config?.tasks.failedIn === id && "ran the tasks that failed in");
    return how ? { message: `"${other.id}" ${how} "${id}".`, fix: "Remove both runs in one command." } : [];
  });
}
