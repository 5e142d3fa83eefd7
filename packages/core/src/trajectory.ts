import { z } from "zod";
import { hasCallMarkup, type ModelReply } from "./chat.ts";
import { sumKnown, usageSchema } from "./journal.ts";
import { checked, fieldsSchema, keyIn } from "./records.ts";

// An import is stored as it came, and may lack a call's id or hold any kind of timestamp.
const timestamp = z.string().nullish().catch(null).optional();
const toolCallSchema = z.object({ id: z.string().default(""), name: z.string(), arguments: fieldsSchema });
export type ToolCall = z.output<typeof toolCallSchema>;

const [text, amount] = [z.string().nullish(), z.number().nullish()];

/** One step of a trajectory, in tau2's format. A step's number is its index, from 0. */
export const messageSchema = z.discriminatedUnion("role", [
  z.object({
    role: z.enum(["assistant", "user", "system"]),
    content: text,
    tool_calls: z.array(toolCallSchema).nullish(),
    timestamp,
    cost: amount,
    usage: z.object({ prompt_tokens: amount, completion_tokens: amount }).nullish(),
  }),
  z.object({
    role: z.literal("tool"),
    id: z.string(),
    content: text,
    error: z.boolean().optional(),
    timestamp,
  }),
]);
export type Message = z.output<typeof messageSchema>;

/** The agent's own faults. Each is `failed` and never re-rolled, where tau2 would re-roll or drop the episode. */
export const AGENT_FAULTS = {
  "empty-reply": "empty reply",
  "malformed-arguments": "malformed tool arguments",
  "context-overflow": "context overflow",
  "hung-tool": "hung tool call",
  "own-error": "code error",
  deadline: "missed deadline",
} as const;
export type AgentFault = keyof typeof AGENT_FAULTS;

/** Whether it was the agent's own code that failed, and not its model. */
export const isOwnFault = (fault: AgentFault | undefined): boolean =>
  fault === "own-error" || fault === "deadline";

/** What a scaffold did on the way to a reply. It is stored and shown, and no grader sees it. */
const sideEventSchema = z.object({
  /** The step that the agent's final reply took. */
  step: z.number(),
  kind: z.enum(["skill", "check", "repair", "blocked", "note"]),
  text: z.string(),
  /** The reply that was held back, if there was one. It is as the scaffold gave it. */
  draft: z.custom<ModelReply>().optional(),
});
export type SideEvent = z.output<typeof sideEventSchema>;

const spokenSchema = usageSchema.pick({ costUsd: true, inputTokens: true, outputTokens: true });

/** The small facts of a conversation, which reports read without opening its trajectory. */
export const endingSchema = z.object({
  /** tau2's `termination_reason`. */
  reason: z.string(),
  /** Messages in the trajectory. */
  steps: z.number(),
  /** Equal for episodes whose steps are the same. Imports and earlier releases' episodes have none. */
  stepsHash: z.string().optional(),
  fault: keyIn(AGENT_FAULTS).optional(),
  /** The limit behind that fault, in words, such as `a context of 32,768 tokens`. */
  limit: z.string().optional(),
  /** The agent's replies that hold a tool call's raw markup as text, and no call. Absent if there are none. */
  leakedCalls: z.number().optional(),
  /** A resume could not keep all that the agent had given, so part of the episode is a second try. */
  resampled: z.boolean().optional(),
  /** An import has no journal: these are the seconds that each of the agent's replies took, if its file tells. */
  replySeconds: z.array(z.number()).optional(),
  /** What the trajectory's own messages cost and used, by speaker. Unknown is `null`. */
  usage: z.object({ agent: spokenSchema, user: spokenSchema }),
});
export type Ending = z.output<typeof endingSchema>;

/** A finished conversation, committed before any grader sees it and never rewritten. */
export const checkpointSchema = z.object({
  ending: endingSchema,
  /** tau2's `SimulationRun` as JSON. Pass it on as text: parsing and writing it again turns 25.0 into 25. */
  simulation: z.string(),
  sideEvents: z.array(sideEventSchema),
  /** What can be read of the agent's reasoning before its steps. It is generated text, and no grader sees it. */
  reasoning: z.array(z.object({ step: z.number(), text: z.string() })).optional(),
  /** For an agent fault: what went wrong, and the reply that tau2 could not take into the trajectory. */
  faultDetail: z.object({ message: z.string(), reply: z.custom<ModelReply>().optional() }).optional(),
});
export type Checkpoint = z.output<typeof checkpointSchema>;

const simulationSchema = z.object({ messages: z.array(messageSchema).nullish() });

/** The steps of a simulation, for reading only. */
export function messagesOf(simulation: string): Message[] {
  return checked(simulationSchema, JSON.parse(simulation)).messages ?? [];
}

/** What was said or done in a step, without its time, cost or call ids. */
export function contentOf(message: Message): string {
  const calls = message.role === "tool" ? [] : (message.tool_calls ?? []);
  return JSON.stringify([
    message.role,
    message.content ?? "",
    calls.map((call) => [call.name, call.arguments]),
  ]);
}

/** Whether a step is a call of the simulated user's own tools, or the answer to one. The agent sees neither. */
export function isUserToolStep(messages: readonly Message[], step: number): boolean {
  let at = step;
  while (messages[at]?.role === "tool") at--;
  const caller = messages[at];
  return caller?.role === "user" && Boolean(caller.tool_calls?.length);
}

export function endingOf(reason: string, messages: Message[], fault?: AgentFault): Ending {
  const usageOf = (role: "assistant" | "user"): Ending["usage"]["agent"] => {
    // The agent's greeting is tau2's own text, and no call.
    const spoken = messages.slice(1).flatMap((message) => (message.role === role ? [message] : []));
    return {
      costUsd: sumKnown(spoken.map(({ cost }) => cost)),
      inputTokens: sumKnown(spoken.map(({ usage }) => usage?.prompt_tokens)),
      outputTokens: sumKnown(spoken.map(({ usage }) => usage?.completion_tokens)),
    };
  };
  const leaks = messages.filter(
    (message) =>
      message.role === "assistant" && !message.tool_calls?.length && hasCallMarkup(message.content ?? ""),
  );
  return {
    reason,
    steps: messages.length,
    fault,
    ...(leaks.length > 0 && { leakedCalls: leaks.length }),
    usage: { agent: usageOf("assistant"), user: usageOf("user") },
  };
}
