import {
  checkName,
  count,
  type EpisodeKey,
  MAX_TRIALS,
  Refusal,
  type Run,
  shellWord,
  ungraded,
} from "@tauloop/core";
import { episodeMessages, outcomeOf, standingCause } from "@tauloop/diagnosis";
import { createUnderFreeName, estimate, everyEpisode, planFork } from "@tauloop/harness";
import { blocksOf, describeCaps, facts, passage, text } from "@tauloop/render";
import {
  caps,
  config,
  expose,
  option,
  optionOr,
  path,
  string,
  task,
  toggle,
  trial,
  wholeNumber,
} from "../fields.ts";
import { capsIn, configSource } from "../inputs.ts";
import { operation } from "../operation.ts";
import type { Scope } from "../scope.ts";
import { spend } from "../spending.ts";
import { forkBlocks } from "../views/fork.ts";
import { describeUse, warningBlocks } from "../views/shared.ts";
import { diagnosed } from "./diagnosed.ts";
import { droppedStep, forkResults } from "./fork-results.ts";

export default operation({
  summary: "Test a hypothesis: replay an episode up to a step for free, and go on live from there.",
  examples: [
    "fork demo 2 0 --step 12",
    "fork demo 2 0 --step 12 --candidate candidates/careful --times 10",
    'fork demo 2 0 --step 11 --edit "Yes, and only the lamp, please."',
    "fork demo 2 0 --list",
  ],
  arguments: ["run", "task"],
  trailing: ["trial"],
  input: {
    run: string,
    task,
    trial,
    step: option("n", wholeNumber(0), "the first step that is not replayed; by default, that of the cause"),
    times: optionOr("n", wholeNumber(1, MAX_TRIALS), 8, "how many times to go on"),
    edit: option("text", string, "say this at that step, in place of the agent's or user's message"),
    candidate: option("folder", path, "go on with this candidate"),
    config: option("config", config, "go on with this config's models and limits; an import needs one"),
    id: option("run", string, "a name for the fork"),
    expose,
    list: toggle("show the episode's forks so far, and run nothing"),
    ...caps,
  },
  async plan(scope, input, call) {
    const { store } = scope;
    const { edit, expose, times } = input;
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
        message: "--edit replaces the message at one step.",
        fix: "Name it with --step.",
      });
    }
    const context = await scope.context(source.provenance);
    const plan = await planFork(context, {
      run: source.id,
      ...episode,
      step: input.step ?? (await suspectStep(scope, source, episode)),
      edit,
      times,
      expose,
      candidate: scope.path(input.candidate),
      config: input.config && configSource(scope, input.config),
    });
    const { tasks, fork, warnings } = plan;
    const limits = { ...plan.config.limits, ...capsIn(input) };
    const settings = { ...plan.settings, limits };
    const { maxSteps } = limits;
    const { expected, worstCase } = estimate(store, { tasks, trials: times, maxSteps, settings });
    const { provider, model } = plan.config.roles.agent;
    // A dry run writes nothing. Its preview quotes a step, but the source's own use of this task is on the ledger already.
    if (!call.dryRun) scope.recordLook(source.id);
    return spend(scope, call, {
      context,
      tasks,
      settings,
      exposesReservedTasks: plan.labels.includes("exposed"),
      preview: {
        version: 1 as const,
        fork,
        /** The step that is dropped, with all after it. */
        dropped: droppedStep(store, fork),
        times,
        agent: { provider, model },
        candidate: plan.candidate?.identity ?? null,
        expected,
        worstCase,
        limits,
        warnings,
      },
      async begin() {
        const stem = `${source.id.slice(0, 40)}-fork-${episode.taskId}`;
        const name = (): string => input.id ?? store.runs.freeId(stem, (id) => store.isTaken(id));
        const spec = { ...plan, config: { ...plan.config, limits }, arm: "fork", kind: "fork" as const };
        return {
          id: await createUnderFreeName(context, name, (id) => [{ ...spec, id }]),
          schedule: everyEpisode,
        };
      },
      conclude({ id, stopped }) {
        if (stopped) scope.notice(`Stopped. ${stopped.message}`);
        return results(id);
      },
    });
  },
  preview: ({ fork, dropped, times, agent, candidate, expected, worstCase, limits, warnings }) =>
    blocksOf(
      text(`Forking ${fork.run}, task ${fork.taskId}, trial ${fork.trial}, at step ${fork.step}`, "strong"),
      passage(
        "generated",
        `The ${dropped.speaker}'s step ${fork.step}, which is dropped with all after it`,
        dropped.text || "(no usable reply)",
      ),
      fork.edit !== undefined && passage("aside", "In its place", fork.edit),
      facts([
        ["Replayed free", count(fork.step, "step")],
        [
          "Goes on live",
          `${count(times, "time")}, with ${agent.provider}: ${agent.model}${candidate ? ` and candidate ${candidate.name}` : ""}`,
        ],
        ["If none were replayed", describeUse(expected)],
        ["Worst case", describeUse(worstCase)],
        ["Caps", describeCaps(limits)],
      ]),
      warningBlocks(warnings),
    ),
  view: (results) => ({
    blocks: forkBlocks(results),
    exit: Boolean(results.fork && ungraded(results.fork.coverage)) && "ungraded",
  }),
});

/** The cause, as a person has corrected it or else as traced. An episode without one starts at its earliest finding. */
async function suspectStep(scope: Scope, source: Run, { taskId, trial }: EpisodeKey): Promise<number> {
  const { episodes } = await diagnosed(scope, source);
  const { findings = [], traced: cause = null } =
    episodes.find((episode) => episode.taskId === taskId && episode.trial === trial) ?? {};
  const messages = episodeMessages(scope.store, source.id, { taskId, trial });
  const isTurn = (step: number | null | undefined): step is number =>
    Boolean(step) && messages[step ?? 0]?.role !== "tool";
  const standing = standingCause(scope.store, source.id, { taskId, trial, cause });
  const caused = [standing?.step, cause?.step].find(isTurn);
  if (caused) return caused;
  const steps = findings
    .map(({ step }) => step)
    .filter(isTurn)
    .filter((step) => step < messages.length - 1);
  // An episode without a conversation is refused by `planFork`, whatever the step.
  if (steps.length > 0 || messages.length === 0) return Math.min(...steps);
  throw new Refusal("invalid-option", {
    message: "No finding points at a step of this episode.",
    fix: `Choose one with --step. \`tauloop show ${source.id} ${shellWord(taskId)} ${trial}\` numbers them.`,
  });
}
