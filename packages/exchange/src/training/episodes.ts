import { type AuditedTask, count, type EpisodeOutcome, keyOf, type Message } from "@tauloop/core";
import { type Blame, decisiveStepOf, type EpisodeDiagnosis, trainingApprovals } from "@tauloop/diagnosis";
import { CATEGORIES, type Category } from "@tauloop/domains";
import type { Lanes } from "@tauloop/ledger";
import { type ExportSource, evidenceOf, exactMessages } from "../export/source.ts";

const OMISSIONS = {
  scripted: "of scripted forks, with no person's approval",
  reserved: "on tasks reserved for the holdout",
  idle: "on tasks that doing nothing passes",
  rejected: "that a person rejected",
  filtered: "by their findings, as asked",
  unapproved: "that nobody approved",
  breach: "with a breach of the policy that no person approved",
} as const;
type Omission = keyof typeof OMISSIONS;

/** How many passed episodes were left out, by cause. */
export type Omissions = Record<Omission, number>;

export interface GradedEpisode {
  source: ExportSource;
  outcome: EpisodeOutcome;
  task: AuditedTask;
  approvedBy: string[];
  /** Of a failure. */
  cause: Blame | null;
  /** Where a replay found that it was lost, unless a person has ruled on its cause. */
  decisiveStep?: number;
  /** Why it cannot be an example of what to do. */
  omission?: Omission;
}

/** Which passes are wanted, and how much of them. */
export interface Selection {
  includeUnapproved?: boolean;
  /** Only passes with one of these kinds of finding, and only those with none of these. */
  withFinding?: Category[];
  withoutFinding?: Category[];
  /** Gives each of the agent's turns the reasoning that its provider returned. */
  keepReasoning?: boolean;
}

/** A breach costs no reward, so a pass can hold one. */
const isBreach = (category: Category): boolean =>
  CATEGORIES[category].group === "policy-misunderstanding" || category === "unsupported-claim";

/**
 * A run's passed and failed episodes. An episode that ended in an error is neither good nor bad.
 * `scripted` marks a rehearsal among a model's runs.
 */
export function gradedEpisodes(
  source: ExportSource,
  lanes: Lanes,
  diagnoses: EpisodeDiagnosis[],
  { includeUnapproved, withFinding, withoutFinding }: Selection,
  scripted = false,
): GradedEpisode[] {
  const approvals = new Map(trainingApprovals(source.store, source.run.id).map((one) => [keyOf(one), one]));
  const diagnosed = new Map(diagnoses.map((one) => [keyOf(one), one]));
  const tasks = new Map(source.tasks.map((task) => [task.id, task]));
  return source.outcomes.flatMap((outcome) => {
    const task = tasks.get(outcome.taskId);
    if (!task || (outcome.status !== "passed" && outcome.status !== "failed")) return [];
    const approval = approvals.get(keyOf(outcome));
    const { findings = [], cause = null } = diagnosed.get(keyOf(outcome)) ?? {};
    const found = findings.filter(({ rejected }) => !rejected).map(({ category }) => category);
    const hasAny = (kinds: Category[] = []): boolean => kinds.some((kind) => found.includes(kind));
    const causes: [Omission, boolean][] = [
      ["scripted", scripted && !approval],
      ["reserved", lanes.isReserved(task)],
      ["idle", task.flags.includes("idle-passes")],
      ["rejected", approval?.approved === false],
      ["filtered", hasAny(withoutFinding) || (withFinding !== undefined && !hasAny(withFinding))],
      ["unapproved", !approval && !includeUnapproved],
      ["breach", !approval && found.some(isBreach)],
    ];
    const omission = causes.find(([, holds]) => holds)?.[0];
    const decisiveStep = cause?.ruledBy ? undefined : decisiveStepOf(source.store, source.run.id, outcome);
    const approvedBy = approval?.approved ? approval.authors : [];
    return [{ source, outcome, task, cause, decisiveStep, approvedBy, omission }];
  });
}

export const hasPassed = ({ outcome }: GradedEpisode): boolean => outcome.status === "passed";

export function stepsOf({ source, outcome }: GradedEpisode): Message[] {
  return exactMessages(evidenceOf(source, outcome).simulation);
}

/** By step. */
export function reasoningOf({ source, outcome }: GradedEpisode): Map<number, string> {
  return new Map(evidenceOf(source, outcome).reasoning?.map(({ step, text }) => [step, text]));
}

export function countOmissions(episodes: GradedEpisode[]): Omissions {
  const omissions = { scripted: 0, reserved: 0, idle: 0, rejected: 0, filtered: 0, unapproved: 0, breach: 0 };
  for (const { omission } of episodes.filter(hasPassed)) if (omission) omissions[omission]++;
  return omissions;
}

export function describeOmissions(omissions: Omissions): string[] {
  return (Object.keys(OMISSIONS) as Omission[])
    .filter((cause) => omissions[cause] > 0)
    .map((cause) => `Left out ${count(omissions[cause], "pass", "passes")} ${OMISSIONS[cause]}.`);
}
