import {
  type AuditedTask,
  type Checkpoint,
  type EpisodeOutcome,
  type ExecutionError,
  type Grade,
  type Identity,
  type Message,
  messagesOf,
  scenarioText,
  type TaskFlag,
} from "@tauloop/core";
import {
  type Annotation,
  isOnEarlierAttempt,
  outcomeOf,
  type Replay,
  readEpisodeDiagnosis,
  readReplay,
  readState,
  standingAnnotations,
  type Taxonomy,
} from "@tauloop/diagnosis";
import type { Cause, Finding, StateReadBack } from "@tauloop/domains";
import type { Store } from "@tauloop/store";
import { readRunFacts } from "./run-facts.ts";

/** All that is stored of one episode under one grading, as plain JSON. */
export interface EpisodeView extends EpisodeOutcome, Pick<Checkpoint, "sideEvents" | "faultDetail"> {
  version: 1;
  run: string;
  provenance: Identity;
  task: { customer: string; scenario: string; flags: TaskFlag[] };
  /** The checkpoint's trajectory; without one, as far as the last attempt got. A step is an index into it. */
  messages: Message[];
  /** What can be read of the agent's reasoning before its steps: generated text, which no grader saw. */
  reasoning: NonNullable<Checkpoint["reasoning"]>;
  grade: Omit<Grade, "rewardInfo"> | null;
  /** Attempts that ended in an execution error, oldest first. */
  executionErrors: (Omit<ExecutionError, "simulation"> & { messages: Message[] })[];
  /** Until `diagnose` has seen the episode, it has no `state`, and only the findings that its grade gives. */
  diagnosed: boolean;
  state: StateReadBack | null;
  findings: Finding[];
  /** As a person ruled, or else as `traced`. */
  cause: Cause | null;
  traced: Cause | null;
  setAside: boolean;
  replay: Replay | null;
  annotations: Annotation[];
  /** Those made on attempts that ended in an error, and have since been replaced. */
  earlierAnnotations: Annotation[];
}

export function readEpisode(
  store: Store,
  runId: string,
  {
    taskId,
    trial = 0,
    ...options
  }: { taskId: string; trial?: number; grading?: string; taxonomy?: Taxonomy },
): EpisodeView {
  const { run, tasks, provenance } = readRunFacts(store, runId, options.grading);
  const outcome = outcomeOf(store, run, { taskId, trial }, options.grading);
  const task = tasks.find(({ id }) => id === taskId) as AuditedTask;
  const checkpoint = store.episodes.checkpoint(run.id, outcome);
  const grade = store.grades.get(run.id, provenance.grading.id, outcome);
  const executionErrors = store.episodes
    .errors(run.id, outcome)
    .map(({ simulation, ...error }) => ({ ...error, messages: simulation ? messagesOf(simulation) : [] }));
  const { diagnosed, findings, cause, traced, setAside } = readEpisodeDiagnosis(
    store,
    run.id,
    outcome,
    options,
  );
  const standing = standingAnnotations(store, run.id, outcome);
  const earlierAnnotations = standing.filter((one) => isOnEarlierAttempt(store, run.id, one));
  return {
    version: 1,
    run: run.id,
    ...outcome,
    provenance,
    task: { customer: task.customer, scenario: scenarioText(task), flags: task.flags },
    messages: checkpoint ? messagesOf(checkpoint.simulation) : (executionErrors.at(-1)?.messages ?? []),
    sideEvents: checkpoint?.sideEvents ?? [],
    reasoning: checkpoint?.reasoning ?? [],
    faultDetail: checkpoint?.faultDetail,
    grade: grade ? withoutRewardInfo(grade) : null,
    executionErrors,
    diagnosed,
    state: readState(store, run.id, outcome) ?? null,
    findings,
    cause,
    traced,
    setAside,
    replay: readReplay(store, run.id, outcome),
    annotations: standing.filter((one) => !earlierAnnotations.includes(one)),
    earlierAnnotations,
  };
}

function withoutRewardInfo({ rewardInfo: _, ...grade }: Grade): Omit<Grade, "rewardInfo"> {
  return grade;
}
