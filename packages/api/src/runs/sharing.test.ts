import { hashJson, workspaceAt } from "@tauloop/core";
import { loadCatalogue } from "@tauloop/domains";
import { completionOf } from "@tauloop/harness";
import { resolveEnvironment } from "@tauloop/tau2";
import { Scratch, startEndpoint } from "@tauloop/testkit";
import { afterAll, beforeEach, describe, expect, it } from "vitest";
import { openWorkspace } from "../workspace.ts";

const scratch = new Scratch();
const { dataDir } = await resolveEnvironment(workspaceAt(import.meta.dirname), process.env, () => {});
const endpoint = await startEndpoint(loadCatalogue(dataDir));
const workspace = await openWorkspace(scratch.path());
await workspace.init({ holdout: false });
afterAll(async () => {
  await Promise.all([workspace.close(), endpoint.close()]);
  scratch.remove();
});

const consent = true;
const price = { input: 1, output: 1 };
const role = (model) => ({ provider: "local", model, price });
const configOf = (name, more = {}) =>
  endpoint.config({
    name,
    tasks: { ids: [0, 2] },
    roles: { agent: role("reference"), user: role("user"), judge: role("judge") },
    variants: [{ name: "same" }],
    ...more,
  });

/** No two of the user's replies are alike, so equal steps can only come from sharing. */
let sent;
function unrepeatable({ role, request, reply }) {
  sent.push({ role, hash: hashJson(request) });
  return role === "user" ? { ...reply, content: `(${sent.length}) ${reply.content}` } : reply;
}
beforeEach(() => {
  [sent, endpoint.intercept] = [[], unrepeatable];
});

const identicalIn = ({ comparisons }) => comparisons.map(({ identical }) => identical.episodes);

