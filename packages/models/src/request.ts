import type { ChatMessage, ChatRequest, RoleConfig } from "@tauloop/core";
import type { Fault } from "./fault.ts";
import { deepSeekThinks } from "./known-models.ts";
import { type Bounds, boundsOf } from "./meter.ts";
import type { Dialect } from "./providers.ts";
import { maxOutputTokensOf, type Params, paramsOf } from "./role.ts";

/** Stands in for the reasoning of turns that had none, such as tau2's greeting. Some builds refuse "". */
const NO_REASONING = " ";

export interface WireRequest {
  body: Buffer;
  bounds: Bounds;
  /** What this request was written with, so that a refusal can be told from one already dealt with. */
  habits: Habits;
}

interface Habits {
  limitField: "max_tokens" | "max_completion_tokens" | null;
  reasoningOnEveryTurn: boolean;
}

/** Writes one role's requests as its provider wants them, and learns from refusals that say how. */
export class RequestWriter {
  readonly maxOutputTokens: number;
  readonly #params: Params;
  readonly #habits: Habits;
  /** From this size on, a request leaves less of the server's context than `maxOutputTokens`. */
  #crowded?: { bytes: number; contextTokens: number };

  constructor(
    private readonly role: RoleConfig,
    private readonly dialect: Dialect,
  ) {
    this.maxOutputTokens = maxOutputTokensOf(role, dialect);
    this.#params = paramsOf(role, dialect);
    this.#habits = {
      limitField: dialect === "openai" ? "max_completion_tokens" : "max_tokens",
      reasoningOnEveryTurn: deepSeekThinks(dialect, role),
    };
  }

  write(request: ChatRequest): WireRequest {
    const usual = this.#encode(request, { ...this.#habits }, this.maxOutputTokens);
    if (!this.#crowded || usual.body.length < this.#crowded.bytes) return usual;
    // Without a limit, the server allows what is left of its context.
    return this.#encode(request, { ...this.#habits, limitField: null }, this.#crowded.contextTokens);
  }

  /** Whether the refused request is worth writing again. No adjustment changes what the model is asked. */
  adjust({ body, habits }: WireRequest, fault: Fault): boolean {
    if (fault.cause === "no-room-for-output" && habits.limitField) {
      const bytes = Math.min(body.length, this.#crowded?.bytes ?? body.length);
      this.#crowded = { bytes, contextTokens: fault.contextTokens ?? this.maxOutputTokens };
      return true;
    }
    const tooLongItself = fault.cause === "overflow" || fault.cause === "no-room-for-output";
    if (tooLongItself && body.length <= (this.#crowded?.bytes ?? 0)) this.#crowded = undefined;
    if (fault.cause === "wants-reasoning" && !habits.reasoningOnEveryTurn) {
      this.#habits.reasoningOnEveryTurn = true;
      return true;
    }
    if (fault.cause === "wants-completion-limit" && habits.limitField === "max_tokens") {
      this.#habits.limitField = "max_completion_tokens";
      return true;
    }
    return false;
  }

  #encode({ messages, tools, seed }: ChatRequest, habits: Habits, outputTokens: number): WireRequest {
    const withTools = tools !== undefined && tools.length > 0;
    const fields: Record<string, unknown> = {
      model: this.role.model,
      messages: messages.map((message) => this.#message(message, withTools && habits.reasoningOnEveryTurn)),
      ...(withTools && { tools, tool_choice: "auto" }),
      seed,
      ...(this.dialect === "openrouter" && { plugins: [{ id: "context-compression", enabled: false }] }),
    };
    for (const [name, value] of Object.entries(this.#params)) {
      const needsTools = name === "tool_choice" || name === "parallel_tool_calls";
      if (withTools || !needsTools) fields[name] = value ?? undefined;
    }
    if (habits.limitField) fields[habits.limitField] = outputTokens;
    const body = Buffer.from(JSON.stringify(fields));
    return { body, bounds: boundsOf(body.length, outputTokens), habits };
  }

  #message(message: ChatMessage, needsReasoning: boolean): object {
    if (message.role !== "assistant") return message;
    const { reasoning, tool_calls, ...rest } = message;
    return {
      ...rest,
      // OpenAI and DeepSeek refuse an empty list.
      tool_calls: tool_calls?.length ? tool_calls : undefined,
      ...(this.dialect !== "openai" && reasoning),
      ...(needsReasoning && !reasoning?.reasoning_content && { reasoning_content: NO_REASONING }),
    };
  }
}
