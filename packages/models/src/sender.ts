import {
  type Answer,
  type CallJournal,
  type CallSlot,
  type Charge,
  type ChatRequest,
  describeCut,
  errorMessage,
  isSecret,
  REHEARSAL_PROVIDER,
  redactor,
  type Stop,
  type Usage,
} from "@tauloop/core";
import type { Budget } from "./budget.ts";
import { type Result, resultOf } from "./exchange-result.ts";
import type { Fault } from "./fault.ts";
import type { CallForm, WireRequest } from "./request.ts";
import type { Route } from "./route.ts";

const LONGEST_MESSAGE = 600;
const LONGEST_STORED_ERROR = 20_000;

/** The fingerprints of vLLM, llama.cpp and hosted models, none of which remembers an episode. */
const INFERENCE_SERVER = /^(vllm-|b\d+-|fp_)/;

export interface Call {
  route: Route;
  request: ChatRequest;
  slot: CallSlot;
  stalls: number;
  form: CallForm;
  /** The size of the last request sent. */
  bytes?: number;
  /** It failed for lack of a context that other requests share. */
  crowdedOut?: boolean;
}

export type Attempt = ({ answer: Answer } | { fault: Fault }) & { wire: WireRequest };

interface BilledResult {
  result: Result;
  raw: string;
  charge: Charge;
  usage?: Usage;
}

/** The gateway, as far as an attempt needs it. */
interface Supervisor {
  readonly stopped: Stop | undefined;
  stop(stop: Stop): void;
  warn(message: string): void;
}

/** Makes single attempts: each is reserved, journalled, sent, cleared of keys, billed and journalled again. */
export class Sender {
  /** Whether the cost of every reply is known; `undefined` before the first. */
  costKnown?: boolean;
  readonly #redactReply: (text: string) => string;
  readonly #redactError: (text: string) => string;

  constructor(
    private readonly supervisor: Supervisor,
    private readonly budget: Budget,
    private readonly journal: CallJournal,
    keys: string[],
  ) {
    this.#redactReply = redactor(keys.filter(isSecret));
    this.#redactError = redactor(keys.filter((key) => !isSecret(key) && key.length >= 4));
  }

  /** `undefined` if the job stopped before the request could be sent. */
  async attempt(call: Call): Promise<Attempt | undefined> {
    const { route, request, slot } = call;
    if (this.supervisor.stopped) return undefined;
    const wire = route.writer.write(request, call.form);
    const worst = route.meter.worstCase(wire.bounds);
    if (!(await this.budget.reserve(worst))) return undefined;

    let entry: number | undefined;
    let charge = worst;
    let usage: Usage | undefined;
    try {
      if (this.supervisor.stopped) return undefined;
      entry = this.#record(() => this.journal.begin(slot, route.name, worst));
      const { result, raw } = await this.#exchange(call, wire);
      const bill = result.usage && route.meter.bill(result.usage, wire.bounds);
      charge = bill?.charge ?? { tokens: 0, costUsd: 0 };
      usage = bill?.usage;
      if (bill?.overrun) {
        const message = `A call to ${route.role.model} cost more than its price and maxOutputTokens predict. Later calls reserve more of the budget; correct the role's price to keep the caps exact.`;
        this.supervisor.warn(message);
      }
      return this.#conclude(entry, call, wire, { result, raw, charge, usage });
    } finally {
      if (entry === undefined) this.budget.release(worst);
      else this.budget.settle(worst, charge, usage);
    }
  }

