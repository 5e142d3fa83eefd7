import { execFile } from "node:child_process";
import { cpSync, existsSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { tokenFile } from "@tauloop/core/loopback";
import { holdoutsIn, readLedger } from "@tauloop/ledger";
import { REPOSITORY, Scratch, startEndpoint } from "@tauloop/testkit";
import { openWorkspace } from "tauloop";
import { openHoldout } from "tauloop/holdout";
import { afterAll, afterEach, expect, it, onTestFinished, vi } from "vitest";
import { scriptedModels } from "../rehearsal/completions.ts";
import { catalogue } from "./world.test-support.ts";

const scratch = new Scratch();
const workspace = await openWorkspace(scratch.path());
await workspace.init();
const endpoint = await startEndpoint(catalogue);
afterEach(() => {
  endpoint.intercept = undefined;
});
afterAll(async () => {
  await Promise.all([workspace.close(), endpoint.close()]);
  scratch.remove();
});

const RESERVED = holdoutsIn(readLedger(scratch.workspace))[0].tasks[0].id;
const NEVER_EXPOSED = { code: "reserved-tasks", message: expect.not.stringContaining("--expose") };
const script = scriptedModels(catalogue);
const configOf = (ids, limits) =>
  endpoint.config({ tasks: { ids }, limits: { maxCalls: 1e5, concurrency: 2, ...limits } }, "reference");

async function open(ids, { limits, ...options } = {}) {
  const env = await workspace.env(configOf(ids, limits), { consent: true, ...options });
  onTestFinished(() => env.close());
  return env;
}

async function play(env, step) {
  if (step.terminated || step.truncated) return step;
  const { content, toolCalls } = script({ model: "reference", ...step });
  return play(env, await env.step(step.episode, { content, tool_calls: toolCalls }));
}

it("gives a caller the rewards that the same turns earn in a run, many at once, and stores them as one", async () => {
  const run = await workspace.run({ ...configOf([0, 2]), trials: 3 }, { consent: true });
  const env = await open([0, 2], { id: "stepped", agent: "step-100" });
  const firsts = await Promise.all(Array.from({ length: 6 }, () => env.reset()));
  expect(firsts[0]).toMatchObject({ taskId: "0", trial: 0, reward: null, terminated: false });
  const lasts = await Promise.all(firsts.map((first) => play(env, first)));
  expect(lasts).toMatchObject(Array(6).fill({ reward: 1, terminated: true, truncated: false }));

  const { episodes, provenance, usage } = await env.close();
  expect(episodes).toEqual(run.episodes);
  expect(provenance).toMatchObject({ labels: ["stepped"], agent: { provider: "caller", model: "step-100" } });
  expect(usage.map(({ role }) => role).sort()).toEqual(["judge", "user"]);
  expect(JSON.stringify(readLedger(scratch.workspace).ofType("use"))).toContain('"stepped"');
  await expect(workspace.resume("stepped")).rejects.toMatchObject({ code: "unsupported" });
});

/** Makes every reply of the simulated user a new one, and gives the seeds of its requests. */
function varyUser() {
  const seeds = [];
  endpoint.intercept = ({ request }) => ({ content: `Reply ${seeds.push(request.seed)}.`, toolCalls: [] });
  return seeds;
}
const lastText = ({ messages }) => messages.at(-1).content;

it("shares the user's replies among episodes of one seed, until they differ", async () => {
  const seeds = varyUser();
  const env = await open([0, 2]);
  const group = await Promise.all([7, 7, 7].map((seed) => env.reset({ seed })));
  expect(group).toMatchObject([0, 1, 2].map((trial) => ({ taskId: "2", seed: 7, trial })));
  expect([group.map(lastText), seeds]).toEqual([Array(3).fill("Reply 1."), [7]]);
  const say = async (place, text) => lastText(await env.step(group[place].episode, text));
  expect([await say(0, "A"), await say(1, "B"), await say(2, "A")]).toEqual([
    "Reply 2.",
    "Reply 3.",
    "Reply 2.",
  ]);
  expect(lastText(await env.reset({ taskId: 2, seed: 8 }))).toBe("Reply 4.");
  expect([lastText(await env.reset({ taskId: 0 })), lastText(await env.reset({ taskId: 0 }))]).toEqual([
    "Reply 5.",
    "Reply 6.",
  ]);

  const apart = await workspace.env({ ...configOf([0]), shareReplies: false }, { consent: true });
  onTestFinished(() => apart.close());
  expect(lastText(await apart.reset({ seed: 7 }))).not.toBe(lastText(await apart.reset({ seed: 7 })));
});

it("gives the caller's messages back as they were sent, and keeps its own fields from the user", async () => {
  const requests = [];
  endpoint.intercept = ({ request }) => ({ content: `Reply ${requests.push(request)}.`, toolCalls: [] });
  const env = await open([0]);
  const { episode } = await env.reset();
  const call = {
    id: "c1",
    type: "function",
    index: 0,
    function: { name: "calculate", arguments: '{"expression":  "1"}' },
  };
  const sent = [
    {
      role: "assistant",
      content: null,
      tool_calls: [call],
      reasoning_content: "Private.",
      token_ids: [1, 2],
    },
    {
      role: "assistant",
      content: [{ type: "text", text: "Hello" }],
      reasoning: "Private.",
      own: { a: [null] },
    },
  ];
  await env.step(episode, sent[0]);
  const { messages, details } = await env.step(episode, sent[1]);
  expect(messages.filter(({ role }) => role === "assistant").slice(1)).toEqual(sent);
  expect(details).toBeNull();
  expect(JSON.stringify(requests)).not.toMatch(/Private|token_ids/);
});

it("tells in the last step what was written, and what the policy forbids", async () => {
  const env = await open([0], { limits: { maxSteps: 40 } });
  const passed = await play(env, await env.reset());
  expect(passed.details).toEqual({
    expectedWrites: [expect.objectContaining({ name: "exchange_delivered_order_items", made: true })],
    stateDifferences: [],
    policyFindings: [],
    idlePasses: false,
  });
  const { episode } = await env.reset();
  const { order_id } = passed.details.expectedWrites[0].arguments;
  await env.step(episode, {
    tool_calls: [{ function: { name: "get_order_details", arguments: { order_id } } }],
  });
  const { reward, details } = await env.step(episode, "");
  expect([reward, details.expectedWrites[0].made]).toEqual([0, false]);
  expect(details.stateDifferences).toContainEqual(
    expect.objectContaining({ id: order_id, field: "status", actual: "delivered" }),
  );
  expect(details.policyFindings).toContainEqual(expect.objectContaining({ category: "unauthenticated" }));
});

it("starts at a step of a stored episode, and counts that in no score", async () => {
  await workspace.run(configOf([0, 2]), { id: "source", consent: true });
  const env = await open([0], { id: "starts" });
  const from = { run: "source", taskId: "0", step: 4 };
  const firsts = await Promise.all([env.reset({ from, seed: 1 }), env.reset({ from, seed: 1 })]);
  expect(firsts).toMatchObject(
    [0, 1].map((trial) => ({ run: firsts[0].run, trial, messages: { length: 5 } })),
  );
  expect(await play(env, firsts[0])).toMatchObject({ reward: 1, details: { stateDifferences: [] } });
  await expect(env.reset({ from: { ...from, step: 999 } })).rejects.toMatchObject({ code: "invalid-option" });
  await expect(env.reset({ from: { ...from, taskId: "2" } })).rejects.toMatchObject({ code: "not-found" });
  expect((await env.close()).coverage).toMatchObject({ planned: 1, pending: 1, passed: 0 });
  await expect(workspace.compare("source", firsts[0].run)).rejects.toThrow(/never scored/);

  await workspace.rename("starts", "renamed");
  const again = await open([0], { resume: "renamed" });
  expect((await again.episodes()).map(({ status }) => status)).toEqual(["passed", "pending"]);
  expect(await play(again, await again.resume(firsts[1].episode))).toMatchObject({ reward: 1 });
  expect(await again.reset({ from })).toMatchObject({ run: firsts[0].run, trial: 2 });
  await again.close();
  expect((await workspace.remove("renamed", { consent: true })).runs).toHaveLength(2);
});

it("still counts what episodes from a stored step spent, once their source is removed", async () => {
  await workspace.run(configOf([0]), { id: "removed", consent: true });
  const limits = { maxCalls: 1 };
  const env = await open([0], { id: "spent", limits });
  await play(env, await env.reset({ from: { run: "removed", taskId: "0", step: 1 } }));
  await env.close();
  expect((await workspace.remove("removed", { consent: true })).runs).toHaveLength(2);
  const calls = endpoint.counts.user;
  const again = await open([0], { resume: "spent", limits });
  expect(await again.reset()).toMatchObject({ truncated: true, error: expect.stringContaining("maxCalls") });
  expect(endpoint.counts.user).toBe(calls);
});

it("starts where a fork would if it is given no step, and says so if nothing points at one", async () => {
  const env = await open([0], { id: "own-source" });
  await play(env, await env.reset());
  const { episode } = await env.reset();
  await env.step(episode, {
    tool_calls: [{ function: { name: "list_all_product_types", arguments: "{}" } }],
  });
  await env.step(episode, "");
  const from = { run: "own-source", taskId: "0" };
  await expect(env.reset({ from })).rejects.toThrow(/^(?!.*--step).*No finding points to a step/s);
  const { messages, status } = await env.reset({ from: { ...from, trial: 1 } });
  expect([messages.at(-1).role, status]).toEqual(["tool", "pending"]);
});

it("reopens a run under the same setup only, with the caps that the config now has", async () => {
  const first = await open([0], { id: "capped", agent: "step-1", limits: { maxCalls: 1 } });
  const cut = await play(first, await first.reset());
  await expect(open([0], { resume: "capped" })).rejects.toMatchObject({ code: "busy" });
  await first.close();
  const calls = endpoint.counts.user;
  const same = await open([0], { resume: "capped", limits: { maxCalls: 1 } });
  expect(await same.reset()).toMatchObject({ truncated: true, error: expect.stringContaining("maxCalls") });
  expect(endpoint.counts.user).toBe(calls);
  await same.close();
  await expect(open([2], { resume: "capped" })).rejects.toThrow(/differs in: tasks/);
  await workspace.run(configOf([0]), { id: "plain", consent: true });
  await expect(open([0], { resume: "plain" })).rejects.toMatchObject({ code: "unsupported" });
  const env = await open([0], { resume: "capped" });
  expect(await play(env, await env.resume(cut.episode))).toMatchObject({ trial: 0, reward: 1 });
  expect(await env.episodes()).toMatchObject([
    { episode: cut.episode, status: "passed", reward: 1 },
    { status: "pending" },
  ]);
});

it("does not reuse a trial that an earlier release had begun, of which only the calls were stored", async () => {
  const first = await open([0], { id: "earlier", limits: { maxCalls: 1 } });
  await play(first, await first.reset());
  await first.close();
  const forget = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])";
  const sql = "DELETE FROM entries WHERE kind LIKE 'stepped-%' AND scope = 'earlier'";
  await promisify(execFile)("python3", ["-c", forget, scratch.path(".tauloop/store.sqlite"), sql]);
  const env = await open([0], { resume: "earlier" });
  expect([await env.episodes(), await env.reset()]).toMatchObject([[], { trial: 1 }]);
});

