import { join } from "node:path";
import { describeBuild, type EpisodeOutcome } from "@tauloop/core";
import { toCsv } from "@tauloop/render";
import { EXPORT_FORMAT } from "../origin.ts";
import { namesFolder } from "./output.ts";
import { describeJudge, type Exported, type ExportSource } from "./source.ts";

/** `more` gives further columns for the episode at a place in `outcomes`. */
export type CsvSource = ExportSource & { more?: (outcome: EpisodeOutcome, place: number) => object };

/** One row for every planned episode of every run, each with its identity. An unknown value is an empty cell, never 0. */
export function csvExport(all: CsvSource[], out: string): Exported {
  const name = all.length === 1 ? all[0]?.run.id : "episodes";
  const path = namesFolder(out) ? join(out, `${name}.csv`) : out;
  const chunks = all.map((source, place) => toCsv(csvRows(source), { header: place === 0 }));
  const signature = /^run,task_id,trial,status,reward,db,nl_assertion,.*,format[,\n]/;
  const episodes = all.reduce((sum, { outcomes }) => sum + outcomes.length, 0);
  return { path, episodes, output: { files: [{ path, chunks }], signature } };
}

export function csvRows({ run, grading, tasks, outcomes, more }: CsvSource): object[] {
  const { provenance } = run;
  const byId = new Map(tasks.map((task) => [task.id, task]));
  return outcomes.map(({ taskId, trial, status, reward, parts, ending, error }, place) => ({
    run: run.id,
    task_id: taskId,
    trial,
    status,
    reward,
    db: parts.DB,
    nl_assertion: parts.NL_ASSERTION,
    communicate: parts.COMMUNICATE,
    termination_reason: ending?.reason,
    agent_fault: ending?.fault,
    steps: ending?.steps,
    agent_cost_usd: ending?.usage.agent.costUsd,
    agent_input_tokens: ending?.usage.agent.inputTokens,
    agent_output_tokens: ending?.usage.agent.outputTokens,
    user_cost_usd: ending?.usage.user.costUsd,
    error,
    customer: byId.get(taskId)?.customer,
    task_flags: byId.get(taskId)?.flags.join(" "),
    labels: provenance.labels.join(" "),
    agent_model: provenance.agent.model,
    user_model: provenance.user.model,
    candidate: provenance.candidate?.hash,
    grading: grading.id,
    judge: describeJudge(grading),
    tau2_build: describeBuild(provenance.build),
    tasks_hash: provenance.tasks.hash,
    data_hash: provenance.data?.hash,
    format: EXPORT_FORMAT,
    ...more?.(outcomes[place] as EpisodeOutcome, place),
    env_assertion: parts.ENV_ASSERTION,
    action: parts.ACTION,
  }));
}
