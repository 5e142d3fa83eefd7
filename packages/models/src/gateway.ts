import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type Answer,
  type CallJournal,
  type CallOutcome,
  type CallSlot,
  type ChatRequest,
  count,
  hashJson,
  isHelper,
  keysIn,
  type RoleName,
  type Spend,
  type Stop,
} from "@tauloop/core";
import { Budget } from "./budget.ts";
import type { Fault } from "./fault.ts";
import { concludeFailure, isUnclear } from "./final-failure.ts";
import { keyOf } from "./providers.ts";
import { LONGEST_RETRY_AFTER_MS, Retries } from "./retry.ts";
import { type Route, type RouteOptions, Routes } from "./route.ts";
import { type Call, Sender } from "./sender.ts";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface GatewayOptions extends RouteOptions {
  journal: CallJournal;
  /** Used so far, lost reservations included. */
  spent: Spend & { seconds: number };
  /** Stop when another model starts serving a role. Its reply is journalled but not returned. */
  pauseOnModelChange?: boolean;
  /** Hears each distinct warning once. */
  onWarning?: (message: string) => void;
  /** Hears the first stop. */
  onStop?: (stop: Stop) => void;
}

/** The one way to a model: every call is bounded, paid for, retried and journalled here. */
export class Gateway {
  readonly #routes: Routes;
  readonly #budget: Budget;
  readonly #sender: Sender;
  readonly #retryWaits = new AbortController();
  readonly #warned = new Set<string>();
  readonly #calls = new Set<Promise<CallOutcome>>();
  #clock?: NodeJS.Timeout;
  #stopped?: Stop;