it("refuses a reserved task of a stored episode, even one that was exposed", async () => {
  await workspace.run(configOf([RESERVED]), { id: "exposed", expose: "A test.", consent: true });
  const from = { run: "exposed", taskId: RESERVED, step: 2 };
  await expect((await open([0])).reset({ from })).rejects.toMatchObject(NEVER_EXPOSED);
});

it("steps a domain of one's own, and refuses by every route a task that is reserved later", async () => {
  const { config } = await workspace.domain.new("domains/tools");
  const colleague = new Scratch();
  onTestFinished(() => colleague.remove());
  for (const folder of ["holdout", "domains"])
    cpSync(scratch.path(folder), colleague.path(folder), { recursive: true });
  const env = await workspace.env(config, { id: "tools" });
  onTestFinished(() => env.close());
  const { episode, taskId } = await env.reset({ seed: 0 });
  const call = { function: { name: "renew_loan", arguments: '{"loan_id": "L501"}' } };
  await env.step(episode, { tool_calls: [call] });
  expect((await env.step(episode, "")).details.expectedWrites).toMatchObject([
    { name: "renew_loan", made: true },
  ]);

  const waiting = await env.reset({ taskId });
  // A task that is in use can be reserved only in another copy of the workspace, whose ledger is then merged.
  const holdout = await openHoldout(colleague.path());
  onTestFinished(() => holdout.close());
  await holdout.reserve({ domain: "domains/tools", tasks: [taskId], consent: true });
  cpSync(colleague.path("holdout"), scratch.path("holdout"), { recursive: true });
  const routes = [
    () => env.reset({ taskId }),
    () => env.reset({ seed: 0 }),
    () => env.reset(),
    () => env.reset({ from: { run: "tools", taskId, step: 2 } }),
    () => env.step(waiting.episode, "Hello"),
    () => env.resume(episode),
    () => env.episodes(),
    () => env.close().then(() => workspace.env(config, { resume: "tools" })),
  ];
  for (const route of routes) await expect(route()).rejects.toMatchObject(NEVER_EXPOSED);
});

