import {
  buildTable,
  compareMatrix,
  compareRuns,
  listRuns,
  type RunSummary,
  withPatternChanges,
} from "@tauloop/analysis";
import { count, Refusal } from "@tauloop/core";
import { readSearch, readStoredSearch, type StoredSearch } from "@tauloop/optimize";
import { type Block, blocksToHtml, facts, heading, warning } from "@tauloop/render";
import type { Store } from "@tauloop/store";
import { comparisonBlocks } from "../views/comparison.ts";
import { searchFindingBlocks } from "../views/search.ts";
import { tableBlocks } from "../views/table.ts";
import { costBlock } from "../views/table-files.ts";
import type { JobName } from "./run-list.ts";

interface Role {
  /** What the run was for, in words. */
  purpose: string;
  /** The runs that it is meant to be compared with, each with a name for its link. */
  against?: { run: string; label: string }[];
}

export type JobPage = Awaited<ReturnType<typeof readJobPage>>;

interface Account {
  blocks: Block[];
  roleOf(arm: string, run: RunSummary): Role;
}

export async function readJobPage(store: Store, { kind, id }: JobName) {
  const running = store.isRunning(id);
  const account = kind === "search" ? await searchAccount(store, id, running) : experimentAccount(store, id);
  if (!account) throw new Refusal("not-found", { message: `There is no ${kind} named "${id}".` });
  const arms = new Map(store.jobs.get(id).arms.map(({ run, name }) => [run, name]));
  const runs = listRuns(store, { all: true, job: id }).map((run) => ({
    ...run,
    ...account.roleOf(arms.get(run.id) ?? run.id, run),
  }));
  return { running, html: blocksToHtml(account.blocks), runs };
}

export function tablePage(store: Store, names: string[], exact = false): Block[] {
  const table = buildTable(store, names, { exact });
  return [...tableBlocks(table, { split: true }), costBlock(table)];
}

function experimentAccount(store: Store, id: string): Account | undefined {
  const [baseline, ...variants] = store.jobs.runsOf(id);
  if (baseline?.kind !== "run" || variants.length === 0) return undefined;
  const { arms } = store.jobs.get(id);
  if (arms[0]?.axes) {
    const comparison = withPatternChanges(store, compareMatrix(store, id));
    const pairs = comparison.comparisons.map((pair, place) => ({
      ...pair,
      ...comparison.matrix?.contrasts[place],
    }));
    return {
      blocks: [...comparisonBlocks(comparison), heading("Table"), ...tablePage(store, [id])],
      roleOf: (arm, run) => ({
        purpose: `Cell ${arm}.`,
        against: pairs
          .filter(({ candidate }) => candidate === run.id)
          .map((pair) => ({ run: pair.baseline, label: `${pair.axis} ${pair.from}` })),
      }),
    };
  }
  const names = variants.map((run) => run.id);
  const hypotheses = variants.flatMap(({ id: run, provenance: { candidate } }): [string, string][] =>
    candidate?.hypothesis ? [[`Hypothesis of ${run}`, candidate.hypothesis]] : [],
  );
  return {
    blocks: [
      facts([
        ["Tested", names.join(", ")],
        [
          "Against",
          `${baseline.id}, on the same ${count(baseline.provenance.tasks.count, "task")} and seeds`,
        ],
        ...hypotheses,
      ]),
      ...comparisonBlocks(withPatternChanges(store, compareRuns(store, [baseline.id, ...names]))),
      heading("Table"),
      ...tablePage(store, [id]),
    ],
    roleOf: (arm, run) =>
      run.id === baseline.id
        ? { purpose: "The baseline." }
        : { purpose: `Variant ${arm}.`, against: [{ run: baseline.id, label: baseline.id }] },
  };
}

async function searchAccount(store: Store, id: string, running: boolean): Promise<Account | undefined> {
  const record = readSearch(store, id);
  if (!record) return undefined;
  const search = await readStoredSearch(store, record);
  const { feedback, validation } = search.split;
  return {
    blocks: [
      facts([
        [
          "Tested",
          `Rewrites of the agent's instruction and skills, in ${count(record.settings.rounds, "round")}`,
        ],
        ["Against", record.baseline ? `Candidate ${record.baseline.identity.name}` : "tau2's own agent"],
        [
          "Tasks",
          `${feedback.length} whose failures the optimiser saw, and ${validation.length} kept from it`,
        ],
        ["Config", record.configFile],
      ]),
      ...(search.finished ? [] : [unfinished(search, running)]),
      ...searchFindingBlocks(search),
    ],
    roleOf: (arm) => searchRole(id, arm),
  };
}

function unfinished({ id, rounds }: StoredSearch, running: boolean): Block {
  const next = running ? "It is still running." : `Continue it with \`tauloop optimize --resume ${id}\`.`;
  return warning(`The search has not finished: it has played ${count(rounds.length, "round")}. ${next}`);
}

/** Only the fresh pair is offered for comparison: the others' results chose the leader. */
function searchRole(id: string, arm: string): Role {
  if (arm === "winner-fresh") {
    const run = `${id}.baseline-fresh`;
    return { purpose: "The leader, on fresh seeds.", against: [{ run, label: run }] };
  }
  const [who, what = "", trial] = arm.split("-");
  const name = who === "baseline" ? "The baseline" : `The rewrite of ${who}`;
  const purposes: Record<string, string> = {
    fresh: `${name}, on fresh seeds.`,
    validation: `${name}, on the validation tasks.`,
    feedback: "The baseline, on feedback tasks.",
    failures: `${name}, on the tasks that its parent failed.`,
    parent: `The parent of ${who}, on its minibatch.`,
    rewrite: `${name}, on its minibatch.`,
  };
  const again = trial ? ` Trial ${trial}, on the tasks that either side failed.` : "";
  return { purpose: (purposes[what] ?? "") + again };
}
