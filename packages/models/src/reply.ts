import type { ChatRequest, ChatToolCall, ModelReply, Reasoning } from "@tauloop/core";
import type { WireMessage } from "./completion.ts";

/** A provider's message in the one form that the rest of tauloop knows. A model's own mistakes are kept. */
export function normaliseReply(message: WireMessage, request: ChatRequest): ModelReply {
  const { content, thoughts } = splitThoughts(
    message.content || message.refusal || (message.content ?? null),
  );
  const reasoning: Reasoning = {};
  for (const field of ["reasoning", "reasoning_content", "reasoning_details"] as const) {
    if (message[field] != null) reasoning[field] = message[field];
  }
  if (thoughts && !reasoning.reasoning && !reasoning.reasoning_content)
    reasoning.reasoning_content = thoughts;
  return {
    content,
    toolCalls: toolCallsOf(message, request),
    ...(Object.keys(reasoning).length > 0 && { reasoning }),
  };
}

/** A block may lack its opening tag, which some templates put in the prompt, or its closing one, if it was cut short. */
const THOUGHTS = /<think>([\s\S]*?)(?:<\/think>|$)|^((?:(?!<think>)[\s\S])*?)<\/think>/g;

function splitThoughts(text: string | null): { content: string | null; thoughts?: string } {
  if (!text?.includes("think>")) return { content: text };
  const thoughts: string[] = [];
  const content = text.replace(THOUGHTS, (_block, tagged?: string, untagged?: string) => {
    thoughts.push((tagged ?? untagged ?? "").trim());
    return "";
  });
  return thoughts.length > 0
    ? { content: content.trim() || null, thoughts: thoughts.join("\n") }
    : { content };
}

function toolCallsOf({ tool_calls }: WireMessage, { messages, tools }: ChatRequest): ChatToolCall[] {
  if (!tool_calls?.length) return [];
  const earlier = messages.flatMap((message) => (message.role === "assistant" && message.tool_calls) || []);
  const taken = new Set(earlier.map(({ id }) => id));
  return tool_calls.map((call) => {
    let id = call.id;
    for (let serial = taken.size; !id || taken.has(id); serial++) id = `call_${messages.length}_${serial}`;
    taken.add(id);

    const name = call.function.name ?? "";
    const given = call.function.arguments ?? "";
    const text = typeof given === "string" ? given : JSON.stringify(given);
    const tool = text.trim() === "" ? tools?.find((tool) => tool.function.name === name) : undefined;
    const takesNothing = tool && Object.keys(tool.function.parameters.properties ?? {}).length === 0;
    return { id, type: "function", function: { name, arguments: takesNothing ? "{}" : text } };
  });
}
