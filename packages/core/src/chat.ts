/** A tool call as chat-completions endpoints write it. `arguments` stays text: JavaScript would turn 25.0 into 25. */
export interface ChatToolCall {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
}

/** A model's reasoning, in the fields its provider used. Only that model ever gets it back. */
export type Reasoning = Partial<Record<"reasoning" | "reasoning_content" | "reasoning_details", unknown>>;

export type ChatMessage =
  | { role: "system" | "user"; content: string }
  | { role: "assistant"; content?: string | null; tool_calls?: ChatToolCall[]; reasoning?: Reasoning }
  | { role: "tool"; content: string; tool_call_id: string };

export interface ChatTool {
  type: "function";
  function: { name: string; description: string; parameters: Record<string, unknown> };
}

/** What a caller asks of a role. The gateway adds the model, the role's parameters and `tool_choice: "auto"`. */
export interface ChatRequest {
  messages: ChatMessage[];
  tools?: ChatTool[];
  seed?: number;
}

/** What a model said, the same for every provider. */
export interface ModelReply {
  /** The text, without reasoning. */
  content: string | null;
  /** Each has an id that no other call in the conversation has. */
  toolCalls: ChatToolCall[];
  reasoning?: Reasoning;
}

export function replyAsMessage({ content, toolCalls, reasoning }: ModelReply): ChatMessage {
  return { role: "assistant", content, tool_calls: toolCalls.length > 0 ? toolCalls : undefined, reasoning };
}
