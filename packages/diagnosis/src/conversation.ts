import { type EpisodeKey, isWriteTool, type Message, messagesOf } from "@tauloop/core";
import type { Store } from "@tauloop/store";
import type { ReplayCall } from "@tauloop/tau2";

/** One of the agent's tool calls, with what the tool answered. */
export interface Call extends ReplayCall {
  step: number;
  /** Absent if the conversation ended first. */
  result?: { step: number; content: string };
  /** The tool answered, and not with an error. */
  ok: boolean;
}

/** Something said, without any `<think>` passage. */
export interface Turn {
  step: number;
  text: string;
}

/** A trajectory sorted into records and generated text. */
export interface Conversation {
  messages: Message[];
  calls: Call[];
  /** The calls of write tools that were carried out or turned down. */
  writes: Call[];
  agent: Turn[];
  user: Turn[];
}

export function readConversation(messages: Message[]): Conversation {
  const calls = messages.flatMap((_, step) => callsAt(messages, step));
  const turnsOf = (role: Message["role"]): Turn[] =>
    messages.flatMap((message, step) => {
      const text = message.role === role && spoken(message.content ?? "");
      return text ? [{ step, text }] : [];
    });
  const writes = calls.filter(({ name, result }) => result && isWriteTool(name));
  return { messages, calls, writes, agent: turnsOf("assistant"), user: turnsOf("user") };
}

/** Some models wrap their messages in JSON, where a line break is two characters. */
function spoken(content: string): string {
  const [aloud = ""] = (content.split("</think>").at(-1) ?? "").split("<think>");
  return aloud.replaceAll("’", "'").replaceAll("\\n", "\n").trim();
}

/** A message's calls are answered straight after it. Some providers repeat ids, so each answer is used once. */
function callsAt(messages: Message[], step: number): Call[] {
  const message = messages[step];
  if (message?.role !== "assistant" || !message.tool_calls) return [];
  const answers = messages
    .slice(step + 1, step + 1 + message.tool_calls.length)
    .flatMap((answer, at) => (answer.role === "tool" ? [{ answer, step: step + 1 + at }] : []));
  return message.tool_calls.map(({ id, name, arguments: given }): Call => {
    const call = { step, name, arguments: given ?? {} };
    const at = answers.findIndex(({ answer }) => answer.id === id);
    const [found] = answers.splice(Math.max(at, 0), 1);
    if (!found) return { ...call, ok: false };
    const content = found.answer.content ?? "";
    const ok = !found.answer.error && !content.startsWith("Error");
    return { ...call, result: { step: found.step, content }, ok };
  });
}

/** An episode's steps: its checkpoint's, or else those of its last attempt. */
export function episodeMessages(store: Store, run: string, episode: EpisodeKey): Message[] {
  const { simulation } =
    store.episodes.checkpoint(run, episode) ?? store.episodes.errors(run, episode).at(-1) ?? {};
  return simulation ? messagesOf(simulation) : [];
}

/** The order or user that a call is about. */
export function targetOf({ arguments: given }: ReplayCall): string {
  const target = given.order_id ?? given.user_id;
  return typeof target === "string" ? target : "";
}

/** `cancel_pending_order on #W123`. */
export function callLabel(call: ReplayCall): string {
  const target = targetOf(call);
  return target ? `${clip(call.name, 60)} on ${clip(target, 60)}` : clip(call.name, 60);
}

/** Text from a model, made short enough for one line of a message. */
export function clip(text: string, most = 160): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > most ? `${line.slice(0, most)}...` : line;
}

export function quote(text: string, most?: number): string {
  return `"${clip(text, most)}"`;
}

export function episodeId({ taskId, trial }: EpisodeKey): string {
  return `${trial}/${taskId}`;
}
