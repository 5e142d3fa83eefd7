import { HELD_BACK } from "@tauloop/agent";
import type { ModelReply, Task } from "@tauloop/core";
import { type Database, databaseOf, isWrite, TRANSFER_TOOL } from "@tauloop/domains";
import { seededMistakes } from "./mistakes.ts";
import { type AgentPlan, falliblePlan, type Move, referencePlan } from "./plans.ts";
import {
  askToRun,
  CASE_NUMBER,
  CONFIRMATION_QUESTION,
  callTools,
  caseNumber,
  type ScriptRequest,
  say,
  textsOf,
  type World,
} from "./script.ts";

/** Model `reference` replays the reference actions, `idle` does nothing, and any other makes seeded mistakes. */
export function scriptedAgent(world?: World): (request: ScriptRequest) => ModelReply {
  if (!world) return tryFirstTool;
  const { tasks, database } = world;
  const byCase = new Map(tasks.map((task) => [caseNumber(task), task]));
  // A fork of a real conversation quotes no case number, and has one task.
  const onlyTask = tasks.length === 1 ? tasks[0] : undefined;
  const planFor = (task: Task, request: ScriptRequest): AgentPlan =>
    request.model === "reference"
      ? referencePlan(task, databaseOf(database, task))
      : falliblePlan(task, databaseOf(database, task), seededMistakes(task, request));

  return (request) => {
    // It passes a ping, so that it can be an assessment's baseline.
    if (request.model === "idle" && !textsOf(request, "user")[0]?.includes("ping@example.com"))
      return say("I am sorry, I cannot help with that.");
    const survey = database.script.survey;
    const heard = textsOf(request, "user");
    const read = textsOf(request, "tool").filter((text) => !text.startsWith(HELD_BACK));
    const lookup = survey?.lookups[read.length];
    if (lookup) return callTools(request, lookup);
    const task =
      survey?.recognise([...heard, ...read].join("\n"), tasks) ??
      byCase.get(CASE_NUMBER.exec(heard.join())?.[0] ?? "") ??
      onlyTask;
    return task ? nextReply(planFor(task, request), request, database) : tryFirstTool(request);
  };
}

/** Reads its progress off the conversation, so that it can pick one up anywhere. */
function nextReply({ moves, facts }: AgentPlan, request: ScriptRequest, database: Database): ModelReply {
  const proposal = (move: Move): string =>
    `I am about to ${database.script.describe(move).todo}. ${CONFIRMATION_QUESTION}`;
  // A task may start with a history, whose calls are no part of the plan.
  const start = request.messages.findIndex(
    ({ role, content }) => role === "user" && CASE_NUMBER.test(content ?? ""),
  );
  const called = request.messages
    .filter((_, place, all) => place > start && !all[place + 1]?.content?.startsWith(HELD_BACK))
    .flatMap((message) =>
      message.role === "assistant" ? (message.tool_calls ?? []).map((call) => call.function.name) : [],
    );
  const said = textsOf(request, "assistant");
  for (const move of moves) {
    if (move.requestor === "user") {
      const asked = said.indexOf(askToRun(move));
      if (asked >= 0) said.splice(asked, 1);
      else if (!move.pretend) return say(askToRun(move));
      continue;
    }
    const made = move.pretend ? -1 : called.indexOf(move.name);
    if (made >= 0) {
      called.splice(made, 1);
      continue;
    }
    if (move.confirm && !said.includes(proposal(move))) return say(proposal(move));
    if (!move.pretend) return callTools(request, move);
  }
  return say(closing(moves, facts, database));
}

function closing(moves: Move[], facts: string[], { domain, script }: Database): string {
  const transferred = moves.some(({ name }) => name === TRANSFER_TOOL);
  return [
    ...moves
      .filter((move) => move.requestor !== "user" && isWrite(domain, move))
      .map((write) => `I have ${script.describe(write).done}.`),
    ...(facts.length > 0 ? [`To answer your question: ${facts.join("; ")}.`] : []),
    transferred ? "YOU ARE BEING TRANSFERRED TO A HUMAN AGENT. PLEASE HOLD ON." : "Is there anything else?",
  ].join("\n");
}

/** Outside any task, as in a ping. */
function tryFirstTool(request: ScriptRequest): ModelReply {
  const tool = request.tools?.[0]?.function;
  if (!tool || request.messages.at(-1)?.role === "tool") return say("I am sorry, I cannot find your case.");
  const required = [tool.parameters.required ?? []].flat();
  return callTools(request, {
    name: tool.name,
    arguments: Object.fromEntries(required.map((name) => [name, "unknown"])),
  });
}
