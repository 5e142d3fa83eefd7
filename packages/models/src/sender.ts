import {
  type Answer,
  type CallJournal,
  type CallSlot,
  type Charge,
  type ChatRequest,
  count,
  errorMessage,
  type Stop,
  type Usage,
} from "@tauloop/core";
import type { Budget } from "./budget.ts";
import type { Fault } from "./fault.ts";
import { type Reading, readExchange } from "./reading.ts";
import { isSecret, redactor } from "./redact.ts";
import type { WireRequest } from "./request.ts";
import type { Route } from "./route.ts";

const LONGEST_MESSAGE = 600;
const LONGEST_STORED_ERROR = 20_000;

export interface Call {
  route: Route;
  request: ChatRequest;
  slot: CallSlot;
  stalls: number;
}

export type Attempt = { answer: Answer } | { fault: Fault; wire: WireRequest };

interface Result {
  reading: Reading;
  raw: string;
  charge: Charge;
  usage?: Usage;
}

interface Job {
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
    private readonly job: Job,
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
    if (this.job.stopped) return undefined;
    const wire = route.writer.write(request);
    const worst = route.meter.worstCase(wire.bounds);
    if (!(await this.budget.reserve(worst))) return undefined;

    let entry: number | undefined;
    let charge = worst;
    try {
      if (this.job.stopped) return undefined;
      entry = this.#record(() => this.journal.begin(slot, route.name, worst));
      const { reading, raw } = await this.#exchange(call, wire);
      const bill = reading.usage && route.meter.bill(reading.usage, wire.bounds);
      charge = bill?.charge ?? { tokens: 0, costUsd: 0 };
      if (bill?.overrun) {
        const message = `${route.role.model} was billed more than its price and maxOutputTokens allow. Later calls reserve more; correct the role's price to keep caps exact.`;
        this.job.warn(message);
      }
      return this.#conclude(entry, call, wire, { reading, raw, charge, usage: bill?.usage });
    } finally {
      if (entry === undefined) this.budget.release(worst);
      else this.budget.settle(worst, charge);
    }
  }

  async #exchange(call: Call, wire: WireRequest): Promise<{ reading: Reading; raw: string }> {
    const { endpoint } = call.route;
    const sentAt = performance.now();
    const exchange = await endpoint.send(wire.body, call.stalls);
    if (exchange.kind === "response") exchange.body = this.#redactReply(exchange.body);
    else if (exchange.stalled) call.stalls += 1;
    const reading = readExchange(exchange, call.request);
    if (reading.answer) endpoint.throttle.answered();
    else if (reading.fault.cause === "rate-limit") endpoint.throttle.rateLimited(sentAt);
    return { reading, raw: exchange.kind === "response" ? exchange.body : "" };
  }

  #conclude(
    entry: number,
    { route }: Call,
    wire: WireRequest,
    { reading, raw, charge, usage }: Result,
  ): Attempt {
    if (!reading.answer) {
      const clean = (text: string, most: number): string =>
        this.#redactError(this.#redactReply(text)).slice(0, most);
      const message = clean(reading.fault.message, LONGEST_MESSAGE).replace(/[\s\p{Cc}]+/gu, " ");
      const error = `${message}\n${clean(raw, LONGEST_STORED_ERROR)}`.trim();
      this.#record(() => this.journal.end(entry, { state: "failed", charge, usage, error }));
      return { fault: { ...reading.fault, message }, wire };
    }
    const answer = { ...reading.answer, usage: usage ?? reading.usage };
    this.#record(() => this.journal.end(entry, { state: "answered", charge, answer, raw }));
    this.costKnown = this.costKnown !== false && answer.usage.costUsd !== null;
    if (answer.truncated) {
      const limit = wire.habits.limitField
        ? `at maxOutputTokens (${count(wire.bounds.output, "token")})`
        : "by the end of the model's context";
      this.job.warn(`A reply of the ${route.name} was cut short ${limit}.`);
    }
    if (reading.filtered) this.job.warn(`The provider's content filter cut a reply of the ${route.name}.`);
    return { answer };
  }

  /** Nothing more may be paid for once replies cannot be kept. */
  #record<T>(write: () => T): T {
    try {
      return write();
    } catch (error) {
      this.job.stop({
        cause: "storage",
        message: `The call journal cannot be written (${errorMessage(error)}). Free some disk space.`,
      });
      throw error;
    }
  }
}
