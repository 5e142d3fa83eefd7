import type { EpisodeView } from "@tauloop/analysis";
import { AGENT_FAULTS, capitalised, count, isPass, TASK_FLAGS } from "@tauloop/core";
import { type Annotation, annotationLines, describeMissingWrite, describeReplay } from "@tauloop/diagnosis";
import { domainOfCluster, type FieldChange, type StateReadBack } from "@tauloop/domains";
import {
  type Block,
  blocksOf,
  describeJudge,
  describeModel,
  type Fact,
  facts,
  heading,
  labelBlocks,
  list,
  muted,
  partName,
  passage,
  replyText,
  STATUS_NAMES,
  section,
  table,
  text,
  warning,
} from "@tauloop/render";
import { chainBlocks, describePattern } from "./causes.ts";
import { describeFinding } from "./findings.ts";
import { transcriptBlocks } from "./transcript.ts";

/** `full` unfolds long tool results and reasoning, and the transcripts of superseded attempts. */
export function episodeBlocks(episode: EpisodeView, { full = false }: { full?: boolean } = {}): Block[] {
  const { run, messages, ending, status, diagnosed, state, findings, cause, annotations } = episode;
  const noSteps =
    status === "pending" && !ending ? "The conversation has not ended yet." : "No step is stored.";
  return blocksOf(
    labelBlocks(episode.provenance.labels),
    summaryBlock(episode),
    passage("aside", "The simulated user's scenario (the agent never sees it)", episode.task.scenario),
    heading(ending || messages.length === 0 ? "Transcript" : "Partial transcript"),
    messages.length > 0 ? transcriptBlocks(episode, full) : muted(noSteps),
    faultBlocks(episode),
    errorBlocks(episode, full),
    gradeBlocks(episode),
    section("Why it failed", cause && chainBlocks(cause, episode.traced, annotations)),
    section("Replay", episode.replay && text(describeReplay(episode.replay))),
    state && stateBlocks(state),
    section(
      "Findings",
      findings.length > 0 && list(findings.map((finding) => describeFinding(finding, annotations))),
    ),
    !diagnosed && muted(`\`tauloop diagnose ${run}\` adds the cause, the state changes and the findings.`),
    section("Annotations", annotations.map(annotationBlock)),
    section("Annotations of earlier attempts", episode.earlierAnnotations.map(annotationBlock)),
  );
}

function summaryBlock({ status, reward, cause, ending, task, provenance }: EpisodeView): Block {
  const { agent, user, candidate } = provenance;
  return facts([
    ["Status", STATUS_NAMES[status] + (reward === null ? "" : `, reward ${reward}`)],
    [cause?.ruledBy ? "Cause" : "Suggested cause", cause && describePattern(cause)],
    ["Ended", ending && `${ending.reason}, after ${count(ending.steps, "step")}`],
    ["Agent", describeModel(agent) + (candidate ? `, candidate ${candidate.name}` : "")],
    ["User simulator", describeModel(user)],
    [capitalised(domainOfCluster(task.customer).cluster), task.customer],
    ["Task flags", task.flags.length > 0 && task.flags.map((flag) => TASK_FLAGS[flag]).join("; ")],
  ]);
}

function faultBlocks({ ending, faultDetail }: EpisodeView): Block[] {
  if (!ending?.fault) return [];
  const reply = faultDetail?.reply;
  return section(
    `Agent fault: ${AGENT_FAULTS[ending.fault]}`,
    faultDetail && passage("record", "What went wrong (record)", faultDetail.message),
    reply && passage("generated", "The agent's reply (generated text)", replyText(reply)),
    muted("The episode counts as failed. tau2's own runner would retry or drop it."),
  );
}

function errorBlocks({ executionErrors, ending }: EpisodeView, full: boolean): Block[] {
  return executionErrors.flatMap(({ cause, message, messages }, attempt) => {
    const superseded = ending !== undefined || attempt < executionErrors.length - 1;
    const folded = superseded && messages.length > 0;
    return section(
      `Execution error in attempt ${attempt + 1}${superseded ? " (superseded)" : ""}`,
      passage("record", `Cause: ${cause}, after ${count(messages.length, "step")} (record)`, message),
      folded && full && transcriptBlocks({ messages, sideEvents: [], reasoning: [] }, full),
      folded && !full && muted("--full shows this attempt's steps."),
    );
  });
}

function gradeBlocks({ grade, provenance: { grading, judge } }: EpisodeView): Block[] {
  if (!grade) return [];
  const { reward, parts, error, verdicts, rejectedReplies } = grade;
  return section(
    "Grade",
    facts([
      ["Reward", reward === null ? "none: a grading error is neither a pass nor a failure" : String(reward)],
      ...Object.entries(parts).map(
        ([part, value]): Fact => [
          `${partName(part)} (${part})`,
          `${value}, ${isPass(value) ? "passed" : "failed"}`,
        ],
      ),
      ["Grading", grading.id],
      ["Judge", Boolean(verdicts.length > 0 || error) && describeJudge(judge)],
    ]),
    error && passage("record", "Grading error (record)", error),
    verdicts.map(({ assertion, met, reasoning }) =>
      passage(
        "generated",
        `${met ? "Met" : "Not met"}: ${assertion} (the judge's generated text)`,
        reasoning,
      ),
    ),
    rejectedReplies.map((reply, index) =>
      passage("generated", `Rejected judge reply ${index + 1} (generated text)`, reply || "(empty)"),
    ),
  );
}

const placeOf = ({ table, id, field }: Pick<FieldChange, "table" | "id" | "field">): string =>
  `${table} ${id} ${field}`;

function stateBlocks({ doubt, writes, differences, matches }: StateReadBack): Block[] {
  const effects = writes.map(({ step, name, error, changes }) => {
    const lines = changes.map(
      (change) => `${placeOf(change)}: ${JSON.stringify(change.before)} → ${JSON.stringify(change.after)}`,
    );
    return passage(
      "record",
      `[${step}] ${name} changed ${count(changes.length, "field")} (record)`,
      error ?? (lines.join("\n") || "(nothing)"),
    );
  });
  const mismatch = `The end state differs from the expected one in ${count(differences.length, "field")}.`;
  return section(
    "State changes",
    effects,
    doubt && warning(doubt.message),
    matches && text("The end state is the expected one."),
    differences.length > 0 && [text(mismatch), differenceTable(differences)],
  );
}

export function differenceTable(differences: StateReadBack["differences"]): Block {
  const rows = differences.map((field) => [
    placeOf(field),
    JSON.stringify(field.expected),
    JSON.stringify(field.actual),
    field.step === null ? describeMissingWrite(field) : `step ${field.step}`,
  ]);
  return table(["Field", "Expected", "Actual", "Written by"], rows);
}

function annotationBlock(annotation: Annotation): Block {
  return passage("aside", `${annotation.author} (annotation)`, annotationLines(annotation).join("\n"));
}
