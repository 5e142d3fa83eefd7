import type { ModelReply } from "./chat.ts";
import { sumKnown } from "./journal.ts";

export interface ToolCall {
  id: string;
  name: string;
  arguments: Record<string, unknown>;
}

/** One step of a trajectory, in tau2's format. A step's number is its index, from 0. */
export type Message =
  | {
      role: "assistant" | "user" | "system";
      content?: string | null;
      tool_calls?: ToolCall[] | null;
      timestamp?: string | null;
      cost?: number | null;
      usage?: { prompt_tokens?: number | null; completion_tokens?: number | null } | null;
    }
  | { role: "tool"; id: string; content?: string | null; error?: boolean; timestamp?: string | null };

/** The agent's own faults. Each is `failed` and never re-rolled, where tau2 would re-roll or drop the episode. */
export const AGENT_FAULTS = {
  "empty-reply": "empty reply",
  "malformed-arguments": "malformed tool arguments",
  "context-overflow": "context overflow",
  "hung-tool": "hung tool call",
} as const;
export type AgentFault = keyof typeof AGENT_FAULTS;

/** What a scaffold did on the way to a reply. It is stored and shown, and no grader sees it. */
export interface SideEvent {
  /** The step that the agent's final reply took. */
  step: number;
  kind: "skill" | "repair" | "blocked" | "note";
  text: string;
  /** The reply that was held back, if there was one. */
  draft?: ModelReply;
}

/** The small facts of a conversation, which reports read without opening its trajectory. */
export interface Ending {
  /** tau2's `termination_reason`. */
  reason: string;
  /** Messages in the trajectory. */
  steps: number;
  fault?: AgentFault;
  /** What the trajectory's own messages cost and used, by speaker. Unknown is `null`. */
  usage: Record<
    "agent" | "user",
    { costUsd: number | null; inputTokens: number | null; outputTokens: number | null }
  >;
}

/** A finished conversation, committed before any grader sees it and never rewritten. */
export interface Checkpoint {
  ending: Ending;
  /** tau2's `SimulationRun` as JSON. Pass it on as text: parsing and writing it again turns 25.0 into 25. */
  simulation: string;
  sideEvents: SideEvent[];
  /** For an agent fault: what went wrong, and the reply that tau2 could not take into the trajectory. */
  faultDetail?: { message: string; reply?: ModelReply };
}

/** The steps of a simulation, for reading only. */
export function messagesOf(simulation: string): Message[] {
  return (JSON.parse(simulation) as { messages?: Message[] | null }).messages ?? [];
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
  return {
    reason,
    steps: messages.length,
    fault,
    usage: { agent: usageOf("assistant"), user: usageOf("user") },
  };
}
