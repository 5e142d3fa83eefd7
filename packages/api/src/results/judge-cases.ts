/** The cases of a judge check: edited conversations whose right verdict is known. */
import { type EditedConversation, editsOf, type RuledCase } from "@tauloop/analysis";
import {
  type ChatMessage,
  type EpisodeKey,
  hashJson,
  judgedAssertions,
  messagesOf,
  Refusal,
  type Run,
  type Task,
} from "@tauloop/core";
import { askJudge, type Context, type Driver } from "@tauloop/harness";

type Case = EpisodeKey & Omit<EditedConversation, "messages"> & { task: Task; thread: string };

/** Trial by trial, and shuffled within each, so that the first cases cover as many tasks as they can. */
export function casesOf({ store }: Context, run: Run): Case[] {
  const tasks = new Map(store.runs.tasks(run.id).map((task) => [task.id, task]));
  const cases = store.outcomes(run).flatMap(({ taskId, trial }) => {
    const task = tasks.get(taskId);
    const checkpoint =
      task && judgedAssertions(task).length > 0 && store.episodes.checkpoint(run.id, { taskId, trial });
    // tau2 asks no judge about a conversation that was cut off.
    if (!checkpoint || !/^(user|agent)_stop$/.test(checkpoint.ending.reason)) return [];
    return editsOf(task, messagesOf(checkpoint.simulation)).map(({ assertion, edit, figure }) => ({
      taskId,
      trial,
      assertion,
      edit,
      figure,
      task,
      thread: hashJson([taskId, trial, assertion, edit]),
    }));
  });
  if (cases.length > 0) return cases.sort((a, b) => a.trial - b.trial || a.thread.localeCompare(b.thread));
  throw new Refusal("no-evidence", {
    message: `No conversation of "${run.id}" can be used. The check needs a task with an assertion about a number, and an episode in which the agent stated that number.`,
    fix: "Check the judge on a run with such tasks. `tauloop tasks list` marks the tasks that have a judge.",
  });
}

/** Puts tau2's own prompt for the edited conversation to the judge. Text is a problem, and nothing is a stop. */
export async function rule(
  { store, tau2 }: Context,
  driver: Driver,
  job: string,
  run: Run,
  { task, thread, ...subject }: Case,
): Promise<RuledCase | string | undefined> {
  const { assertion, edit } = subject;
  const { simulation = "{}" } = store.episodes.checkpoint(run.id, subject) ?? {};
  const messages = editsOf(task, messagesOf(simulation)).find(
    (one) => one.assertion === assertion && one.edit === edit,
  )?.messages;
  let prompt: ChatMessage[] | undefined;
  // Only the prompt is taken. It shows no tool arguments, so rewriting their JSON does no harm.
  const spec = { task: task.definition, simulation: JSON.stringify({ ...JSON.parse(simulation), messages }) };
  await tau2.grade({ ...spec, lenient: true, accelerate: true }, async (question) => {
    prompt = question.messages;
    return null;
  });
  if (!prompt) return "tau2's evaluator did not ask the judge.";

  let position = 0;
  const ruling = await askJudge(
    { ask: (role, request) => driver.ask(role, request, { run: job, thread, position: position++ }) },
    prompt,
    judgedAssertions(task),
  );
  if (ruling.kind === "stopped") return undefined;
  if (ruling.kind === "error") {
    store.calls.supersede(job, thread, 0);
    return ruling.message;
  }
  const { met = false, reasoning = "" } =
    ruling.verdicts.find((verdict) => verdict.assertion === assertion) ?? {};
  return { ...subject, customer: task.customer, verdict: { met, reasoning } };
}
