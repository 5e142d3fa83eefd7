import { readFileSync } from "node:fs";
import { Scratch, sharedPath } from "@tauloop/testkit";
import { openWorkspace } from "tauloop";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";

// These plans ask OpenAI for GPT-4.1, which is refused from the day of its withdrawal.
vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2027-01-02"), shouldAdvanceTime: true });

const scratch = new Scratch();
const env = { ...process.env, OPENAI_API_KEY: undefined, DEEPSEEK_API_KEY: " " };
const workspace = await openWorkspace(scratch.path(), { env });
beforeAll(() => workspace.init());
afterAll(async () => {
  await workspace.close();
  scratch.remove();
});

const gpt = { provider: "openai", model: "gpt-4.1" };
const configWith = (changes = {}, roles = {}) => ({
  name: "study",
  tasks: { split: "dev" },
  trials: 4,
  providers: { own: { baseUrl: "http://127.0.0.1:1/v1" } },
  roles: { agent: gpt, user: gpt, judge: gpt, ...roles },
  limits: { maxCalls: 1_000_000 },
  ...changes,
});
const flash = { name: "flash", agent: { provider: "deepseek", model: "deepseek-flash" } };

it("plans without keys and warns of each, while a run is refused", async () => {
  const config = configWith({ variants: [flash] });
  const { warnings } = await workspace.plan(config);
  expect(warnings.filter((warning) => warning.includes("will need that key"))).toEqual([
    expect.stringContaining("OPENAI_API_KEY is not set"),
    expect.stringContaining("DEEPSEEK_API_KEY is empty"),
  ]);
  await expect(workspace.run(config, { consent: true })).rejects.toThrow(/OPENAI_API_KEY/);
});

it("gives before a run the leaderboard caveats that its report gives after it", async () => {
  const scripted = { provider: "rehearsal", model: "reference" };
  const config = configWith(
    { tasks: { ids: [2] }, trials: 1, limits: { maxCalls: 100, maxSteps: 50 } },
    { agent: scripted, user: scripted, judge: scripted },
  );
  const { leaderboardCaveats } = await workspace.run(config, { dryRun: true });
  await workspace.run(config, { id: "scripted" });
  expect(leaderboardCaveats).toEqual((await workspace.report("scripted")).provenance.leaderboardCaveats);
  expect(leaderboardCaveats).toEqual(
    expect.arrayContaining(["the judge is a variant", "maxSteps is 50, not 200"]),
  );
  expect((await workspace.plan(configWith())).leaderboardCaveats.join()).not.toMatch(/judge|trials|maxSteps/);
});

it("allows for caching only where the vendor gives it", async () => {
  const costOf = async (agent) => (await workspace.plan(configWith({}, { agent }))).roles[0].costUsd;
  const claude = {
    provider: "anthropic",
    model: "claude-x",
    price: { input: 3, output: 15, cachedInput: 0.3 },
  };
  const uncached = await costOf({ ...claude, price: { input: 3, output: 15 } });
  expect(await costOf(claude)).toBeLessThan(uncached / 3);
  expect(await costOf({ ...claude, params: { cache_control: null } })).toBe(uncached);
});

