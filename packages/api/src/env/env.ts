import { createAgent, PYTHON_FOLDER } from "@tauloop/agent";
import { checkName, count, deferred, shellWord } from "@tauloop/core";
import { detailsReader } from "@tauloop/diagnosis";
import { checkReopening, createUnderFreeName, planStepping, provenanceOf, Stepper } from "@tauloop/harness";
import { checkUse } from "@tauloop/ledger";
import { code, describeCaps, describeModel, facts, labelBlocks, text } from "@tauloop/render";
import { configArgument, option, optionOr, port, positiveNumber, string } from "../fields.ts";
import { configSource, contextFor } from "../inputs.ts";
import { operation } from "../operation.ts";
import { concludeRun, type RunResult } from "../runs/conclude.ts";
import { spend } from "../spending.ts";
import { warningBlocks } from "../views/shared.ts";
import { serveEnv } from "./serve.ts";
import { type Stepping, steppingOf } from "./stepping.ts";

/** A run that is open to a caller. Its `--json` is its fields. */
export interface Env extends Stepping {
  version: 1;
  run: string;
  taskIds: string[];
  /** The server's address, with its access token. */
  url: string | null;
  port: number | null;
  /** Cuts off the episodes that are open, and gives the run's report. */
  close(): Promise<RunResult>;
}

const PORT_HELP = "the port on 127.0.0.1; 0 takes any free one";
const input = {
  config: configArgument,
  port: option("n", port, PORT_HELP),
  id: option("run", string, "the run's name; by default, the config's"),
  resume: option("run", string, "reopen this run, with the episodes that it had under way"),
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
  summary: "Serve episodes in which your own program, such as a trainer, plays the agent.",
  examples: ["env configs/demo.yaml", "env train.yaml --port 8080 --yes", "env train.yaml --resume train"],
  arguments: ["config"],
  input,
  conflicts: [["id", "resume"]],
  // The method serves over HTTP only if it is given a port, and the command always does.
  command: { arguments: ["config"], input: { ...input, port: optionOr("n", port, 6284, PORT_HELP) } },
  async plan(scope, given, call) {
    const context = await contextFor(scope, given.config);
    const { store } = context;
    if (given.id !== undefined) store.checkUnused(checkName(given.id, "a run"));
    const stored = given.resume === undefined ? undefined : store.runs.get(given.resume);
    if (stored) checkUse(context.workspace, store.runs.tasks(stored.id), null);
    const agentName = given.agent ?? stored?.config?.roles.agent.model;
    const plan = await planStepping(context, configSource(scope, given.config), agentName);
    const changedCaps = stored && (await checkReopening(context, stored, plan));
    const { settings, tasks, warnings } = plan;
    const taskIds = tasks.map((task) => task.id);
    const [opening, closing] = [deferred<Stepper>(), deferred<void>()];
    const provenance = await provenanceOf(context, plan);

    const job = spend(scope, call, {
      context,
      tasks,
      settings,
      changedCaps,
      byConfig: true,
      reads: stored?.id,
      preview: { version: 1 as const, taskIds, limits: plan.config.limits, provenance, warnings },
      async begin() {
        const agent = await createAgent(plan.candidate, await context.tau2.describe());
        const name = (): string => given.id ?? store.runs.freeId(plan.config.name, (id) => store.isTaken(id));
        const id =
          stored?.id ??
          (await createUnderFreeName(context, name, (id) => [{ ...plan, id, arm: "baseline", kind: "run" }]));
        const readDetails = detailsReader({ ...context, database: context.catalogue.database }, agent.tools);
        const setup = { context, plan, agent, readDetails, idleSeconds: given.idleSeconds };
        return {
          id,
          resumes: stored && [id],
          // The caller picks the episodes, until it closes the run.
          async schedule(driver) {
            const stepper = new Stepper(setup, driver, store.runs.get(id));
            opening.resolve(stepper);
            await closing.promise;
            await stepper.close();
          },
        };
      },
      conclude: ({ id, stopped }) => concludeRun(scope, id, stopped),
    });

    async function open(): Promise<Env> {
      const stepping = steppingOf(scope, opening.promise);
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
        episodes: stepping.episodes,
        // Copies, since a caller in this process may edit what it is given.
        reset: (choice) => stepping.reset(choice).then((step) => structuredClone(step)),
        step: (episode, message) => stepping.step(episode, message).then((step) => structuredClone(step)),
        resume: (episode) => stepping.resume(episode).then((step) => structuredClone(step)),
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
      text("The Python package has the client, tauloop_env. Without that package:"),
      code(`export PYTHONPATH=${shellWord(PYTHON_FOLDER)}`),
    ],
    remarks: ["Ctrl-C closes the run, and --resume opens it again."],
    stop: async () => `See \`tauloop report ${(await served.close()).run.id}\`.`,
  }),
});
