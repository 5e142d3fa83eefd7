import { type Problem, shortHash } from "@tauloop/core";
import type { EventOf, Fact, LedgerEvent } from "./events.ts";

/** An event that is not as it was written, or is gone although something refers to it. */
export interface Damage {
  hash: string;
  problem: Problem;
}

export const LEDGER_REPAIR =
  "Restore it from git, or merge the branch that has it. If it is lost for good, run `tauloop holdout declare --lost --reason WHY`, which shows what must then count as exposed.";

/** The exposure ledger as it stood when it was read: a graph of events, each naming those that it follows. */
export class Ledger {
  /** Each after all that it follows, and otherwise by time. */
  readonly events: LedgerEvent[];
  readonly damage: Damage[];
  readonly #known: ReadonlySet<string>;

  constructor(events: readonly LedgerEvent[], edited: readonly Damage[]) {
    this.events = inCausalOrder(events);
    const lost = this.ofType("declare").flatMap((event) => event.lost ?? []);
    this.#known = new Set([...[...events, ...edited].map(({ hash }) => hash), ...lost]);
    this.damage = [
      ...edited.filter(({ hash }) => !lost.includes(hash)),
      ...this.events.flatMap(({ follows, hash }) => this.missing(follows, `event ${shortHash(hash)}`)),
    ];
  }

  ofType<Type extends Fact["type"]>(type: Type): EventOf<Type>[] {
    return this.events.filter((event): event is EventOf<Type> => event.type === type);
  }

  /** The events that none follows: one, or several just after a merge. */
  get heads(): string[] {
    const followed = new Set(this.events.flatMap(({ follows }) => follows));
    return this.events.map(({ hash }) => hash).filter((hash) => !followed.has(hash));
  }

  /** The events whose writers had seen this one. */
  descendantsOf(hash: string): Set<string> {
    const found = new Set<string>();
    for (const event of this.events) {
      if (event.follows.some((parent) => parent === hash || found.has(parent))) found.add(event.hash);
    }
    return found;
  }

  /** Those of `hashes`, noted by `referrer`, that the ledger no longer has. */
  missing(hashes: readonly string[], referrer: string): Damage[] {
    return hashes
      .filter((hash) => !this.#known.has(hash))
      .map((hash) => ({
        hash,
        problem: {
          file: `holdout/ledger/${hash}.json`,
          message: `This ledger event is missing, but ${referrer} refers to it.`,
          fix: LEDGER_REPAIR,
        },
      }));
  }
}

function inCausalOrder(events: readonly LedgerEvent[]): LedgerEvent[] {
  const stamp = ({ at, hash }: LedgerEvent): string => `${at ?? "0"} ${hash}`;
  const byTime = events.toSorted((a, b) => (stamp(a) < stamp(b) ? -1 : 1));
  const waiting = new Map(byTime.map((event) => [event.hash, event]));
  const ordered: LedgerEvent[] = [];
  // One pass is enough unless a writer's clock was behind. Hashes rule out cycles.
  while (waiting.size > 0) {
    for (const event of waiting.values()) {
      if (event.follows.some((parent) => waiting.has(parent))) continue;
      ordered.push(event);
      waiting.delete(event.hash);
    }
  }
  return ordered;
}
