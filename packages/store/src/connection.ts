import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite, { type Database, type Statement } from "better-sqlite3";
import { migrate } from "./migrations.ts";

export type Payload = string | Buffer;

/** How payloads rest on disk. The sealed store's codec encrypts them. */
export interface Codec {
  encode(text: string): Payload;
  decode(payload: Payload): string;
}

const PLAIN: Codec = { encode: (text) => text, decode: String };

/** One SQLite connection with its prepared statements and payload codec. */
export class Connection {
  readonly database: Database;
  readonly codec: Codec;
  readonly #statements = new Map<string, Statement>();

  constructor(file: string, codec: Codec = PLAIN) {
    mkdirSync(dirname(file), { recursive: true });
    this.codec = codec;
    this.database = new Sqlite(file, { timeout: 120_000 });
    // With a write-ahead log, readers never wait, and a commit outlives any death of the process.
    this.database.pragma("journal_mode = WAL");
    this.database.pragma("synchronous = NORMAL");
    migrate(this.database);
  }

  /** Returns the new row's id. */
  run(sql: string, ...values: unknown[]): number {
    return Number(this.#prepared(sql).run(...values).lastInsertRowid);
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.#prepared(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }

  transaction<T>(work: () => T): T {
    return this.database.transaction(work).immediate();
  }

  pack(value: unknown): Payload {
    return this.codec.encode(JSON.stringify(value));
  }

  unpack<T>(payload: Payload): T {
    return JSON.parse(this.codec.decode(payload)) as T;
  }

  #prepared(sql: string): Statement {
    const statement = this.#statements.get(sql) ?? this.database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

/** Whether SQLite could not write: a full disk, say. */
export function isStorageError(error: unknown): boolean {
  return (
    error instanceof Sqlite.SqliteError && /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN|BUSY)/.test(error.code)
  );
}