it("refuses reserved tasks, and spending without consent", async () => {
  const reserved = { ...configOf([0]), tasks: { split: "test" } };
  await expect(workspace.env(reserved, { consent: true })).rejects.toThrow(/^(?!.*--expose).*reserved/s);
  await expect((await open([0])).reset({ taskId: RESERVED })).rejects.toMatchObject(NEVER_EXPOSED);
  await expect(workspace.env(configOf([0]))).rejects.toMatchObject({ code: "consent-needed" });
});

it("gives no reward for a grader's fault, and 0 for the caller's own", async () => {
  endpoint.intercept = ({ role }) => (role === "judge" ? { content: "No idea.", toolCalls: [] } : undefined);
  const env = await open([2]);
  expect(await play(env, await env.reset())).toMatchObject({
    reward: null,
    status: "grading_error",
    terminated: true,
  });

  const { episode } = await env.reset();
  const slips = [
    { content: 7 },
    { choices: [{ message: { content: "Hi" } }] },
    { content: null, toolCalls: [{}] },
  ];
  for (const slip of slips)
    await expect(env.step(episode, slip)).rejects.toMatchObject({ code: "invalid-option" });
  expect(await env.step(episode, "")).toMatchObject({ reward: 0, status: "failed", ending: "agent_error" });
});

