import { resolve } from "node:path";
import {
  type ChatMessage,
  type ChatTool,
  checked,
  type DataIdentity,
  errorMessage,
  Refusal,
  type TaskDefinition,
} from "@tauloop/core";
import { type Replay, type ReplayCall, replaySchema } from "@tauloop/domains";
import { z } from "zod";
import { identifyData } from "./data.ts";
import type { Tau2Environment } from "./environment.ts";
import { REBUILD } from "./managed.ts";
import {
  type Ask,
  askSchema,
  contentsSchema,
  type DomainContents,
  descriptionSchema,
  type EpisodeResult,
  type EpisodeSpec,
  episodeResultSchema,
  type GradeResult,
  type GradeSpec,
  gradeResultSchema,
  type Question,
  type Responder,
  type TaskAudit,
  type Tau2Description,
  taskAuditSchema,
  type WorkerReply,
} from "./protocol.ts";
import { builtInOf } from "./source.ts";
import { WorkerProcess } from "./worker-process.ts";

const replaysSchema = z.array(replaySchema);

/** tau2 itself for one domain, in one long-lived worker that serves any number of requests at once and is restarted if it dies. */
export class Tau2 {
  readonly #openRequests = new Map<number, (ask: Ask) => Promise<WorkerReply | null>>();
  #lastRequestId = 0;
  #process: WorkerProcess | undefined;
  #description: Promise<Tau2Description> | undefined;
  #contents: DomainContents | undefined;
  #data: DataIdentity | undefined;

  /** The worker starts with the first request. */
  constructor(readonly environment: Tau2Environment) {}

  /** For any but an unedited built-in domain, this is known once the worker has described it. */
  get data(): DataIdentity {
    const { dataDir, served } = this.environment;
    const builtIn = builtInOf(served);
    if (builtIn && Object.keys({ ...served.edits, ...served.options }).length === 0)
      this.#data ??= identifyData(dataDir, builtIn);
    if (!this.#data) throw new Error(`The domain ${served.name} has not been loaded.`);
    return this.#data;
  }

  /** Refuses if tau2 or the domain does not start. The next call tries again, since it may have been mended. */
  describe(): Promise<Tau2Description> {
    this.#description ??= this.#request(descriptionSchema, "describe", {}).then(
      (description) => {
        this.#data ??= description.data ?? undefined;
        return description;
      },
      async (cause) => {
        await this.close();
        this.#description = undefined;
        if (cause instanceof Refusal) throw cause;
        const message = `tau2 does not start on ${this.environment.python}. ${errorMessage(cause)}`;
        throw new Refusal("tau2-unusable", { message, fix: howToRepair(this.environment) }, { cause });
      },
    );
    return this.#description;
  }

  async contents(): Promise<DomainContents> {
    await this.describe();
    this.#contents ??= await this.#request(contentsSchema, "contents", {});
    return this.#contents;
  }

  async audit(task: TaskDefinition): Promise<TaskAudit> {
    await this.describe();
    return this.#request(taskAuditSchema, "audit", { task });
  }

  /** The simulated user's tools in a task. As in tau2's runner, a task that names an unknown one gives it none. */
  async userTools({ user_tools: names }: TaskDefinition): Promise<ChatTool[]> {
    const { userTools, build } = await this.describe();
    if (!Array.isArray(names) || build.kind === "managed") return userTools;
    const chosen = userTools.filter((tool) => names.includes(tool.function.name));
    return chosen.length < new Set(names).size ? [] : chosen;
  }

  /** The agent's system prompt, with `instruction` in place of tau2's own. */
  async agentPrompt(instruction?: string): Promise<string> {
    await this.describe();
    return this.#request(z.string(), "agent_prompt", { instruction });
  }

  runEpisode(spec: EpisodeSpec, respond: Responder): Promise<EpisodeResult> {
    return this.#requestAndAnswer(episodeResultSchema, "run_episode", spec, respond);
  }

  /** `judge` is asked only if the task has assertions that count. */
  grade(spec: GradeSpec, judge: Responder): Promise<GradeResult> {
    return this.#requestAndAnswer(gradeResultSchema, "grade", spec, judge);
  }

  /** Makes each sequence of calls on a fresh database of its own, which starts as `task` has it start. */
  async replay(
    sequences: ReplayCall[][],
    { accelerate = true, task }: { accelerate?: boolean; task?: TaskDefinition } = {},
  ): Promise<Replay[]> {
    await this.describe();
    return this.#request(replaysSchema, "replay", { sequences, accelerate, task });
  }

  /** Makes a stored simulation's calls again, each given by its step and its place in that message. */
  async replayStored(
    task: TaskDefinition,
    simulation: string,
    calls: [step: number, place: number][],
  ): Promise<Replay> {
    await this.describe();
    return this.#request(replaysSchema.element, "replay_stored", { task, simulation, calls });
  }

  async close(): Promise<void> {
    await this.#process?.close();
  }

  /** Makes a request and answers its model calls with `respond`. It waits for the last answer, and rethrows its error. */
  async #requestAndAnswer<Result>(
    schema: z.ZodType<Result>,
    method: string,
    spec: object,
    respond: Responder,
  ): Promise<Result> {
    const requestId = ++this.#lastRequestId;
    const histories: Record<Question["role"], ChatMessage[]> = { agent: [], user: [], judge: [] };
    let answering: Promise<WorkerReply | null> | undefined;
    this.#openRequests.set(requestId, ({ role, unseen, seed, step = 0 }) => {
      histories[role].push(...unseen);
      answering = respond({ role, messages: histories[role], seed: seed ?? undefined, step });
      return answering;
    });
    try {
      return await this.#request(schema, method, { ...spec, requestId });
    } finally {
      this.#openRequests.delete(requestId);
      await answering;
    }
  }

  async #request<Result>(schema: z.ZodType<Result>, method: string, params: object): Promise<Result> {
    if (!this.#process?.alive) {
      this.#process = new WorkerProcess(this.environment, this.#data?.hash, async (params) => {
        const ask = checked(askSchema, params);
        return this.#openRequests.get(ask.requestId)?.(ask) ?? null;
      });
    }
    return checked(schema, await this.#process.request(method, params));
  }
}

function howToRepair({ source, dataDir, python }: Tau2Environment): string {
  if (source !== "managed") return "Check that this interpreter has tau2-bench 1.0.1 and its dependencies.";
  const ownData = !dataDir.startsWith(resolve(python, "../../.."));
  return ownData ? `${REBUILD} If that does not help, check the files in TAU2_DATA_DIR.` : REBUILD;
}
