import { basename } from "node:path";
import { canonicalJson, fieldsSchema, Refusal } from "@tauloop/core";
import { DOMAINS } from "@tauloop/domains";
import { z } from "zod";
import { exactJson, type JsonObject, parseExactly } from "../exact-json.ts";
import { parseFields } from "./schema.ts";

const taskSchema = z.object({
  instruction: z.string(),
  actions: z.array(z.object({ name: z.string(), kwargs: fieldsSchema })),
  outputs: z.array(z.coerce.string()).default([]),
});

const stepSchema = z.object({
  role: z.enum(["system", "user", "assistant", "tool"]),
  content: z.string().nullish(),
  tool_call_id: z.string().nullish(),
  tool_calls: z
    .array(
      z.object({ id: z.string().nullish(), function: z.object({ name: z.string(), arguments: z.string() }) }),
    )
    .nullish(),
});
type Step = z.output<typeof stepSchema>;

const check = z.coerce.number().optional();
const recordSchema = z.object({
  task_id: z.union([z.int(), z.string()]).transform(String),
  trial: z.int().nullish(),
  reward: z.number(),
  traj: z.array(stepSchema),
  info: z.object({
    task: taskSchema.optional(),
    error: z.string().optional(),
    user_cost: z.number().nullish(),
    reward_info: z.object({ info: z.object({ r_actions: check, r_outputs: check }) }).nullish(),
  }),
});

/** The name that tau-bench gives a results file is its only record of the models. */
const FILE_NAME =
  /^(tool-calling|act|react|few-shot)-(.+)-(\d\.\d+)_range_.*_user-(.+)-(?:llm|react|verify|reflection)_\d+/;
/** How the Act and ReAct agents are handed a tool's result. */
const OUTPUT = "API output: ";

/** Reads the first tau-bench's results, a list of `{ task_id, trial, reward, info, traj }`, in tau2's terms. */
export class TauBench {
  readonly #tasks = new Map<string, z.output<typeof taskSchema> | undefined>();
  #policy: string | undefined;

  constructor(private readonly file: string) {}

  /** One record as a `SimulationRun`. */
  simulationOf(value: unknown, index: number): JsonObject {
    const { file } = this;
    const subject = `Episode number ${index}`;
    const parsed = parseFields(recordSchema, JSON.parse(exactJson(value)), { file, path: [index], subject });
    if ("problems" in parsed) {
      const message =
        "This is not a tau2 results file, nor a list of tau-bench's results. Nothing was imported.";
      throw new Refusal("invalid-file", [...parsed.problems.slice(0, 3), { file, message }]);
    }
    const { task_id, trial, reward, traj, info } = parsed.data;
    const known = this.#tasks.get(task_id);
    if (known && info.task && canonicalJson(known) !== canonicalJson(info.task)) {
      const message = `${subject} defines task ${task_id} differently from an earlier episode.`;
      const fix = "Keep the results of each set of tasks in a file of their own.";
      throw new Refusal("invalid-file", { file, message, fix });
    }
    this.#tasks.set(task_id, known ?? info.task);
    this.#policy ??= traj.find(({ role }) => role === "system")?.content ?? undefined;

    // tau-bench scores a crash 0. It is no failure of the agent's.
    if (traj.length === 0) {
      const id = `${basename(file)}-${index}`;
      return { id, task_id, trial, termination_reason: "infrastructure_error", info: { error: info.error } };
    }
    const { r_actions, r_outputs } = info.reward_info?.info ?? {};
    // Where outputs are checked, the state check is recorded only through the reward.
    const DB = r_actions ?? (r_outputs === 1 ? reward : undefined);
    const stopped = traj.at(-1)?.content?.includes("###STOP###");
    return {
      ...{ id: `${task_id}-${trial ?? index}`, task_id, trial, user_cost: info.user_cost },
      termination_reason: stopped ? "user_stop" : info.reward_info || reward > 0 ? "agent_stop" : "max_steps",
      messages: messagesOf(traj.filter(({ role }) => role !== "system")),
      reward_info: { reward, reward_breakdown: { DB, COMMUNICATE: r_outputs } },
    };
  }

  /** All but the simulations of a `Results`, once every record is read. */
  header(): JsonObject {
    const [, strategy, llm, temperature, user] = FILE_NAME.exec(basename(this.file)) ?? [];
    return {
      info: {
        // tau-bench records no plan, so the episodes decide the number of trials.
        num_trials: 1,
        agent_info: {
          implementation: `tau-bench's ${strategy ?? "own"} agent`,
          llm,
          llm_args: temperature ? { temperature: Number(temperature) } : {},
        },
        user_info: { implementation: "tau-bench's own user", llm: user },
        environment_info: { domain_name: this.#domain(), policy: this.#policy },
      },
      tasks: [...this.#tasks].map(([id, task]) => ({
        id,
        user_scenario: { instructions: task?.instruction ?? "Unknown: every episode of this task crashed." },
        evaluation_criteria: task && {
          actions: task.actions
            .filter(({ name }) => name !== "respond")
            .map(({ name, kwargs }, place) => ({ action_id: `${id}_${place}`, name, arguments: kwargs })),
          communicate_info: task.outputs,
          reward_basis: ["DB", "COMMUNICATE"],
        },
      })),
      simulations: [],
    };
  }

  #domain(): string {
    const actions = [...this.#tasks.values()].flatMap((task) => task?.actions ?? []);
    const domain =
      DOMAINS.find(({ writes }) => actions.some(({ name }) => Object.hasOwn(writes, name))) ??
      DOMAINS.find(({ name }) => this.#policy?.toLowerCase().includes(`${name} agent policy`));
    if (domain) return domain.name;
    const message =
      this.#tasks.size === 0
        ? "The list holds no episode."
        : "These tau-bench results come from an unknown domain, or hold no conversation.";
    throw new Refusal("invalid-file", { file: this.file, message });
  }
}

/** Arguments that are no JSON object are kept as text. */
function objectIn(text: string): JsonObject {
  try {
    if (text.trimStart().startsWith("{")) return parseExactly(text);
  } catch {}
  return { unparsed: text };
}

function messagesOf(steps: Step[]): JsonObject[] {
  const isOutput = (step?: Step): boolean =>
    step?.role === "user" && Boolean(step.content?.startsWith(OUTPUT));
  return steps.map((step, place) => {
    const { role, content, tool_calls: calls } = step;
    if (role === "tool" || isOutput(step)) {
      const result = role === "tool" ? content : content?.slice(OUTPUT.length);
      const id = step.tool_call_id ?? `call_${place - 1}`;
      return { role: "tool", id, content: result, error: /^(Error|Unknown action)/.test(result ?? "") };
    }
    if (calls?.length) {
      const made = calls.map(({ id, function: call }) => ({
        id: id ?? `call_${place}`,
        name: call.name,
        arguments: objectIn(call.arguments),
      }));
      return { role, content, tool_calls: made };
    }
    // Act and ReAct write their action as JSON after their thoughts, which the user never sees.
    const written = role === "assistant" ? (content?.split("Action:").at(-1) ?? "") : "";
    const { name, arguments: given } = objectIn(written);
    const fields = fieldsSchema.safeParse(given).data ?? {};
    const raw_data = { content };
    if (typeof name === "string" && isOutput(steps[place + 1]))
      return {
        role,
        content: null,
        tool_calls: [{ id: `call_${place}`, name, arguments: fields }],
        raw_data,
      };
    if (name === "respond" && typeof fields.content === "string")
      return { role, content: fields.content, raw_data };
    return { role, content };
  });
}
