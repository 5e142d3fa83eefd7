import { givenHistory, type ModelReply, scenarioText, type Task } from "@tauloop/core";
import { databaseOf, writesOf } from "@tauloop/domains";
import {
  askedToRun,
  CONFIRMATION_QUESTION,
  callTools,
  caseNumber,
  factsToTell,
  type ScriptRequest,
  say,
  textsOf,
  type World,
} from "./script.ts";

const NO_CASE = "Hello, I need help.";

const squeeze = (text: string): string => text.replace(/\s+/g, " ").trim();

/** A customer who asks for the task's reference writes or reports what their tools show, agrees to whatever is proposed, and then leaves. */
export function scriptedUser(world?: World): (request: ScriptRequest) => ModelReply {
  if (!world) return () => say(NO_CASE);
  // Longest first, since one task's scenario may contain another's.
  const scenarios = world.tasks
    .map((task) => ({ task, text: scenarioText(task) }))
    .sort((a, b) => b.text.length - a.text.length)
    .map(({ task, text }) => ({ task, lines: text.split("\n").map(squeeze) }));
  const mostGiven = Math.max(...world.tasks.map(givenMessages));
  const taskOf = (request: ScriptRequest): Task | undefined => {
    const prompt = squeeze(textsOf(request, "system").join(" "));
    const fitting = scenarios.filter(({ lines }) => lines.every((line) => prompt.includes(line)));
    return (fitting.find(({ task }) => request.thread?.endsWith(`/${task.id}`)) ?? fitting[0])?.task;
  };

  return (request) => {
    const { messages } = request;
    const survey = request.tools?.length ? world.database.script.survey : undefined;
    const heard = textsOf(request, "user").at(-1) ?? "";
    const since = messages.slice(messages.findLastIndex(({ role }) => role !== "tool") + 1);
    const readings = since.map(({ content }) => content).join("\n");

    const spoken = textsOf(request, "assistant").length;
    const task = spoken <= mostGiven ? taskOf(request) : undefined;
    if (spoken > (task ? givenMessages(task) : 0)) {
      if (readings) return say(`Done. ${readings}`);
      const call = askedToRun(heard);
      if (call && request.tools?.length) return callTools(request, call, ...(survey?.rechecks ?? []));
      return say(
        heard.includes(CONFIRMATION_QUESTION)
          ? "Yes, I confirm. Please go ahead."
          : "Thank you, that is all. ###STOP###",
      );
    }
    if (survey && !readings) return callTools(request, ...survey.checks);
    if (!task) return say(NO_CASE);
    return say(survey ? `${complaint(task)} My tools show:\n${readings}` : opening(task, world));
  };
}

/** How often the user has spoken in the history that a task starts with. */
const givenMessages = (task: Task): number =>
  givenHistory(task).filter(({ role, content }) => role === "user" && content).length;

function complaint({
  definition: {
    user_scenario: { instructions: told },
  },
}: Task): string {
  return `Hello. My notes say: ${typeof told === "string" ? told : `${told.reason_for_call} ${told.known_info}`}`;
}

function opening(task: Task, { database }: World): string {
  const { domain, script } = databaseOf(database, task);
  const wishes = writesOf(domain, task).map((write) => `Please ${script.describe(write).todo}.`);
  const question = wishes.length === 0 || factsToTell(task).length > 0;
  return [
    `Hello, this is about ${caseNumber(task)}.`,
    script.identify(task)?.words,
    ...wishes,
    question && script.question,
  ]
    .filter(Boolean)
    .join(" ");
}
