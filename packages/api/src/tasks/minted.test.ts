import { detectableGain } from "@tauloop/analysis";
import { loadCatalogue } from "@tauloop/domains";
import { readLedger } from "@tauloop/ledger";
import { resolveEnvironment } from "@tauloop/tau2";
import { Scratch, startEndpoint } from "@tauloop/testkit";
import { afterAll, beforeAll, expect, it } from "vitest";
import { openHoldout } from "../holdout/index.ts";
import { openWorkspace } from "../index.ts";

const consent = true;
const minted = "fresh.json";
const scratch = new Scratch();
const [workspace, holdout] = [await openWorkspace(scratch.path()), await openHoldout(scratch.path())];
const { dataDir } = await resolveEnvironment(scratch.workspace, process.env, () => {});
const catalogue = loadCatalogue(dataDir);
const endpoint = await startEndpoint(catalogue);
const config = (agent, tasks = { split: "dev" }, more = {}) => endpoint.config({ tasks, ...more }, agent);
const run = (id, agent, tasks) => workspace.run(config(agent, tasks), { id, consent });

/** Such tasks are about customers of the database, and have no initial state. */
function tasksOfRetiredGenerator(count) {
  const native = new Set(catalogue.tasks.map(({ customer }) => customer));
  return Object.values(catalogue.database.tables.orders)
    .filter(({ status, user_id }) => status === "pending" && !native.has(user_id))
    .slice(0, count)
    .map(({ order_id }, index) => ({
      id: `minted-${index}`,
      description: { notes: "Minted by tauloop, format 1." },
      user_scenario: {
        instructions: { domain: "retail", reason_for_call: `Cancel ${order_id}.`, task_instructions: "" },
      },
      evaluation_criteria: {
        actions: [
          {
            action_id: "0",
            name: "cancel_pending_order",
            arguments: { order_id, reason: "no longer needed" },
          },
        ],
        reward_basis: ["DB"],
      },
    }));
}

async function pageOf(id) {
  await workspace.summary.draft(id, { id });
  await workspace.summary.approve(id, { reviewer: "Test Reviewer", consent });
  await workspace.site.build();
  return scratch.read(`site/experiments/${id}.html`);
}

beforeAll(async () => {
  await workspace.init();
  await workspace.tasks.mint({ count: 6, seed: "calibration", out: minted });
  const roles = {
    agent: { provider: "rehearsal", model: "reference" },
    user: { provider: "rehearsal", model: "user" },
  };
  await workspace.run(config("", { minted }, { roles }), { id: "reference-minted", consent });
  await run("idle-minted", "idle", { minted });
  await run("idle-native", "idle", { ids: ["0", "10", "12", "17"] });
}, 120_000);

afterAll(async () => {
  await Promise.all([workspace.close(), holdout.close(), endpoint.close()]);
  scratch.remove();
});

it("rehearses and diagnoses episodes of generated customers", async () => {
  expect((await workspace.report("reference-minted")).coverage.passed).toBe(6);
  const categories = async (id) =>
    (await workspace.diagnose(id)).episodes.flatMap(({ findings }) =>
      findings.map(({ category }) => category),
    );
  expect(await categories("reference-minted")).toEqual([]);
  expect(await categories("idle-minted")).toContain("missing-write");
});

it("sets minted tasks beside the development tasks, and gives one agent's gap", async () => {
  const { features, calibration } = await workspace.tasks.audit({
    minted,
    runs: ["idle-minted", "idle-native"],
  });
  expect(features).toMatchObject({ native: 75, minted: 6 });
  expect(features.shares).toContainEqual({ feature: "no write", native: 7 / 75, minted: 0, gap: -7 / 75 });
  expect(calibration).toMatchObject({
    gap: -0.5,
    native: { run: "idle-native", tasks: 4 },
    minted: { estimate: 0 },
  });
  expect(calibration.interval[0]).toBeLessThan(-0.5);
  expect(calibration.interval[1]).toBeGreaterThan(-0.5);
});

