import type { Reply, Scaffold, SideEvent, Tool, Turn } from "./scaffold.d.ts";

const MAX_CALLS_PER_TURN = 40;
const MAX_EVENTS = 200;
const MAX_EVENT_CHARACTERS = 4000;
const KINDS = new Set<string>(["skill", "repair", "blocked", "note"]);

function clipped({ kind, text, draft }: SideEvent): SideEvent {
  const small = draft && { content: draft.content ?? null, toolCalls: draft.toolCalls ?? [] };
  return {
    kind: KINDS.has(kind) ? kind : "note",
    text: String(text).slice(0, MAX_EVENT_CHARACTERS),
    // The journal holds every draft in full.
    draft: small && JSON.stringify(small).length <= MAX_EVENT_CHARACTERS ? small : undefined,
  };
}

/** Runs a scaffold for one episode, within limits on its calls and on what it records. */
export function bounded(
  scaffold: Scaffold,
  tools: Tool[],
): (turn: Omit<Turn, "tools" | "memory">) => Promise<Reply> {
  const memory = new Map<string, unknown>();
  let events = 0;
  return (turn) => {
    let calls = 0;
    return scaffold({
      messages: turn.messages,
      tools,
      memory,
      async callModel(messages, offered) {
        if (++calls <= MAX_CALLS_PER_TURN) return turn.callModel(messages, offered);
        throw new Error(`The scaffold passed the limit of ${MAX_CALLS_PER_TURN} model calls for one reply.`);
      },
      record(event) {
        if (++events < MAX_EVENTS) turn.record(clipped(event));
        else if (events === MAX_EVENTS)
          turn.record({ kind: "note", text: "Later side events were not kept." });
      },
    });
  };
}
