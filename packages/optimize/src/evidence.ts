/** What the optimiser's model is shown of an agent's episodes. All of it comes from runs on feedback tasks. */
import {
  type AuditedTask,
  clip,
  isUserToolStep,
  keyOf,
  messagesOf,
  parseJson,
  referenceActions,
  scenarioText,
  TASK_FLAGS,
} from "@tauloop/core";
import {
  byPattern,
  currentAnnotations,
  diagnoseRun,
  type EpisodeDiagnosis,
  readEpisodeDiagnosis,
  readState,
} from "@tauloop/diagnosis";
import type { Context } from "@tauloop/harness";
import type { Evaluation } from "./evaluator.ts";
import { otherCustomerFinder } from "./find-identifiers.ts";
import type { SearchRecord } from "./search-record.ts";

const MOST_ITEMS = 12;

/** The start of a list, which says if it was cut. An empty one is left out. */
function listed(items: unknown[] = []): unknown[] | undefined {
  const more = items.length - MOST_ITEMS;
  if (more > 0) return [...items.slice(0, MOST_ITEMS), `Cut: there are ${more} more.`];
  return items.length > 0 ? items : undefined;
}

/** An episode, with each step's text cut at `longest` characters. */
export type Shown = (longest: number) => object;

export interface Evidence {
  /** At most one for each task, with the patterns taking turns. */
  failures: Shown[];
  /** A passing episode that rightly uses the tool at which the first failure went wrong, if there is one. */
  passing: Shown | undefined;
  /** Over all the agent's episodes so far. */
  patterns: object | undefined;
}

interface Episode extends EpisodeDiagnosis {
  run: string;
  task: AuditedTask;
}

type Scope = Pick<SearchRecord, "settings" | "annotatedRuns" | "feedback" | "validation">;

/** `latest` gives the failures, and is one of `all`. Errors, and failures that a person or the records set aside, are left out. */
export async function evidenceIn(
  context: Context,
  record: Scope,
  latest: Evaluation,
  all: Evaluation[],
): Promise<Evidence> {
  const episodes: Episode[] = [];
  for (const evaluation of all) episodes.push(...(await diagnosed(context, record, evaluation)));
  const failed = episodes.filter(({ status, setAside }) => status === "failed" && !setAside);
  const patterns = byPattern(failed);
  // A pattern gets places in proportion to its size, so that the commonest does not crowd out the others.
  const inTurn = patterns
    .flatMap(({ members }) =>
      members
        .filter(({ run }) => run === latest.run)
        .map((episode, turn) => ({ episode, claim: members.length / (2 * turn + 1) })),
    )
    .sort((a, b) => b.claim - a.claim);
  const ranked = [...inTurn.map(({ episode }) => episode), ...failed.filter(({ run }) => run === latest.run)];
  const chosen = ranked.filter((one, place) => ranked.findIndex(({ task }) => task === one.task) === place);

  const [first] = chosen;
  // The cause may be something that the agent said, some steps before the call.
  const [misused] = (first?.findings ?? [])
    .flatMap(({ tool, step }) => (tool && step !== null ? { tool, step } : []))
    .filter(({ step }) => step >= (first?.cause?.step ?? 0))
    .sort((a, b) => a.step - b.step);
  const likeness = ({ task }: Episode): number =>
    2 * Number(referenceActions(task).some(({ name }) => name === misused?.tool)) +
    Number(task === first?.task);
  const [passing] = episodes
    .filter(({ status }) => status === "passed")
    .sort((a, b) => likeness(b) - likeness(a));

  const kinds = new Set(record.settings.evidence);
  const notesOn = kinds.has("annotations") ? annotationsByTask(context, record) : undefined;
  const show =
    (episode: Episode): Shown =>
    (longest) => ({
      ...(kinds.has("transcripts") && conversationOf(context, episode, longest)),
      ...(episode.status === "failed" && {
        ...(kinds.has("diffs") && stateOf(context, episode)),
        ...(kinds.has("findings") && findingsOf(episode)),
        annotations: listed(notesOn?.(episode.taskId)),
        knownDefects: listed(episode.task.flags.map((flag) => TASK_FLAGS[flag])),
      }),
    });
  const counts = patterns.map(({ pattern, party, members }) => ({
    pattern,
    party,
    episodes: members.length,
  }));
  return {
    failures: chosen.map(show),
    passing: passing && kinds.has("transcripts") ? show(passing) : undefined,
    patterns: kinds.has("findings")
      ? { episodes: episodes.length, failed: failed.length, commonest: listed(counts) }
      : undefined,
  };
}

