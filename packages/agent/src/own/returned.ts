/** What own code, or a caller, hands over as its turn or its call. */
import { type ChatRequest, fieldsSchema, type ModelReply } from "@tauloop/core";
import { z } from "zod";
import { AgentFailed } from "../seam.ts";
import { assistantSchema, callSchema, wellFormed } from "./completions.ts";

function asReply({ content, tool_calls = [] }: z.output<typeof assistantSchema>): ModelReply {
  return { content: content ?? null, toolCalls: tool_calls.map(({ name: _, ...call }) => call) };
}

const MESSAGE_FIELDS = ["role", "content", "tool_calls", "toolCalls"];

/** Something else, such as a whole completion, would be read as an empty reply and scored as the model's. */
const someMessage = z.unknown().refine((value) => {
  const keys = value && typeof value === "object" ? Object.keys(value) : [];
  return keys.length === 0 || keys.some((key) => MESSAGE_FIELDS.includes(key));
}, "A message has content or tool_calls. Of a completion, give choices[0].message");

/** An assistant message in chat-completions form, as an agent's turn. */
export const chatReplySchema = someMessage
  .refine((value) => !Object(value).toolCalls?.length, "Write tool_calls, not toolCalls")
  .pipe(assistantSchema)
  .transform(asReply);

function returned<S extends z.ZodType>(schema: S, value: unknown, complaint: string): z.output<S> {
  const { data, error } = schema.safeParse(value);
  if (error) throw new AgentFailed(`${complaint} ${z.prettifyError(error)}`);
  return data;
}

const NO_REPLY = "The agent did not return a reply.";

export const replyIn = (message: unknown): ModelReply => returned(chatReplySchema, message, NO_REPLY);

const scaffoldReplySchema = z.looseObject({
  content: z.string().nullable().default(null),
  toolCalls: z
    .array(
      z.looseObject({
        id: wellFormed.pipe(z.string().min(1)),
        type: z.literal("function"),
        function: z.object({ name: wellFormed, arguments: z.string() }),
      }),
    )
    .default([]),
  reasoning: fieldsSchema.optional().catch(undefined),
});

export const scaffoldReply = (reply: unknown): ModelReply =>
  returned(someMessage.pipe(scaffoldReplySchema), reply, NO_REPLY);

const calledSchema = z.object({
  messages: z.array(z.object({ role: z.string(), tool_calls: z.array(callSchema).nullish() })),
  tools: z.array(z.object({ function: z.object({ name: z.string() }) })).nullish(),
});

/** The arguments of `callModel`, exactly as they came: the journal knows a request by its text. */
export function scaffoldRequest(messages: unknown, tools: unknown): ChatRequest {
  returned(calledSchema, { messages, tools }, "callModel was not given valid messages and tools.");
  return { messages, tools } as ChatRequest;
}
