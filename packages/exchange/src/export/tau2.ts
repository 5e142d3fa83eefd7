import { dirname, join } from "node:path";
import { type EpisodeOutcome, isFolder, REHEARSAL_PROVIDER, Refusal, type RoleIdentity } from "@tauloop/core";
import { exactJson, type JsonObject, parseExactly } from "../exact-json.ts";
import { type EpisodeOrigin, EXPORT_FORMAT, type Origin } from "../origin.ts";
import { namesFolder } from "./output.ts";
import { type Exported, type ExportSource, evidenceOf } from "./source.ts";

/** tau2's `Results` as one file. Episodes that never began are absent, as in a file that tau2 left unfinished. */
export function tau2Export(source: ExportSource, out: string): Exported {
  const path = namesFolder(out) ? join(out, `${source.run.id}.json`) : out;
  if (isFolder(join(dirname(path), "simulations"))) {
    throw new Refusal("already-exists", {
      file: path,
      message: "tau2 would load the episodes of the simulations folder beside this file instead.",
      fix: "Export to another folder.",
    });
  }
  const begun = source.outcomes.filter(({ ending, erroredAttempts }) => ending || erroredAttempts > 0);
  const output = { files: [{ path, chunks: chunksOf(source, begun) }], signature: /^\{\s*"tauloop": \{/ };
  return { path, episodes: begun.length, output };
}

function* chunksOf(source: ExportSource, outcomes: EpisodeOutcome[]): Generator<string> {
  yield `${JSON.stringify(headerOf(source), null, 2).slice(0, -"\n}".length)},\n  "simulations": [`;
  for (const [index, outcome] of outcomes.entries()) {
    yield `${index > 0 ? "," : ""}\n    ${exactJson(simulationOf(source, outcome))}`;
  }
  yield "\n  ]\n}\n";
}

function headerOf({ run, grading, tasks }: ExportSource): JsonObject {
  const { provenance, setting } = run;
  const { protocol, build } = provenance;
  const origin: Origin = {
    // A domain's folder is a path of this machine.
    provenance: {
      ...provenance,
      domainSource: provenance.domainSource && { options: provenance.domainSource.options },
    },
    grader: { judge: grading.judge, build: grading.build, data: grading.data },
    agentPrompt: setting.agentPrompt,
    tools: setting.tools,
  };
  const native = provenance.labels.includes("ground-truth") ? "llm_agent_gt" : "llm_agent";
  return {
    tauloop: { format: EXPORT_FORMAT, run: run.id, grading: grading.id, ...origin },
    timestamp: run.createdAt,
    info: {
      git_commit: build.kind === "unknown" ? build.hash : "unknown",
      num_trials: run.trials,
      // tau2 requires numbers here. The block above says when they are unknown.
      max_steps: protocol.maxSteps ?? 0,
      max_errors: protocol.maxErrors ?? 0,
      user_info: {
        implementation: "user_simulator",
        ...modelOf(provenance.user),
        global_simulation_guidelines: setting.userGuidelines,
      },
      agent_info: {
        implementation: provenance.candidate ? "tauloop_candidate" : native,
        ...modelOf(provenance.agent),
      },
      environment_info: {
        domain_name: provenance.domain,
        policy: setting.policy ?? "",
        tool_defs: null,
      },
      seed: protocol.seed,
    },
    tasks: tasks.map(({ definition }) => definition),
  };
}

function modelOf({ provider, model, params }: RoleIdentity): JsonObject {
  return { llm: provider === REHEARSAL_PROVIDER ? `${provider}/${model}` : model, llm_args: params };
}

function simulationOf(source: ExportSource, outcome: EpisodeOutcome): JsonObject {
  const { store, run, grading } = source;
  const { taskId, trial, ending, error, reward, parts } = outcome;
  const { simulation = "{}", sideEvents = [], reasoning, faultDetail } = evidenceOf(source, outcome);
  const stored = parseExactly(simulation);
  const required = {
    id: `${run.id}-${taskId}-${trial}`,
    start_time: run.createdAt,
    end_time: run.createdAt,
    duration: 0,
  };
  const base = { ...required, messages: [], ...stored, task_id: taskId, trial };
  if (!ending) {
    const info = { ...(stored.info as JsonObject | undefined), error };
    return { ...base, termination_reason: "infrastructure_error", reward_info: null, info };
  }
  const rewardInfo = store.grades.get(run.id, grading.id, outcome)?.rewardInfo;
  const tauloop: EpisodeOrigin = {
    fault: ending.fault,
    faultDetail,
    sideEvents,
    reasoning,
    costUsd: { agent: ending.usage.agent.costUsd, user: ending.usage.user.costUsd },
    gradingError: outcome.status === "grading_error" ? { message: error ?? "", parts } : undefined,
  };
  const summary = reward === null ? null : { reward, reward_breakdown: parts };
  return {
    ...base,
    reward_info: reward !== null && rewardInfo ? parseExactly(rewardInfo) : summary,
    tauloop,
  };
}
