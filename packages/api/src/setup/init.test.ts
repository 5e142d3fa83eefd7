import { readdirSync } from "node:fs";
import { Scratch } from "@tauloop/testkit";
import { openWorkspace } from "tauloop";
import { expect, it, onTestFinished, vi } from "vitest";

async function emptyFolder(day = "2027-01-02") {
  vi.setSystemTime(day);
  const scratch = new Scratch();
  const keyless = Object.entries(process.env).filter(([name]) => !name.endsWith("_API_KEY"));
  const workspace = await openWorkspace(scratch.path(), { env: Object.fromEntries(keyless) });
  onTestFinished(async () => {
    vi.useRealTimers();
    await workspace.close();
    scratch.remove();
  });
  return { scratch, workspace };
}

const modelsOf = ({ roles }) => roles.map(({ provider, model }) => `${provider} ${model}`);

it.each([
  ["2027-01-13", "openai gpt-4.1", ["ANTHROPIC_API_KEY", "OPENAI_API_KEY"]],
  ["2027-01-14", "openrouter openai/gpt-4.1", ["ANTHROPIC_API_KEY", "OPENAI_API_KEY", "OPENROUTER_API_KEY"]],
])("on %s, prices a leaderboard entry in two calls and with no key", async (day, judge, keys) => {
  const { workspace } = await emptyFolder(day);
  const made = await workspace.init({ model: "anthropic/claude-sonnet-5-5", purpose: "leaderboard" });
  expect(made).toMatchObject({ tasks: { dev: 114, holdout: 0 }, keys });

  const plan = await workspace.plan(made.config);
  expect(modelsOf(plan)).toEqual(["anthropic claude-sonnet-5-5", "openai gpt-5.2", judge]);
  expect(plan.episodes).toBe(456);
  expect(plan.leaderboardCaveats.filter((caveat) => !caveat.includes("managed build"))).toEqual([]);
  expect(plan.expected.costUsd).toBeGreaterThan(0);
  expect(plan.limits.maxCostUsd).toBeGreaterThanOrEqual(3 * plan.expected.costUsd);
});

it.each([
  [{ model: "GPT-6-Luna" }, "openai-responses gpt-6-luna", true],
  [{ model: " DeepSeek:deepseek-flash" }, "deepseek deepseek-flash", true],
  [{ model: "OpenAI/ft:unlisted:B7xYz: #1" }, "openai ft:unlisted:B7xYz: #1", false],
  [{ model: "hosted_vllm/Qwen/Qwen3-8B", baseUrl: "http://127.0.0.1:1/v1" }, "mine Qwen/Qwen3-8B", true],
  [{ model: "claude-sonnet-5-5", baseUrl: "http://127.0.0.1:1/v1" }, "mine claude-sonnet-5-5", false],
])("writes a development config that plans for %j", async (options, role, priced) => {
  const { workspace } = await emptyFolder();
  const plan = await workspace.plan((await workspace.init(options)).config);
  expect(modelsOf(plan)).toEqual([role, role, role]);
  expect(plan.taskIds).toHaveLength(75);
  expect(plan.expected.costUsd !== null).toBe(priced);
});

it("refuses before it changes anything, and never replaces a config", async () => {
  const { scratch, workspace } = await emptyFolder();
  await expect(workspace.init({ model: "antropic/claude" })).rejects.toThrow('Did you mean "anthropic"?');
  await expect(workspace.init({ purpose: "leaderboard" })).rejects.toMatchObject({ code: "invalid-option" });
  await expect(workspace.init({ model: "deepseek-chat" })).rejects.toThrow("was retired");
  for (const baseUrl of ["https://ada:hunter2@127.0.0.1:1/v1", "http://127.0.0.1:1/v1?api_key=hunter2"]) {
    await expect(workspace.init({ model: "mine", baseUrl })).rejects.toThrow(/^(?!.*hunter2).*holds a key/s);
  }
  expect(readdirSync(scratch.path())).toEqual([]);

  await workspace.init({ model: "rehearsal/reference" });
  await expect(workspace.init({ model: "gpt-5.2" })).rejects.toMatchObject({ code: "already-exists" });
  expect(scratch.read("configs/baseline.yaml")).toContain("model: reference");
  await expect(workspace.init({ model: "gpt-5.2", purpose: "leaderboard" })).rejects.toThrow("has a holdout");
});

it("writes the rules for assistants, beside any AGENTS.md of the user's own", async () => {
  const { scratch, workspace } = await emptyFolder();
  await workspace.init();
  const rules = scratch.read("AGENTS.md");
  expect(rules).toMatch(/Ask before spending.*Never read task files.*Never touch the holdout/s);
  expect((await workspace.init()).assistantRules).toBe("AGENTS.md");

  scratch.write("AGENTS.md", "Use tabs.\n");
  expect((await workspace.init()).assistantRules).toBe("AGENTS.tauloop.md");
  expect([scratch.read("AGENTS.md"), scratch.read("AGENTS.tauloop.md")]).toEqual(["Use tabs.\n", rules]);
});
