import type { Coverage, Label } from "@tauloop/core";

export interface Imported {
  run: string;
  files: string[];
  tasks: number;
  trials: number;
  planned: number;
  present: number;
  /** Absent from a preview that would expose reserved tasks: no outcome shows before the ledger has the look. */
  coverage?: Coverage;
  /** `judge` is absent where no task needs one, and `null` where the file does not name it. */
  models: { agent: string | null; user: string | null; judge?: string | null };
  labels: Label[];
  excluded: string[];
  exposed: string[];
  droppedFields: string[];
  /** Of a bundle: all its runs, of which the fields above tell of the first, and what going on with them would do. */
  restored?: { runs: string[]; warnings: string[] };
}

export type ImportOptions = { id?: string; expose?: string; excludeReserved?: boolean; domain?: string };

/** An import that has passed every check, and has written nothing yet. */
export interface CheckedImport {
  found: Imported;
  write(): void | Promise<void>;
}
