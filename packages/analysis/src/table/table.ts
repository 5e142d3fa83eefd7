import {
  type ArmResult,
  type Axes,
  type Figure,
  type FigureLabel,
  hashJson,
  type Identity,
  labelsOf,
  Refusal,
  runAndGrading,
  scoreFigure,
  shortHash,
} from "@tauloop/core";
import type { Store } from "@tauloop/store";
import { differencesBetween } from "../compare/differences.ts";
import { type RunFacts, readNamedRun, scoreAt } from "../run-facts.ts";
import { checkScored, traitsOfRun } from "../run-kinds.ts";
import { chosenRuns, type RunFilter } from "../run-list.ts";
import { type Effort, effortOf } from "./effort.ts";

export interface TableOptions extends Omit<RunFilter, "all"> {
  /** For every run that does not name its own, as `RUN:GRADING`. */
  grading?: string;
  /** Which pass^k to give. By default, each up to 4 that a run has the trials for. */
  k?: number[];
  /** Each name is one run's, even that of a baseline, whose experiment has the same name. */
  exact?: boolean;
}

export interface TableRow extends Effort, Pick<ArmResult, "provenance" | "coverage" | "doNothingFloor"> {
  /** As it was named: `RUN` or `RUN:GRADING`. */
  name: string;
  run: string;
  domain: string;
  /** Its place in its matrix. */
  axes: Axes | null;
  /** Equal for runs of one agent, candidate and simulator, whatever their domain. */
  setup: string;
  labels: FigureLabel[];
  /** One for each `k` that it has the trials for. */
  figures: Figure[];
  /** pass^1, against which its cost is plotted. */
  figure: Figure;
  /** The first row that it compares with in every respect, which may be itself. Each such group has a frontier. */
  group: string;
  /** Why it does not compare with the first row of its domain. A matrix's own simulators are no such reason. */
  incomparable: { with: string; differs: string[] } | null;
  /** No run of its group scores as much for less, or more for the same cost. */
  onFrontier: boolean;
}

export interface Table {
  version: 1;
  k: number[];
  rows: TableRow[];
}

const USUAL_KS = [1, 2, 3, 4];

/** A row for each run, and for each arm of an experiment. It opens no trajectory. */
export function buildTable(store: Store, names: readonly string[], options: TableOptions = {}): Table {
  const ks = [...new Set(options.k ?? USUAL_KS)].sort((a, b) => a - b);
  // Only the first run of each group is kept whole, so that memory does not grow with the runs' episodes.
  const leaders: RunFacts[] = [];
  const rows = namedRuns(store, names, options).map((name): Omit<TableRow, "onFrontier"> => {
    const facts = readNamedRun(store, name, { grading: options.grading, timed: true });
    const { run, provenance, coverage, doNothingFloor } = facts;
    checkScored(run, "Leave it out.");
    const peers = leaders.filter((leader) => leader.provenance.domain === provenance.domain);
    const leader = peers.find(
      (peer) => peer.provenance.tasks.hash === provenance.tasks.hash && confounds(peer, facts).length === 0,
    );
    if (!leader) leaders.push(facts);
    const [first = facts] = peers;
    const axes = store.jobs.axesOf(run) ?? null;
    const declared =
      axes?.user !== undefined &&
      first.run.account === run.account &&
      axes.user !== store.jobs.axesOf(first.run)?.user;
    const differs = (first === facts || first === leader ? [] : confounds(first, facts)).filter(
      (aspect) => !(declared && aspect === "user simulator"),
    );

    const figureAt = (k: number): Figure => scoreFigure(scoreAt(facts, k), facts);
    return {
      name,
      run: run.id,
      domain: provenance.domain,
      axes,
      setup: setupOf(provenance, name),
      provenance,
      labels: labelsOf(provenance),
      coverage,
      doNothingFloor,
      figures: ks.filter((k) => k <= run.trials).map(figureAt),
      figure: figureAt(1),
      ...effortOf(facts),
      group: (leader ?? facts).name,
      incomparable: differs.length > 0 ? { with: first.name, differs } : null,
    };
  });
  const k = ks.filter((one) => rows.some(({ figures }) => figures.some((figure) => figure.k === one)));
  if (k.length === 0) {
    throw new Refusal("invalid-option", {
      message: `No run has the ${ks[0]} trials that pass^${ks[0]} needs.`,
      fix: "Lower --k.",
    });
  }
  return { version: 1, k, rows: rows.map((row) => ({ ...row, onFrontier: isUnbeaten(row, rows) })) };
}

/** Each name once, with an experiment's replaced by those of its runs. No name stands for every run that has a score. */
function namedRuns(store: Store, names: readonly string[], filter: TableOptions): string[] {
  const chosen = new Map(chosenRuns(store, { ...filter, all: names.length > 0 }).map((run) => [run.id, run]));
  const named = names.flatMap((name) => {
    const { id, grading } = runAndGrading(name);
    const runs = (filter.exact ? [store.runs.get(id)] : store.jobs.named(id)).filter((run) =>
      chosen.has(run.id),
    );
    return runs.map((run) => (grading === undefined ? run.id : `${run.id}:${grading}`));
  });
  const runs =
    names.length > 0 ? named : [...chosen.values()].flatMap((run) => (traitsOfRun(run).scored ? run.id : []));
  if (runs.length > 0) return [...new Set(runs)];
  throw new Refusal("no-evidence", {
    message: "There are no matching runs to put in a table.",
    fix: "`tauloop runs` lists the runs.",
  });
}

/** The aspects in which two runs differ that could explain a gap in the agent's place. */
function confounds(one: RunFacts, other: RunFacts): string[] {
  const differences = differencesBetween(one, other);
  const scripted = [one, other].filter(({ provenance }) => provenance.labels.includes("rehearsal"));
  return [
    ...new Set(differences.filter((difference) => difference.confounds).map(({ aspect }) => aspect)),
    ...(scripted.length === 1 ? ["scripted models"] : []),
  ];
}

/** Two agents that nobody has named are not known to be the same. */
function setupOf({ agent, user, helpers = {}, candidate }: Identity, name: string): string {
  const roles = [agent, user, ...Object.values(helpers)].map(({ provider, model, params }) => [
    provider,
    model,
    params,
  ]);
  return shortHash(hashJson([roles, candidate?.hash, agent.model === null && name]));
}

type Point = Pick<TableRow, "group" | "figure" | "costUsd">;

function isUnbeaten(row: Point, all: Point[]): boolean {
  const placeOf = ({ figure: { estimate: score }, costUsd: { agent } }: Point) =>
    score === null || agent.perEpisode === null
      ? []
      : [{ score: Number(score.toFixed(9)), cost: agent.perEpisode }];
  const rivals = all.filter(({ group }) => group === row.group).flatMap(placeOf);
  return placeOf(row).some(({ score, cost }) =>
    rivals.every(
      (rival) => rival.score < score || rival.cost > cost || (rival.score === score && rival.cost === cost),
    ),
  );
}
