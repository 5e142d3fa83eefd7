import {
  type AgentFault,
  type ArmResult,
  type EpisodeKey,
  type EpisodeOutcome,
  type EpisodeStatus,
  type Figure,
  type PassHatK,
  type Run,
  scoreFigure,
  type Task,
  type TaskFlag,
} from "@tauloop/core";
import {
  type AnnotationCounts,
  annotationCounts,
  type EpisodeDiagnosis,
  type RunDiagnosis,
  readDiagnosis,
  type Taxonomy,
} from "@tauloop/diagnosis";
import type { Store } from "@tauloop/store";
import { armResultOf, isUnderWay, readRunFacts } from "./run-facts.ts";
import { traitsOfRun } from "./run-kinds.ts";
import { leakedCallsOf, warningsOf } from "./run-warnings.ts";
import type { RoleSpend } from "./spend.ts";
import { mean } from "./stats/interval.ts";
import { passHatK, type TaskTally } from "./stats/pass-hat-k.ts";
import { episodesByTask, frequencies, type ScoredTask, talliesOf, tallyOf } from "./tally.ts";

export interface ReportEpisode extends Omit<EpisodeOutcome, "ending" | "error"> {
  /** tau2's `termination_reason`; `null` until the conversation has ended. */
  ending: string | null;
  /** How many messages the conversation has. */
  steps: number | null;
  /** The agent's error that ended the episode, where tau2's runner would have retried or dropped it. */
  fault: AgentFault | null;
  /** The cause, if the status is an error. */
  error: string | null;
}

/** One run under one grading, as plain JSON. */
export interface Report extends Omit<ArmResult, "name" | "agentFaults"> {
  version: 1;
  /** The run's id, name and times, and events such as stops and resumes. */
  run: Pick<Run, "id" | "name" | "kind" | "createdAt" | "ranAt" | "events"> & { running: boolean };
  /** Every grading that the run holds. The numbers are those of `provenance.grading` alone. */
  gradings: string[];
  warnings: string[];
  /** The scores in `passHatK`, each with its counts and labels. */
  figures: Figure[];
  /** Failed episodes that tau2's own runner would have retried or dropped, counted by fault. */
  agentFaults: Partial<Record<AgentFault, number>>;
  /** The agent faults that came from reaching a limit, such as `a context of 32,768 tokens`. */
  faultLimits: { fault: AgentFault; limit: string; episodes: number }[];
  /** The agent's replies in which a tool call arrived as raw markup, so that it was never made. */
  leakedCalls: { replies: number; episodes: (EpisodeKey & { status: EpisodeStatus })[] };
  /** The mean of each part of tau2's reward, such as the database check. */
  parts: PartReward[];
  /** What `diagnose` has found so far. */
  diagnosis: Omit<RunDiagnosis, "episodes">;
  /** The score without failures known not to be the agent's. `null` until all are traced, and for a fork. */
  faultsSetAside: SetAside | null;
  /** Counts of what people have annotated. */
  annotations: AnnotationCounts;
  /** Each role's calls, tokens and cost. */
  usage: RoleSpend[];
  /** Each task's passed, failed and ungraded trials, and its known defects. */
  tasks: (TaskTally & { id: string; flags: TaskFlag[] })[];
  episodes: ReportEpisode[];
}

/** Needs no Python and opens no trajectory. */
export function buildReport(...args: Parameters<typeof reportWithFindings>): Report {
  return reportWithFindings(...args).report;
}

