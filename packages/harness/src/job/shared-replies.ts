import {
  type CallOutcome,
  type CallSlot,
  hashJson,
  ORIGINAL_GRADING,
  type Run,
  rolesByName,
} from "@tauloop/core";
import type { Store } from "@tauloop/store";
import type { Send } from "../call-thread.ts";

/** The episodes of one run that were given the same task and seed. They share replies as arms do. */
export interface Group {
  taskId: string;
  seed: number;
}

/**
 * Sends once what several arms of a job would send in the same episode.
 *
 * Think of each request as having a list of independent replies. An arm that sends it for the nth time gets the nth of
 * them, and whichever arm comes first pays for it. No arm gets one reply twice, so each behaves as if it ran alone.
 */
export class SharedReplies {
  /** By share key, the calls that are being sent. */
  readonly #inFlight = new Map<string, Promise<CallOutcome>>();
  /** The share keys that each episode is waiting for. An agent may send one request several times at once. */
  readonly #awaited = new Set<string>();

  constructor(private readonly store: Store) {}

  /** How one run's calls under one grading are sent. */
  sendFor(run: Run, grading: string, send: Send, group?: Group): Send {
    const { config, fork } = run;
    const sharing = group && config?.shareReplies !== false ? [run.createdAt, group] : run.sharing;
    if (!sharing || !config || grading !== ORIGINAL_GRADING) return send;
    const { calls } = this.store;
    const roles = rolesByName(config.roles);
    // A judge's request holds no seed, and forks from different steps can reach the same request.
    const start = [config.seed, fork && [fork.run, fork.taskId, fork.trial, fork.step]];

    return async (role, request, slot) => {
      const provider = config.providers[roles[role]?.provider ?? ""];
      if (provider?.shareReplies === false) return send(role, request, slot);
      const thread = group ? null : slot.thread;
      const shareKey = this.#claim(slot, [sharing, start, roles[role], provider, thread, slot.requestHash]);
      try {
        // The gateway may still turn down an answer that it has journalled, so a call in flight is waited for.
        while (this.#inFlight.has(shareKey)) await Promise.allSettled([this.#inFlight.get(shareKey)]);
        const [other] = calls.sharedUnder(shareKey);
        const answer = other && calls.answerTo(other.call);
        if (answer?.fromService && !provider?.shareReplies) return await send(role, request, slot);
        if (other && answer) {
          calls.share(other.call, run.account, slot);
          return { kind: "answered", answer };
        }
        const sent = send(role, request, { ...slot, shareKey }).finally(() =>
          this.#inFlight.delete(shareKey),
        );
        this.#inFlight.set(shareKey, sent);
        return await sent;
      } finally {
        this.#awaited.delete(`${slot.run} ${slot.thread} ${shareKey}`);
      }
    };
  }

  /** The key of the first reply to this request that the episode neither has nor is waiting for. */
  #claim({ run, thread }: CallSlot, request: unknown): string {
    const id = `${run} ${thread}`;
    for (let nth = 0; ; nth++) {
      const shareKey = hashJson([request, nth]).slice(0, 32);
      const has = this.store.calls
        .sharedUnder(shareKey)
        .some((call) => call.run === run && call.thread === thread);
      if (has || this.#awaited.has(`${id} ${shareKey}`)) continue;
      this.#awaited.add(`${id} ${shareKey}`);
      return shareKey;
    }
  }
}
