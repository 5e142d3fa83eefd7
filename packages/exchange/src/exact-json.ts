import { parse, stringify } from "lossless-json";

export type JsonObject = Record<string, unknown>;

/** Keeps each number's spelling, so that `exactJson` writes 25.0 as 25.0. Numbers are opaque meanwhile. */
export function parseExactly(text: string): JsonObject {
  return parse(text) as JsonObject;
}

export function exactJson(value: unknown, indent?: number): string {
  return stringify(value, undefined, indent) ?? "null";
}
