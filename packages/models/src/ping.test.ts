import { expect, test } from "vitest";
import { completion, rig } from "./gateway.test-support.ts";
import { pingRoles } from "./index.ts";

async function ping(script, options) {
  const { gatewayOptions, requests, entries } = await rig(script, options);
  return { pings: await pingRoles({ ...gatewayOptions, run: "ping" }), requests, entries };
}

const calling = (text) =>
  completion({ tool_calls: [{ function: { name: "find_user_id_by_email", arguments: text } }] });
const VERDICT = completion({ content: '```json\n{"results": [{"metExpectation": true}]}\n```' });

test("makes one journalled call per role", async () => {
  const { pings, entries } = await ping(({ body }) => (body.tools ? calling("{}") : VERDICT));
  expect(pings.map(({ role, ok }) => [role, ok])).toEqual([
    ["agent", true],
    ["user", true],
    ["judge", true],
  ]);
  expect(entries).toHaveLength(3);
});

test("says when a model only talks", async () => {
  const { pings } = await ping(() => completion());
  expect(pings).toMatchObject([
    { ok: false, message: expect.stringContaining("no tool call") },
    { ok: true },
    { ok: false, message: expect.stringContaining("no verdict") },
  ]);
});

test("malformed arguments and empty text fail", async () => {
  expect((await ping(() => calling("{"))).pings.map(({ ok }) => ok)).toEqual([false, false, false]);
});

test("one role's bad key does not hide the others, and a dead endpoint is tried briefly", async () => {
  const { pings, requests } = await ping(({ index }) => [[401, ""], completion()][index] ?? [500, ""]);
  expect(pings.map(({ ok, stop }) => [ok, stop])).toEqual([
    [false, "key"],
    [true, null],
    [false, null],
  ]);
  expect(requests).toHaveLength(5);
});

test("keeps to the caps", async () => {
  const { pings, requests } = await ping(() => completion(), { limits: { maxCalls: 2 } });
  expect([requests.length, pings[2].stop]).toEqual([2, "cap"]);
});
