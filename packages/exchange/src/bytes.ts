import { closeSync, createReadStream, openSync, readSync, statSync } from "node:fs";
import { pipeline } from "node:stream";
import { constants, createGunzip, gunzipSync } from "node:zlib";
import { Refusal } from "@tauloop/core";

/** Real results pack to a tenth or so. Past this, a small file would fill the disk. */
const MAX_EXPANSION = 250;
const ALWAYS_ALLOWED = 64 * 2 ** 20;

/** What people have in place of the file that they meant, by how it begins. */
const MISTAKEN: [begins: RegExp, message: string, fix: string][] = [
  [/^PK\cC\cD/, "This is a zip archive.", "Unzip it, and give the file or folder that it holds."],
  [
    /^.{257}ustar( {2})?\0/s,
    "This is a tar archive.",
    "Unpack it with `tar -xf`, and give the file or folder that it holds.",
  ],
  [
    /^version https:\/\/git-lfs/,
    "This is a Git LFS pointer, not the file itself.",
    "Run `git lfs pull` in its repository, or download the file itself.",
  ],
];

/** How a file's content begins, a character for each byte, unpacked if it is gzipped. */
export function headOf(file: string): { head: string; gzipped: boolean } {
  const [buffer, opened] = [Buffer.alloc(4096), openSync(file, "r")];
  const read = buffer.subarray(0, readSync(opened, buffer));
  closeSync(opened);
  const gzipped = read[0] === 0x1f && read[1] === 0x8b;
  try {
    const head = gzipped ? gunzipSync(read, { finishFlush: constants.Z_SYNC_FLUSH }) : read;
    return { head: head.toString("latin1"), gzipped };
  } catch {
    // `bytesOf` names the damage.
    return { head: "", gzipped };
  }
}

/** A file's content piece by piece, unpacked if it is gzipped. */
export async function* bytesOf(file: string): AsyncGenerator<Buffer> {
  const { head, gzipped } = headOf(file);
  const [, message, fix] = MISTAKEN.find(([begins]) => begins.test(head)) ?? [];
  if (message) throw new Refusal("invalid-file", { file, message, fix });
  if (!gzipped) return yield* createReadStream(file);

  let allowed = ALWAYS_ALLOWED + statSync(file).size * MAX_EXPANSION;
  const unpacked = pipeline(createReadStream(file), createGunzip({ chunkSize: 2 ** 16 }), () => {});
  try {
    for await (const chunk of unpacked) {
      allowed -= chunk.length;
      if (allowed < 0) {
        const message = `The gzipped file expands to more than ${MAX_EXPANSION} times its size.`;
        throw new Refusal("too-large", { file, message, fix: "If you trust it, gunzip it first." });
      }
      yield chunk;
    }
  } catch (cause) {
    if (!(cause instanceof Error && "code" in cause && String(cause.code).startsWith("Z_"))) throw cause;
    const message = "The gzipped file is cut short or damaged.";
    throw new Refusal("invalid-file", { file, message, fix: "Copy it again." }, { cause });
  }
}