describe("arms share replies", () => {
  it("pays once, and gives each arm its full cost", async () => {
    const result = await workspace.run(configOf("twins", { trials: 2 }), { consent });
    expect(result.comparisons[0].identical).toEqual({ episodes: 4, of: 4 });
    expect(new Set(sent.map(({ hash }) => hash)).size).toBe(sent.length);
    expect(result.bill).toMatchObject({ calls: sent.length, sharedReplies: sent.length });
    expect(result.stoppedEarly).toBeNull();

    const { rows } = await workspace.table("twins");
    expect(rows[1].costUsd).toEqual(rows[0].costUsd);
    for (const run of ["twins", "twins-same"])
      expect((await workspace.report(run)).costUsd).toBeCloseTo(result.bill.costUsd, 9);
  });

  it("keeps an arm whole, and the bill as it was, when the other is removed", async () => {
    const { bill } = await workspace.run(configOf("parted", { variants: [{ name: "a" }, { name: "b" }] }), {
      consent,
    });
    await workspace.remove("parted-a", { consent });
    expect((await workspace.resume("parted", { dryRun: true })).spent.calls).toBe(bill.calls);
    await workspace.bundle("parted-b", { out: scratch.path("b.gz"), consent });
    expect(await workspace.verify(scratch.path("b.gz"))).toMatchObject({ ok: true, differences: [] });
    expect((await workspace.report("parted-b")).costUsd).toBeCloseTo(bill.costUsd, 9);
  });

  it("counts a request once against a cap, and goes on sharing after the stop and after errors", async () => {
    const providers = { local: { baseUrl: endpoint.url, maxAttempts: 1 } };
    endpoint.intercept = (exchange) => {
      const reply = unrepeatable(exchange);
      return sent.length % 7 === 0 ? (exchange.send(500, { error: "down" }) ?? "handled") : reply;
    };
    let result = await workspace.run(configOf("rough", { providers, limits: { maxCalls: 9 } }), { consent });
    expect([result.stopped.cap, sent.length]).toEqual(["maxCalls", 9]);
    while (result.coverage.passed < 4) result = await workspace.resume("rough", { consent, maxCalls: 900 });
    expect(identicalIn(result)).toEqual([2]);
    expect(result.bill.calls).toBe(sent.length);
    expect(sent.length - Math.floor(sent.length / 7)).toBe(result.bill.sharedReplies);
  });

  it("gives an agent a fresh sample each time that it repeats a request", async () => {
    scratch.write(
      "thrice/scaffold.ts",
      `export default async (turn) => {
        const ask = async () => {
          const body = JSON.stringify({ model: "agent", seed: 1, messages: [{ role: "user", content: "Draw." }] });
          const headers = { authorization: "Bearer " + turn.apiKey, "content-type": "application/json" };
          const response = await fetch(turn.baseUrl + "/chat/completions", { method: "POST", headers, body });
          return (await response.json()).choices[0].message.content;
        };
        const draws = [...(await Promise.all([ask(), ask()])), await ask()];
        return { content: "Draws: " + draws.sort().join(), toolCalls: [] };
      };`,
    );
    endpoint.intercept = (exchange) => {
      const reply = unrepeatable(exchange);
      return exchange.request.model === "reference" ? { content: `${sent.length}`, toolCalls: [] } : reply;
    };
    const config = configOf("draws", { tasks: { ids: [0] }, candidate: scratch.path("thrice") });
    expect(identicalIn(await workspace.run(config, { consent }))).toEqual([1]);
    const [, draws] = /Draws: ([\d,]+)/.exec(JSON.stringify(await workspace.show("draws-same", "0")));
    expect(new Set(draws.split(",")).size).toBe(3);
  });

  it("shares the simulator's first reply between different agents, and nothing between trials", async () => {
    const variants = [{ name: "idle", agent: role("idle") }];
    const { bill } = await workspace.run(configOf("unlike", { variants, trials: 2 }), { consent });
    expect(bill.sharedReplies).toBe(4);
  });

  it.each([
    ["the config", { shareReplies: false }],
    ["the provider", { providers: { local: { baseUrl: endpoint.url, shareReplies: false } } }],
  ])("shares nothing if %s says so", async (_, more) => {
    const result = await workspace.run(configOf("apart", more), { consent });
    expect([identicalIn(result), result.bill.sharedReplies]).toEqual([[0], 0]);
  });

  it.each([
    ["its version header", { header: "1.2" }, false],
    ["a fingerprint of its own", { fingerprint: "my-agent-3" }, false],
    ["llama.cpp's fingerprint", { fingerprint: "b6500-a1b2c3d" }, true],
  ])("tells a service that may remember an episode by %s", async (_, { header, fingerprint }, shared) => {
    const turns = new Map();
    endpoint.intercept = ({ role, request, reply, headers, response, send }) => {
      if (role !== "agent") return reply;
      turns.set(headers["x-tauloop-episode"], (turns.get(headers["x-tauloop-episode"]) ?? 0) + 1);
      if (header) response.setHeader("x-tauloop-version", header);
      send(200, { ...completionOf(request, reply), system_fingerprint: fingerprint });
      return "handled";
    };
    const { comparisons } = await workspace.run(configOf("served", { tasks: { ids: [0] } }), { consent });
    const { steps } = (await workspace.report(comparisons[0].baseline)).episodes[0];
    const counts = [...turns.values()];
    const everyTurn = counts.reduce((total, count) => total + count) / (shared ? 1 : 2);
    expect(everyTurn).toBe(steps / 2 - 1);
    if (!shared) expect(counts).toEqual([everyTurn, everyTurn]);
  });

  it("gives a cell that is added later none of the stored replies", async () => {
    const matrix = (agent) => configOf("grown", { variants: undefined, matrix: { agent } });
    await workspace.run(matrix({ a: {}, b: {} }), { consent });
    expect(identicalIn(await workspace.run(matrix({ a: {}, b: {}, c: {} }), { consent }))).toEqual([2, 0, 0]);
  });
});

