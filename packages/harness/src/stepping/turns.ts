import { isDeepStrictEqual } from "node:util";
import { type ChatMessage, isFields } from "@tauloop/core";
import type { Store } from "@tauloop/store";
import { z } from "zod";

const messageSchema = z.custom<ChatMessage>(isFields);
const turnSchema = z.object({
  format: z.literal(1),
  /** The caller was shown this many of the messages so far, and then those in `shown`. */
  kept: z.number(),
  shown: z.array(messageSchema),
  sent: messageSchema,
});

/** How many messages at the start of two conversations are the same. */
export function sharedLength(one: ChatMessage[], other: ChatMessage[]): number {
  const changed = one.findIndex((message, index) => !isDeepStrictEqual(message, other[index]));
  return changed < 0 ? one.length : changed;
}

/** What a caller was shown and what it sent in one episode. Each turn is stored before tau2 gets it. */
export class Turns {
  /** The conversation up to the caller's latest message. */
  messages: ChatMessage[] = [];
  readonly sent: ChatMessage[] = [];
  readonly #entries;

  constructor(
    store: Store,
    private readonly run: string,
    private readonly episode: string,
  ) {
    this.#entries = store.entries("stepped-turn", turnSchema, 1);
    const next = () => this.#entries.get(run, this.#nextKey);
    for (let turn = next(); turn; turn = next()) this.#append(turn);
  }

  add(seen: ChatMessage[], sent: ChatMessage): void {
    const kept = sharedLength(seen, this.messages);
    const turn = { format: 1 as const, kept, shown: seen.slice(kept), sent };
    this.#entries.add(this.run, this.#nextKey, turn);
    this.#append(turn);
  }

  get #nextKey(): string {
    return `${this.episode}/${this.sent.length}`;
  }

  #append({ kept, shown, sent }: z.output<typeof turnSchema>): void {
    this.messages = [...this.messages.slice(0, kept), ...shown, sent];
    this.sent.push(sent);
  }
}
