import type { RecordChange, Replay, ReplayCall } from "@tauloop/tau2";
import type { Call } from "../conversation.ts";
import { type FieldChange, type FieldPlace, fieldChanges, overlaps } from "./fields.ts";

/** A call of a write tool, and what making it on the real environment changes. */
export interface Effect extends ReplayCall {
  /** The tool's error, or `null` if it accepted the call. */
  error: string | null;
  changes: FieldChange[];
}

export interface WriteReadBack extends Effect {
  step: number;
}

/** A field whose end value is not the expected one. */
export interface StateDifference extends FieldPlace {
  expected: unknown;
  actual: unknown;
  /** The step that last wrote the field, or `null` if the agent never did. */
  step: number | null;
  /** The reference write that sets the field: with a `null` step, the write that never came. */
  expectedWrite: ReplayCall | null;
}

/** What an episode really did to the database, found by making its writes again. All of it is records. */
export interface StateReadBack {
  /** The end state is the expected one. */
  matches: boolean;
  /** The agent's writes in order, those that the tool turned down included. */
  writes: WriteReadBack[];
  /** The task's reference writes. */
  expectedWrites: Effect[];
  differences: StateDifference[];
}

/** Calls with their replay. */
export interface Replayed<C extends ReplayCall> {
  calls: C[];
  replay: Replay;
}

export function readBack(actual: Replayed<Call>, expected: Replayed<ReplayCall>): StateReadBack {
  const writes = actual.calls.map((call, at) => ({ step: call.step, ...effectOf(call, actual.replay, at) }));
  const expectedWrites = expected.calls.map((call, at) => effectOf(call, expected.replay, at));
  const differences = differingFields(expected.replay, actual.replay).map(
    ({ before, after, ...place }): StateDifference => {
      const wrote = ({ changes }: Effect): boolean => changes.some((change) => overlaps(change, place));
      const source = expectedWrites.findLast(wrote);
      return {
        ...place,
        expected: before,
        actual: after,
        step: writes.findLast(wrote)?.step ?? null,
        expectedWrite: source ? plainCall(source) : null,
      };
    },
  );
  return { matches: differences.length === 0, writes, expectedWrites, differences };
}

export function plainCall({ name, arguments: given }: ReplayCall): ReplayCall {
  return { name, arguments: given };
}

function effectOf(call: ReplayCall, { results }: Replay, at: number): Effect {
  const result = results[at];
  return {
    ...plainCall(call),
    error: result?.error ? result.content : null,
    changes: result?.changes.flatMap(fieldChanges) ?? [],
  };
}

/** `before` is the expected value and `after` the actual one. */
function differingFields(expected: Replay, actual: Replay): FieldChange[] {
  if (expected === actual) return [];
  const records = new Map<string, RecordChange>();
  for (const change of expected.changes) {
    records.set(`${change.table}/${change.id}`, { ...change, before: change.after, after: change.before });
  }
  for (const change of actual.changes) {
    const key = `${change.table}/${change.id}`;
    records.set(key, { ...change, before: records.get(key)?.before ?? change.before });
  }
  return [...records.values()].flatMap(fieldChanges);
}
