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

function spoken(content: string): string {
  return (content.split("</think>").at(-1) ?? "").split("<think>")[0]?.replaceAll("’", "'").trim() ?? "";
}

/** tau2 answers a message's calls in order, straight after it. Some providers repeat ids, so position decides. */
function callsAt(messages: Message[], step: number): Call[] {
  const message = messages[step];
  if (message?.role !== "assistant") return [];
  return (message.tool_calls ?? []).map(({ name, arguments: given }, index): Call => {
    const call = { step, name, arguments: given ?? {} };
    const answer = messages[step + 1 + index];
    if (answer?.role !== "tool") return { ...call, ok: false };
    const content = answer.content ?? "";
    const ok = !answer.error && !content.startsWith("Error");
    return { ...call, result: { step: step + 1 + index, content }, ok };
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
  return target ? `${call.name} on ${target}` : call.name;
}

/** A short quotation on one line. */
export function quote(text: string, most = 160): string {
  const line = text.replace(/\s+/g, " ").trim();
  return `"${line.length > most ? `${line.slice(0, most)}...` : line}"`;
}

export function episodeId({ taskId, trial }: EpisodeKey): string {
  return `${trial}/${taskId}`;
}
