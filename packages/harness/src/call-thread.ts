import { type CallOutcome, type ChatRequest, type RoleName, sha256 } from "@tauloop/core";
import type { Gateway } from "@tauloop/models";
import type { RecordedAnswer, Store } from "@tauloop/store";

/** A sequence of calls, such as one episode's. Those that the journal already answers cost nothing. */
export class CallThread {
  /** Of the next call. */
  position = 0;
  readonly #recorded: Map<number, RecordedAnswer>;

  constructor(
    private readonly store: Store,
    private readonly gateway: Gateway,
    private readonly run: string,
    private readonly thread: string,
  ) {
    this.#recorded = store.calls.answers(run, thread);
  }

  async ask(role: RoleName, request: ChatRequest): Promise<CallOutcome> {
    const position = this.position++;
    const requestHash = sha256(JSON.stringify([role, request.seed, request.messages, request.tools]));
    const recorded = this.#recorded.get(position);
    if (!recorded) {
      const slot = { run: this.run, thread: this.thread, position, requestHash };
      const outcome = await this.gateway.complete(role, request, slot);
      // A stopped call has an answer in the journal only if it came from a model that the job turned down.
      if (outcome.kind === "stopped" && this.gateway.stopped?.cause !== "storage")
        this.supersedeFrom(position);
      return outcome;
    }
    if (recorded.requestHash === requestHash) return { kind: "answered", answer: recorded.answer };
    this.supersedeFrom(position);
    return {
      kind: "error",
      message: `Call ${position + 1} is not the request that the journal answered, so its reply was not replayed. A scaffold must be deterministic. Resuming asks anew from there.`,
    };
  }

  /** The next attempt will ask anew from this position on. */
  supersedeFrom(position: number): void {
    this.store.calls.supersede(this.run, this.thread, position);
  }
}
