import { randomUUID } from "node:crypto";
import { closeSync, mkdirSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface SpoolPlace {
  start: number;
  length: number;
}

/** Holds episodes on disk between checking and storing. The file has no name, so nothing outlives the process. */
export class Spool {
  readonly #file: number;
  #size = 0;

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true });
    const path = join(folder, `import-${randomUUID()}.tmp`);
    this.#file = openSync(path, "wx+", 0o600);
    unlinkSync(path);
  }

  put(text: string): SpoolPlace {
    const bytes = Buffer.from(text);
    writeFileSync(this.#file, bytes);
    this.#size += bytes.length;
    return { start: this.#size - bytes.length, length: bytes.length };
  }

  get({ start, length }: SpoolPlace): string {
    const bytes = Buffer.allocUnsafe(length);
    readSync(this.#file, bytes, 0, length, start);
    return bytes.toString();
  }

  close(): void {
    closeSync(this.#file);
  }
}
