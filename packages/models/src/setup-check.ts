import {
  type Answer,
  type CallOutcome,
  type ChatRequest,
  type ChatTool,
  count,
  hasCallMarkup,
  jsonInReply,
  reasoningText,
} from "@tauloop/core";
import { paddedRequest, toolRequest } from "./probes.ts";

/** A reply that may be the server's doing and not the model's, and the request that tells the two apart. */
interface Doubt {
  topic: "tools" | "context";
  probe: ChatRequest;
  /** What is wrong with the server, if the probe's outcome shows that something is. */
  verdict(outcome: CallOutcome): string | undefined;
}

/** A server that has parsed calls can stop doing so, or parse only the probe's simple one. */
const UNPARSED_BEFORE_PROBE = 3;
const UNPARSED_BEFORE_STOP = 10;

const PADDING_TOKENS = 2048;
const LEAST_GROWTH = 1024;

/** Whole prompts of tau2's come to about four bytes a token. */
const USUAL_BYTES_PER_TOKEN = 4.25;

/**
 * Finds servers that answer but cannot give a fair score: one that has no parser for tool calls, and one that cuts
 * the prompt to fit its context. A doubtful reply is held until one more request has settled the doubt.
 */
export class SetupCheck {
  #parsesCalls = false;
  #unparsedInARow = 0;
  /** The longest prompt that the server is known to have taken whole. */
  #takesTokens = 0;
  readonly #lastPrompts = new Map<string, { bytes: number; tokens: number }>();
  readonly #probes = new Map<Doubt["topic"], Promise<string | undefined>>();

  /** No hosted vendor cuts a prompt in silence. */
  constructor(private readonly mayCutPrompts: boolean) {}

  /** What is wrong with the server, if this reply shows it. Calls that raise one doubt together share its probe. */
  async setupProblem(
    call: { request: ChatRequest; thread: string; bytes: number },
    answer: Answer,
    ask: (probe: ChatRequest) => Promise<CallOutcome>,
  ): Promise<string | undefined> {
    const doubt = this.#doubtTools(call.request, answer) ?? this.#doubtContext(call, answer);
    if (!doubt) return undefined;
    const { topic, probe, verdict } = doubt;
    const settled =
      this.#probes.get(topic) ??
      ask(probe).then((outcome) =>
        outcome.kind === "stopped" ? "the server's setup could not be checked" : verdict(outcome),
      );
    this.#probes.set(topic, settled);
    const setupProblem = await settled;
    if (!setupProblem) this.#probes.delete(topic);
    return setupProblem;
  }

  #doubtTools({ tools }: ChatRequest, answer: Answer): Doubt | undefined {
    if (!tools?.length) return undefined;
    const how = unparsedCall(answer, tools);
    if (!how) {
      if (answer.reply.toolCalls.length > 0) [this.#parsesCalls, this.#unparsedInARow] = [true, 0];
      return undefined;
    }
    this.#unparsedInARow += 1;
    if (this.#parsesCalls && this.#unparsedInARow < UNPARSED_BEFORE_PROBE) return undefined;
    return {
      topic: "tools",
      probe: toolRequest(),
      verdict: (outcome) => {
        const { reply, rejected } = outcome.kind === "answered" ? outcome.answer : {};
        this.#parsesCalls = Boolean(reply?.toolCalls.length) && !rejected;
        if (this.#parsesCalls && this.#unparsedInARow < UNPARSED_BEFORE_STOP) return undefined;
        return `the model's tool calls ${how}, so the server's tool-call parser is missing or does not fit the model. Start vLLM with --enable-auto-tool-choice and --tool-call-parser, SGLang with --tool-call-parser, or llama.cpp with --jinja and a chat template that has tools. At a hosted provider, try another host or resume later.`;
      },
    };
  }

  #doubtContext(
    { request, thread, bytes }: Parameters<SetupCheck["setupProblem"]>[0],
    answer: Answer,
  ): Doubt | undefined {
    const tokens = answer.usage.inputTokens;
    if (!this.mayCutPrompts || tokens === null) return undefined;
    const last = this.#lastPrompts.get(thread);
    this.#lastPrompts.set(thread, { bytes, tokens });
    const atRoundLimit = Math.abs(tokens - 2 ** Math.round(Math.log2(tokens))) <= 4;
    const shrank = last !== undefined && bytes > last.bytes && tokens < last.tokens;
    const short =
      bytes > tokens * USUAL_BYTES_PER_TOKEN && tokens > 2000 && tokens + LEAST_GROWTH > this.#takesTokens;
    if (!short || !(atRoundLimit || shrank)) return undefined;

    return {
      topic: "context",
      probe: paddedRequest(request, PADDING_TOKENS),
      verdict: (outcome) => {
        const grown = outcome.kind === "answered" ? outcome.answer.usage.inputTokens : null;
        this.#takesTokens = Math.max(this.#takesTokens, grown ?? 0);
        return grown === null || grown >= tokens + LEAST_GROWTH
          ? undefined
          : `the server cuts prompts to about ${count(tokens, "token")} and answers anyway. Give it a context of 32,768 tokens or more: OLLAMA_CONTEXT_LENGTH or num_ctx for Ollama, --ctx-size for llama.cpp.`;
      },
    };
  }
}

/** What became of a tool call that the model seems to have written and the server did not parse. */
function unparsedCall({ reply, rejected }: Answer, tools: ChatTool[]): string | undefined {
  if (rejected) return `are rejected (${rejected})`;
  if (reply.toolCalls.length > 0) return undefined;
  // A model that goes on to answer may well have thought about a call first.
  const said = reply.content?.trim();
  const text = said || reasoningText(reply.reasoning) || "";
  // Most replies are plain prose, and failing to parse each one is slow.
  const { name } = Object(text.includes("{") && jsonInReply(text));
  if (!hasCallMarkup(text) && !tools.some((tool) => tool.function.name === name)) return undefined;
  return said ? "arrive as text, in raw markup" : "arrive inside its reasoning";
}
