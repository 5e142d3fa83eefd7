import { type Candidate, type CandidateDiff, diffCandidates } from "@tauloop/agent";
import { buildReport, type Comparison } from "@tauloop/analysis";
import {
  type Coverage,
  coverageOf,
  type Figure,
  type Identity,
  type Label,
  type RoleIdentity,
  type Stop,
  sumKnown,
} from "@tauloop/core";
import { describeRole } from "@tauloop/models";
import type { Store } from "@tauloop/store";
import { type Member, standingAmong, winnerOf } from "./pool.ts";
import type { Course, Round } from "./rounds.ts";
import type { SearchRecord } from "./search-record.ts";

interface LineageEntry {
  name: string;
  parent: string | null;
  /** `null` is tau2's own agent. */
  hash: string | null;
  /** The run that selected it: its minibatch, or in a search that an earlier release began, its validation. */
  run: string;
  /** In that run. It chose the winner, so it flatters. */
  selectedScore: number | null;
  /** That run's pass^1, with all that must be read beside it. */
  figure: Figure | null;
  /** The tasks of that run on which no other member of the lineage did better on the same seeds. */
  wins: number;
  coverage: Coverage;
}

export interface SearchResult {
  version: 1;
  id: string;
  labels: Label[];
  /** Why it has not finished. */
  stopped: Stop | null;
  provenance: SearchRecord["provenance"] & { optimizer: RoleIdentity | null };
  /** The ids of the feedback tasks and of the validation tasks. */
  split: { feedback: string[]; validation: string[] };
  rounds: Round[];
  lineage: LineageEntry[];
  /** The identity of the baseline's run on the validation tasks, or else of its first run. */
  validatedBy: Identity | null;
  /** The last rewrite that beat its parent, unless it then had no lead on the validation tasks. */
  winner: (Candidate & { name: string; diff: CandidateDiff }) | null;
  /** That rewrite against the baseline, on seeds that took no part in choosing it. */
  remeasured: Comparison | null;
  /** The re-measurement's verdict is `higher`. It is no evidence about other tasks. */
  gain: boolean;
  spent: { calls: number; tokens: number; costUsd: number | null };
}

export function resultOf(
  { store, agentInstruction }: { store: Store; agentInstruction: string },
  record: SearchRecord,
  { pool, rounds }: Course,
  { remeasured, stopped }: { remeasured?: Comparison; stopped?: Stop },
): SearchResult {
  const { id, labels, config, baseline, feedback, validation } = record;
  const lineage = lineageOf(store, pool);
  const validated = pool[0]?.validation?.run ?? remeasured?.runs[0]?.id ?? lineage[0]?.run;
  const pair = remeasured?.comparisons[0];
  const fellBehind = pair && !record.validatesRewrites && (pair.difference ?? 0) <= 0;
  const leader = fellBehind ? undefined : winnerOf(pool);
  const { calls, tokens } = store.calls.spent(id);
  const usage = store.calls.usage({ account: id });
  const optimizer = config.roles.optimizer ? describeRole(config.roles.optimizer, config.providers) : null;
  return {
    version: 1,
    id,
    labels,
    stopped: stopped ?? null,
    provenance: { ...record.provenance, optimizer },
    split: { feedback: feedback.map((task) => task.id), validation: validation.map((task) => task.id) },
    rounds,
    lineage,
    validatedBy: validated ? buildReport(store, validated).provenance : null,
    winner: leader?.candidate
      ? {
          name: leader.name,
          ...leader.candidate,
          diff: diffCandidates(baseline, leader.candidate, agentInstruction),
        }
      : null,
    remeasured: remeasured ?? null,
    gain: pair?.verdict === "higher",
    spent: { calls, tokens, costUsd: sumKnown(usage.map(({ costUsd }) => costUsd)) },
  };
}

function lineageOf(store: Store, pool: Member[]): LineageEntry[] {
  const validations = pool.flatMap(({ validation }) => validation ?? []);
  return pool.flatMap(({ name, parent, candidate, validation, evidence }) => {
    const own = validation ?? evidence[0];
    if (!own) return [];
    const raced = pool
      .flatMap((other) => other.evidence)
      .filter(({ run }) => run.endsWith(`.${name}-parent`));
    const { score, wins } = standingAmong(own, validation ? validations : raced);
    return {
      name,
      parent,
      hash: candidate?.identity.hash ?? null,
      run: own.run,
      selectedScore: score,
      figure: buildReport(store, own.run).figures[0] ?? null,
      wins,
      coverage: coverageOf(own.episodes),
    };
  });
}
