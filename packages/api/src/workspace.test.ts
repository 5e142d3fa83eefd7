import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Refusal } from "@tauloop/core";
import { loadCatalogue } from "@tauloop/domains";
import { readLedger } from "@tauloop/ledger";
import { Scratch, startEndpoint } from "@tauloop/testkit";
import { afterAll, beforeEach, expect, it, onTestFinished } from "vitest";
import { openHoldout } from "./holdout/index.ts";
import { openWorkspace } from "./index.ts";

const scratch = new Scratch();
const workspace = await openWorkspace(scratch.path());
await workspace.init();
const endpoint = await startEndpoint(loadCatalogue((await workspace.setup()).data.folder));
const dev = (await workspace.tasks.list({ split: "dev" })).tasks.map(({ id }) => id);
const config = (overrides = {}) => endpoint.config({ tasks: { ids: dev.slice(0, 2) }, ...overrides });
const uses = (subject) =>
  readLedger(scratch.workspace)
    .ofType("use")
    .filter((use) => use.subject === subject);
const variants = ["reference", "idle"].map((model) => ({ name: model, agent: { provider: "local", model } }));

beforeEach(() => {
  endpoint.intercept = undefined;
  endpoint.counts = { agent: 0, user: 0, judge: 0 };
});
afterAll(async () => {
  await workspace.close();
  await endpoint.close();
  scratch.remove();
});

it.each([
  [{}, "consent-needed"],
  [{ consent: false }, "consent-needed"],
  [{ consent: "no" }, "cancelled"],
  [{ consent: true, dryrun: true }, "invalid-option"],
  [{ consent: true, maxCostUsd: 1 }, "invalid-option"],
  [{ consent: () => false }, "cancelled"],
  [{ consent: true, signal: AbortSignal.abort() }, "cancelled"],
])("spends and stores nothing with %j", async (options, code) => {
  await expect(workspace.run(config(), { id: "refused", ...options })).rejects.toMatchObject({ code });
  await expect(workspace.report("refused")).rejects.toMatchObject({ code: "not-found" });
  expect([endpoint.counts.agent, uses("refused")]).toEqual([0, []]);
});

it("gives runs, forks and environments that start together a name each", async () => {
  const twice = (start) => Promise.all([start(), start()]);
  const runs = await twice(() => workspace.run(config({ name: "twin" }), { consent: true }));
  expect(runs.map(({ run }) => run.id).sort()).toEqual(["twin", "twin-2"]);
  const forks = await twice(() => workspace.fork("twin", dev[0], { step: 2, times: 1, consent: true }));
  expect(new Set(forks.map(({ fork }) => fork.id)).size).toBe(2);
  const asking = [];
  const consent = () =>
    new Promise((resolve) => {
      if (asking.push(resolve) === 2) for (const answer of asking) answer(true);
    });
  const envs = await twice(() => workspace.env(config({ name: "pair" }), { consent, port: 0 }));
  for (const { url, run } of envs) expect(await (await fetch(url)).json()).toMatchObject({ run });
  const reports = await Promise.all(envs.map((env) => env.close()));
  expect(reports.map(({ run }) => run.id).sort()).toEqual(["pair", "pair-2"]);
});

it("gives a fork its source's caps as they stand", async () => {
  const limits = { maxCalls: 1, maxMinutes: 30 };
  await workspace.run(config({ tasks: { ids: [dev[0]] }, limits }), { id: "raised", consent: true });
  await workspace.resume("raised", { consent: true, maxCalls: 500 });
  const limitsOf = async (options) =>
    (await workspace.fork("raised", dev[0], { step: 2, dryRun: true, ...options })).limits;
  expect(await limitsOf({})).toMatchObject({ maxCalls: 500, maxMinutes: 30 });
  expect(await limitsOf({ maxCalls: 7 })).toMatchObject({ maxCalls: 7 });
  expect(await limitsOf({ config: config({ limits: { maxCalls: 9 } }) })).toMatchObject({ maxCalls: 9 });
});

