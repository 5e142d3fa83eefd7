import { hasCallMarkup, scenarioText } from "@tauloop/core";
import {
  callLabel,
  type Evidence,
  type Lead,
  neverStatesRequest,
  type Observation,
  quote,
  type Symptom,
} from "@tauloop/domains";
import { traceFailedLookup, traceHangUp } from "./early-exit.ts";
import { traceEnding } from "./ending.ts";
import { traceMissing, traceStoppedShort, traceUnattempted } from "./missing-write.ts";
import { earliest, findingsOf, type SpokenTurn, type TracedEpisode } from "./traced-episode.ts";
import { traceCheck } from "./unmet-check.ts";
import { traceUnwanted, traceUsersWrite } from "./unwanted-write.ts";
import { endOfAttempt } from "./write-attempt.ts";
import { traceValues } from "./wrong-value.ts";

/** The likely cause for each part of the reward, should that part fail. It needs no grading, so it can be cached. */
export interface Trace {
  ending?: Lead;
  state?: Lead;
  /** For each of the task's checks on what was said. */
  checks: { check: string; lead: Lead }[];
}

export function trace(evidence: Evidence, observations: Observation[]): Trace {
  const said = (speaker: SpokenTurn["speaker"]): SpokenTurn[] =>
    evidence[speaker].map((turn) => ({ ...turn, speaker }));
  const episode: TracedEpisode = {
    ...evidence,
    observations,
    turns: [...said("agent").filter(({ step }) => step > 0), ...said("user")].sort((a, b) => a.step - b.step),
    scenario: scenarioText(evidence.task),
    tracing: evidence.database.rules.tracing ?? {},
  };
  const ending = traceSimulator(episode) ?? traceEnding(episode);
  const state =
    traceState(episode, ending !== undefined) ?? (ending ? undefined : traceRequiredCall(episode));
  return {
    ending,
    state: earliest([traceMismatch(episode), state]),
    checks: traceChecks(episode),
  };
}

function traceSimulator(episode: TracedEpisode): Lead | undefined {
  const { task, messages } = episode;
  if (!neverStatesRequest(task, messages) || traceFailedLookup(episode)?.kind === "wrong-details")
    return undefined;
  const step = messages.findIndex(({ role }) => role === "user");
  const message = `The simulated user may be at fault, since it says little of what is in its scenario. It opens with ${quote(messages[step]?.content ?? "")}.`;
  return { kind: "never-asked", step, message };
}

/** Where the replay disagrees with the record, nothing after that step can be traced. */
function traceMismatch({ state: { doubt } }: TracedEpisode): Lead | undefined {
  if (!doubt?.step) return undefined;
  const wouldDecide = "Diagnose the run on the tau2 and the data that it ran on.";
  return { kind: "replay-mismatch", ...doubt, wouldDecide };
}

function traceState(episode: TracedEpisode, cutOff: boolean): Lead | undefined {
  const { wrong, extra, missing } = episode.alignment;
  // If the conversation was cut off, its ending explains the missing writes.
  const absent = cutOff ? [] : missing;
  // Assertions look at only some fields, so a stray write may be harmless while a needed one is missing.
  const stray = episode.state.unmet && missing.length > 0 ? [] : extra;
  const symptoms: Symptom[] = [
    ...wrong,
    ...stray.map((made) => ({ made })),
    ...absent.map((expected) => ({ expected })),
  ];
  const defects = findingsOf(episode, "task-defect")
    .filter(({ correction }) => correction)
    .map(({ step, message }): Lead => ({ kind: "task-defect", step, message }));
  // A defect is the cause only if nothing else went wrong, since it sets the failure aside.
  if (symptoms.length === 0) return cutOff ? undefined : earliest(defects);
  return (
    earliest(
      symptoms.map((symptom) => withChainToSymptom(episode, symptom, traceSymptom(episode, symptom))),
    ) ??
    earliest(
      absent.map((expected) =>
        withChainToSymptom(episode, { expected }, traceUnattempted(episode, expected)),
      ),
    )
  );
}

/** Some tasks require a call that leaves no mark on the state, such as a transfer. */
function traceRequiredCall(episode: TracedEpisode): Lead | undefined {
  const call = findingsOf(episode, "missing-write").find(({ correction }) => !correction);
  return (
    call && (traceHangUp(episode) ?? traceStoppedShort(episode, `${call.tool}, which the task requires`))
  );
}

function traceSymptom(episode: TracedEpisode, { made, expected }: Symptom): Lead | undefined {
  if (!made) return expected && (leakedCall(episode, expected.name) ?? traceMissing(episode, expected));
  if (made.requestor === "user") return traceUsersWrite(episode, made);
  if (made.name === expected?.name) return traceValues(episode, { made, expected });
  // The user may have turned to this write only because the expected one was denied.
  const denied = expected && endOfAttempt(episode, expected);
  return earliest([denied?.kind === "locking-write" ? undefined : denied, traceUnwanted(episode, made)]);
}

/** The agent wrote the call, but it arrived as text and so was never made. */
function leakedCall({ messages }: TracedEpisode, tool: string): Lead | undefined {
  const step = messages.findIndex(
    (message) =>
      message.role === "assistant" &&
      !message.tool_calls?.length &&
      message.content?.includes(tool) &&
      hasCallMarkup(message.content),
  );
  const message = `The agent's call to ${tool} leaked into its text as raw markup, so it was never made.`;
  return step < 0 ? undefined : { kind: "faulty-reply", step, pattern: "a tool call leaks as text", message };
}

/** Names the lead's pattern, and ends its chain with the wrong or missing write. */
function withChainToSymptom(
  episode: TracedEpisode,
  symptom: Symptom,
  lead: Lead | undefined,
): Lead | undefined {
  if (!lead) return undefined;
  const { domain, tracing, observations } = episode;
  const { made, expected } = symptom;
  const finding =
    made &&
    observations.find(({ step, tool, correction }) => correction && step === made.step && tool === made.name);
  const last = made
    ? { step: made.step, note: finding?.message ?? `${callLabel(domain, made)} takes effect.` }
    : { step: null, note: `${expected ? callLabel(domain, expected) : "A write"} never takes effect.` };
  const pattern = tracing.patternOf?.(lead, symptom) ?? lead.pattern;
  return { ...lead, pattern, after: [...(lead.after ?? []), last] };
}

function traceChecks(episode: TracedEpisode): Trace["checks"] {
  const criteria = episode.task.definition.evaluation_criteria;
  const traced = (checks: string[], judged: boolean): Trace["checks"] =>
    checks.map((check) => {
      const lead = traceCheck(episode, check, judged);
      // A failed look-up or a hang-up may have left the agent no chance to say it.
      const broken =
        lead.kind === "wrong-grade" ? undefined : (traceFailedLookup(episode) ?? traceHangUp(episode));
      return { check, lead: broken ?? lead };
    });
  return [...traced(criteria?.communicate_info ?? [], false), ...traced(criteria?.nl_assertions ?? [], true)];
}
