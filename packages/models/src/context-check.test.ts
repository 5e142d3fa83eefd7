import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { completion, rig, stream } from "./gateway.test-support.ts";

const ordinaryPrompt = 16_000;
const FULL = { error: { code: 500, message: "Context size has been exceeded.", type: "server_error" } };
const ofTokens = (tokens) => ({ messages: [{ role: "user", content: "word ".repeat(tokens) }] });
const tokensIn = ({ messages }) => messages[0].content.split(" ").length;
const counted = (body) =>
  completion(undefined, { usage: { prompt_tokens: tokensIn(body), completion_tokens: 5 } });
const tooShort = {
  cause: "provider",
  message: expect.stringMatching(/too short.*--ctx-size.*contextTokens/),
};

/** As llama.cpp does, it fails every request in flight once they do not fit together. */
function sharing(context, failure) {
  const inFlight = new Set();
  return async ({ body }) => {
    const own = { tokens: tokensIn(body), failed: false };
    inFlight.add(own);
    if ([...inFlight].reduce((sum, { tokens }) => sum + tokens, 0) > context)
      for (const request of inFlight) request.failed = true;
    await sleep(10);
    inFlight.delete(own);
    return own.failed ? failure : counted(body);
  };
}

describe("a context that requests share", () => {
  test.each([
    ["before the reply", [500, FULL]],
    ["within a stream", stream({ choices: [{ delta: { content: "Hi" } }] }, FULL)],
  ])("answers every call at a lower concurrency, when it fails %s", async (_, failure) => {
    const { call, requests, warnings } = await rig(sharing(8192, failure), { ordinaryPrompt });
    const outcomes = await Promise.all(Array.from({ length: 40 }, () => call(ofTokens(5000))));
    expect(outcomes.map(({ kind }) => kind)).toEqual(Array(40).fill("answered"));
    expect(requests.length).toBeLessThanOrEqual(40 + 16 + 8 + 4 + 2);
    expect(warnings).toEqual([expect.stringContaining("with fewer requests at once")]);
  });

  test("overflows only for a request that does not fit alone in a context of ordinary length", async () => {
    const roomy = await rig(sharing(32_768, [500, FULL]), { ordinaryPrompt });
    const short = await rig(sharing(8192, [500, FULL]), { ordinaryPrompt });
    const outcomes = await Promise.all([roomy.call(ofTokens(40_000)), short.call(ofTokens(9000))]);
    expect(outcomes).toMatchObject([{ kind: "overflow" }, { stop: tooShort }]);
  });

  test("gives an error while another program fills it", async () => {
    const script = ({ body }) => (tokensIn(body) < 6000 ? [500, FULL] : counted(body));
    const { call } = await rig(script, { ordinaryPrompt });
    expect(await call(ofTokens(5000))).toEqual({ kind: "error", message: expect.stringContaining("longer") });
  });
});

describe("an overflow", () => {
  const stating = (n_ctx) => () => [
    400,
    { error: { message: "Long", type: "exceed_context_size_error", n_ctx } },
  ];

  test.each([
    [32_768, undefined, { kind: "overflow", contextTokens: 32_768 }],
    [8192, 8192, { kind: "overflow", contextTokens: 8192 }],
    [8192, undefined, { stop: tooShort }],
    [4096, 8192, { stop: tooShort }],
  ])("at %i tokens, with %s declared", async (limit, contextTokens, outcome) => {
    const { call, requests } = await rig(stating(limit), { ordinaryPrompt, role: { contextTokens } });
    expect(await call()).toMatchObject(outcome);
    expect(requests).toHaveLength(1);
  });

  test.each([
    [20_000, { kind: "overflow" }],
    [8192, { stop: tooShort }],
  ])("at an unstated limit of %i tokens is settled by one more request", async (limit, outcome) => {
    const refusal = [400, { error: { message: "Long", code: "context_length_exceeded" } }];
    const script = ({ body }) => (tokensIn(body) > limit ? refusal : counted(body));
    const { call, requests } = await rig(script, { ordinaryPrompt });
    expect(await Promise.all([call(ofTokens(25_000)), call(ofTokens(25_000))])).toMatchObject([
      outcome,
      outcome,
    ]);
    expect(requests).toHaveLength(3);
  });

  test("of the simulated user's stops nothing", async () => {
    const { call } = await rig(stating(2048), { ordinaryPrompt });
    expect((await call(undefined, "user")).kind).toBe("overflow");
  });
});

test.each([
  [8150, { stop: tooShort }],
  [32_726, { kind: "answered" }],
  [5000, { stop: { message: expect.stringMatching(/cut a reply at 42 tokens.*--n-predict/) } }],
])(
  "a reply that is cut by a limit of the server's, after a prompt of %i tokens",
  async (prompt_tokens, outcome) => {
    const cut = completion({ content: "" }, { usage: { prompt_tokens, completion_tokens: 42 } }, "length");
    const { call } = await rig(() => cut, { ordinaryPrompt });
    expect(await call()).toMatchObject(outcome);
  },
);

test("a long reply is not taken to have filled a context that has held more", async () => {
  const usage = { prompt_tokens: 17_000, completion_tokens: 42 };
  const cut = completion({ content: "Your" }, { usage }, "length");
  const { call } = await rig(({ body }) => (tokensIn(body) < 18_000 ? cut : counted(body)), {
    ordinaryPrompt,
  });
  expect((await call(ofTokens(20_000))).kind).toBe("answered");
  expect((await call(ofTokens(17_000))).stop?.message).toMatch(/cut a reply at 42 tokens/);
});

test("a reply that fills a long context stands, though the server counts no tokens", async () => {
  const message =
    "This model's maximum context length is 32768 tokens. However, you requested 34000 tokens (30000 in the messages, 4000 in the completion).";
  const cut = completion({ content: "Your" }, { usage: undefined }, "length");
  const script = ({ body }) => (body.max_tokens ? [400, { error: { message } }] : cut);
  const { call } = await rig(script, { ordinaryPrompt });
  expect(await call()).toMatchObject({ kind: "answered", answer: { cutBy: "context" } });
});
