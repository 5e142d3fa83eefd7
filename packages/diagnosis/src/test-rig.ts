import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import {
  endingOf,
  type Message,
  type RetailDatabase,
  referenceActions,
  taskDefinitionSchema,
  workspaceAt,
} from "@tauloop/core";
import { loadCatalogue, withCustomer } from "@tauloop/tasks";
import { resolveEnvironment, Tau2 } from "@tauloop/tau2";
import type { Subject } from "./examine.ts";
import { ToolSchemas } from "./tool-schemas.ts";

/** One real worker, with the catalogue and schemas. Close `tau2` afterwards. */
export async function startRig() {
  const tau2 = new Tau2(await resolveEnvironment(workspaceAt(tmpdir()), process.env, () => {}));
  const { tasks, database } = loadCatalogue(tau2.environment.dataDir);
  return { tau2, tasks, database, schemas: new ToolSchemas((await tau2.describe()).tools) };
}
export type Rig = Awaited<ReturnType<typeof startRig>>;

interface Simulation {
  task_id: string;
  termination_reason: string;
  messages: Message[];
  reward_info: {
    db_check: { db_match: boolean } | null;
    action_checks: { action: { action_id: string } }[] | null;
  };
}

/** The conversations of a tau2 results file, each with its embedded task and its recorded state check. */
export function recordedEpisodes(
  file: string,
  database: RetailDatabase,
): (Subject & { statePassed?: boolean })[] {
  const results = JSON.parse(readFileSync(file, "utf8")) as { tasks: unknown[]; simulations: Simulation[] };
  const tasks = results.tasks.map((task) => withCustomer(taskDefinitionSchema.parse(task), database));
  return results.simulations.flatMap(({ task_id, termination_reason, messages, reward_info }) => {
    // One file gives positions as task ids, so the id of the first reference action decides where there is one.
    const action = reward_info.action_checks?.[0]?.action.action_id;
    const task = file.includes("wrong-task-ids")
      ? tasks.find((candidate) => action && referenceActions(candidate)[0]?.action_id === action)
      : tasks.find(({ id }) => id === task_id);
    const checkpoint = {
      ending: endingOf(termination_reason, messages),
      simulation: JSON.stringify({ messages }),
      sideEvents: [],
    };
    return task
      ? [{ task: { ...task, flags: [] }, checkpoint, statePassed: reward_info.db_check?.db_match }]
      : [];
  });
}
