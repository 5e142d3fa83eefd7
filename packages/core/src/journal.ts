import { z } from "zod";
import { modelReplySchema } from "./chat.ts";
import { capsSchema, type RoleName } from "./config.ts";

/** Where a call belongs: the `position`th of a thread, such as one episode's conversation. */
export interface CallSlot {
  /** The run, or the search or other job that has no episodes of its own. */
  run: string;
  thread: string;
  position: number;
  /** Replay checks it, so a recorded reply only ever answers the request it was given for. */
  requestHash: string;
  /** Sent to the provider, so that a service can keep an episode's memory. It must say nothing of the task. */
  episodeId?: string;
  /** Another arm that would make the same call finds this one's reply under this key. */
  shareKey?: string;
}

/** What a call takes from the budget, besides being one call. */
export interface Charge {
  tokens: number;
  costUsd: number;
}

/** What is known to have been billed. The caps count `reserved` too. */
export interface Spend extends Charge {
  calls: number;
  /** The worst case of the calls whose bill is unknown, such as one that was cut off. */
  reserved: Charge;
}

/** A phrase to follow what was spent; empty if no money is reserved. */
export function describeReserved({ reserved }: Pick<Spend, "reserved">): string {
  return reserved.costUsd > 0
    ? `, plus $${reserved.costUsd.toFixed(4)} reserved for calls whose bill is unknown`
    : "";
}

const amount = z.number().nullable();

export const usageSchema = z.object({
  /** Cache reads and writes included. */
  inputTokens: amount,
  /** Reasoning included. */
  outputTokens: amount,
  cachedTokens: amount,
  cacheWriteTokens: amount.optional(),
  reasoningTokens: amount,
  costUsd: amount,
});
/** What is known of a call's use. Unknown is `null`, never 0. */
export type Usage = z.output<typeof usageSchema>;

/** A total is unknown when any part of it is. */
export function sumKnown(values: readonly (number | null | undefined)[]): number | null {
  return values.reduce<number | null>(
    (sum, value) => (sum === null || value == null ? null : sum + value),
    0,
  );
}

export const answerSchema = z.object({
  reply: modelReplySchema,
  usage: usageSchema,
  /** The model and host that the provider says served the reply, and the version that a service gives. */
  served: z.object({
    model: z.string().nullable(),
    host: z.string().nullable(),
    version: z.string().optional(),
    /** The reply's `system_fingerprint`. It can change with the vendor's hardware, so it is only listed. */
    fingerprint: z.string().optional(),
  }),
  /** The reply was cut at a limit on tokens. */
  truncated: z.boolean(),
  /** What cut the reply short. `server` is a limit of the server's that it does not name. */
  cutBy: z.enum(["maxOutputTokens", "context", "server"]).optional(),
  /** The server's error, if the reply stands in for a tool call that the server could not parse. */
  rejected: z.string().optional(),
  /** As chat completions give them, if an agent's code asked. */
  logprobs: z.unknown().optional(),
  /** Where the server or an agent's code made the request depart from the role's identity, each as a short sentence. */
  adjustments: z.array(z.string()).optional(),
  /** It came from a service that gives a version of its own, and may remember the episode. No other arm gets it. */
  fromService: z.literal(true).optional(),
  /** Forks do not get this reply's reasoning. Only `upgradeAnswer` sets it. */
  keptFromForks: z.literal(true).optional(),
});
export type Answer = z.output<typeof answerSchema>;

/** The limit that cut a reply short, to follow "cut short by". */
export function describeCut(
  { cutBy }: Answer,
  maxOutputTokens: number | null | undefined,
): string | undefined {
  const limits = {
    maxOutputTokens: `maxOutputTokens${maxOutputTokens ? ` of ${maxOutputTokens.toLocaleString("en-US")}` : ""}`,
    context: "the end of the model's context",
    server: "a limit of the server's below maxOutputTokens, such as its context",
  };
  return cutBy && limits[cutBy];
}

export type CallEnd =
  | { state: "answered"; charge: Charge; answer: Answer /** The response body, keys removed. */; raw: string }
  | { state: "failed"; charge: Charge; usage?: Usage /** The cause, keys removed. */; error: string };

/**
 * Where the gateway records each request it sends, retries included. Both methods are durable when they return.
 * A call that began and never ended stays charged at its reservation.
 */
export interface CallJournal {
  begin(slot: CallSlot, role: RoleName, reserved: Charge): number;
  end(call: number, end: CallEnd): void;
}

export const stopSchema = z.object({
  cause: z.enum(["cap", "key", "balance", "provider", "interrupted", "model-changed", "storage", "agent"]),
  message: z.string(),
  /** The cap that was reached, if that is the cause. */
  cap: capsSchema.keyof().optional(),
});
/** Why a job stopped before its end. Every one can be resumed. */
export type Stop = z.output<typeof stopSchema>;

/** How a call ended, after any retries. Failures are values; only a journal that cannot be written throws. */
export type CallOutcome =
  | { kind: "answered"; answer: Answer }
  | { kind: "overflow"; message: string; contextTokens?: number }
  | { kind: "error"; message: string }
  | { kind: "stopped"; stop: Stop };