  async #exchange(call: Call, wire: WireRequest): Promise<{ result: Result; raw: string }> {
    const { endpoint, writer } = call.route;
    // Only the scripted models are told the task.
    const scripted = endpoint.provider.name === REHEARSAL_PROVIDER;
    const thread = scripted ? encodeURIComponent(call.slot.thread) : undefined;
    const sentAt = performance.now();
    const exchange = await endpoint.send(
      wire.body,
      { ...wire.headers, "x-tauloop-episode": call.slot.episodeId, "x-tauloop-thread": thread },
      call.stalls,
    );
    if (exchange.kind === "response") exchange.body = this.#redactReply(exchange.body);
    else if (exchange.code === "STALLED") call.stalls += 1;
    const result = resultOf(
      exchange,
      endpoint.protocol,
      call.request,
      writer.source,
      call.route.freeFailures,
    );
    const raw = exchange.kind === "response" ? exchange.body : "";
    // With the user's own key behind OpenRouter, the model's vendor bills whatever it has generated.
    if (call.route.freeFailures && result.answer && result.usage)
      call.route.freeFailures = /"is_byok":\s*true/.test(raw) ? "before any token" : "all";
    if (exchange.kind === "response" && exchange.streamed && result.answer) {
      writer.streamed();
      // Some servers count tokens only in a whole reply.
      if (result.usage?.inputTokens === null && call.route.health.answers === 0) writer.leaveOut("stream");
    }
    if (result.answer) endpoint.throttle.answered();
    else if (result.fault.cause === "rate-limit") endpoint.throttle.rateLimited(sentAt);
    else if (result.fault.cause === "shared-context" && !endpoint.throttle.contextFull(sentAt))
      result.fault.alone = true;
    return { result, raw };
  }

  #conclude(
    entry: number,
    { route, slot }: Call,
    wire: WireRequest,
    { result, raw, charge, usage }: BilledResult,
  ): Attempt {
    if (!result.answer) {
      const clean = (text: string, most: number): string =>
        this.#redactError(this.#redactReply(text)).slice(0, most);
      const message = clean(result.fault.message, LONGEST_MESSAGE).replace(/[\s\p{Cc}]+/gu, " ");
      const error = `${message}\n${clean(raw, LONGEST_STORED_ERROR)}`.trim();
      this.#record(() => this.journal.end(entry, { state: "failed", charge, usage, error }));
      return { fault: { ...result.fault, message }, wire };
    }
    // Only an agent's own service has a version. What a vendor or a router passes on varies with the host.
    const { version, ...served } = result.answer.served;
    const ownVersion = route.endpoint.provider.dialect === "compatible" ? version : undefined;
    const mayRemember = slot.episodeId && ownVersion && !INFERENCE_SERVER.test(ownVersion);
    const adjustments = [...wire.adjustments, ...wire.settings];
    const answer = {
      ...result.answer,
      served: ownVersion && route.name === "agent" ? { ...served, version } : served,
      ...(mayRemember && { fromService: true as const }),
      usage: usage ?? result.answer.usage,
      ...(result.answer.truncated && { cutBy: limitMet(wire, result.answer.usage) }),
      ...(adjustments.length > 0 && { adjustments }),
    };
    this.#record(() => this.journal.end(entry, { state: "answered", charge, answer, raw }));
    this.costKnown = this.costKnown !== false && answer.usage.costUsd !== null;
    if (answer.cutBy)
      this.supervisor.warn(
        `A reply of the ${route.name} was cut short by ${describeCut(answer, wire.bounds.output)}.`,
      );
    for (const adjustment of wire.adjustments)
      this.supervisor.warn(`For ${route.role.model}, ${adjustment}.`);
    return { answer, wire };
  }

  /** Nothing more may be paid for once replies cannot be kept. */
  #record<T>(write: () => T): T {
    try {
      return write();
    } catch (error) {
      this.supervisor.stop({
        cause: "storage",
        message: `The call journal cannot be written (${errorMessage(error)}). Free some disk space.`,
      });
      throw error;
    }
  }
}

/** A reply that ends below the token limit met some other, and raising `maxOutputTokens` would not help. */
function limitMet({ form, bounds }: WireRequest, { outputTokens }: Usage): Answer["cutBy"] {
  if (!form.limitField) return "context";
  return outputTokens && outputTokens < bounds.output * 0.9 ? "server" : "maxOutputTokens";
}
