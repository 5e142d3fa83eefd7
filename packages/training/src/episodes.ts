import { type AuditedTask, count, type EpisodeOutcome, type Message } from "@tauloop/core";
import { trainingApprovals } from "@tauloop/diagnosis";
import { type ExportSource, evidenceOf, exactMessages } from "@tauloop/exchange";
import type { Lanes } from "@tauloop/tasks";

const OMISSIONS = {
  reserved: "on tasks reserved for the holdout",
  idle: "on tasks that doing nothing passes",
  rejected: "that a person rejected",
  unapproved: "that nobody approved",
} as const;
type Omission = keyof typeof OMISSIONS;

/** How many passed episodes were left out, by cause. */
export type Omissions = Record<Omission, number>;

export interface GradedEpisode {
  source: ExportSource;
  outcome: EpisodeOutcome;
  task: AuditedTask;
  approvedBy: string[];
  /** Why it cannot be an example of what to do. */
  omission?: Omission;
}

/** A run's passed and failed episodes. An episode that ended in an error is neither good nor bad. */
export function gradedEpisodes(
  source: ExportSource,
  lanes: Lanes,
  includeUnapproved: boolean,
): GradedEpisode[] {
  const approvals = new Map(
    trainingApprovals(source.store, source.run.id).map((one) => [`${one.trial}/${one.taskId}`, one]),
  );
  const tasks = new Map(source.tasks.map((task) => [task.id, task]));
  return source.outcomes.flatMap((outcome) => {
    const task = tasks.get(outcome.taskId);
    if (!task || (outcome.status !== "passed" && outcome.status !== "failed")) return [];
    const approval = approvals.get(`${outcome.trial}/${outcome.taskId}`);
    const causes: [Omission, boolean][] = [
      ["reserved", lanes.isReserved(task)],
      ["idle", task.flags.includes("idle-passes")],
      ["rejected", approval?.approved === false],
      ["unapproved", !approval && !includeUnapproved],
    ];
    const omission = causes.find(([, holds]) => holds)?.[0];
    return [{ source, outcome, task, approvedBy: approval?.approved ? approval.authors : [], omission }];
  });
}

export const hasPassed = ({ outcome }: GradedEpisode): boolean => outcome.status === "passed";

export function stepsOf({ source, outcome }: GradedEpisode): Message[] {
  return exactMessages(evidenceOf(source, outcome).simulation);
}

export function countOmissions(episodes: GradedEpisode[]): Omissions {
  const omissions = { reserved: 0, idle: 0, rejected: 0, unapproved: 0 };
  for (const { omission } of episodes.filter(hasPassed)) if (omission) omissions[omission]++;
  return omissions;
}

export function describeOmissions(omissions: Omissions): string[] {
  return (Object.keys(OMISSIONS) as Omission[])
    .filter((cause) => omissions[cause] > 0)
    .map((cause) => `Left out ${count(omissions[cause], "pass", "passes")} ${OMISSIONS[cause]}.`);
}
