import type { IncomingHttpHeaders } from "node:http";
import { z } from "zod";

/** Why a request failed, which decides what happens next. */
export type FaultCause =
  /** Worth another try. */
  | "transient"
  | "rate-limit"
  /** No request can succeed until the user acts. */
  | "key"
  | "balance"
  | "setup"
  /** This request was refused; others may not be. */
  | "refused"
  | "overflow"
  /** The same question can be put in another form. */
  | "no-room-for-output"
  | "wants-reasoning"
  | "wants-completion-limit";

export interface Fault {
  cause: FaultCause;
  message: string;
  retryAfterMs?: number;
  contextTokens?: number;
}

const label = z.union([z.string(), z.number()]).nullish().catch(null);

const errorSchema = z.object({
  message: label,
  detail: z.unknown().optional(),
  code: label,
  type: label,
  metadata: z.object({ error_type: label, limit_source: label, raw: label }).nullish().catch(null),
  availability: z.object({ retryable: z.boolean() }).nullish().catch(null),
});

const BILLING =
  /insufficient_quota|credit_balance_exhausted|(usage|spend|budget)_limit_exceeded|payment_required|insufficient[ _](balance|credits?)/i;
const SPENT_BUDGET = /budget|key limit|credit|spend/i;
const OVERFLOW =
  /context_length_exceeded|exceed_context_size_error|maximum context length|context size has been exceeded|exceeds? (the )?(available |model's )?context|(prompt|input) is too long|longer than the (maximum model|model's context) length|max_model_len/i;
const OUTPUT_SHARE = /max_(completion_)?tokens|in the (completion|output)|output tokens|for the completion/i;
const CONTEXT_TOKENS = /(?:context length (?:is|of)(?: only)? |max_model_len=(?:\w+=)?)(\d+)/i;
const PROMPT_TOKENS = /(\d+) (?:in the messages|input tokens|of text input|tokens from the input)/i;
const BAD_SETUP =
  /model_not_found|invalid_model|model.{0,80}(not (be )?found|not exist)|(unknown|invalid|not a valid) model|server is pinned to|supported api model names|unsupported[_ ](value|parameter)|unrecognized request argument|enable-auto-tool-choice|does not support (this )?tool|response_format type is unavailable/i;
/** llama.cpp reports these as faults of its own. */
const BAD_TEMPLATE = /--jinja|roles must alternate|no user query/i;
const TRANSIENT_TYPE = /^(provider_(overloaded|unavailable)|timeout|server)$/;

/** `error` is a body's `error` member, or the whole body where it has none; `status` is the response's. */
export function classify(status: number, error: unknown, headers: IncomingHttpHeaders): Fault {
  const parsed = errorSchema.safeParse(error).data;
  const said = parsed?.message ?? parsed?.detail ?? error;
  const words = [typeof said === "string" ? said : JSON.stringify(said), parsed?.metadata?.raw].filter(
    Boolean,
  );
  const type = String(parsed?.metadata?.error_type ?? "");
  const clues = [...words, parsed?.code, parsed?.type, type, parsed?.metadata?.limit_source].join(" ");
  // Inside a 200, the error's own code is its status.
  const code = status < 300 && Number(parsed?.code) >= 400 ? Number(parsed?.code) : status;

  const cause = causeOf(code, clues.slice(0, 4000), type, parsed?.availability?.retryable);
  const heading = status < 300 ? `an error inside HTTP ${status}` : `HTTP ${status}`;
  return {
    cause,
    message: words.length > 0 ? `${heading}: ${words.join(" ")}` : heading,
    retryAfterMs: retryAfterMs(headers),
    contextTokens: numberIn(clues, CONTEXT_TOKENS),
  };
}

function causeOf(status: number, clues: string, type: string, retryable: boolean | undefined): FaultCause {
  if (clues.includes("openrouter_in_flight_budget")) return "rate-limit";
  if (status === 402 || BILLING.test(clues)) return "balance";
  if (status === 401 || type === "authentication" || clues.includes("invalid_api_key")) return "key";
  if (status === 429 || clues.includes("rate_limit_exceeded")) return "rate-limit";
  if (OVERFLOW.test(clues)) {
    const promptFits = (numberIn(clues, PROMPT_TOKENS) ?? 0) < (numberIn(clues, CONTEXT_TOKENS) ?? 0);
    return promptFits && OUTPUT_SHARE.test(clues) ? "no-room-for-output" : "overflow";
  }
  if (status === 403) {
    if (/moderat|flagged|guardrail|content[_ ]policy/i.test(clues) && !/budget/i.test(clues))
      return "refused";
    return SPENT_BUDGET.test(clues) ? "balance" : "key";
  }
  if (retryable || TRANSIENT_TYPE.test(type)) return "transient";
  if (/reasoning_content.{0,80}(passed back|missing|required)/i.test(clues)) return "wants-reasoning";
  if (/max_tokens.{0,80}use .?max_completion_tokens/i.test(clues)) return "wants-completion-limit";
  if (/max_tokens.{0,40}(too large|valid range)|invalid max_tokens/i.test(clues)) return "setup";
  if (BAD_TEMPLATE.test(clues) || (status < 500 && BAD_SETUP.test(clues))) return "setup";
  if (status === 404 || status === 405 || (status >= 300 && status < 400)) return "setup";
  if (retryable === false || /invalid_request|content_policy|refusal/.test(type)) return "refused";
  return status < 300 || status >= 500 || [408, 409, 425].includes(status) ? "transient" : "refused";
}

function numberIn(text: string, pattern: RegExp): number | undefined {
  const digits = pattern.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** `Retry-After` holds seconds or a date. */
function retryAfterMs(headers: IncomingHttpHeaders): number | undefined {
  const value = headers["retry-after"] ?? "";
  const readings = [
    Number(headers["retry-after-ms"]),
    Number(value || Number.NaN) * 1000,
    Date.parse(value) - Date.now(),
  ];
  return readings.find(Number.isFinite);
}
