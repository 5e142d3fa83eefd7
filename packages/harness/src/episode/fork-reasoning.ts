import type { ChatMessage, ChatToolCall, ModelReply, Reasoning, Run } from "@tauloop/core";
import { conversationThread, type Store } from "@tauloop/store";

type Speaker = "agent" | "user";

/** Identifies a reply by its text and its calls' ids and names. tau2 reformats the arguments, so they are left out. */
const keyOf = (content: string | null | undefined, calls: ChatToolCall[] = []): string =>
  JSON.stringify([content ?? "", calls.map(({ id, function: call }) => [id, call.name])]);

/** The reasoning of the turns that a fork copies, by index in `history`. Only the journal has it, since tau2 drops it. */
export function inheritedReasoning(
  store: Store,
  run: Run,
  speaker: Speaker,
  history: ChatMessage[],
): Map<number, Reasoning> {
  const replies = earlierReplies(store, run, speaker);
  const inherited = new Map<number, Reasoning>();
  for (const [place, message] of history.entries()) {
    if (message.role !== "assistant" || replies.length === 0) continue;
    const key = keyOf(message.content, message.tool_calls);
    const found = replies.findIndex(({ content, toolCalls }) => keyOf(content, toolCalls) === key);
    const [reply] = found < 0 ? [] : replies.splice(found, 1);
    if (reply?.reasoning) inherited.set(place, reply.reasoning);
  }
  return inherited;
}

/** The speaker's replies in the episodes that a fork descends from, as far back as they used the same model. */
function earlierReplies(store: Store, { fork, config }: Run, speaker: Speaker): ModelReply[] {
  if (!fork || !store.runs.has(fork.run)) return [];
  const source = store.runs.get(fork.run);
  const [own, theirs] = [config, source.config].map((each) => each?.roles[speaker]);
  if (own?.provider !== theirs?.provider || own?.model !== theirs?.model) return [];
  const answers = [...store.calls.answers(source.id, conversationThread(fork.taskId, fork.trial)).values()];
  const usable = answers.filter(({ role, answer }) => role === speaker && !answer.keptFromForks);
  return [...earlierReplies(store, source, speaker), ...usable.map(({ answer }) => answer.reply)];
}
