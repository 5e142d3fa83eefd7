import { mkdirSync, writeFileSync } from "node:fs";
import { Scratch, startEndpoint } from "@tauloop/testkit";
import { afterAll, beforeAll, expect, it } from "vitest";
import { catalogue, environment } from "./world.ts";

const scratch = new Scratch({ SET_KEY: "set-key-value", OPENROUTER_API_KEY: undefined });
const endpoint = await startEndpoint(catalogue);
let lanes;
beforeAll(async () => {
  await scratch.json("init");
  const { tasks } = await scratch.json("tasks", "list");
  const idsIn = (wanted) => tasks.filter(({ lane }) => lane === wanted).map(({ id }) => id);
  lanes = { dev: idsIn("dev"), holdout: idsIn("holdout") };
});
afterAll(async () => {
  await endpoint.close();
  scratch.remove();
});

async function problemsOf(...args) {
  const { exitCode, stdout, stderr } = await scratch.tauloop(...args, "--json");
  expect(exitCode).toBe(2);
  return { problems: JSON.parse(stdout).problems, output: stdout + stderr };
}

it("reports every problem at once, each with its file, line, key and fix", async () => {
  const file = scratch.write(
    "bad.yaml",
    `name: bad
tasks: { ids: [2, 999, ${lanes.holdout[0]}] }
trails: 4
providers:
  far: { baseUrl: "http://models.example/v1", apiKeyEnv: SET_KEY }
  pasted: { baseUrl: "https://models.example/v1", apiKey: sk-LITERAL-0123456789 }
roles:
  agent: { provider: far, model: a }
  user: { provider: openrouter, model: b, price: { input: 1, output: 1 } }
limits: { maxCostUsd: 5, concurrency: 0 }
candidate: nowhere
`,
  );
  const { problems, output } = await problemsOf("plan", file);
  expect(problems.map(({ key }) => key)).toEqual([
    "trials",
    "tasks.ids",
    "tasks",
    "trails",
    "providers.far.baseUrl",
    "providers.pasted.apiKey",
    "roles.judge",
    "roles.agent.price",
    "roles.user.provider",
    "limits.concurrency",
    "candidate",
  ]);
  expect(problems.filter((problem) => problem.file !== file || !problem.fix)).toEqual([]);
  expect(problems.find(({ key }) => key === "trails")).toMatchObject({
    line: 3,
    fix: expect.stringContaining('"trials"'),
  });
  expect(output).not.toContain("LITERAL");
});

it("needs a judge only for tasks with assertions, and calls no model", async () => {
  const plan = (ids) => {
    const config = endpoint.config({ tasks: { ids }, trials: 2 });
    delete config.roles.judge;
    return scratch.write("unjudged.json", config);
  };
  expect(await scratch.json("plan", plan([0, 1]))).toMatchObject({
    episodes: 4,
    worstCase: { calls: 800 },
    expected: { costUsd: null },
  });
  expect((await problemsOf("plan", plan([0, 2]))).problems).toMatchObject([{ key: "roles.judge" }]);
  expect(endpoint.counts).toEqual({ agent: 0, user: 0, judge: 0 });
});

it("spends and stores nothing without consent", async () => {
  const file = scratch.write("paid.json", endpoint.config());
  expect((await problemsOf("run", file)).output).toContain("--yes");
  expect(await scratch.json("run", file, "--dry-run", "--yes")).toMatchObject({
    dryRun: true,
    taskIds: lanes.dev,
  });
  expect((await scratch.json("runs")).runs).toEqual([]);
  expect(endpoint.counts).toEqual({ agent: 0, user: 0, judge: 0 });
});

it("refuses a reserved task, naming the workspace for plain benchmarking", async () => {
  const file = scratch.write(
    "reserved.json",
    endpoint.config({ tasks: { ids: [lanes.dev[0], lanes.holdout[0]] } }),
  );
  const { problems } = await problemsOf("run", file, "--yes");
  expect(problems).toMatchObject([{ file, key: "tasks", fix: expect.stringContaining("init --no-holdout") }]);
});

it("reads a config as people type and save it", async () => {
  const typed = scratch
    .read("configs/demo.yaml")
    .replace("{ split: dev }", "{ ids: '0; 1, 1' }")
    .replace("trials: 2", "trials: ' 2'");
  const file = scratch.write("typed.yaml", `\uFEFF${typed.replaceAll("\n", "\r\n")}`);
  expect(await scratch.json("plan", file)).toMatchObject({ taskIds: ["0", "1"], trials: 2 });
});

it("says why the managed build does not compare with the leaderboard", async () => {
  const { build, data, leaderboardCaveats } = await scratch.json("doctor");
  expect(data.release).toBe(true);
  expect(leaderboardCaveats.join()).toEqual(
    build.kind === "managed" ? expect.stringContaining("get_item_details") : "",
  );
});

it("adopts an installation that imports tau2, and no other", async () => {
  const own = new Scratch({ TAULOOP_PYTHON: undefined });
  expect(await own.tauloop("setup", "--tau2", process.execPath)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("does not import tau2"),
  });
  await own.json("setup", "--tau2", environment.python);
  expect((await own.json("setup")).python).toMatchObject({ source: "adopted", path: environment.python });
  own.remove();
});

it("names an unsuitable Python, with the fix", async () => {
  const bare = new Scratch({ TAULOOP_PYTHON: undefined });
  Object.assign(bare.env, { PATH: bare.path("bin"), TAULOOP_CACHE_DIR: bare.path("cache") });
  mkdirSync(bare.path("bin"));
  writeFileSync(bare.path("bin", "python3"), "#!/bin/sh\necho Python 3.8.18\n", { mode: 0o755 });
  expect(await bare.tauloop("setup")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/has Python 3\.8\.18.*Fix: Install/s),
  });
  bare.remove();
});
