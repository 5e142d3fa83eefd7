import { replyAsMessage } from "@tauloop/core";
import type { Message, Reply, Scaffold, SideEvent, ToolCall, Turn } from "../scaffold.d.ts";

const RETRIES = 2;

export interface Screen {
  kind: SideEvent["kind"];
  /** Why the call must not be made, in words for the model. */
  objection(call: ToolCall, turn: Turn): string | undefined;
  /** Told to the customer if the model insists. Without it, the model's last reply stands. */
  lastResort?: string;
}

/** A held-back reply and the answers to its calls, for the model's eyes only. */
export function handedBack(draft: Reply, answer: (call: ToolCall) => string | undefined): Message[] {
  const results = draft.toolCalls.map((call) => ({
    role: "tool" as const,
    tool_call_id: call.id,
    content: answer(call) ?? "Not run, because of another call in the same reply. Send it again.",
  }));
  return [replyAsMessage(draft), ...results];
}

/** Hands a reply back to the model while the screen objects to one of its calls. */
export function screened({ kind, objection, lastResort }: Screen): Scaffold {
  return async (turn) => {
    let messages = turn.messages;
    for (let retries = 0; ; retries++) {
      const draft = await turn.callModel(messages);
      const objections = new Map(draft.toolCalls.map((call) => [call, objection(call, turn)]));
      const reasons = [...objections].flatMap(([call, why]) =>
        why ? [`${call.function.name}: ${why}`] : [],
      );
      if (reasons.length === 0 || (retries === RETRIES && !lastResort)) return draft;
      turn.record({ kind, text: reasons.join("\n"), draft });
      if (retries === RETRIES) return { content: lastResort ?? null, toolCalls: [] };
      const answer = (call: ToolCall) => objections.get(call)?.replace(/^/, "Error: not run. ");
      messages = [...messages, ...handedBack(draft, answer)];
    }
  };
}

/** `undefined` unless the call's arguments are a JSON object. */
export function argumentsOf(call: ToolCall): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(call.function.arguments);
    return typeof value === "object" && value && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
