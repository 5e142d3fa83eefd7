import { join } from "node:path";
import {
  type Checkpoint,
  describeBuild,
  type EpisodeOutcome,
  isUserToolStep,
  LABELS,
  type Message,
  Refusal,
  sha256,
  shortHash,
} from "@tauloop/core";
import { domainNamed } from "@tauloop/domains";
import { exactJson, type JsonObject } from "../exact-json.ts";
import { EXPORT_FORMAT } from "../origin.ts";
import {
  describeJudge,
  type Exported,
  type ExportSource,
  evidenceOf,
  exactMessages,
  promptIn,
} from "./source.ts";

const SIGNATURE = /^\{\s*"schema_version": ?"ATIF-v[\d.]+",\s*"extra": ?\{\s*"tauloop"/;

/** Harbor's Agent Trajectory Interchange Format: a folder with one document for each conversation, or JSON lines. */
export function atifExport(source: ExportSource, out: string): Exported {
  const spoken = source.outcomes.filter((outcome) =>
    outcome.ending
      ? outcome.ending.steps > 0
      : exactMessages(evidenceOf(source, outcome).simulation).length > 0,
  );
  if (spoken.length === 0)
    throw new Refusal("no-evidence", { message: `Run "${source.run.id}" has no conversation to export.` });
  function* documents(outcomes: EpisodeOutcome[], indent?: number): Generator<string> {
    for (const outcome of outcomes) yield `${exactJson(trajectoryOf(source, outcome), indent)}\n`;
  }
  const output = /\.jsonl$/i.test(out)
    ? { files: [{ path: out, chunks: documents(spoken) }] }
    : {
        folder: out,
        files: spoken.map((outcome) => ({
          path: join(out, fileName(outcome)),
          chunks: documents([outcome], 2),
        })),
      };
  return { path: out, episodes: spoken.length, output: { ...output, signature: SIGNATURE } };
}

/** An imported task's id can be any text. */
function fileName({ taskId, trial }: EpisodeOutcome): string {
  const stem = /^[a-z0-9_.-]{1,100}$/.test(taskId) ? taskId : shortHash(sha256(taskId));
  return `task-${stem}-trial-${trial}.json`;
}

function trajectoryOf(source: ExportSource, outcome: EpisodeOutcome): JsonObject {
  const { run, grading } = source;
  const { provenance, setting } = run;
  const { taskId, trial, status, reward, parts, ending, error } = outcome;
  const { simulation, ...asides } = evidenceOf(source, outcome);
  const used = ending?.usage.agent;
  const steps = [
    ...(setting.agentPrompt
      ? [{ source: "system", message: promptIn(simulation, setting.agentPrompt, setting.policy) }]
      : []),
    ...stepsOf(exactMessages(simulation), asides, used?.costUsd != null, run.fork?.step ?? 0),
  ];
  return {
    schema_version: "ATIF-v1.7",
    extra: {
      tauloop: {
        ...{ format: EXPORT_FORMAT, run: run.id, taskId, trial, status, reward, parts, error },
        ...{ terminationReason: ending?.reason, fault: ending?.fault },
        grading: { id: grading.id, source: grading.source, judge: describeJudge(grading) },
        provenance,
        policy: setting.agentPrompt ? undefined : setting.policy,
      },
    },
    session_id: `${run.id}/${taskId}/${trial}`,
    trajectory_id: `${run.id}/${taskId}/${trial}`,
    notes: [
      `tau2 ${domainNamed(provenance.domain).title}; the user is simulated`,
      ...provenance.labels.map((label) => LABELS[label]),
    ].join("\n"),
    agent: {
      name: provenance.candidate?.name ?? "tau2",
      version: provenance.candidate?.hash ?? describeBuild(provenance.build),
      model_name: provenance.agent.model ?? undefined,
      tool_definitions: setting.tools ?? undefined,
    },
    steps: steps.map((step, index) => ({ step_id: index + 1, ...step })),
    final_metrics: {
      total_prompt_tokens: used?.inputTokens ?? undefined,
      total_completion_tokens: used?.outputTokens ?? undefined,
      total_cost_usd: used?.costUsd ?? undefined,
      total_steps: steps.length,
    },
  };
}

/** A tool's result is no step of its own here: it is the observation of the step that called it. */
function stepsOf(
  messages: Message[],
  { sideEvents = [], reasoning }: Partial<Checkpoint>,
  priced: boolean,
  copied: number,
): JsonObject[] {
  return messages.flatMap((message, index) => {
    if (message.role === "tool") return [];
    const events = sideEvents.filter(({ step }) => step === index);
    // ATIF gives tool calls and observations to the agent alone, so the user's own go in `extra`.
    const byUser = isUserToolStep(messages, index);
    const observation = observationOf(messages, index);
    const user_tools = byUser ? { calls: message.tool_calls, ...observation } : undefined;
    const step = {
      timestamp: message.timestamp ?? undefined,
      source: message.role === "assistant" ? "agent" : message.role,
      message: message.content ?? "",
      is_copied_context: index < copied || undefined,
      observation: byUser ? undefined : observation,
      extra: { tau2_step: index, side_events: events.length > 0 ? events : undefined, user_tools },
    };
    if (message.role !== "assistant") return [step];
    // The greeting is tau2's own text.
    if (index === 0) return [{ ...step, llm_call_count: 0 }];
    const tool_calls = message.tool_calls?.map((call) => ({
      tool_call_id: call.id ?? "",
      function_name: call.name,
      arguments: call.arguments,
    }));
    const metrics = {
      prompt_tokens: message.usage?.prompt_tokens ?? undefined,
      completion_tokens: message.usage?.completion_tokens ?? undefined,
      cost_usd: (priced ? message.cost : undefined) ?? undefined,
    };
    const reasoning_content = reasoning?.find((thought) => thought.step === index)?.text;
    return [{ ...step, reasoning_content, tool_calls, metrics }];
  });
}

function observationOf(messages: Message[], index: number): JsonObject | undefined {
  const caller = messages[index];
  const calls = caller?.role === "tool" ? [] : (caller?.tool_calls ?? []);
  const results: JsonObject[] = [];
  for (const message of messages.slice(index + 1)) {
    if (message.role !== "tool") break;
    results.push({
      source_call_id: calls.find(({ id }) => id === message.id)?.id,
      content: message.content ?? undefined,
      extra: message.error ? { error: true } : undefined,
    });
  }
  return results.length > 0 ? { results } : undefined;
}
