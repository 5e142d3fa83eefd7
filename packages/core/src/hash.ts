import { createHash } from "node:crypto";
import { stringify } from "safe-stable-stringify";

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** JSON with sorted keys: equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return stringify(value) ?? "null";
}

export function hashJson(value: unknown): string {
  return sha256(canonicalJson(value));
}

/** The form in which people read a hash. */
export function shortHash(hash: string): string {
  return hash.slice(0, 12);
}
