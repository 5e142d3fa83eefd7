import { type ChatMessage, type ChatTool, hashJson, type ModelReply, type Task } from "@tauloop/core";
import type { Database, ReplayCall } from "@tauloop/domains";

/** What the scripted models are handed. Unlike real ones, they know every task's answers. */
export interface World {
  tasks: readonly Task[];
  database: Database;
}

/** The parts of a chat-completions request that the scripts read. Equal requests get equal replies. */
export interface ScriptRequest {
  model: string;
  messages: ChatMessage[];
  tools?: ChatTool[];
  seed?: number;
  /** The journal's name for the conversation, which tells apart tasks that have the same scenario. */
  thread?: string;
}

export const say = (content: string): ModelReply => ({ content, toolCalls: [] });

export function callTools({ messages }: ScriptRequest, ...calls: ReplayCall[]): ModelReply {
  const toolCalls = calls.map(({ name, arguments: given }, index) => ({
    id: `call_${messages.length + index}`,
    type: "function" as const,
    function: { name, arguments: JSON.stringify(given) },
  }));
  return { content: null, toolCalls };
}

export function textsOf({ messages }: ScriptRequest, role: ChatMessage["role"]): string[] {
  return messages.flatMap((message) => (message.role === role && message.content ? [message.content] : []));
}

/** The scripted user quotes it, which is how the scripted agent learns its task. */
export function caseNumber(task: Task): string {
  return `case-${hashJson(task.id).slice(0, 8)}`;
}

export const CASE_NUMBER = /case-[0-9a-f]{8}/;

/** How the scripted agent asks for a yes, and the scripted user knows to give one. */
export const CONFIRMATION_QUESTION = "Do you confirm? (yes/no)";

export function factsToTell(task: Task): string[] {
  return task.definition.evaluation_criteria?.communicate_info ?? [];
}

/** How the scripted agent has the scripted user call one of the user's own tools. */
export const askToRun = ({ name, arguments: given }: ReplayCall): string =>
  `Please run ${name} with ${JSON.stringify(given)}.`;

export function askedToRun(text: string): ReplayCall | undefined {
  const [, name, given] = /^Please run (\w+) with (\{.*\})\.$/.exec(text) ?? [];
  return name && given ? { name, arguments: JSON.parse(given) } : undefined;
}