it("pairs a model's failure with a scripted fork only if a person approved it", async () => {
  const [task] = dev;
  await workspace.run(endpoint.config({ tasks: { ids: [task] } }, "idle"), { id: "real", consent: true });
  const scripted = (model) => ({ provider: "rehearsal", model });
  const roles = { agent: scripted("reference"), user: scripted("user"), judge: scripted("judge") };
  await workspace.fork("real", task, { id: "scripted", times: 1, config: config({ roles }), consent: true });
  const pairs = () => workspace.export("real", { format: "dpo", out: "pairs", includeUnapproved: true });
  await expect(pairs()).rejects.toThrow("Left out 1 pass of scripted forks");
  await workspace.annotate("scripted", task, { author: "Test Reviewer", training: "approved" });
  expect(await pairs()).toMatchObject({ examples: 1, labels: expect.arrayContaining(["rehearsal"]) });
});

it("takes a file URL for a path, and refuses a call that lacks an argument", async () => {
  const opened = await openWorkspace(pathToFileURL(scratch.path()));
  onTestFinished(() => opened.close());
  expect((await opened.plan(pathToFileURL(scratch.path(scratch.write("url.json", config()))))).episodes).toBe(
    2,
  );
  for (const call of [() => opened.report(), () => opened.verify(), () => opened.summary.approve("x")])
    await expect(call()).rejects.toMatchObject({ code: "invalid-option" });
  await expect(opened.report(undefined)).rejects.toBeInstanceOf(Refusal);
});

it("refuses an argument or option of the wrong type, and names it", async () => {
  const holdout = await openHoldout(scratch.path());
  onTestFinished(() => holdout.close());
  for (const [call, key] of [
    [() => workspace.report({ id: "any" }), "run"],
    [() => workspace.report("any", 7), "argument 2"],
    [() => workspace.show("any", { task: 1 }), "task"],
    [() => workspace.compare("any", [{}]), "others.0"],
    [() => workspace.remove(7), "runs.0"],
    [() => workspace.candidate.show(true), "folder"],
    [() => workspace.run(config(), "name"), "argument 2"],
    [() => workspace.run(config(), { consent: true, onProgress: true }), "onProgress"],
    [() => workspace.run(config(), { consent: true, signal: new AbortController() }), "signal"],
    [() => workspace.report("any", { grading: {} }), "grading"],
    [() => workspace.export("any", { format: "sft", out: 7 }), "out"],
    [() => workspace.ping(config(), { role: "agent" }), "role"],
    [() => holdout.assess({}), "name"],
  ])
    await expect(call(), String(call)).rejects.toMatchObject({ code: "invalid-option", problems: [{ key }] });
});

it("refuses a dry run of a method that has none, and changes nothing", async () => {
  await workspace.run(config(), { id: "kept", consent: true });
  await expect(workspace.rename("kept", "moved", { dryRun: true })).rejects.toMatchObject({
    code: "invalid-option",
    problems: [{ key: "dryRun" }],
  });
  expect((await workspace.report("kept")).run.id).toBe("kept");
});

it("finishes a call that was made just before it closed, and starts no job", async () => {
  const other = await openWorkspace(scratch.path());
  const calls = Promise.allSettled([other.runs(), other.run(config(), { id: "late", consent: true })]);
  await other.close();
  expect(await calls).toMatchObject([{ value: { version: 1 } }, { reason: { code: "cancelled" } }]);
  expect(uses("late")).toEqual([]);
});

it("gives the plan on a dry run, and shows it before it asks", async () => {
  const plan = await workspace.plan(config());
  expect(await workspace.run(config(), { dryRun: true })).toEqual({ ...plan, dryRun: true });
  const heard = [];
  const result = await workspace.run(config(), {
    id: "asked",
    onPreview: (preview) => heard.push(preview),
    consent: (question) => heard.push(question) > 0,
  });
  expect(heard).toEqual([plan, "Spend up to 1,000,000 calls?"]);
  expect(result).toEqual({ ...(await workspace.report("asked")), stopped: null, stoppedEarly: null });
  expect(uses("asked")).toHaveLength(1);
});

it("refuses bad options and configs by key, whatever the caller's types", async () => {
  await expect(workspace.resume("any", { maxCostUsd: Number.NaN })).rejects.toMatchObject({
    code: "invalid-option",
    problems: [{ key: "maxCostUsd" }],
  });
  await expect(workspace.plan(config({ trials: 0 }))).rejects.toMatchObject({
    code: "invalid-config",
    problems: [{ key: "trials" }],
  });
});

