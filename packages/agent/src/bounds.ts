import { AgentFailed, type AgentTurn } from "./seam.ts";

const MAX_CALLS_PER_TURN = 40;
const MAX_EVENTS = 200;
const MAX_EVENT_CHARACTERS = 4000;
const KINDS = new Set<string>(["skill", "repair", "blocked", "note"]);

type SideEvent = Parameters<AgentTurn["record"]>[0];

function clipped({ kind, text, draft }: SideEvent): SideEvent {
  const small = draft && { content: draft.content ?? null, toolCalls: draft.toolCalls ?? [] };
  return {
    kind: KINDS.has(kind) ? kind : "note",
    text: String(text).slice(0, MAX_EVENT_CHARACTERS),
    // The journal holds every draft in full.
    draft: small && JSON.stringify(small).length <= MAX_EVENT_CHARACTERS ? small : undefined,
  };
}

/** For one episode: puts each of its turns under limits on its calls and on what it records. */
export function bounds(): (turn: AgentTurn) => AgentTurn {
  let events = 0;
  return (turn) => {
    let calls = 0;
    return {
      ...turn,
      async ask(model, request) {
        if (++calls <= MAX_CALLS_PER_TURN) return turn.ask(model, request);
        throw new AgentFailed(
          `The agent exceeded the limit of ${MAX_CALLS_PER_TURN} model calls for one reply.`,
        );
      },
      record(event) {
        if (++events < MAX_EVENTS) turn.record(clipped(event));
        else if (events === MAX_EVENTS)
          turn.record({ kind: "note", text: "Later side events were not kept." });
      },
    };
  };
}
