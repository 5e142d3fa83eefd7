import type { Charge, Price, Usage } from "@tauloop/core";

/** What a chat template may add to a request: its markers and its own words on how to call tools. */
const TEMPLATE_TOKENS = 1024;

/** The most tokens that a request can use. */
export interface Bounds {
  input: number;
  output: number;
}

/** No tokenizer makes more than one token of a byte. */
export function boundsOf(requestBytes: number, maxOutputTokens: number): Bounds {
  return { input: requestBytes + TEMPLATE_TOKENS, output: maxOutputTokens };
}

/** Turns one role's tokens into dollars. */
export class Meter {
  /** How far the provider's own bills have exceeded the price. */
  #markup = 1;
  /** The most that a call was billed, for a provider whose counts have passed what a request can hold. */
  readonly #floor: Charge = { tokens: 0, costUsd: 0 };

  constructor(readonly price: Price | undefined) {}

  worstCase({ input, output }: Bounds): Charge {
    return {
      tokens: Math.max(input + output, this.#floor.tokens),
      costUsd: Math.max(this.#cost(input, output, 0) * this.#markup, this.#floor.costUsd),
    };
  }

  /** The provider's reported cost comes first, then the price. What the reply does not say is charged in full. */
  bill(reported: Usage, bounds: Bounds): { usage: Usage; charge: Charge; overrun: boolean } {
    const worst = this.worstCase(bounds);
    const { inputTokens, outputTokens } = reported;
    const counted = inputTokens !== null && outputTokens !== null;
    const [input, output] = [inputTokens ?? bounds.input, outputTokens ?? bounds.output];
    const priced = this.#cost(input, output, reported.cachedTokens ?? 0);
    const charge = { tokens: input + output, costUsd: reported.costUsd ?? priced };

    const uncached = this.#cost(input, output, 0);
    if (uncached > 0) this.#markup = Math.max(this.#markup, charge.costUsd / uncached);
    const overrun =
      charge.tokens > worst.tokens || (this.price !== undefined && charge.costUsd > worst.costUsd);
    if (overrun) {
      this.#floor.tokens = Math.max(this.#floor.tokens, charge.tokens);
      this.#floor.costUsd = Math.max(this.#floor.costUsd, charge.costUsd);
    }
    const free = this.price?.input === 0 && this.price.output === 0;
    const costUsd = reported.costUsd ?? (this.price && (counted || free) ? priced : null);
    return { usage: { ...reported, costUsd }, charge, overrun };
  }

  #cost(input: number, output: number, cachedTokens: number): number {
    if (!this.price) return 0;
    const { input: perInput, output: perOutput, cachedInput = perInput } = this.price;
    const cached = Math.min(cachedTokens, input);
    return ((input - cached) * perInput + cached * cachedInput + output * perOutput) / 1e6;
  }
}
