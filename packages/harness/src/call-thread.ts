import {
  type CallOutcome,
  type CallSlot,
  type ChatRequest,
  listAsJson,
  type RoleName,
  sha256,
} from "@tauloop/core";
import type { Gateway } from "@tauloop/models";
import type { RecordedAnswer, Store } from "@tauloop/store";

/** The hash under which the journal stores a request. A recorded reply is reused only if the hashes match. */
export function requestHashOf(
  role: RoleName,
  { seed, messages, tools, demands, settings, draw }: ChatRequest,
): string {
  const parts = [
    JSON.stringify(role),
    seed ?? "null",
    listAsJson(messages),
    tools ? listAsJson(tools) : "null",
  ];
  const extras = [demands, settings && { settings }, draw].flatMap((extra) =>
    extra ? JSON.stringify(extra) : [],
  );
  return sha256(`[${[...parts, ...extras].join(",")}]`);
}

/** Gets the outcome of a call that the journal does not answer yet. */
export type Send = (role: RoleName, request: ChatRequest, slot: CallSlot) => Promise<CallOutcome>;

export const sendThrough =
  (store: Store, gateway: Gateway): Send =>
  async (role, request, slot) => {
    const outcome = await gateway.complete(role, request, slot);
    // The gateway may journal an answer and then stop, over a changed model or a faulty server. A resume must not reuse it.
    if (outcome.kind === "stopped" && gateway.stopped?.cause !== "storage")
      store.calls.supersede(slot.run, slot.thread, slot.position, slot.position);
    return outcome;
  };

/** A fixed sequence of calls, such as a judge's. Those that the journal already answers cost nothing. */
export class CallThread {
  /** The position of the next call. */
  position = 0;
  readonly #recorded: Map<number, RecordedAnswer>;

  constructor(
    private readonly store: Store,
    private readonly send: Send,
    private readonly run: string,
    private readonly thread: string,
  ) {
    this.#recorded = store.calls.answers(run, thread);
  }

  async ask(role: RoleName, request: ChatRequest): Promise<CallOutcome> {
    const { run, thread } = this;
    const [position, requestHash] = [this.position++, requestHashOf(role, request)];
    const recorded = this.#recorded.get(position);
    if (!recorded) return this.send(role, request, { run, thread, position, requestHash });
    if (recorded.requestHash === requestHash) return { kind: "answered", answer: recorded.answer };
    this.supersedeFrom(position);
    return {
      kind: "error",
      message: `Call ${position + 1} is not the request that the journal answered, so its reply was not replayed. Resuming asks anew from there.`,
    };
  }

  /** The next attempt will ask anew from this position on. */
  supersedeFrom(position: number): void {
    this.store.calls.supersede(this.run, this.thread, position);
  }
}
