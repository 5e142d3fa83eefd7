import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { join, relative } from "node:path";
import { checkFormat, Refusal, sha256, shortHash, type WorkspacePaths, writeJson } from "@tauloop/core";
import { namesIn, readCommitted } from "@tauloop/ledger";
import type { Codec } from "@tauloop/store";
import { z } from "zod";

const FORMAT = 1;
const CIPHER = "aes-256-gcm";
const [KEY_BYTES, NONCE_BYTES, TAG_BYTES] = [32, 12, 16];
const NOTE =
  "Commit this file. The seal stops accidental reading of held-out tasks and traces, and is no secret.";

const folderOf = (workspace: WorkspacePaths): string => join(workspace.holdout, "keys");
const idOf = (key: Buffer): string => shortHash(sha256(key));

/** The id of the workspace's key, which is made on first need. Keys are named by hash, so branches merge. */
export function ensureKey(workspace: WorkspacePaths): string {
  const existing = namesIn(folderOf(workspace)).find((name) => /^[0-9a-f]{12}\.json$/.test(name));
  if (existing) return existing.slice(0, 12);
  const key = randomBytes(KEY_BYTES);
  writeJson(join(folderOf(workspace), `${idOf(key)}.json`), {
    format: FORMAT,
    note: NOTE,
    key: key.toString("hex"),
  });
  return idOf(key);
}

/** Encrypts each payload under a nonce of its own, so that equal outcomes do not look equal. */
export function sealingCodec(workspace: WorkspacePaths, keyId: string): Codec {
  const key = readKey(workspace, keyId);
  return {
    encode(text) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, key, nonce);
      return Buffer.concat([nonce, cipher.update(text, "utf8"), cipher.final(), cipher.getAuthTag()]);
    },
    decode(payload) {
      const sealed = Buffer.from(payload);
      const decipher = createDecipheriv(CIPHER, key, sealed.subarray(0, NONCE_BYTES));
      decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
      return Buffer.concat([
        decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)),
        decipher.final(),
      ]).toString();
    },
  };
}

function readKey(workspace: WorkspacePaths, keyId: string): Buffer {
  const path = join(folderOf(workspace), `${keyId}.json`);
  const [file, value] = [relative(workspace.root, path), readCommitted(path)];
  checkFormat(value, file, FORMAT);
  const key = Buffer.from(z.object({ key: z.string() }).safeParse(value).data?.key ?? "", "hex");
  if (idOf(key) === keyId) return key;
  throw new Refusal("damaged", {
    file,
    message: "The key file for the sealed holdout is missing or was edited.",
    fix: "Restore it from git.",
  });
}