describe("stopEarly", () => {
  // Twelve customers, whose tasks need a write and no judge.
  const catalogue = loadCatalogue(dataDir).tasks.filter(
    ({ definition: { evaluation_criteria: criteria } }) =>
      !criteria.nl_assertions?.length &&
      criteria.actions.length < 8 &&
      /^(cancel|return|exchange)/.test(criteria.actions.at(-1)?.name),
  );
  const ids = [...new Map(catalogue.map(({ customer, id }) => [customer, id])).values()].slice(0, 12);
  const stopping = (name, agent, more) =>
    configOf(name, {
      tasks: { ids },
      trials: 8,
      stopEarly: { gain: 0.5 },
      roles: { agent: role(agent), user: role("user") },
      ...more,
    });
  const better = { variants: [{ name: "able", agent: role("reference") }] };

  it("stops on a clear result, and every later reading says so", async () => {
    const result = await workspace.run(stopping("clear", "idle", better), { consent });
    expect(result.stoppedEarly).toEqual({ trials: 1, reason: "decided" });
    expect(result.coverage).toMatchObject({ planned: 2 * ids.length, pending: 0 });

    const [pair] = (await workspace.compare("clear", "clear-able")).comparisons;
    expect(pair).toMatchObject({
      verdict: "higher",
      sentence: expect.stringContaining("tends to be too large"),
    });
    expect(pair.p).toBeGreaterThan((15 * 2) / 2 ** ids.length);
    for (const { labels } of (await workspace.table("clear")).rows) expect(labels).toContain("stopped-early");

    // Exported results lose the rule, and their plain p would be too small.
    for (const run of ["clear", "clear-able"]) {
      await workspace.export(run, { format: "tau2", out: scratch.path(`${run}.json`) });
      await workspace.import(scratch.path(`${run}.json`), { id: `${run}-copy`, consent });
    }
    const [copies] = (await workspace.compare("clear-copy", "clear-able-copy", { force: true })).comparisons;
    expect(copies).toMatchObject({ verdict: "none", sentence: expect.stringContaining("stopped early") });

    sent = [];
    expect((await workspace.resume("clear", { consent })).stoppedEarly).toEqual(result.stoppedEarly);
    expect(sent).toEqual([]);
  });

  it("makes the same choices when a cap interrupts it", async () => {
    const config = (name, maxCalls) =>
      stopping(name, "idle", { stopEarly: { gain: 0.15 }, limits: { maxCalls } });
    const whole = await workspace.run(config("whole", 9000), { consent });
    expect(whole.stoppedEarly).toMatchObject({ reason: "no-gain" });
    expect(whole.stoppedEarly.trials).toBeGreaterThan(1);
    expect(whole.comparisons[0].sentence).toContain("a gain of 15.0 points on these tasks ruled out");

    // The cap falls exactly between two trials.
    const cut = await workspace.run(config("cut", whole.bill.calls / whole.stoppedEarly.trials), { consent });
    expect([cut.stoppedEarly, cut.coverage.pending]).toEqual([null, 2 * ids.length]);
    expect(await workspace.resume("cut", { dryRun: true })).toMatchObject({ trials: 2, mostTrials: 8 });
    expect(cut.comparisons[0].sentence).toContain("uses the first 2 of at most 8 trials");
    const resumed = await workspace.resume("cut", { consent, maxCalls: 9000 });
    expect([resumed.stoppedEarly, resumed.bill.calls]).toEqual([whole.stoppedEarly, whole.bill.calls]);
  });

  it("drops a hopeless cell, runs the others to the end, and takes no new cell", async () => {
    const agent = { plain: role("reference"), idle: role("idle"), twin: role("reference") };
    const config = stopping("race", "idle", {
      variants: undefined,
      matrix: { agent },
      trials: 2,
      stopEarly: { gain: 0.05 },
    });
    const { runs, comparisons, stoppedEarly } = await workspace.run(config, { consent });
    expect([runs.map(({ provenance }) => provenance.trials), stoppedEarly]).toEqual([[2, 1, 2], null]);
    // Asking for one pair alone does not escape the adjustment for all three.
    const [alone] = (await workspace.compare("race-plain", "race-idle")).comparisons;
    expect(alone.adjustedP).toBeCloseTo(3 * alone.p, 12);
    expect(alone.adjustedP).toBe(comparisons[0].adjustedP);

    const grown = { ...config, matrix: { agent: { ...agent, late: role("fallible") } } };
    await expect(workspace.plan(grown)).rejects.toThrow("covers only the matrix cells that it started with");
  });

  it("claims to detect no gain that its rule gives up on", async () => {
    const config = stopping("coarse", "idle", { ...better, trials: 50 });
    const without = await workspace.plan({ ...config, stopEarly: undefined });
    expect(without.detectableGain).toBeLessThan(0.5);
    expect((await workspace.plan(config)).detectableGain).toBe(0.5);
  });

  it("says that a comparison was extended after it was seen", async () => {
    await workspace.run(stopping("seen", "idle", { trials: 1, stopEarly: undefined }), { consent });
    const [pair] = (await workspace.resume("seen", { consent, trials: 2 })).comparisons;
    expect(pair.sentence).toContain("p is adjusted for testing 2 times");
  });
});
