import { type Answer, groupBy, type RoleName, sumKnown } from "@tauloop/core";
import type { Connection } from "./connection.ts";

/** One role's calls, summed. A total is `null` when any answered call's share of it is unknown. */
export interface RoleUsage {
  role: RoleName;
  /** Requests sent, failed ones included. */
  calls: number;
  failed: number;
  /** Of the failed, those of unknown cost that may have been billed, such as a stream that broke. */
  cutOff: number;
  /** Sent and never heard of again: in flight now, or lost in a crash. */
  unanswered: number;
  truncated: number;
  inputTokens: number | null;
  outputTokens: number | null;
  /** Parts of the two above, summed over the replies that state them; `null` if none does. */
  cachedTokens: number | null;
  cacheWriteTokens: number | null;
  reasoningTokens: number | null;
  costUsd: number | null;
  /** Replies of unknown cost, and what all the other calls cost. */
  uncosted: number;
  knownCostUsd: number;
  /** What the caps hold for calls of unknown cost. It is no part of any cost. */
  reservedUsd: number;
  /** Each `system_fingerprint` that the replies gave. */
  fingerprints: string[];
  served: (Answer["served"] & { replies: number })[];
  /** Where the server made requests depart from the role's identity. */
  adjustments: string[];
}

export type UsageTotal = Exclude<keyof RoleUsage, "role" | "served" | "adjustments" | "fingerprints">;

export type UsageScope = { run: string; grading: string } | { account: string };

/** The calls of one role that one model served at one host. Those that got no reply have neither. */
interface Part extends Pick<RoleUsage, "role" | UsageTotal> {
  /** A JSON list. */
  fingerprints: string;
  model: string | null;
  host: string | null;
  version: string | null;
  replies: number;
  adjustments: string | null;
  /** Two JSON lists of one length. */
  threads?: string;
  milliseconds?: string;
}

const SERVED = "state IN ('answered', 'superseded')";
const STANDING = "FILTER (WHERE role = 'agent' AND state = 'answered')";
const TIMES = `, json_group_array(thread) ${STANDING} AS threads,
  json_group_array(max(0, ended_at - started_at)) ${STANDING} AS milliseconds`;

const known = (column: string): string =>
  `CASE WHEN total(${SERVED} AND ${column} IS NULL) = 0 THEN total(${column}) END`;

/** One scan of the calls, since a table of many runs spends most of its time here. */
export function readUsage(
  db: Connection,
  scope: UsageScope,
  timed: boolean,
): { usage: RoleUsage[]; replySeconds: Map<string, number[]> } {
  const where =
    "account" in scope
      ? "account = @account AND shared ISNULL"
      : "run = @run AND (thread GLOB 'episode/*' OR thread GLOB 'setup/*' OR instr(thread, 'judge/' || @grading || '/') = 1)";
  const parts = db.all<Part>(
    `SELECT role, served_model AS model, served_host AS host, served_version AS version, sum(${SERVED}) AS replies,
       count(*) AS calls, sum(state = 'failed') AS failed, sum(state = 'sent') AS unanswered,
       sum(state = 'failed' AND charged_tokens > 0 AND cost_usd IS NULL) AS cutOff,
       sum(truncated) AS truncated, ${known("input_tokens")} AS inputTokens,
       ${known("output_tokens")} AS outputTokens, sum(cached_tokens) AS cachedTokens,
       sum(cache_write_tokens) AS cacheWriteTokens, sum(reasoning_tokens) AS reasoningTokens,
       ${known("cost_usd")} AS costUsd, sum(${SERVED} AND cost_usd IS NULL) AS uncosted,
       total(charged_usd) FILTER (WHERE cost_usd IS NULL) AS reservedUsd,
       json_group_array(DISTINCT fingerprint) FILTER (WHERE fingerprint IS NOT served_version AND fingerprint NOTNULL) AS fingerprints,
       total(cost_usd) AS knownCostUsd, group_concat(adjustments, char(10)) AS adjustments ${timed ? TIMES : ""}
     FROM calls WHERE ${where} GROUP BY 1, 2, 3, 4
     ORDER BY role = 'agent' DESC, role = 'user' DESC, role, min(id) FILTER (WHERE ${SERVED})`,
    scope,
  );
  return {
    usage: [...groupBy(parts, ({ role }) => role)].map(([role, own]) => summed(role, own)),
    replySeconds: secondsByThread(parts),
  };
}

function summed(role: RoleName, parts: Part[]): RoleUsage {
  const all = (key: UsageTotal): number | null => sumKnown(parts.map((part) => part[key]));
  const stated = (key: UsageTotal): number | null =>
    parts.some((part) => part[key] !== null) ? sumKnown(parts.map((part) => part[key] ?? 0)) : null;
  return {
    role,
    calls: all("calls") ?? 0,
    failed: all("failed") ?? 0,
    unanswered: all("unanswered") ?? 0,
    cutOff: all("cutOff") ?? 0,
    truncated: all("truncated") ?? 0,
    inputTokens: all("inputTokens"),
    outputTokens: all("outputTokens"),
    cachedTokens: stated("cachedTokens"),
    cacheWriteTokens: stated("cacheWriteTokens"),
    reasoningTokens: stated("reasoningTokens"),
    costUsd: all("costUsd"),
    uncosted: all("uncosted") ?? 0,
    knownCostUsd: all("knownCostUsd") ?? 0,
    reservedUsd: all("reservedUsd") ?? 0,
    fingerprints: [
      ...new Set(parts.flatMap(({ fingerprints }): string[] => JSON.parse(fingerprints))),
    ].sort(),
    adjustments: [...new Set(parts.flatMap(({ adjustments }) => adjustments?.split("\n") ?? []))],
    served: parts
      .filter(({ replies }) => replies > 0)
      .map(({ model, host, version, replies }) => ({ model, host, replies, ...(version && { version }) })),
  };
}

function secondsByThread(parts: Part[]): Map<string, number[]> {
  const seconds = new Map<string, number[]>();
  for (const { threads = "[]", milliseconds = "[]" } of parts) {
    const times = JSON.parse(milliseconds) as number[];
    (JSON.parse(threads) as string[]).forEach((thread, place) => {
      const own = seconds.get(thread) ?? [];
      own.push((times[place] ?? 0) / 1000);
      seconds.set(thread, own);
    });
  }
  return seconds;
}