describe("advice", () => {
  const adviceFor = async (options, changes) => (await workspace.plan(configWith(changes), options)).advice;

  it("proposes the cheapest design with 80% power, which a config with those lines then has", async () => {
    const { taskIds, trials, power, noGain, withGain, most } = await adviceFor(
      { gain: 0.05 },
      { tasks: { ids: [2] } },
    );
    const planOf = (trials) =>
      workspace.plan(
        configWith({ trials, stopEarly: { gain: 0.05 }, variants: [{ name: "same", agent: gpt }] }),
      );
    const plan = await planOf(trials);
    expect(plan).toMatchObject({ taskIds, sharesReplies: true, stopping: { power, noGain, withGain, most } });
    expect(most.costUsd).toBeCloseTo(plan.expected.costUsd);
    expect(noGain.costUsd).toBeLessThan(most.costUsd / 2);
    expect(power).toBeGreaterThanOrEqual(0.8);
    expect((await planOf(trials - 1)).stopping.power).toBeLessThan(0.8);
  });

  it("counts no reserved task, and says when the others are too few", async () => {
    const { tasks } = await workspace.tasks.list();
    const development = tasks.filter(({ lane }) => lane === "dev").map(({ id }) => id);
    const advice = await adviceFor({ gain: 0.01, expose: "a test" }, { tasks: { split: "base" } });
    expect(advice).toMatchObject({ reached: false, limitedByBudget: false, taskIds: development });
  });

  it("keeps within a budget, and detects a smaller gain with a larger one", async () => {
    const [small, large] = [await adviceFor({ budget: 6 }), await adviceFor({ budget: 100 })];
    expect(small.most.costUsd).toBeLessThanOrEqual(6);
    expect(large.most.costUsd).toBeLessThanOrEqual(100);
    expect(large.most.costUsd * (1 + 1 / large.trials)).toBeGreaterThan(100);
    expect(large.gain).toBeLessThan(small.gain);
    expect(await adviceFor({ budget: 30, gain: 0.05 })).toMatchObject({
      reached: false,
      limitedByBudget: true,
    });
  });

  it("needs more trials when more candidates share the error rate", async () => {
    const variants = ["a", "b", "c", "d"].map((name) => ({ name, agent: gpt }));
    const several = await adviceFor({ gain: 0.08 }, { variants });
    expect(several).toMatchObject({ arms: 5, comparisons: 4 });
    expect(several.trials).toBeGreaterThan((await adviceFor({ gain: 0.08 })).trials);
  });

  it("refuses a gain in points, a budget that buys nothing, and one without prices", async () => {
    await expect(adviceFor({ gain: 5 })).rejects.toThrow(/0.05 for five points/);
    await expect(adviceFor({ budget: 0.1 })).rejects.toThrow(/too small for any comparison/);
    const unpriced = configWith({}, { agent: { provider: "own", model: "m" } });
    await expect(workspace.plan(unpriced, { budget: 100 })).rejects.toThrow(/needs a price/);
    expect((await workspace.plan(unpriced, { gain: 0.1 })).advice).toMatchObject({
      reached: true,
      most: { costUsd: null },
    });
  });

  it("warns of a stopping rule that has nothing to compare", async () => {
    const { stopping, warnings } = await workspace.plan(configWith({ stopEarly: { gain: 0.05 } }));
    expect(stopping).toBeNull();
    expect(warnings.join()).toContain("stopEarly needs variants");
  });
});

const results = sharedPath("results");
describe.skipIf(!results)("the estimate for an episode, against what real runs recorded", () => {
  const repeats = ["gpt-4o-repeat-1", "gpt-4o-repeat-2", "gpt-4o-repeat-3"];

  /** The estimate over the recorded cost, for the roles that have one, once these files are imported. */
  async function ratio(file, imports) {
    const { info, simulations } = JSON.parse(readFileSync(`${results}/${file}.json`, "utf8"));
    const roleOf = ({ llm }) =>
      /^(openai\/)?gpt-4(\.1|\.1-mini|o)$/.test(llm)
        ? { provider: "openai", model: llm.replace("openai/", "") }
        : { provider: "own", model: llm };
    for (const id of imports)
      await workspace.import([`${results}/${id}.json`], { id, consent: true, expose: "a test" });
    const plan = await workspace.plan(
      configWith({}, { agent: roleOf(info.agent_info), user: roleOf(info.user_info) }),
    );
    for (const id of imports) await workspace.remove(id, { consent: true });
    const recorded = (role) => simulations.reduce((sum, episode) => sum + episode[`${role}_cost`], 0);
    const roles = plan.roles.filter(({ role }) => recorded(role) > 0);
    const estimated = roles.reduce((sum, { costUsd }) => sum + (costUsd ?? Number.NaN), 0) / plan.episodes;
    return estimated / (roles.reduce((sum, { role }) => sum + recorded(role), 0) / simulations.length);
  }

  const priced = ["gpt-4.1", "gpt-4.1-finetuned", ...repeats, "gpt-4o-interrupted"];
  const others = ["gpt-4.1-mini-v1", "deepseek-v3-partial", "qwen3-8b-partial"];

  it.each(priced)("on %s, is within 30 percent with nothing imported", async (file) => {
    expect(Math.abs((await ratio(file, [])) - 1)).toBeLessThan(0.3);
  });

  it.each([...priced, ...others])("on %s, is within 30 percent once it is imported", async (file) => {
    expect(Math.abs((await ratio(file, [file])) - 1)).toBeLessThan(0.3);
  });

  it("is within 10% of one run once other runs of the same agent are imported", async () => {
    expect(Math.abs((await ratio(repeats[1], [repeats[0], repeats[2]])) - 1)).toBeLessThan(0.1);
  });

  it("is unknown for a model that has neither a price nor an import", async () => {
    expect(await ratio("deepseek-v3-partial", [])).toBeNaN();
  });
});
