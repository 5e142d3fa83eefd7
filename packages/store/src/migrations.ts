import { checkFormat, groupBy, JOB_FORMAT, runRecordSchema, upgradeRun } from "@tauloop/core";
import type { Connection, Payload } from "./connection.ts";
import { unlessDamaged } from "./damage.ts";

/**
 * Entry N takes a store from format N to N + 1. A released entry is never edited: add another.
 * Columns typed ANY hold payloads, which pass through the store's codec and so are encrypted in a sealed store.
 */
const MIGRATIONS: (string | ((db: Connection) => void))[] = [
  `
  CREATE TABLE runs (id TEXT PRIMARY KEY, record ANY NOT NULL) STRICT;
  CREATE TABLE run_tasks (
    run TEXT NOT NULL REFERENCES runs, task_id TEXT NOT NULL, task ANY NOT NULL, PRIMARY KEY (run, task_id)
  ) STRICT;
  CREATE TABLE events (job TEXT NOT NULL, at TEXT NOT NULL, event ANY NOT NULL) STRICT;
  CREATE INDEX events_by_job ON events (job);

  CREATE TABLE sittings (account TEXT NOT NULL, seconds REAL NOT NULL) STRICT;
  CREATE TABLE calls (
    id INTEGER PRIMARY KEY, account TEXT NOT NULL, run TEXT NOT NULL, thread TEXT NOT NULL,
    position INTEGER NOT NULL, request_hash TEXT NOT NULL, role TEXT NOT NULL, started_at INTEGER NOT NULL,
    state TEXT NOT NULL, charged_tokens INTEGER NOT NULL, charged_usd REAL NOT NULL, ended_at INTEGER,
    input_tokens INTEGER, output_tokens INTEGER, cost_usd REAL, served_model TEXT, served_host TEXT,
    truncated INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX calls_by_thread ON calls (run, thread);
  CREATE INDEX calls_by_account ON calls (account);
  CREATE TABLE replies (call INTEGER PRIMARY KEY REFERENCES calls, answer ANY, raw ANY NOT NULL) STRICT;

  CREATE TABLE checkpoints (
    run TEXT NOT NULL REFERENCES runs, task_id TEXT NOT NULL, trial INTEGER NOT NULL,
    ending ANY NOT NULL, extras ANY NOT NULL, simulation ANY NOT NULL, PRIMARY KEY (run, task_id, trial)
  ) STRICT;
  CREATE TABLE execution_errors (
    run TEXT NOT NULL REFERENCES runs, task_id TEXT NOT NULL, trial INTEGER NOT NULL,
    summary ANY NOT NULL, simulation ANY
  ) STRICT;
  CREATE INDEX execution_errors_by_episode ON execution_errors (run, task_id, trial);

  CREATE TABLE gradings (
    run TEXT NOT NULL REFERENCES runs, id TEXT NOT NULL, grading ANY NOT NULL, PRIMARY KEY (run, id)
  ) STRICT;
  CREATE TABLE grades (
    run TEXT NOT NULL, grading TEXT NOT NULL, task_id TEXT NOT NULL, trial INTEGER NOT NULL,
    summary ANY NOT NULL, detail ANY NOT NULL, FOREIGN KEY (run, grading) REFERENCES gradings
  ) STRICT;
  CREATE INDEX grades_by_episode ON grades (run, grading, task_id, trial);

  CREATE TABLE entries (
    kind TEXT NOT NULL, scope TEXT NOT NULL, key TEXT NOT NULL, entry ANY NOT NULL, PRIMARY KEY (kind, scope, key)
  ) STRICT;
  `,
  `
  ALTER TABLE calls ADD COLUMN cached_tokens INTEGER;
  ALTER TABLE calls ADD COLUMN cache_write_tokens INTEGER;
  ALTER TABLE calls ADD COLUMN reasoning_tokens INTEGER;
  ALTER TABLE calls ADD COLUMN adjustments TEXT;
  `,
  "ALTER TABLE calls ADD COLUMN served_version TEXT;",
  "ALTER TABLE calls ADD COLUMN fingerprint TEXT;",
  addMissingJobs,
  // A call with `shared` set is a copy of another arm's call. It was never sent, and counts in no bill or cap.
  `
  ALTER TABLE calls ADD COLUMN share_key TEXT;
  ALTER TABLE calls ADD COLUMN shared INTEGER;
  CREATE INDEX calls_by_share_key ON calls (share_key) WHERE share_key NOTNULL;
  `,
];

/** Release 0.1.0 stored no jobs. Their arms are the runs that one budget paid for, made in the config's order. */
function addMissingJobs(db: Connection): void {
  // A damaged run must not keep the others from being opened.
  const readable = db
    .all<{ record: Payload }>("SELECT record FROM runs ORDER BY rowid")
    .flatMap(({ record }) => unlessDamaged(() => db.unpack(runRecordSchema, record, upgradeRun)) ?? []);
  for (const [id, runs] of groupBy(readable, ({ account }) => account)) {
    const variants = runs[0].kind === "run" ? (runs[0].config?.variants ?? []) : [];
    const names = runs[0].kind === "search" ? [] : ["baseline", ...variants.map(({ name }) => name)];
    const arms = runs.map((run, place) => ({
      name: names[place] ?? run.id.slice(id.length + 1),
      run: run.id,
    }));
    const job = { format: JOB_FORMAT, id, arms };
    db.cache("INSERT OR IGNORE INTO entries VALUES ('job', '', ?, ?)", id, db.pack(job));
  }
}

export const STORE_FORMAT = MIGRATIONS.length;

export function migrate(db: Connection): void {
  const { database } = db;
  const format = (): number => database.pragma("user_version", { simple: true }) as number;
  checkFormat({ format: format() }, database.name, STORE_FORMAT);
  if (format() === STORE_FORMAT) return;
  database
    .transaction(() => {
      for (const migration of MIGRATIONS.slice(format())) {
        if (typeof migration === "string") database.exec(migration);
        else migration(db);
      }
      database.pragma(`user_version = ${STORE_FORMAT}`);
    })
    .immediate();
}
