import {
  checkName,
  count,
  type EpisodeKey,
  type ForkPoint,
  MAX_TRIALS,
  Refusal,
  type Run,
  shellWord,
  ungraded,
} from "@tauloop/core";
import { outcomeOf } from "@tauloop/diagnosis";
import { checkForkPoint, createUnderFreeName, everyEpisode, forkSpec } from "@tauloop/harness";
import { blocksOf, facts, passage, text } from "@tauloop/render";
import {
  argument,
  caps,
  config,
  expose,
  option,
  optionOr,
  path,
  runArgument,
  string,
  task,
  toggle,
  trial,
  wholeNumber,
} from "../fields.ts";
import { operation } from "../operation.ts";
import type { Scope } from "../scope.ts";
import { spend } from "../spending.ts";
import { forkBlocks, priceFacts } from "../views/fork.ts";
import { warningBlocks } from "../views/shared.ts";
import { diagnosed } from "./diagnosed.ts";
import { droppedStep, forkResults } from "./fork-results.ts";
import { forkSetup, forkStart, priceForks } from "./fork-setup.ts";

const FIELDS = {
  run: runArgument,
  task,
  trial,
  step: option("n", wholeNumber(0), "the first step to run live (default: the step that caused the failure)"),
  times: optionOr("n", wholeNumber(1, MAX_TRIALS), 8, "how many continuations to run"),
  edit: option("text", string, "replace the agent's or the user's message at that step with this"),
  candidate: option("folder", path, "continue with this candidate as the agent"),
  config: option("config", config, "use this config's models and limits; an imported run needs this"),
  id: option("run", string, "a name for the fork"),
  expose,
  list: toggle("show the episode's forks so far, and run nothing"),
  ...caps,
};

export default operation({
  summary: "Test a hypothesis: replay an episode up to a step for free, then continue it with live models.",
  examples: [
    "fork demo 2 0 --step 12",
    "fork demo 2 0 --step 12 --candidate candidates/careful --times 10",
    'fork demo 2 0 --step 11 --edit "Yes, and only the lamp, please."',
    "fork demo 2 0 --list",
    "fork demo --failures --candidate candidates/careful",
  ],
  arguments: ["run", "task"],
  trailing: ["trial"],
  input: FIELDS,
  command: {
    arguments: ["run", "task", "trial"],
    input: {
      ...FIELDS,
      task: argument(task.optional(), "the task's id; not needed with --failures"),
      failures: toggle("in place of one episode, fork every failure with and without --candidate"),
      pattern: option(
        "text",
        string,
        "with --failures: only failures whose pattern or suggested category contains this",
      ),
    },
    route,
  },
  async plan(scope, input, call) {
    const { store } = scope;
    const { edit, times } = input;
    const [source, episode] = [store.runs.get(input.run), { taskId: input.task, trial: input.trial }];
    outcomeOf(store, source, episode);
    const results = (fork?: string) =>
      forkResults({ store, diagnosisOf: (run) => diagnosed(scope, run) }, source, episode, fork);
    if (input.list) {
      scope.recordLook(source.id);
      return { execute: () => results() };
    }
    if (input.id !== undefined) store.checkUnused(checkName(input.id, "a run"));
    if (edit !== undefined && input.step === undefined) {
      throw new Refusal("invalid-option", {
        message: "An edit replaces the message at one step, but no step was given.",
        fix: "Give the step with --step.",
      });
    }
    const context = await scope.context(source.provenance);
    const step = input.step ?? (await suspectStep(scope, source, episode));
    const fork: ForkPoint = { run: source.id, ...episode, step, edit };
    checkForkPoint(context, fork);
    const setup = await forkSetup(scope, source, [episode], input);
    const { price, ...consent } = priceForks(store, setup, [episode], times);
    // A dry run writes nothing. Its preview quotes a step, but the source's own use of this task is on the ledger already.
    if (!call.dryRun) scope.recordLook(source.id);
    return spend(scope, call, {
      context,
      ...consent,
      preview: {
        ...price,
        fork,
        /** The step that is dropped, with all after it. */
        dropped: droppedStep(store, fork),
        times,
        candidate: setup.candidate?.identity ?? null,
      },
      async begin() {
        const stem = `${source.id.slice(0, 40)}-fork-${episode.taskId}`;
        const name = (): string => input.id ?? store.runs.freeId(stem, (id) => store.isTaken(id));
        const spec = forkSpec(setup, fork, times);
        return {
          id: await createUnderFreeName(context, name, (id) => [{ ...spec, id, arm: "fork" }]),
          schedule: everyEpisode,
        };
      },
      conclude({ id, stopped }) {
        if (stopped) scope.notice(`Stopped. ${stopped.message}`);
        return results(id);
      },
    });
  },
  preview: ({ fork, dropped, times, agent, candidate, warnings, ...price }) =>
    blocksOf(
      text(`Forking ${fork.run}, task ${fork.taskId}, trial ${fork.trial}, at step ${fork.step}`, "strong"),
      passage(
        "generated",
        `The ${dropped.speaker}'s original step ${fork.step}, which the fork replaces along with all later steps`,
        dropped.text || "(no usable reply)",
      ),
      fork.edit !== undefined && passage("aside", "In its place", fork.edit),
      facts([
        ["Replayed for free", count(fork.step, "step")],
        [
          "Continued live",
          `${count(times, "time")}, with ${agent.provider}: ${agent.model}${candidate ? ` and candidate ${candidate.name}` : ""}`,
        ],
        ...priceFacts(price),
      ]),
      warningBlocks(warnings),
    ),
  view: (results) => ({
    blocks: forkBlocks(results),
    exit: Boolean(results.fork && ungraded(results.fork.coverage)) && "ungraded",
  }),
});

function route(_scope: Scope, input: Record<string, unknown>): { name: string; input: object } {
  const [unfit, needed] = input.failures
    ? [["task", "step", "edit", "list"], "candidate"]
    : [["pattern"], "task"];
  const key = unfit.find((name) => input[name] !== undefined) ?? (input[needed] === undefined && needed);
  if (!key) return { name: input.failures ? "forkFailures" : "fork", input };
  throw new Refusal("invalid-option", {
    key,
    message: key === needed ? "A value is required." : "This option cannot be used with the others given.",
    fix: "Give either `fork RUN TASK [TRIAL]`, or `fork RUN --failures [--pattern TEXT] --candidate FOLDER`.",
  });
}

export async function suspectStep(scope: Scope, source: Run, { taskId, trial }: EpisodeKey): Promise<number> {
  const { episodes } = await diagnosed(scope, source);
  const episode = episodes.find((one) => one.taskId === taskId && one.trial === trial);
  // An episode without a conversation is refused by `checkForkPoint`, whatever the step.
  if (!episode || !scope.store.episodes.hasCheckpoint(source.id, episode)) return 0;
  const start = forkStart(scope.store, source.id, episode);
  if (start) return start.step;
  throw new Refusal("invalid-option", {
    key: "step",
    message: "No finding points to a step of this episode, so there is no default step to fork at.",
    fix: `Choose a step. \`tauloop show ${source.id} ${shellWord(taskId)} ${trial}\` numbers the steps.`,
  });
}
