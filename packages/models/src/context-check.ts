import { type Answer, type CallOutcome, type ChatRequest, count } from "@tauloop/core";
import { paddedRequest, toolRequest } from "./probes.ts";

const ADVICE =
  "Give the server a longer context (--ctx-size for llama.cpp, --max-model-len for vLLM, --context-length for SGLang). To measure the agent under a short context on purpose, start a run with contextTokens on its role";

/** llama.cpp rounds its context to a multiple of this, and ends a reply within a token or two of it. */
const CONTEXT_STEP = 256;

/** llama.cpp also says this of a call that the end of its context cut in half. */
const MAY_BE_CUT = /failed to parse input at pos|output that does not match/i;

type Ask = (probe: ChatRequest) => Promise<CallOutcome>;

/**
 * Decides whether running out of context is the agent's failure. It is only if the context holds the domain's
 * ordinary episodes, or the role declares that it is shorter.
 */
export class ContextCheck {
  /** The size in bytes of the longest request that the server has answered. */
  longestBytes = 0;
  #longestTokens = 0;
  #probe?: Promise<CallOutcome>;

  constructor(
    /** The longest prompt of an ordinary episode, in tokens. */
    private readonly ordinary: number,
    private readonly declared: number | undefined,
    /** The built-in vendors' models all hold ordinary episodes, so those need no probe. */
    private readonly selfHosted: boolean,
  ) {}

  answered(bytes: number, { usage }: Answer): void {
    if (usage.inputTokens === null) return;
    this.longestBytes = Math.max(this.longestBytes, bytes);
    this.#longestTokens = Math.max(this.#longestTokens, usage.inputTokens);
  }

  /** What is wrong with the server, if this outcome is the doing of a context that is too short. */
  async setupProblem(outcome: CallOutcome, ask: Ask): Promise<string | undefined> {
    if (outcome.kind === "overflow")
      return outcome.contextTokens ? this.#tooShort(outcome.contextTokens) : this.#measure(ask);
    if (outcome.kind !== "answered") return undefined;
    const { cutBy, rejected, usage } = outcome.answer;
    if (rejected && MAY_BE_CUT.test(rejected)) return this.#measure(ask);
    if (!this.selfHosted || (cutBy !== "context" && cutBy !== "server")) return undefined;
    const used = (usage.inputTokens ?? 0) + (usage.outputTokens ?? 0);
    if (cutBy === "context") return usage.inputTokens === null ? this.#measure(ask) : this.#tooShort(used);
    // A server that has answered a longer prompt did not run out of context here.
    if (used + 2 >= this.#longestTokens) {
      const rounded = Math.round(used / CONTEXT_STEP) * CONTEXT_STEP;
      if (Math.abs(used - rounded) <= 2) return this.#tooShort(rounded);
      if (!this.#tooShort(used + 2)) return undefined;
    }
    return `the server's own limit cut a reply at ${count(usage.outputTokens ?? 0, "token")}, below maxOutputTokens. Raise that limit (--n-predict for llama.cpp), or start a run with maxOutputTokens set to it`;
  }

  #tooShort(tokens: number): string | undefined {
    if (tokens >= Math.min(this.ordinary, this.declared ?? this.ordinary)) return undefined;
    return `the server's context of ${count(tokens, "token")} is too short: ordinary episodes reach ${count(this.ordinary, "token")}. ${ADVICE}`;
  }

  /** Where the server does not state its limit, one request of an ordinary episode's length tries it. */
  async #measure(ask: Ask): Promise<string | undefined> {
    if (this.declared || !this.selfHosted || this.#longestTokens >= this.ordinary) return undefined;
    this.#probe ??= ask(paddedRequest(toolRequest(), this.ordinary));
    const { kind } = await this.#probe;
    if (kind === "answered") return undefined;
    return `the server's context seems too short: it did not answer a prompt of about ${count(this.ordinary, "token")}, which ordinary episodes reach. ${ADVICE}`;
  }
}