/** The report, and each episode's diagnosis that it was counted from. */
export function reportWithFindings(
  store: Store,
  runId: string,
  options: { grading?: string; taxonomy?: Taxonomy } = {},
): { report: Report; diagnosed: RunDiagnosis["episodes"] } {
  const facts = readRunFacts(store, runId, options.grading);
  const { run, tasks, outcomes, usage } = facts;
  const { id, name, kind, createdAt, ranAt, events } = run;
  const { name: _, ...result } = armResultOf(facts);
  const episodesOf = episodesByTask(outcomes);
  const { episodes: diagnosed, ...diagnosis } = readDiagnosis(store, run, { ...options, outcomes });
  const report: Report = {
    version: 1,
    run: { id, name, kind, createdAt, ranAt, events, running: isUnderWay(store, facts) },
    ...result,
    gradings: store.grades.gradings(id).map((grading) => grading.id),
    warnings: warningsOf(facts),
    figures: result.passHatK.map((score) => scoreFigure(score, facts)),
    agentFaults: Object.fromEntries(frequencies(outcomes.flatMap(({ ending }) => ending?.fault ?? []))),
    faultLimits: faultLimitsOf(outcomes),
    leakedCalls: leakedCallsOf(outcomes),
    parts: traitsOfRun(run).scored ? partsOf(tasks, outcomes) : [],
    diagnosis,
    faultsSetAside: setAside(tasks, diagnosed, result.passHatK),
    annotations: annotationCounts(store, id),
    usage,
    tasks: tasks.map((task) => ({ id: task.id, ...tallyOf(task, episodesOf(task.id)), flags: task.flags })),
    episodes: outcomes.map(({ ending, error, ...outcome }) => ({
      ...outcome,
      ending: ending?.reason ?? null,
      steps: ending?.steps ?? null,
      fault: ending?.fault ?? null,
      error: error ?? null,
    })),
  };
  return { report, diagnosed };
}

function faultLimitsOf(outcomes: readonly EpisodeOutcome[]): Report["faultLimits"] {
  const met = new Map<string, Report["faultLimits"][number]>();
  for (const { ending: { fault, limit } = {} } of outcomes) {
    if (!fault || !limit) continue;
    const key = `${fault} ${limit}`;
    met.set(key, { fault, limit, episodes: (met.get(key)?.episodes ?? 0) + 1 });
  }
  return [...met.values()];
}

/** One part of tau2's reward, over the episodes in which it checked something. */
export interface PartReward {
  part: string;
  episodes: number;
  mean: number | null;
}

function partsOf(tasks: readonly Task[], outcomes: readonly EpisodeOutcome[]): PartReward[] {
  const names = new Set(outcomes.flatMap(({ parts }) => Object.keys(parts)));
  return [...names]
    .map((part) => {
      const checked = new Set(tasks.filter((task) => checksSomething(part, task)).map(({ id }) => id));
      const rewards = outcomes.flatMap(({ taskId, parts }) =>
        checked.has(taskId) ? (parts[part] ?? []) : [],
      );
      return { part, episodes: rewards.length, mean: mean(rewards) };
    })
    .filter(({ episodes }) => episodes > 0);
}

/** tau2 gives 1 for a part with nothing to check, which would flatter its mean. */
function checksSomething(part: string, { definition: { evaluation_criteria: criteria } }: Task): boolean {
  if (part === "NL_ASSERTION") return Boolean(criteria?.nl_assertions?.length);
  if (part === "COMMUNICATE") return Boolean(criteria?.communicate_info?.length);
  return true;
}

/** The score if the failures that are known not to be the agent's are taken as ungraded. It is not tau2's. */
export interface SetAside {
  episodes: number;
  /** For each k. `bounds` has those episodes all failed, and all passed; `estimate` leaves them out. */
  passHatK: PassHatK[];
}

/** `null` while any failure is untraced. */
function setAside(
  tasks: readonly ScoredTask[],
  episodes: EpisodeDiagnosis[],
  scores: PassHatK[],
): SetAside | null {
  if (scores.length === 0 || episodes.some(({ status, cause }) => status === "failed" && !cause)) return null;
  const tallies = talliesOf(
    tasks,
    episodes.map((one) => (one.setAside ? { ...one, status: "pending" } : one)),
  );
  return {
    episodes: episodes.filter((one) => one.setAside).length,
    passHatK: scores.map(({ k }) => passHatK(tallies, k)),
  };
}
