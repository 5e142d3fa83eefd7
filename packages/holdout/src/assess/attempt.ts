import { randomBytes } from "node:crypto";
import { ARMS, coverageOf, type Fields, fieldsSchema, hashJson, type Task, writeJson } from "@tauloop/core";
import {
  type Aggregates,
  type Assessment,
  aggregatesFile,
  appendEvent,
  customersById,
  type EventOf,
  finishedIn,
  type Ledger,
  readAssessment,
  readCommitted,
  readLedger,
} from "@tauloop/ledger";
import { z } from "zod";
import type { ArmName } from "../freeze/arms.ts";
import type { Freeze } from "../freeze/manifest.ts";
import { ensureKey } from "../seal/key.ts";
import { SealedStore } from "../seal/sealed-store.ts";

export const runIdOf = (freeze: string, arm: ArmName): string => `${freeze}-${arm}`;

/**
 * One assessment whose evidence is on this machine. Its steps are ordered so that a kill between any two is safe:
 * the ledger has the attempt before any task is run, the aggregates are sealed before the ledger has the result,
 * and the ledger has the result before any number is in the clear.
 */
export class Attempt {
  private constructor(
    readonly freeze: Freeze,
    readonly event: EventOf<"assessment">,
    readonly store: SealedStore,
  ) {}

  /** Spends the holdout. */
  static begin(
    freeze: Freeze,
    tasks: readonly Task[],
    waivers: Pick<EventOf<"assessment">, "reason" | "acceptedPings"> = {},
  ): Attempt {
    const { lane, manifest, hash } = freeze;
    const id = randomBytes(8).toString("hex");
    const store = SealedStore.create(lane, id, { freeze: manifest.name, key: ensureKey(lane) });
    const event = appendEvent(lane, readLedger(lane), {
      type: "assessment",
      freeze: manifest.name,
      holdout: manifest.holdout,
      manifest: hash,
      tasks: customersById(tasks),
      store: id,
      sitting: store.newSitting(),
      ...waivers,
    });
    store.noteLedger();
    return new Attempt(freeze, event, store);
  }

  /** The latest attempt at this freeze that was begun here. */
  static latest(freeze: Freeze, ledger: Ledger): Attempt | undefined {
    for (const event of ledger.ofType("assessment").toReversed()) {
      const store = event.manifest === freeze.hash ? SealedStore.open(freeze.lane, event.store) : undefined;
      if (store) return new Attempt(freeze, event, store);
    }
    return undefined;
  }

  /** Present once nothing more may be run. They are read exactly as stored, since the ledger has their hash. */
  get aggregates(): Fields | undefined {
    return this.store.entries("aggregates", fieldsSchema).get("", "");
  }

  /** Oldest first, in whichever copy of the workspace they were made. */
  get resumes(): EventOf<"resume">[] {
    return readLedger(this.freeze.lane)
      .ofType("resume")
      .filter(({ assessment }) => assessment === this.event.hash);
  }

  /** The ledger tells of work that this store lacks, so going on from here would sample episodes again. */
  get behind(): boolean {
    return [this.event, ...this.resumes].some(({ sitting }) => sitting && !this.store.hasSitting(sitting));
  }

  /** Another copy of the workspace gave its result, or this one did and it still stands in `holdout/`. */
  get over(): boolean {
    const { lane, manifest } = this.freeze;
    const hash = hashJson(this.aggregates);
    const results = finishedIn(readLedger(lane)).filter(({ attempt }) => attempt.hash === this.event.hash);
    if (results.length > 0 && results.every(({ result }) => result.aggregates !== hash)) return true;
    const file = aggregatesFile(lane, this.event.freeze, hash);
    return (
      // A rehearsal has no look to guard, so it shows its result as often as asked.
      !manifest.rehearsal &&
      this.store.entries("shown", z.literal(true)).get("", "") === true &&
      hashJson(readCommitted(file)) === hash
    );
  }

  recordResume(changes: Pick<EventOf<"resume">, "caps" | "reason">): void {
    const { lane } = this.freeze;
    const sitting = this.store.newSitting();
    appendEvent(lane, readLedger(lane), { type: "resume", assessment: this.event.hash, sitting, ...changes });
    this.store.noteLedger();
  }

  /** Ends the attempt and shows its result. Repeating it gives the same result, for the first aggregates stand. */
  deliver(aggregate: () => Aggregates, show: (assessment: Assessment) => void): Assessment {
    const { lane } = this.freeze;
    const aggregates = this.aggregates ?? aggregate();
    this.store.entries("aggregates", fieldsSchema).add("", "", aggregates);
    const hash = hashJson(aggregates);
    const recorded = (): string | undefined =>
      finishedIn(readLedger(lane)).find(({ result }) => result.aggregates === hash)?.id;
    if (!recorded())
      appendEvent(lane, readLedger(lane), { type: "result", assessment: this.event.hash, aggregates: hash });
    this.store.noteLedger();
    writeJson(aggregatesFile(lane, this.event.freeze, hash), aggregates);
    const assessment = readAssessment(lane, recorded() ?? this.event.freeze);
    show(assessment);
    this.store.entries("shown", z.literal(true)).add("", "", true);
    return assessment;
  }
}

/** How far both arms together have got. Passes and failures are one count, so it tells of no outcome. */
export interface Standing {
  planned: number;
  graded: number;
  executionErrors: number;
  gradingErrors: number;
  pending: number;
  /** Execution errors by kind of cause. Their messages may quote a task, and stay sealed. */
  causes: Record<string, number>;
}

/** `undefined` if the attempt was cut off before it had stored both runs. */
export function standingOf({ store, event }: Attempt): Standing | undefined {
  const ids = ARMS.map((arm) => runIdOf(event.freeze, arm));
  if (!ids.every((id) => store.runs.has(id))) return undefined;
  const outcomes = ids.flatMap((id) =>
    store.outcomes(store.runs.get(id)).map((outcome) => ({ id, ...outcome })),
  );
  const { passed, failed, planned, ...open } = coverageOf(outcomes);
  const causes: Standing["causes"] = {};
  for (const episode of outcomes.filter(({ status }) => status === "execution_error")) {
    const cause = store.episodes.errors(episode.id, episode).at(-1)?.cause ?? "worker";
    causes[cause] = (causes[cause] ?? 0) + 1;
  }
  return { planned, graded: passed + failed, ...open, causes };
}
