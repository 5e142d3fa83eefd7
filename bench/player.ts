import { type Action, type ModelReply, referenceActions, scenarioText, type Task } from "@tauloop/core";
import type { Exchange, Interceptor } from "@tauloop/testkit";

export type Manner = "reference" | "faulty" | "idle";
type Call = Pick<Action, "name" | "arguments" | "requestor">;
type Request = Exchange["request"];

const CASE = /^This is case (\d+)\.$/;
const REQUEST = "Please run ";
const GOODBYE = "That is everything.";

const squeeze = (text: string): string => text.replace(/\s+/g, " ").trim();
const say = (content: string): ModelReply => ({ content, toolCalls: [] });

function call({ messages }: Request, { name, arguments: given }: Call): ModelReply {
  const made = { name, arguments: JSON.stringify(given) };
  return { content: null, toolCalls: [{ id: `call_${messages.length}`, type: "function", function: made }] };
}

/** A faulty agent calls tools that do not exist, and then leaves out, garbles or repeats the last action. */
function planOf(task: Task, number: number, manner: Manner, { tools = [] }: Request): Call[] {
  if (manner === "idle") return [];
  const words = scenarioText(task).split(/\W+/).slice(20, 28);
  const searches = [
    { name: "KB_search", arguments: { query: words.join(" ") } },
    { name: "grep", arguments: { pattern: words.slice(-2).join(".*") } },
  ].filter(({ name }) => tools.some((tool) => tool.function.name === name));
  const calls: Call[] = [...searches, ...referenceActions(task)];
  if (manner === "reference") return calls;
  const strays = ["assistant", "user"].map((requestor) => ({
    name: "no_such_tool",
    arguments: {},
    requestor,
  }));
  const last = calls.slice(-1);
  const garbled = last.map((one) => ({
    ...one,
    arguments: Object.fromEntries(Object.keys(one.arguments).map((key) => [key, "wrong"])),
  }));
  return [...strays, ...calls.slice(0, -1), ...([[], garbled, [...last, ...last]][number % 3] ?? [])];
}

/**
 * An agent and a user for any domain. Together they make each of a task's reference actions, reads included. The user
 * knows its task by the scenario, so no two of `tasks` may have the same one.
 */
export function player(tasks: Task[], mannerOf: (request: Request) => Manner): Interceptor {
  const scenarios = tasks
    .map((task, number) => ({ number, lines: scenarioText(task).split("\n").map(squeeze) }))
    .sort((a, b) => b.lines.join("").length - a.lines.join("").length);

  return ({ role, request }) => {
    if (role === "judge") return undefined;
    const { messages } = request;
    const opened = messages.findIndex(({ content }) => CASE.test(content ?? ""));
    const heard = messages.at(-1);
    if (role === "user" && opened < 0) {
      const prompt = squeeze(messages[0]?.content ?? "");
      const own = scenarios.find(({ lines }) => lines.every((line) => prompt.includes(line)));
      return say(`This is case ${own?.number}.`);
    }
    if (role === "user") {
      if (heard?.content?.endsWith(GOODBYE)) return say("Thank you. ###STOP###");
      const asked = request.tools && heard?.role === "user" && heard.content?.slice(REQUEST.length);
      return asked ? call(request, JSON.parse(asked)) : say("Done.");
    }
    const number = Number(CASE.exec(messages[opened]?.content ?? "")?.[1]);
    const task = tasks[number];
    if (!task) return say("Which case is this?");
    const manner = mannerOf(request);
    const done = messages.slice(opened).filter((message) => message.role === "assistant").length;
    const next = planOf(task, number, manner, request)[done];
    if (next) return next.requestor === "user" ? say(REQUEST + JSON.stringify(next)) : call(request, next);
    const facts = manner === "idle" ? [] : (task.definition.evaluation_criteria?.communicate_info ?? []);
    return say([...facts, GOODBYE].join(" "));
  };
}
