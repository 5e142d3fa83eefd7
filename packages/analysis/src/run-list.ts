import {
  type ArmResult,
  type Figure,
  isOneOfManyForks,
  type PassHatK,
  type Run,
  scoreFigure,
  ungraded,
} from "@tauloop/core";
import { domainNamed } from "@tauloop/domains";
import type { Store } from "@tauloop/store";
import { isUnderWay, readRunFacts, scoreAt } from "./run-facts.ts";
import { traitsOfRun } from "./run-kinds.ts";

/** A run must meet all that is given. */
export interface RunFilter {
  /** Include the evaluations within searches, and the forks that one job made. */
  all?: boolean;
  /** The experiment or search that it is part of. */
  job?: string;
  tag?: string;
  domain?: string;
  /** Part of the name of the agent's model, in any case. */
  model?: string;
  /** It ran on this day, as `2026-01-31`, or later. */
  since?: string;
}

/** Oldest first. */
export function chosenRuns(
  store: Store,
  { all, job, tag, domain, model = "", since = "" }: RunFilter,
): Run[] {
  const wanted = domain === undefined ? undefined : domainNamed(domain);
  return store.runs
    .list()
    .filter((run) => all || !(traitsOfRun(run).searchStep || isOneOfManyForks(run)))
    .filter(
      ({ id, account, provenance, createdAt, ranAt = createdAt }) =>
        (job === undefined || account === job) &&
        (tag === undefined || store.runs.tags(id).includes(tag)) &&
        (!wanted || provenance.domain === wanted.name) &&
        (provenance.agent.model ?? "").toLowerCase().includes(model.toLowerCase()) &&
        ranAt >= since,
    );
}

/** A run under its original grading. */
export interface RunSummary
  extends Pick<Run, "id" | "name" | "kind" | "createdAt" | "ranAt">,
    Pick<ArmResult, "provenance" | "coverage" | "costUsd"> {
  state: "running" | "complete" | "incomplete";
  tags: string[];
  gradings: number;
  /** pass^1; `null` for a fork. */
  score: PassHatK | null;
  /** The same, with all that must be read beside it. */
  figure: Figure | null;
}

/** Oldest first. */
export function listRuns(store: Store, filter: RunFilter = {}): RunSummary[] {
  return chosenRuns(store, filter).map(({ id, name, kind, createdAt, ranAt }) => {
    const facts = readRunFacts(store, id);
    const { provenance, coverage, costUsd } = facts;
    const settled = ungraded(coverage) === 0 ? "complete" : "incomplete";
    const score = traitsOfRun(facts.run).scored ? scoreAt(facts, 1) : null;
    return {
      id,
      name,
      kind,
      createdAt,
      ranAt,
      tags: store.runs.tags(id),
      state: isUnderWay(store, facts) ? "running" : settled,
      provenance,
      gradings: store.grades.gradings(id).length,
      coverage,
      score,
      figure: score && scoreFigure(score, facts),
      costUsd,
    };
  });
}
