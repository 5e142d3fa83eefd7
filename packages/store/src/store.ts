import { join } from "node:path";
import {
  type EpisodeOutcome,
  ORIGINAL_GRADING,
  Refusal,
  type Run,
  type RunRecord,
  type Upgrade,
  type WorkspacePaths,
} from "@tauloop/core";
import { z } from "zod";
import { Calls } from "./calls.ts";
import { type Codec, Connection } from "./connection.ts";
import { copyRun } from "./copy-run.ts";
import { Entries } from "./entries.ts";
import { Episodes } from "./episodes.ts";
import { Grades } from "./grades.ts";
import { Jobs } from "./jobs.ts";
import { tryLock } from "./lock.ts";
import { readOutcomes } from "./outcomes.ts";
import { Rows } from "./rows.ts";
import { Runs } from "./runs.ts";

/** All the evidence of one lane, in one SQLite file. Any number of processes may read while one writes. */
export class Store {
  readonly runs: Runs;
  readonly jobs: Jobs;
  readonly calls: Calls;
  readonly episodes: Episodes;
  readonly grades: Grades;
  readonly rows: Rows;
  readonly #db: Connection;
  readonly #locks: string;

  constructor(file: string, codec?: Codec) {
    this.#db = new Connection(file, codec);
    this.#locks = `${file}.locks`;
    this.runs = new Runs(this.#db);
    this.jobs = new Jobs(this.#db, this.runs);
    this.rows = new Rows(this.#db, this.jobs);
    this.calls = new Calls(this.#db);
    this.episodes = new Episodes(this.#db);
    this.grades = new Grades(this.#db);
  }

  outcomes(run: Run, grading: string = ORIGINAL_GRADING): EpisodeOutcome[] {
    return readOutcomes(this.#db, run, grading);
  }

  /** Runs and jobs share their names: a lone run is a job of its own name. */
  isTaken(id: string): boolean {
    return this.runs.has(id) || this.jobs.get(id).arms.length > 0;
  }

  checkUnused(id: string): void {
    this.runs.checkUnused(id);
    if (!this.isTaken(id)) return;
    throw new Refusal("already-exists", {
      message: `The name "${id}" already belongs to an experiment or a search.`,
      fix: "Choose another --id.",
    });
  }

  /** Adds a run of another store, with all its evidence, as `record`. */
  adopt(from: Store, source: string, record: RunRecord): void {
    this.transaction(() => copyRun(from.#db, source, this.#db, record));
  }

  entries<T>(kind: string, schema: z.ZodType<T>, newestFormat?: number, upgrade?: Upgrade): Entries<T> {
    return new Entries(this.#db, kind, schema, newestFormat, upgrade);
  }

  /** By run, and by candidate's hash: the files that own code read, which no hash covers and which were changing. */
  get changingFiles(): Entries<string> {
    return this.entries("changing-file", z.string());
  }

  /** Commits all of `work` or none of it. */
  transaction<T>(work: () => T): T {
    return this.#db.transaction(work);
  }

  /** From now until it is closed, this `Store` reads the file as it is at this moment. It must not write. */
  freeze(): void {
    this.#db.database.exec("BEGIN; SELECT count(*) FROM sqlite_schema");
  }

  /** A number that changes whenever another connection has written. */
  version(): number {
    return this.#db.database.pragma("data_version", { simple: true }) as number;
  }

  /** Claims a job for this process, and returns the release. Refuses if another process has it. */
  lock(job: string): () => void {
    // The short wait outlasts another process's `isRunning`.
    const release = tryLock(this.#locks, job, 250);
    if (release) return release;
    throw new Refusal("busy", {
      message: `Another tauloop process is working on "${job}".`,
      fix: "Wait for that process to finish, or stop it. You can safely read the results meanwhile.",
    });
  }

  isRunning(job: string): boolean {
    const release = tryLock(this.#locks, job, 0);
    release?.();
    return !release;
  }

  close(): void {
    this.#db.database.close();
  }
}

export const storeFile = ({ evidence }: WorkspacePaths): string => join(evidence, "store.sqlite");

/** The development lane's store. */
export function openStore(workspace: WorkspacePaths): Store {
  return new Store(storeFile(workspace));
}
