import {
  type AuditedTask,
  auditedTaskSchema,
  didYouMean,
  labelsOfRun,
  RECORD_FORMAT,
  Refusal,
  type Run,
  type RunEvent,
  type RunRecord,
  runEventSchema,
  runRecordSchema,
  upgradeRun,
  upgradeTask,
} from "@tauloop/core";
import { z } from "zod";
import type { Connection, Payload } from "./connection.ts";

const tagsSchema = z.array(z.string());

export const packRun = (db: Connection, record: RunRecord): Payload =>
  db.pack({ ...record, format: RECORD_FORMAT });

export const unpackRun = (db: Connection, payload: Payload): RunRecord =>
  db.unpack(runRecordSchema, payload, upgradeRun);

/** Runs, the tasks they were made with, and what happened to them since. */
export class Runs {
  constructor(private readonly db: Connection) {}

  create(record: RunRecord, tasks: readonly AuditedTask[]): void {
    this.db.transaction(() => {
      this.checkUnused(record.id);
      this.db.run("INSERT INTO runs VALUES (?, ?)", record.id, packRun(this.db, record));
      for (const task of tasks) {
        this.db.run("INSERT INTO run_tasks VALUES (?, ?, ?)", record.id, task.id, this.db.pack(task));
      }
    });
  }

  has(id: string): boolean {
    return this.db.get("SELECT 1 FROM runs WHERE id = ?", id) !== undefined;
  }

  checkUnused(id: string): void {
    if (!this.has(id)) return;
    throw new Refusal("already-exists", {
      message: `A run named "${id}" already exists.`,
      fix: `Choose another --id, or continue that run with \`tauloop resume ${id}\`.`,
    });
  }

  /** `name` made safe as an id, then `name-2`, `name-3` and so on until one is free. */
  freeId(name: string, taken: (id: string) => boolean = (id) => this.has(id)): string {
    const stem =
      name
        .replace(/[^\w.-]+/g, "-")
        .replace(/^[^A-Za-z0-9]+|(?<!-)-+$/g, "")
        .slice(0, 60) || "run";
    let id = stem;
    for (let suffix = 2; taken(id); suffix++) id = `${stem}-${suffix}`;
    return id;
  }

  /** Refuses an id that the store does not hold. */
  get(id: string): Run {
    const row = this.db.get<{ record: Payload }>("SELECT record FROM runs WHERE id = ?", id);
    if (!row) {
      const job = this.db.get("SELECT 1 FROM entries WHERE kind = 'job' AND scope = '' AND key = ?", id);
      throw new Refusal("not-found", {
        message: `There is no development run named "${id}".`,
        fix: job
          ? `That name belongs to an experiment or a search. \`tauloop table ${id}\` lists its runs.`
          : `${didYouMean(id, this.ids())}\`tauloop runs\` lists the runs.`,
      });
    }
    const record = unpackRun(this.db, row.record);
    const events = this.events(id);
    const { trials } = events.findLast((event) => event.type === "trials-added") ?? record;
    const provenance = { ...record.provenance, labels: labelsOfRun({ ...record, trials }) };
    return { ...record, provenance, trials, firstTrials: record.trials, events };
  }

  /** Oldest first. */
  ids(): string[] {
    return this.db.all<{ id: string }>("SELECT id FROM runs ORDER BY rowid").map(({ id }) => id);
  }

  list(): Run[] {
    return this.ids().map((id) => this.get(id));
  }

  /** In the order they were planned. */
  tasks(run: string): AuditedTask[] {
    return this.db
      .all<{ task: Payload }>("SELECT task FROM run_tasks WHERE run = ? ORDER BY rowid", run)
      .map(({ task }) => this.db.unpack(auditedTaskSchema, task, upgradeTask));
  }

  tags(run: string): string[] {
    const row = this.db.get<{ entry: Payload }>(
      "SELECT entry FROM entries WHERE kind = 'tags' AND scope = ?",
      run,
    );
    return row ? this.db.unpack(tagsSchema, row.entry) : [];
  }

  setTags(run: string, tags: string[]): void {
    this.db.run("INSERT OR REPLACE INTO entries VALUES ('tags', ?, '', ?)", run, this.db.pack(tags));
  }

  /** `job` is a run, or the account of a job that spans several. */
  addEvent(job: string, event: RunEvent): void {
    this.db.run("INSERT INTO events VALUES (?, ?, ?)", job, new Date().toISOString(), this.db.pack(event));
  }

  events(job: string): Run["events"] {
    return this.db
      .all<{ at: string; event: Payload }>("SELECT at, event FROM events WHERE job = ? ORDER BY rowid", job)
      .map(({ at, event }) => ({ ...this.db.unpack(runEventSchema, event), at }));
  }
}