/** The episodes that were graded when the evaluation was recorded. */
async function diagnosed(context: Context, { feedback }: Scope, { run, episodes }: Evaluation) {
  const { store, tau2, catalogue } = context;
  await diagnoseRun({ store, tau2, database: catalogue.database }, run);
  const recorded = new Map(episodes.map((episode) => [keyOf(episode), episode.status]));
  return store.outcomes(store.runs.get(run)).flatMap((outcome): Episode[] => {
    const task = feedback.find(({ id }) => id === outcome.taskId);
    if (!task || outcome.reward === null || recorded.get(keyOf(outcome)) !== outcome.status) return [];
    return [{ ...readEpisodeDiagnosis(store, run, outcome), run, task }];
  });
}

function conversationOf({ store }: Context, episode: Episode, longest: number) {
  const { simulation = "{}", sideEvents = [] } = store.episodes.checkpoint(episode.run, episode) ?? {};
  const messages = messagesOf(simulation);
  const transcript = messages.map((message, step) => {
    const content = clip(message.content ?? "", longest);
    const unseenByAgent = isUserToolStep(messages, step) || undefined;
    // A result that is JSON is given as such, since escaping its quotes would cost a quarter more.
    if (message.role === "tool") return { step, unseenByAgent, result: parseJson(content) ?? content };
    const events = sideEvents.filter((event) => event.step === step);
    return {
      step,
      unseenByAgent,
      sideEvents: listed(
        events.map(({ text, draft }) => ({ text, heldBack: draft?.toolCalls.map((call) => call.function) })),
      ),
      [message.role === "assistant" ? "agent" : "customer"]: content,
      calls: message.tool_calls?.map((call) => ({ name: call.name, arguments: call.arguments })),
    };
  });
  return { scenario: scenarioText(episode.task), transcript };
}

function stateOf({ store }: Context, episode: Episode) {
  const state = readState(store, episode.run, episode);
  return {
    expectedWrites: state?.expectedWrites.map((write) => ({ name: write.name, arguments: write.arguments })),
    stateDiff: listed(
      state?.differences.map(({ table, id, field, expected, actual }) => ({
        table,
        id,
        field,
        expected,
        actual,
      })),
    ),
  };
}

function findingsOf({ cause, findings }: Episode) {
  const standing = findings.filter(({ rejected }) => !rejected);
  return {
    findings: listed(standing.map(({ category, step, message }) => ({ category, step, message }))),
    cause: cause && {
      step: cause.step,
      pattern: cause.pattern,
      message: cause.message,
      from: cause.ruledBy ? "a person" : "a program's guess",
    },
  };
}

/** What people wrote about the same task in earlier runs. A note that speaks of another customer is left out. */
function annotationsByTask(context: Context, { annotatedRuns, feedback, validation }: Scope) {
  const { store, catalogue } = context;
  const otherCustomersIn = otherCustomerFinder(context, feedback, [...validation, ...catalogue.tasks]);
  const notes = annotatedRuns
    .flatMap((run) => currentAnnotations(store, run))
    .filter(
      ({ category, hypothesis }) =>
        (category || hypothesis) && otherCustomersIn(hypothesis ?? "").length === 0,
    );
  return (task: string) =>
    notes
      .filter(({ taskId }) => taskId === task)
      .reverse()
      .map(({ category, hypothesis }) => ({ category, hypothesis: hypothesis && clip(hypothesis, 1000) }));
}
