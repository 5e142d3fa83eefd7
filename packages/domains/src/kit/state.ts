import type { ReplayCall } from "./replay.ts";

/** One field of one database record. */
export interface FieldPlace {
  table: string;
  id: string;
  /** A dotted path, such as `status` or `items.0.price`. */
  field: string;
}

/** A value that is absent is `null`. */
export interface FieldChange extends FieldPlace {
  before: unknown;
  after: unknown;
}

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
  /** The step that last wrote the field, or whose write should have; `null` if there is none. */
  step: number | null;
  /** The reference write that sets the field: with a `null` step, the write that never came. */
  expectedWrite: ReplayCall | null;
}

/** What an episode really did to the database, found by making its writes again. All of it is records. */
export interface StateReadBack {
  /** The end state is the expected one. */
  matches: boolean;
  /** The writes in order, the user's own and those that the tool turned down included. */
  writes: WriteReadBack[];
  /** The task's reference writes. */
  expectedWrites: Effect[];
  /** Empty where the state matches. */
  differences: StateDifference[];
  /** Of a task that is graded by assertions on the state, and not by the whole of it: those that fail. */
  unmet?: string[];
  /** Why the replay cannot tell the episode's real end state, if it cannot. `matches` is then false. */
  doubt?: { step: number | null; message: string };
}

export interface WritePair {
  made: WriteReadBack;
  expected: Effect;
}

/** The agent's writes set against the reference's. Only writes that bear on a differing field are listed. */
export interface Alignment {
  /** The same write, whether or not it bears on a difference. */
  same: WritePair[];
  wrong: WritePair[];
  extra: WriteReadBack[];
  missing: Effect[];
}
