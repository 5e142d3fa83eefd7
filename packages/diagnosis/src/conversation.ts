import { type EpisodeKey, type Message, messagesOf } from "@tauloop/core";
import { type Call, type Conversation, type Domain, isWrite, type Turn } from "@tauloop/domains";
import type { Store } from "@tauloop/store";

/** The markers with which tau2's simulated user ends a conversation. */
export const STOP = /###(STOP|TRANSFER|OUT-OF-SCOPE)###/;

/** Calls before the step `start` came with the task, and are nobody's doing. */
export function readConversation(domain: Domain, messages: Message[], start = 0): Conversation {
  const callsOf = (role: "assistant" | "user"): Call[] =>
    messages.flatMap((message, step) =>
      message.role === role && step >= start ? callsAt(messages, step) : [],
    );
  const calls = callsOf("assistant");
  const userCalls = callsOf("user").map((call): Call => ({ ...call, requestor: "user" }));
  const turnsOf = (role: Message["role"]): Turn[] =>
    messages.flatMap((message, step) => {
      const text = message.role === role && spoken(message.content ?? "");
      return text ? [{ step, text }] : [];
    });
  const writes = calls.filter((call) => call.result && isWrite(domain, call));
  return { messages, calls, userCalls, writes, agent: turnsOf("assistant"), user: turnsOf("user") };
}

/** Some models wrap their messages in JSON, where a line break is two characters. */
function spoken(content: string): string {
  const [aloud = ""] = (content.split("</think>").at(-1) ?? "").split("<think>");
  return aloud.replaceAll("’", "'").replaceAll("\\n", "\n").trim();
}

/** A message's calls are answered straight after it. Some providers repeat ids, so each answer is used once. */
function callsAt(messages: Message[], step: number): Call[] {
  const message = messages[step];
  if (!message || message.role === "tool" || !message.tool_calls) return [];
  const answers = messages
    .slice(step + 1, step + 1 + message.tool_calls.length)
    .flatMap((answer, at) => (answer.role === "tool" ? [{ answer, step: step + 1 + at }] : []));
  return message.tool_calls.map(({ id, name, arguments: given }): Call => {
    const call = { step, name, arguments: given ?? {} };
    const at = answers.findIndex(({ answer }) => answer.id === id);
    const [found] = answers.splice(Math.max(at, 0), 1);
    if (!found) return { ...call, ok: false };
    const content = found.answer.content ?? "";
    return { ...call, result: { step: found.step, content }, ok: !isError(found.answer) };
  });
}

/** Some tools answer with an error and raise none. */
export function isError({ error, content }: { error?: boolean | null; content?: string | null }): boolean {
  return Boolean(error || content?.startsWith("Error"));
}

/** An episode's steps: its checkpoint's, or else those of its last attempt. */
export function episodeMessages(store: Store, run: string, episode: EpisodeKey): Message[] {
  const { simulation } =
    store.episodes.checkpoint(run, episode) ?? store.episodes.errors(run, episode).at(-1) ?? {};
  return simulation ? messagesOf(simulation) : [];
}

/** The key under which diagnosis stores an episode's entries. */
export function episodeId({ taskId, trial }: EpisodeKey): string {
  return `${trial}/${taskId}`;
}
