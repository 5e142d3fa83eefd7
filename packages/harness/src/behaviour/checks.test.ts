import { hashJson } from "@tauloop/core";
import { Scratch, startEndpoint } from "@tauloop/testkit";
import { openWorkspace } from "tauloop";
import { afterAll, beforeEach, expect, it } from "vitest";
import { catalogue } from "./world.test-support.ts";

const scratch = new Scratch();
const workspace = await openWorkspace(scratch.path());
let requests = [];
let onRequest = () => {};
const endpoint = await startEndpoint(catalogue, ({ request }) => void onRequest(requests.push(request)));
afterAll(async () => {
  await Promise.all([workspace.close(), endpoint.close()]);
  scratch.remove();
});
beforeEach(() => {
  [requests, onRequest] = [[], () => {}];
});

const EXCHANGE = "exchange_delivered_order_items";
const TEXT = "Compare every option.";
const PYTHON = { "agent.py": "def respond(turn):\n    return turn.call_model(turn.messages)\n" };

function candidate(name, { load = "before", tools = EXCHANGE, files = {} } = {}) {
  const header = `name: options\ndescription: A variant.\nload: ${load}\ntools: [${tools}]`;
  if (tools) scratch.write(`${name}/skills/options/SKILL.md`, `---\n${header}\n---\n${TEXT}\n`);
  for (const [file, text] of Object.entries(files)) scratch.write(`${name}/${file}`, text);
  return scratch.path(name);
}

/** Task 0 has an exchange, and task 2 has none. */
const run = (id, more, options) =>
  workspace.run(endpoint.config({ tasks: { ids: [0, 2] }, ...more }, "reference"), {
    id,
    consent: true,
    ...options,
  });
const shows = (request) => JSON.stringify(request).includes(TEXT);
const stepsIn = async (folder, on) =>
  (await workspace.candidate.screen(folder, { on })).episodes.map(({ step }) => step);

await workspace.init({ holdout: false });
await run("plain");
const plainRequests = requests.map(hashJson);
const { messages } = await workspace.show("plain", "0", { trial: 0 });
const exchangeStep = messages.findIndex((message) => message.tool_calls?.[0]?.name === EXCHANGE);

it.each([
  ["before", exchangeStep],
  ["after", exchangeStep + 2],
])(
  "sends the baseline's requests until a check acts %s its tool, as screening foretells",
  async (load, step) => {
    const folder = candidate(load, { load });
    expect([await stepsIn(folder, "plain"), requests]).toEqual([[step, null], []]);

    const { coverage } = await run(load, { candidate: folder });
    expect(coverage.passed).toBe(2);
    expect(requests.filter((request) => !plainRequests.includes(hashJson(request)))).toEqual(
      requests.filter(shows),
    );
    const episode = await workspace.show(load, "0", { trial: 0 });
    expect(episode.sideEvents).toMatchObject([{ kind: "check", step }]);
    expect(episode.messages.map(({ content }) => content)).toEqual(messages.map(({ content }) => content));
    expect(await stepsIn(folder, load)).toEqual([null, null]);
    expect(await stepsIn(candidate("none", { tools: "", files: { "candidate.yaml": "" } }), load)).toEqual([
      step,
      null,
    ]);
  },
);

it("acts around own code, and resumes from the held-back call without paying twice", async () => {
  const folder = candidate("python", { files: PYTHON });
  const controller = new AbortController();
  onRequest = () => requests.some(shows) && controller.abort();
  const { stopped } = await run("python", { candidate: folder }, { signal: controller.signal });
  expect(stopped.cause).toBe("interrupted");
  expect((await workspace.resume("python", { consent: true })).coverage.passed).toBe(2);
  expect(new Set(requests.map(hashJson)).size).toBe(requests.length);
  expect(requests).toHaveLength(plainRequests.length + 1);
  const { sideEvents, ending } = await workspace.show("python", "0", { trial: 0 });
  expect([sideEvents.length, ending.resampled]).toEqual([1, undefined]);

  expect(await stepsIn(folder, "plain")).toEqual([exchangeStep, null]);
  expect(await stepsIn(candidate("bare", { tools: "", files: PYTHON }), "python")).toEqual([
    exchangeStep,
    null,
  ]);
  expect(await stepsIn(candidate("no-code"), "python")).toEqual([2, 2]);
});

it("keeps a shown check in view in a later fork, and out of training data", async () => {
  await run("source", { candidate: candidate("source") });
  const last = requests.findLast(shows).messages;
  const fork = async (id, from, step) => {
    requests = [];
    await workspace.fork(from, "0", { trial: 0, id, step, times: 1, consent: true });
    return requests.filter(({ model }) => model === "reference");
  };
  expect((await fork("later", "source", exchangeStep + 2))[0].messages).toEqual(last);
  expect((await fork("again", "later", exchangeStep + 2))[0].messages).toEqual(last);
  expect((await fork("at", "source", exchangeStep)).map(shows)).toEqual([false, true, true]);

  await workspace.export("source", {
    format: "sft",
    out: "sft.jsonl",
    includeUnapproved: true,
    consent: true,
  });
  const rows = scratch.read("sft.jsonl").trim().split("\n");
  const calls = rows.flatMap((row) =>
    JSON.parse(row).messages.flatMap((message) => message.tool_calls ?? []),
  );
  expect(calls.filter((call) => call.function.name === EXCHANGE)).toHaveLength(1);
  expect(rows.some(shows)).toBe(false);
});

it("screens an import, an instruction and a built-in scaffold, and refuses an unknown tool by name", async () => {
  await workspace.export("plain", { format: "tau2", out: "plain.json", consent: true });
  await workspace.import("plain.json", { id: "imported", consent: true });
  const screened = await workspace.candidate.screen(candidate("screened"), { on: "imported" });
  expect(screened).toMatchObject({
    labels: expect.arrayContaining(["outcome-selected"]),
    passed: { episodes: 2, acts: 1 },
    episodes: [{ taskId: "0", trial: 0, status: "passed", step: exchangeStep }, { step: null }],
  });
  const other = (files) => stepsIn(candidate(hashJson(files), { tools: "", files }), "imported");
  expect(await other({ "instruction.md": "Be brief." })).toEqual([2, 2]);
  expect(await other({ "candidate.yaml": "scaffold: repair" })).toEqual([null, null]);
  await expect(stepsIn(candidate("typo", { tools: "exchange_delivered_items" }), "plain")).rejects.toThrow(
    /"exchange_delivered_items", which the agent does not have/,
  );
  expect(requests).toEqual([]);
});
