import { actionSchema, createAgent, PYTHON_FOLDER } from "@tauloop/agent";
import { checkName, count, deferred, shellWord } from "@tauloop/core";
import { createUnderFreeName, planStepping, provenanceOf, type Step, Stepper } from "@tauloop/harness";
import { code, describeCaps, describeModel, facts, labelBlocks, text } from "@tauloop/render";
import { z } from "zod";
import { checkInput, config, option, optionOr, port, positiveNumber, string } from "../fields.ts";
import { configSource, contextFor } from "../inputs.ts";
import { operation } from "../operation.ts";
import { concludeRun, type RunResult } from "../runs/conclude.ts";
import { spend } from "../spending.ts";
import { warningBlocks } from "../views/shared.ts";
import { serveEnv } from "./serve.ts";

/** An assistant message as a chat-completions dict, or just its text. */
export type Action = string | { content?: string | null; tool_calls?: readonly object[] | null };

export interface Stepping {
  /** Begins a task's next trial; by default, of the task that has had the fewest. */
  reset(options?: { taskId?: string | number | null }): Promise<Step>;
  step(episode: string, message: Action): Promise<Step>;
  /** Ends an episode with no reward. */
  abandon(episode: string): Promise<void>;
}

/** A run that is open to a caller. Its `--json` is its fields. */
export interface Env extends Stepping {
  version: 1;
  run: string;
  taskIds: string[];
  /** It carries the access token. */
  url: string | null;
  port: number | null;
  /** Abandons the episodes that are open, and gives the run's report. */
  close(): Promise<RunResult>;
}

const PORT_HELP = "the port on 127.0.0.1; 0 takes any free one";
const input = {
  config,
  port: option("n", port, PORT_HELP),
  id: option("run", string, "the run's name; by default, the config's"),
  agent: option(
    "name",
    string.trim().min(1).max(200),
    "what reports call the agent, such as a checkpoint's name",
  ),
  idleSeconds: optionOr(
    "n",
    positiveNumber.max(86_400),
    600,
    "an episode expires after this long without a step",
  ),
};

export default operation({
  summary: "Serve episodes for a caller, such as a trainer, to step as the agent.",
  examples: ["env configs/demo.yaml", "env train.yaml --port 8080 --yes"],
  arguments: ["config"],
  input,
  // The method serves over HTTP only if it is given a port, and the command always does.
  command: { arguments: ["config"], input: { ...input, port: optionOr("n", port, 6284, PORT_HELP) } },
  async plan(scope, given, call) {
    const context = await contextFor(scope, given.config);
    const { store } = context;
    if (given.id !== undefined) store.checkUnused(checkName(given.id, "a run"));
    const plan = await planStepping(context, configSource(scope, given.config), given.agent);
    const { settings, tasks, warnings } = plan;
    const taskIds = tasks.map((task) => task.id);
    const [opening, closing] = [deferred<Stepper>(), deferred<void>()];
    const provenance = await provenanceOf(context, plan);

    const job = spend(scope, call, {
      context,
      tasks,
      settings,
      preview: { version: 1 as const, taskIds, limits: plan.config.limits, provenance, warnings },
      async begin() {
        const agent = await createAgent(plan.candidate, await context.tau2.describe());
        const name = (): string => given.id ?? store.runs.freeId(plan.config.name, (id) => store.isTaken(id));
        const id = await createUnderFreeName(context, name, (id) => [
          { ...plan, id, arm: "baseline", kind: "run" },
        ]);
        return {
          id,
          // The caller picks the episodes, until it closes the run.
          async schedule(driver) {
            const stepper = new Stepper(context, driver, store.runs.get(id), agent, given.idleSeconds);
            opening.resolve(stepper);
            await closing.promise;
            await stepper.close();
          },
        };
      },
      conclude: ({ id, stopped }) => concludeRun(scope, id, stopped),
    });

    async function open(): Promise<Env> {
      const stepping = checking(opening.promise);
      const identify = async () => ({ version: 1 as const, run: (await opening.promise).run.id, taskIds });
      // A port that is taken is refused before there is a run.
      const server =
        given.port === undefined ? undefined : await serveEnv(stepping, identify, given.port, scope.notice);
      const end = (): void => closing.resolve();
      call.signal.addEventListener("abort", end);
      if (call.signal.aborted) end();
      // The job outlasts this call, and closing the workspace must wait for it.
      const result = scope.perform(job.execute).finally(() => {
        call.signal.removeEventListener("abort", end);
        return server?.close();
      });
      await Promise.race([opening.promise, result]);
      return {
        ...(await identify()),
        url: server?.url ?? null,
        port: server?.port ?? null,
        abandon: stepping.abandon,
        // Copies, since a caller in this process may edit what it is given.
        reset: (choice) => stepping.reset(choice).then((step) => structuredClone(step)),
        step: (episode, message) => stepping.step(episode, message).then((step) => structuredClone(step)),
        close() {
          end();
          return result;
        },
      };
    }
    return { ...job, execute: open };
  },
  preview: ({ taskIds, limits, provenance, warnings }) => [
    ...labelBlocks(provenance.labels),
    facts([
      ["Tasks", `${provenance.tasks.selection}: ${count(taskIds.length, "task")}`],
      ["User simulator", describeModel(provenance.user)],
      ["Caps", describeCaps(limits)],
    ]),
    ...warningBlocks(warnings),
  ],
  view: (served) => ({
    blocks: [
      text(`Episodes of ${served.run} are at`),
      code(served.url ?? ""),
      text("For the Python client, tauloop_env:"),
      code(`export PYTHONPATH=${shellWord(PYTHON_FOLDER)}`),
    ],
    remarks: ["Ctrl-C ends the run."],
    stop: async () => `See \`tauloop report ${(await served.close()).run.id}\`.`,
  }),
});

const taskShape = { taskId: z.union([z.string().trim(), z.int().transform(String)]).nullish() };

/** A message that is refused is no turn: the episode goes on waiting. */
function checking(opened: Promise<Stepper>): Stepping {
  return {
    reset: async (options = {}) => (await opened).reset(checkInput(taskShape, options).taskId ?? undefined),
    step: async (episode, message) =>
      (await opened).step(episode, checkInput({ message: actionSchema }, { message }).message),
    abandon: async (episode) => (await opened).abandon(episode),
  };
}
