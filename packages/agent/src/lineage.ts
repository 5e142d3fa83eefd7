import { checkDocument, parseUserDocument } from "@tauloop/core";
import { z } from "zod";
import type { Manifest } from "./manifest.ts";

/** What a parent that is named by its folder passed on. It joins the candidate's files, so stored copies keep it. */
export const INHERITED = "inherited.json";

const inheritedSchema = z.object({
  parent: z.string(),
  customers: z.array(z.string()),
  complete: z.boolean(),
});

export interface Origin {
  /** The parent's hash. */
  parent: string | null;
  /** The customers that it and its ancestors are known to derive from. */
  customers: string[];
  /** False when it, or an ancestor, does not say. */
  complete: boolean;
}

export const isHash = (text: string): boolean => /^[0-9a-f]{64}$/.test(text);

export function originOf(manifest: Manifest, files: Record<string, string>): Origin {
  const record = files[INHERITED];
  const inherited = record ? checkDocument(parseUserDocument(record, INHERITED), inheritedSchema) : undefined;
  return {
    parent: inherited?.parent ?? (isHash(manifest.parent ?? "") ? (manifest.parent ?? null) : null),
    customers: [...new Set([...(manifest.customers ?? []), ...(inherited?.customers ?? [])])].sort(),
    complete: Boolean(manifest.customers) && !manifest.unknownAncestor && (inherited?.complete ?? true),
  };
}
