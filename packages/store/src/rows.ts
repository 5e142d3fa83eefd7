import type { Run, RunRecord } from "@tauloop/core";
import type { Connection, Payload } from "./connection.ts";
import type { Jobs } from "./jobs.ts";
import { packRun, unpackRun } from "./runs.ts";

/** Each table that holds a run's evidence, by the column that names the run. A row comes after those it refers to. */
const BY_RUN = {
  runs: "id",
  run_tasks: "run",
  checkpoints: "run",
  execution_errors: "run",
  gradings: "run",
  grades: "run",
  entries: "scope",
} as const;

/** Those that name a run, its job, or a budget beside the run's own. */
const BY_ACCOUNT = { events: "job", sittings: "account" } as const;

const TABLES = [...Object.keys(BY_RUN), "calls", "replies", ...Object.keys(BY_ACCOUNT)];

/** A row with its payloads as text. A call has no number, and its reply comes straight after it. */
export interface Row {
  table: string;
  values: Record<string, string | number | null>;
}

/**
 * The name itself, a grading's `NAME@…`, and the `NAME#…` of a judge check or an analyst. Each prefix is a range,
 * so that an index serves.
 */
const NAMED = (column: string): string =>
  `(${column} = @name OR ${column} BETWEEN @name || '@' AND @name || '@~' OR ${column} BETWEEN @name || '#' AND @name || '#~')`;

/** Whole runs as rows: to hand over, to rename and to remove. For the development lane, whose payloads are plain text. */
export class Rows {
  #lastCall: number | null = null;
  readonly #columns = new Map<string, string[]>();

  constructor(
    private readonly db: Connection,
    private readonly jobs: Jobs,
  ) {}

  /** One at a time, so that a run of any size fits in memory. Nothing may be written until the last is read. */
  *of(runs: readonly Run[]): Generator<Row> {
    for (const { id } of runs) {
      for (const [table, column] of Object.entries(BY_RUN))
        yield* this.#select(table, `${column} = @name`, id);
      for (const { values } of this.#select("calls", NAMED("run"), id)) {
        const { id: call, ...rest } = values;
        yield { table: "calls", values: rest };
        const reply = this.db.get<Row["values"]>("SELECT answer, raw FROM replies WHERE call = ?", call);
        if (reply) yield { table: "replies", values: reply };
      }
    }
    for (const name of new Set(runs.flatMap(({ id, account }) => [id, account]))) {
      for (const [table, column] of Object.entries(BY_ACCOUNT))
        yield* this.#select(table, NAMED(column), name);
    }
  }

  /** Throws on a row that its table cannot take. A column that an earlier format lacked is empty. */
  add({ table, values }: Row): void {
    const columns = this.#columnsOf(table);
    const unknown = Object.keys(values).find((name) => !columns.includes(name));
    if (unknown !== undefined) throw new Error(`${table} has no such column`);
    if (table === "replies" && this.#lastCall === null) throw new Error("a reply follows no call");
    const own: Row["values"] = { ...values, ...(table === "calls" && { id: null }), call: this.#lastCall };
    const added = this.db.run(
      `INSERT INTO ${table} VALUES (${columns.map(() => "?").join(", ")})`,
      ...columns.map((name) => own[name] ?? null),
    );
    this.#lastCall = table === "calls" ? added : null;
  }

  /** Changes what is fixed of a run, when it moves to another workspace. */
  amend(id: string, change: (record: RunRecord) => object): void {
    const { record } = this.db.get<{ record: Payload }>("SELECT record FROM runs WHERE id = ?", id) ?? {};
    const stored = unpackRun(this.db, record ?? "");
    this.db.run(
      "UPDATE runs SET record = ? WHERE id = ?",
      packRun(this.db, { ...stored, ...change(stored) }),
      id,
    );
  }

  /** Gives runs and jobs new names, which must be free, wherever the store refers to them. */
  rename(names: ReadonlyMap<string, string>): void {
    const renamed = (name: string): string => names.get(name) ?? name;
    this.db.transaction(() => {
      this.db.database.pragma("defer_foreign_keys = ON");
      const all = this.db.all<{ id: string; record: Payload }>("SELECT id, record FROM runs");
      const records = all.map(({ record }) => unpackRun(this.db, record));
      const touched = records.filter(({ id, account, fork, config }) =>
        [id, account, fork?.run, config?.tasks.failedIn].some((name) => name && names.has(name)),
      );
      const jobs = [...new Set(touched.map(({ account }) => account))].map((job) => this.jobs.get(job));
      for (const { id, account, fork, config } of touched) {
        const failedIn = config?.tasks.failedIn;
        this.amend(id, () => ({
          id: renamed(id),
          account: renamed(account),
          fork: fork && { ...fork, run: renamed(fork.run) },
          config: failedIn ? { ...config, tasks: { ...config.tasks, failedIn: renamed(failedIn) } } : config,
        }));
      }
      for (const [name, to] of names) {
        for (const [table, column] of [
          ...Object.entries({ ...BY_RUN, ...BY_ACCOUNT }),
          ["calls", "run"],
          ["calls", "account"],
        ]) {
          this.db.run(
            `UPDATE ${table} SET ${column} = @to || substr(${column}, length(@name) + 1) WHERE ${NAMED(column ?? "")}`,
            { name, to },
          );
        }
      }
      for (const { id, arms } of jobs) {
        this.jobs.replace(id, []);
        this.jobs.replace(
          renamed(id),
          arms.map((arm) => ({ ...arm, run: renamed(arm.run) })),
        );
      }
    });
  }

  /** While its job has other arms, what its calls were charged stays counted against the caps. */
  remove({ id, account }: Run): void {
    this.db.transaction(() => {
      const left = this.jobs.get(account).arms.filter(({ run }) => run !== id);
      this.db.run(`DELETE FROM replies WHERE call IN (SELECT id FROM calls WHERE ${NAMED("run")})`, {
        name: id,
      });
      this.db.run("UPDATE calls SET run = '' WHERE run = ? AND account = ?", id, account);
      this.db.run(`DELETE FROM calls WHERE ${NAMED("run")}`, { name: id });
      for (const [table, column] of Object.entries(BY_RUN).reverse())
        this.db.run(`DELETE FROM ${table} WHERE ${column} = ?`, id);
      for (const name of left.length === 0 ? [id, account] : [id].filter((own) => own !== account)) {
        for (const [table, column] of Object.entries({ ...BY_ACCOUNT, calls: "account" })) {
          this.db.run(
            `DELETE FROM ${table} WHERE ${NAMED(column)}${table === "calls" ? " AND run = ''" : ""}`,
            { name },
          );
        }
      }
      this.jobs.replace(account, left);
    });
  }

  *#select(table: string, where: string, name: string): Generator<Row> {
    const rows = this.db.database
      .prepare(`SELECT * FROM ${table} WHERE ${where} ORDER BY rowid`)
      .iterate({ name });
    for (const values of rows) yield { table, values: values as Row["values"] };
  }

  #columnsOf(table: string): string[] {
    if (!TABLES.includes(table)) throw new Error("there is no such table");
    const columns =
      this.#columns.get(table) ??
      this.db.all<{ name: string }>("SELECT name FROM pragma_table_info(?)", table).map(({ name }) => name);
    this.#columns.set(table, columns);
    return columns;
  }
}
