import type { Answer, ChatRequest, Usage } from "@tauloop/core";
import { hostOf, parseCompletion, parseJson, reportedUsage } from "./completion.ts";
import { classify, type Fault } from "./fault.ts";
import { normaliseReply } from "./reply.ts";
import type { Exchange } from "./transport.ts";

/** Ends that are the provider's doing. Any text that came with them is partial. */
const FAILED_FINISHES = ["error", "insufficient_system_resource", "aborted", "abort"];

/** Statuses by which a gateway says that it gave up waiting: the model behind it may have gone on, and billed. */
const GAVE_UP = [408, 504, 524];

const UNKNOWN_USAGE = reportedUsage({});

/** What an exchange amounts to. `usage` is absent where nothing can have been billed. */
export type Reading =
  { answer: Answer; usage: Usage; filtered: boolean } | { fault: Fault; usage?: Usage; answer?: undefined };

export function readExchange(exchange: Exchange, request: ChatRequest): Reading {
  if (exchange.kind === "broken") {
    const cause =
      /CERT|SELF_SIGNED|UNABLE_TO_VERIFY|EPROTO|ERR_SSL/.test(exchange.code ?? "") && !exchange.sent
        ? "setup"
        : "transient";
    return { fault: { cause, message: exchange.message }, usage: exchange.sent ? UNKNOWN_USAGE : undefined };
  }
  const { status, headers, body } = exchange;
  const json = parseJson(body);
  const completion = parseCompletion(json);
  const usage = completion ? reportedUsage(completion) : UNKNOWN_USAGE;
  if (status >= 300) {
    const fault = classify(status, completion?.error ?? json ?? (body.trim() || headers.location), headers);
    return { fault, usage: completion?.usage || GAVE_UP.includes(status) ? usage : undefined };
  }

  const [choice] = completion?.choices ?? [];
  const error = completion?.error || choice?.error;
  if (error) return { fault: classify(status, error, headers), usage };
  const finish = choice?.finish_reason ?? "";
  if (FAILED_FINISHES.includes(finish)) {
    return {
      fault: { cause: "transient", message: `the reply ended with finish_reason "${finish}"` },
      usage,
    };
  }
  if (!completion || !choice?.message) {
    const { cause } = classify(status, json, headers);
    return {
      fault: { cause, message: `not a chat completion: ${body.trim() || "the body is blank"}` },
      usage,
    };
  }
  const answer: Answer = {
    reply: normaliseReply(choice.message, request),
    usage,
    served: { model: completion.model || null, host: hostOf(completion) },
    truncated: finish === "length",
  };
  return { answer, usage, filtered: finish === "content_filter" };
}