  constructor(private readonly options: GatewayOptions) {
    const { settings, spent, env, journal } = options;
    setMaxListeners(0, this.#retryWaits.signal);
    this.#routes = new Routes(options);
    this.#budget = new Budget(settings.limits, spent, (stop) => this.stop(stop));
    const keys = this.#routes.all.flatMap(({ endpoint }) => keyOf(endpoint.provider, env) ?? []);
    this.#sender = new Sender(this, this.#budget, journal, [
      ...new Set([...keys, ...keysIn(env).map(([, key]) => key)]),
    ]);
    if (settings.limits.maxMinutes !== undefined) this.#startClock(settings.limits.maxMinutes, spent.seconds);
  }

  get stopped(): Stop | undefined {
    return this.#stopped;
  }

  get spent(): Spend & { costKnown: boolean } {
    const costKnown = this.#sender.costKnown ?? this.#routes.all.every(({ meter }) => meter.price);
    return { ...structuredClone(this.#budget.spent), costKnown };
  }

  complete(role: RoleName, request: ChatRequest, slot: CallSlot): Promise<CallOutcome> {
    const call = this.#complete(role, request, slot).finally(() => this.#calls.delete(call));
    this.#calls.add(call);
    return call;
  }

  /** If an answer or an overflow may be due to a badly set up server, the server is checked before it is returned. */
  async #complete(role: RoleName, request: ChatRequest, slot: CallSlot): Promise<CallOutcome> {
    const route = this.#routes.get(slot.run, role);
    const call: Call = { route, request, slot, stalls: 0, form: {} };
    const outcome = await this.#sendWithRetries(call);
    const bytes = call.bytes ?? 0;
    const ask = (probe: ChatRequest): Promise<CallOutcome> => {
      const own = { run: slot.run, thread: `setup/${role}`, position: 0, requestHash: hashJson(probe) };
      return this.#sendWithRetries({ route, request: probe, slot: own, stalls: 0, form: {} });
    };

    // Any other role's overflow is an error, and never a score.
    const isAgent = role === "agent" || isHelper(role);
    let setupProblem = isAgent ? await route.context.setupProblem(outcome, ask) : undefined;
    if (!setupProblem && outcome.kind === "answered")
      setupProblem = await route.setup.setupProblem(
        { request, thread: `${slot.run} ${slot.thread}`, bytes },
        outcome.answer,
        ask,
      );
    if (
      !setupProblem &&
      outcome.kind === "overflow" &&
      call.crowdedOut &&
      bytes <= route.context.longestBytes
    ) {
      const message = `${outcome.message} The server has answered longer requests, so other requests may be filling its context.`;
      return { kind: "error", message };
    }
    if (!setupProblem) return outcome;
    if (this.#stopped) return { kind: "stopped", stop: this.#stopped };
    const failure = concludeFailure(route, { cause: "setup", message: setupProblem }, 1);
    return failure.kind === "stopped" ? this.#halt(failure.stop) : failure;
  }

  /** Tries a call until it is answered, fails for good, or the job stops. */
  async #sendWithRetries(call: Call): Promise<CallOutcome> {
    const { route } = call;
    const retries = new Retries(route.health, route.endpoint.provider.maxAttempts);
    while (!this.#stopped) {
      // A failure is handled inside the throttle, so that a stop comes before the next request in its queue.
      const next = await route.endpoint.throttle.run(async () => {
        const attempt = await this.#sender.attempt(call);
        if (!attempt) return 0;
        call.bytes = attempt.wire.body.length;
        if ("answer" in attempt) {
          route.context.answered(call.bytes, attempt.answer);
          return this.#accept(route, attempt.answer);
        }
        call.crowdedOut = attempt.fault.cause === "shared-context";
        return route.writer.adjust(attempt.wire, attempt.fault, call.form)
          ? 0
          : this.#afterFault(route, attempt.fault, retries);
      });
      if (typeof next !== "number") return next;
      if (next > 0) await sleep(next, undefined, { signal: this.#retryWaits.signal }).catch(() => {});
    }
    return { kind: "stopped", stop: this.#stopped };
  }

  /** Sends nothing new and ends every wait. Calls in flight finish and are journalled. The first stop wins. */
  stop(stop: Stop): void {
    if (this.#stopped) return;
    this.#stopped = stop;
    this.#budget.close();
    this.#retryWaits.abort();
    this.options.onStop?.(stop);
  }

  /** Once per topic. */
  warn(message: string, topic = message): void {
    if (this.#warned.has(topic)) return;
    this.#warned.add(topic);
    this.options.onWarning?.(message);
  }

  /** Releases sockets and timers. A call still in flight is cut off, and stays charged at its reservation. */
  async close(): Promise<void> {
    clearTimeout(this.#clock);
    if (this.#calls.size > 0) this.stop({ cause: "interrupted", message: "The job was ended." });
    await Promise.allSettled([...this.#routes.all.map(({ endpoint }) => endpoint.close()), ...this.#calls]);
  }

  #accept({ health, watch }: Route, answer: Answer): CallOutcome {
    health.answered();
    const model = watch.change(answer.served, "model") ?? watch.change(answer.served, "version");
    const host = watch.change(answer.served, "host");
    if (model && this.options.pauseOnModelChange)
      return this.#halt({ cause: "model-changed", message: model });
    for (const change of [model, host]) if (change) this.warn(change);
    watch.accept(answer.served);
    return { kind: "answered", answer };
  }

  /** The milliseconds to wait before another attempt, or the call's outcome. */
  #afterFault(route: Route, given: Fault, retries: Retries): number | CallOutcome {
    const fault = { ...given, ambiguous: isUnclear(route, given) };
    const { cause, retryAfterMs = 0 } = fault;
    let final: Fault = fault;
    if (cause === "transient" || cause === "rate-limit" || cause === "shared-context" || fault.ambiguous) {
      if (retryAfterMs > LONGEST_RETRY_AFTER_MS) {
        const asked = `the provider asks for a wait of ${count(Math.ceil(retryAfterMs / 60_000), "minute")}`;
        final = { cause: "setup", message: `${asked} (${fault.message})` };
      } else {
        const wait = retries.after(fault);
        if (wait !== undefined) {
          const { provider } = route.role;
          const how = cause === "shared-context" ? " with fewer requests at once" : "";
          this.warn(
            `A request to ${provider} failed, and is retried${how}: ${fault.message}`,
            `${provider} ${cause}`,
          );
          return wait;
        }
      }
    }
    const outcome = concludeFailure(route, final, retries.attempts);
    return outcome.kind === "stopped" ? this.#halt(outcome.stop) : outcome;
  }

  #halt(stop: Stop): CallOutcome {
    this.stop(stop);
    return { kind: "stopped", stop: this.#stopped ?? stop };
  }

  #startClock(maxMinutes: number, usedSeconds: number): void {
    const message = `The cap of ${count(maxMinutes, "minute")} (maxMinutes) is reached.`;
    const left = (maxMinutes * 60 - usedSeconds) * 1000;
    const stop = (): void => this.stop({ cause: "cap", cap: "maxMinutes", message });
    if (left <= 0) stop();
    else if (left <= LONGEST_TIMER_MS) this.#clock = setTimeout(stop, left).unref();
  }
}
