import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { completion, rig } from "./gateway.test-support.ts";

const role = { price: { input: 1, output: 4 }, maxOutputTokens: 2000 };
const NOTHING = { calls: 0, tokens: 0, costUsd: 0, reserved: { tokens: 0, costUsd: 0 }, seconds: 0 };

/** Bills a token for each byte and up to the whole limit, and drops every seventh reply after billing it. */
function meteredEndpoint() {
  const billed = { maxCalls: 0, maxTokens: 0, maxCostUsd: 0 };
  const script = async ({ body, headers, index }, response) => {
    const usage = {
      prompt_tokens: Number(headers["content-length"]),
      completion_tokens: body.max_tokens / (1 + (index % 2)),
    };
    billed.maxCalls += 1;
    billed.maxTokens += usage.prompt_tokens + usage.completion_tokens;
    billed.maxCostUsd += (usage.prompt_tokens + 4 * usage.completion_tokens) / 1e6;
    await sleep(index % 10);
    return index % 7 === 6 ? void response.destroy() : completion(undefined, { usage });
  };
  return { billed, script };
}

test.each([
  ["maxCalls", 100],
  ["maxTokens", 150_000],
  ["maxCostUsd", 0.5],
])("%s holds at concurrency 64 by the endpoint's count, and is mostly used", async (cap, most) => {
  const { billed, script } = meteredEndpoint();
  const { calls, gateway } = await rig(script, { role, limits: { [cap]: most, concurrency: 64 } });
  const outcomes = await calls(200);
  expect(billed[cap]).toBeLessThanOrEqual(most);
  expect(billed[cap]).toBeGreaterThan(0.75 * most);
  expect(gateway.stopped).toEqual({ cause: "cap", cap, message: expect.stringContaining(cap) });
  expect(new Set(outcomes.map(({ kind }) => kind))).toEqual(new Set(["answered", "stopped"]));
});

test("a call that does not fit waits for those in flight", async () => {
  const { calls, gateway } = await rig(() => completion(), { role, limits: { maxCostUsd: 0.015 } });
  expect((await calls(20)).every(({ kind }) => kind === "answered")).toBe(true);
  expect(gateway.spent).toMatchObject({ calls: 20, costUsd: expect.closeTo(0.0006, 9), costKnown: true });
});

test("a job that needs exactly its cap is not stopped", async () => {
  const { calls, gateway } = await rig(() => completion(), { limits: { maxCalls: 5 } });
  await calls(5);
  expect(gateway.stopped).toBeUndefined();
});

test.each([
  [{ maxCalls: 5 }, { calls: 5 }],
  [{ maxTokens: 5000 }, { tokens: 4000 }],
  [{ maxCostUsd: 1 }, { costUsd: 0.999 }],
  [{ maxCostUsd: 1 }, { reserved: { tokens: 0, costUsd: 0.999 } }],
  [{ maxMinutes: 1 }, { seconds: 60 }],
])("%j counts what was spent before a resume", async (limits, spent) => {
  const { call, requests } = await rig(() => completion(), { role, limits, spent: { ...NOTHING, ...spent } });
  expect((await call()).stop.cause).toBe("cap");
  expect(requests).toEqual([]);
});

test("the clock stops a job", async () => {
  const { gateway } = await rig(() => completion(), { limits: { maxMinutes: 0.001 } });
  expect((await vi.waitUntil(() => gateway.stopped, 30_000)).message).toContain("maxMinutes");
});

test("a provider that bills above the price is reserved for at its own rate from then on", async () => {
  const dear = () =>
    completion(undefined, { usage: { prompt_tokens: 1000, completion_tokens: 2000, cost: 0.1 } });
  const { call, calls, requests, warnings } = await rig(dear, { role, limits: { maxCostUsd: 1 } });
  await call();
  await calls(30);
  expect(requests.length * 0.1).toBeLessThanOrEqual(1);
  expect(warnings).toEqual([expect.stringContaining("cost more")]);
});

test("114 requests can be in flight at once", async () => {
  const held = [];
  const together = () =>
    new Promise((resolve) => {
      if (held.push(resolve) === 114) for (const release of held) release(completion());
    });
  const { calls } = await rig(together, { limits: { concurrency: 114 } });
  expect((await calls(114)).every(({ kind }) => kind === "answered")).toBe(true);
});