it("stops at an abort, and resumes without paying again", async () => {
  const controller = new AbortController();
  endpoint.intercept = () => void (endpoint.counts.agent === 3 && controller.abort());
  const first = await workspace.run(config(), { id: "aborted", consent: true, signal: controller.signal });
  expect([first.stopped?.cause, first.coverage.pending]).toEqual(["interrupted", 2]);
  expect((await workspace.resume("aborted", { consent: true })).coverage.pending).toBe(0);

  const paid = endpoint.counts.agent;
  await workspace.run(config(), { id: "whole", consent: true });
  expect(endpoint.counts.agent).toBe(2 * paid);
});

it("lets a running job save its calls before it closes", async () => {
  const other = await openWorkspace(scratch.path());
  let closed;
  endpoint.intercept = () => {
    closed ??= other.close();
  };
  expect((await other.run(config(), { id: "closed", consent: true })).stopped?.cause).toBe("interrupted");
  await closed;
  await expect(other.runs()).rejects.toMatchObject({ code: "cancelled" });
  expect((await workspace.report("closed")).usage.map(({ unanswered }) => unanswered)).not.toContain(1);
});

it("runs arms on different models side by side", async () => {
  // No agent is answered until all three models have a request waiting.
  const waiting = new Set();
  let release;
  const allWaiting = new Promise((resolve) => {
    release = resolve;
  });
  endpoint.intercept = async ({ role, request }) => {
    if (role !== "agent") return;
    if (waiting.add(request.model).size === 3) release();
    await allWaiting;
  };
  const result = await workspace.run(config({ variants }), { id: "three", consent: true });
  expect(result.variants.map(({ name, run }) => [name, run])).toEqual([
    ["reference", "three-reference"],
    ["idle", "three-idle"],
  ]);
  const served = async (run) =>
    (await workspace.report(run)).provenance.agent.served.map(({ model }) => model);
  expect(await Promise.all(["three", "three-reference", "three-idle"].map(served))).toEqual([
    ["fallible"],
    ["reference"],
    ["idle"],
  ]);
});

it("leaves arms evenly covered at a cap, and resumes all of them from any one", async () => {
  const capped = config({
    variants,
    tasks: { ids: dev.slice(0, 8) },
    limits: { maxCalls: 130, concurrency: 3 },
  });
  expect((await workspace.run(capped, { id: "capped", consent: true })).stopped?.cap).toBe("maxCalls");
  const arms = ["capped", "capped-reference", "capped-idle"];
  const pending = () => Promise.all(arms.map(async (run) => (await workspace.report(run)).coverage.pending));
  const left = await pending();
  expect(Math.min(...left)).toBeGreaterThan(0);
  expect(Math.max(...left) - Math.min(...left)).toBeLessThanOrEqual(2);
  await workspace.resume("capped-idle", { maxCalls: 10_000, consent: true });
  expect(await pending()).toEqual([0, 0, 0]);
});

it("finds its workspace from a subfolder, and makes no second one there", async () => {
  mkdirSync(scratch.path("deep/er"), { recursive: true });
  const below = await openWorkspace(scratch.path("deep/er"));
  expect((await below.plan("../../configs/demo.yaml")).name).toBe("demo");
  await expect(below.init()).rejects.toMatchObject({ code: "already-exists" });
  await below.close();
  expect(readdirSync(scratch.path("deep/er"))).toEqual([]);
});

it("freezes configs that are objects, by saving them", async () => {
  const holdout = await openHoldout(scratch.path());
  const configs = [config(), config({ candidate: "candidates/careful" })];
  const preview = await holdout.freeze(...configs, { dryRun: true, origin: "written by hand" });
  expect(preview.candidate.config).not.toMatch(/^configs/);
  const frozen = await holdout.freeze(...configs, { id: "objects", origin: "written by hand" });
  expect(frozen.candidate).toMatchObject({
    config: expect.stringMatching(/^configs\/saved-/),
    custom: { name: "careful" },
  });
  expect(existsSync(scratch.path(frozen.candidate.config))).toBe(true);
  await expect(holdout.assess("objects")).rejects.toMatchObject({ code: "consent-needed" });
  await holdout.close();
});
