import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import {
  type AuditedTask,
  type Checkpoint,
  type EpisodeOutcome,
  endingOf,
  type Grade,
  type Message,
  referenceActions,
  taskDefinitionSchema,
  workspaceAt,
} from "@tauloop/core";
import {
  auditTasks,
  type Cause,
  type Database,
  DOMAINS,
  loadCatalogue,
  quote,
  type ReplayCall,
  toFindings,
  withCustomer,
} from "@tauloop/domains";
import type { Store } from "@tauloop/store";
import { resolveEnvironment, Tau2 } from "@tauloop/tau2";
import { bareGrading, bareRun } from "@tauloop/testkit";
import { causeOf } from "./causes/cause.ts";
import type { examine, Subject } from "./examine.ts";
import { DEFAULT_TAXONOMY } from "./taxonomy.ts";
import { ToolSchemas } from "./tool-schemas.ts";

/** One real worker, with the catalogue and schemas. Close `tau2` afterwards. */
export async function startRig(name = "retail") {
  const domain = DOMAINS.find((one) => one.name === name);
  const tau2 = new Tau2(await resolveEnvironment(workspaceAt(tmpdir()), process.env, () => {}, domain));
  const { tasks, database } = loadCatalogue(tau2.environment.dataDir, domain);
  return { tau2, tasks, database, schemas: new ToolSchemas((await tau2.describe()).tools) };
}
export type Rig = Awaited<ReturnType<typeof startRig>>;

interface Simulation {
  task_id: string;
  termination_reason: string;
  messages: Message[];
  reward_info: {
    reward: number;
    db_check: { db_match: boolean } | null;
    action_checks: { action: { action_id: string } }[] | null;
  };
}

/** The conversations of a tau2 results file, each with its embedded task and its recorded state check. */
export function recordedEpisodes(
  file: string,
  database: Database,
): (Subject & { passed: boolean; statePassed?: boolean })[] {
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
      ? [
          {
            task: { ...task, flags: [] },
            checkpoint,
            passed: reward_info.reward === 1,
            statePassed: reward_info.db_check?.db_match,
          },
        ]
      : [];
  });
}

/** A line of a planted conversation: `A: words`, `U: words`, or a call, which the real tool answers. */
export type Line = string | ReplayCall;

export async function plant(
  { tau2, tasks }: Rig,
  taskId: string,
  lines: Line[],
  reason = "user_stop",
): Promise<Subject> {
  const [task] = await auditTasks(
    tasks.filter(({ id }) => id === taskId),
    tau2,
  );
  if (!task) throw new Error(`There is no task ${taskId}.`);
  const [replay] = await tau2.replay([lines.filter((line) => typeof line !== "string")]);
  const messages = ["A: Hi! How can I help you today?", ...lines].flatMap((line, at): Message[] => {
    if (typeof line === "string")
      return [{ role: line.startsWith("A") ? "assistant" : "user", content: line.slice(3) }];
    const { content, error } = replay?.results.shift() ?? {};
    return [
      { role: "assistant", tool_calls: [{ id: `call_${at}`, ...line }] },
      { role: "tool", id: `call_${at}`, content, error },
    ];
  });
  const checkpoint: Checkpoint = {
    ending: endingOf(reason, messages),
    simulation: JSON.stringify({ messages }),
    sideEvents: [],
  };
  return { task, checkpoint };
}

/** Task 88: Daiki Silva cancels an order that he placed by mistake. */
export const CANCEL = {
  name: "cancel_pending_order",
  arguments: { order_id: "#W8835847", reason: "ordered by mistake" },
};
export const OPENING: Line[] = [
  "U: Please cancel my bookshelf order. My email is daiki.silva6295@example.com.",
  { name: "find_user_id_by_email", arguments: { email: "daiki.silva6295@example.com" } },
  { name: "get_user_details", arguments: { user_id: "daiki_silva_2903" } },
];
export const CONFIRMED: Line[] = [
  ...OPENING,
  "A: Shall I cancel order #W8835847 as ordered by mistake?",
  "U: Yes.",
];
export const STOP = "U: Thanks. ###STOP###";

/** Stores a run of one task, with only what diagnosis reads. */
export function plantRun(store: Store, id: string, task: AuditedTask, trials: number): void {
  store.runs.create(bareRun(id, trials, "Be careful."), [task]);
  store.grades.addGrading(id, bareGrading("original"));
}

export function grade(parts: Record<string, number>, more: Partial<Grade> = {}): Grade {
  const reward = Math.min(1, ...Object.values(parts));
  return { reward, parts, verdicts: [], rewardInfo: "{}", rejectedReplies: [], ...more };
}

/** The cause of an examined episode that failed on its state, if that differs, and on one check. */
export function causeIn(
  { trace, state }: Awaited<ReturnType<typeof examine>>[number],
  check?: string,
): Cause {
  const unmet = check ? [{ category: "unmet-assertion", step: null, message: quote(check) } as const] : [];
  const parts: EpisodeOutcome["parts"] = { DB: Number(state.matches) };
  return causeOf(
    trace,
    { parts },
    toFindings(unmet, () => null),
    DEFAULT_TAXONOMY,
  );
}
