import { dirname } from "node:path";
import { checked, errorMessage, Refusal, type Upgrade } from "@tauloop/core";
import Sqlite, { type Database, type Statement } from "better-sqlite3";
import { z } from "zod";
import { damaged } from "./damage.ts";
import { migrate } from "./migrations.ts";
import { isWritable, openCopy, openFile } from "./open-file.ts";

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
  readonly #writable: boolean;
  readonly #statements = new Map<string, Statement>();

  constructor(
    readonly file: string,
    readonly codec: Codec = PLAIN,
  ) {
    this.#writable = isWritable(file) && isWritable(dirname(file));
    this.database = this.#naming(() => (this.#writable ? openFile(file) : openCopy(file)));
    this.#naming(() => migrate(this));
  }

  /** Returns the new row's id. */
  run(sql: string, ...values: unknown[]): number {
    if (this.#writable) return this.cache(sql, ...values);
    throw new Refusal("cannot-write", {
      file: this.file,
      message: "The store is read-only, so nothing can be saved to it.",
      fix: "Make the workspace writable, or work in a copy of it.",
    });
  }

  /** Writes what can be derived again. A read-only store keeps it until it is closed. */
  cache(sql: string, ...values: unknown[]): number {
    return this.#naming(() => Number(this.#prepared(sql).run(...values).lastInsertRowid));
  }

  /** A row's columns are typed by its strict table. Its payloads are not: read them with `unpack`. */
  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.#naming(() => this.#prepared(sql).get(...values) as Row | undefined);
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#naming(() => this.#prepared(sql).all(...values) as Row[]);
  }

  transaction<T>(work: () => T): T {
    return this.database.transaction(work).immediate();
  }

  pack(value: unknown): Payload {
    return this.codec.encode(JSON.stringify(value));
  }

  /** `upgrade` brings what an earlier release wrote to the shape of `schema`. */
  unpack<S extends z.ZodType>(schema: S, payload: Payload, upgrade?: Upgrade): z.output<S> {
    const text = this.text(payload);
    try {
      const stored: unknown = JSON.parse(text);
      return checked(schema, upgrade ? upgrade(stored) : stored);
    } catch (cause) {
      // The parser's own message would quote the record, which may be a sealed one.
      const [issue] = cause instanceof z.ZodError ? cause.issues : [];
      throw damaged(
        this.file,
        `a record ${issue ? `has a bad ${issue.path.join(".") || "shape"}` : "is not JSON"}`,
      );
    }
  }

  /** A payload's JSON. SQLite keeps no checksums, so a zeroed page within one shows only here. */
  text(payload: Payload): string {
    let text: string;
    try {
      text = this.codec.decode(payload);
    } catch (cause) {
      throw cause instanceof Refusal ? cause : damaged(this.file, "a record cannot be decoded");
    }
    if (text.includes("\0")) throw damaged(this.file, "part of a record is zeroed");
    return text;
  }

  close(): void {
    this.database.close();
  }

  #naming<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      const corrupt = error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);
      throw corrupt ? damaged(this.file, errorMessage(error)) : error;
    }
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