it.each([
  [{ minted, runs: ["idle-native", "reference-minted"] }, "differ in more than their tasks: agent model"],
  [{ minted, runs: ["idle-minted", "reference-minted"] }, "one run on native tasks"],
  [{ runs: ["idle-native", "idle-minted"] }, "needs --minted"],
])("refuses to calibrate %j", (options, cause) =>
  expect(workspace.tasks.audit(options)).rejects.toThrow(cause),
);

it("refuses the retired generator with the reason, and takes the other by its number", async () => {
  await expect(workspace.tasks.mint({ generator: 1 })).rejects.toThrow("easier than native");
  expect(await workspace.tasks.mint({ generator: 2, count: 1, dryRun: true })).toMatchObject({
    generator: 2,
  });
});

it("sizes a holdout with the fewest tasks that detect a gain", async () => {
  const { tasks, sizing } = await holdout.reserve({ gain: 0.05, trials: 2, baseline: 0.6, dryRun: true });
  const gainOf = (length) =>
    detectableGain({ customers: Array.from({ length }, (_, at) => `${at}`), trials: 2, baseline: 0.6 });
  expect([sizing.detectableGain, gainOf(tasks)]).toEqual([0.05, 0.05]);
  expect(gainOf(tasks - 1)).toBeGreaterThan(0.05);
});

it.each([
  [{ gain: 5 }, "0.05 for five points"],
  [{ gain: 0.001 }, "Even 5000 tasks"],
  [{ gain: 0.3 }, "exceed 100%"],
  [{ gain: 0.1, count: 9 }, "both set the size"],
])("refuses to size for %j", (options, cause) => expect(holdout.reserve(options)).rejects.toThrow(cause));

it("guards a sealed holdout's new customers, and says in its assessment that it was calibrated", async () => {
  const { id } = await holdout.reserve({ count: 6 });
  const [customer] = Object.values(readLedger(scratch.workspace).ofType("reserve").at(-1).tasks);
  const freeze = (more) =>
    holdout.freeze(config("idle"), config("reference", undefined, more), { id: "new", holdout: id });
  scratch.write("mine/candidate.yaml", "customers: []");
  scratch.write("mine/instruction.md", `Be kind to ${customer.split("_").slice(0, 2).join(" ")}.`);
  await expect(freeze({ candidate: "mine" })).rejects.toThrow(/reserved customers: .*instruction\.md:1/);

  expect((await holdout.audit()).caveat).toContain("customers and orders are generated");

  scratch.write("older.json", tasksOfRetiredGenerator(7));
  await run("idle-older", "idle", { minted: "older.json" });
  await freeze();
  const { baseline, calibration, caveats, figures } = await holdout.assess("new", { consent });
  expect(figures.baseline[0].estimate).toBe(0);
  expect(calibration).toMatchObject({ gap: -0.5, minted: { run: "idle-minted" } });
  expect(caveats.join()).toMatch(/was calibrated.*-50\.0 points.*does not show them to be equally hard/);
  expect(caveats.join()).toContain("customers and orders are generated");
  expect(baseline.development.run).toBe("idle-minted");

  expect(await pageOf("new")).toContain("customers and orders are generated");
  expect(await pageOf("new")).not.toContain("public tasks");
  expect(await pageOf("idle-older")).toContain("(run idle-older, 7 tasks)");
});

it("says in a summary of minted tasks how they were calibrated, and by what judge and coverage", async () => {
  expect(await pageOf("idle-minted")).toMatch(/was calibrated.*-50\.0 points/);
  expect(await pageOf("idle-native")).not.toContain("calibrated");

  const cutShort = config(
    "idle",
    { ids: ["16", "17"] },
    { limits: { maxCalls: 12, concurrency: 1 }, trials: 9 },
  );
  const { coverage } = await workspace.run(cutShort, { id: "cut-short", consent });
  const { calibration } = await workspace.tasks.audit({ minted, runs: ["cut-short", "idle-minted"] });
  expect(calibration.notes).toEqual([
    `Run cut-short has ${coverage.failed} of 18 episodes graded.`,
    "Run cut-short was graded by a judge variant.",
  ]);
  await workspace.remove("cut-short", { consent });
});