it("lets an abandoned episode expire, ungraded", async () => {
  let errors = 0;
  const env = await open([0], { idleSeconds: 0.05, onProgress: (progress) => (errors = progress.errors) });
  const { episode } = await env.reset();
  await vi.waitFor(() => expect(errors).toBe(1), { timeout: 60_000 });
  await expect(env.step(episode, "Hello?")).rejects.toMatchObject({ code: "not-found" });
  expect((await env.close()).episodes).toMatchObject([
    { reward: null, error: expect.stringContaining("expired") },
  ]);
});

it("cuts episodes short at a cap", async () => {
  const env = await open([0], { limits: { maxCalls: 1 } });
  expect(await play(env, await env.reset())).toMatchObject({
    reward: null,
    truncated: true,
    error: expect.stringContaining("maxCalls"),
  });
  await expect(env.reset()).rejects.toMatchObject({ code: "cancelled" });
});

it("serves the Python client over HTTP, and no web page", async () => {
  endpoint.intercept = () => ({ content: "Go on.", toolCalls: [] });
  const env = await open([0, 2], { port: 0, limits: { maxSteps: 5 } });
  const program = `import sys, tauloop_env
with tauloop_env.TauloopEnv(sys.argv[1]) as env:
    observation, info = env.reset(options={"task_id": 2})
    print(info["task_id"], observation["messages"][0]["role"], env.step("Who are you?")[1:4], env.step({"content": "Why?"})[1:4])
    try:
        env.reset(options={"task_id": "${RESERVED}"})
    except tauloop_env.Refused as refusal:
        print(refusal.code)`;
  // The owner's client is given no token, and finds it.
  const { origin, search } = new URL(env.url);
  const PYTHONPATH = join(REPOSITORY, "clients/python/src");
  const { stdout } = await promisify(execFile)("python3", ["-c", program, origin], {
    env: { ...process.env, PYTHONPATH },
  });
  expect(stdout).toBe("2 system (0.0, False, False) (0.0, False, True)\nreserved-tasks\n");

  const reset = async (body, headers) =>
    (await fetch(`${origin}/reset${search}`, { method: "POST", body, headers })).status;
  expect([await reset("{"), await reset('{"task": 0}'), await reset("{}", { origin: "null" })]).toEqual([
    400, 400, 403,
  ]);

  const asStranger = (url) =>
    promisify(execFile)(
      "python3",
      ["-c", `import tauloop_env; print(tauloop_env.TauloopEnv("${url}").task_ids)`],
      {
        env: { ...process.env, PYTHONPATH, HOME: scratch.path("another-home") },
      },
    );
  await expect(asStranger(origin)).rejects.toThrow(/Refused: This needs the token/);
  expect((await asStranger(env.url.replace("127.0.0.1", "localhost"))).stdout).toContain("'2'");
  const saved = tokenFile(`env-${hostname()}-${env.port}`);
  expect(statSync(saved).mode & 0o077).toBe(0);
  await env.close();
  expect(existsSync(saved)).toBe(false);
});
