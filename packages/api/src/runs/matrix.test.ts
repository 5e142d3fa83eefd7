import { workspaceAt } from "@tauloop/core";
import { loadCatalogue } from "@tauloop/domains";
import { resolveEnvironment } from "@tauloop/tau2";
import { Scratch, startEndpoint } from "@tauloop/testkit";
import { afterAll, expect, it } from "vitest";
import { openWorkspace } from "../workspace.ts";

const scratch = new Scratch();
const { dataDir } = await resolveEnvironment(workspaceAt(import.meta.dirname), process.env, () => {});
const catalogue = loadCatalogue(dataDir);
const workspace = await openWorkspace(scratch.path());
await workspace.init({ holdout: false });

/** The agent at temperature 1 gives up under one simulator, and the agent at temperature 0 under the other. */
const asked = [];
const endpoint = await startEndpoint(catalogue, ({ role, request, reply }) => {
  asked.push([role, request.temperature]);
  if (role === "user" && request.temperature === 1 && !reply.content.includes("###"))
    return { ...reply, content: `${reply.content} Cheers.` };
  const cheered = request.messages.some((message) => message.content?.includes("Cheers."));
  if (role === "agent" && cheered !== (request.temperature === 1)) return { content: "No.", toolCalls: [] };
});
afterAll(async () => {
  await Promise.all([workspace.close(), endpoint.close()]);
  scratch.remove();
});

const warm = { params: { temperature: 1 } };
const configOf = (name, matrix, more = {}) =>
  endpoint.config(
    { name, tasks: { ids: [0] }, limits: { maxCalls: 9000, maxSteps: 40 }, matrix, ...more },
    "reference",
  );

it("routes each cell's simulator, tests along each axis as one family, and finds a ranking that it reverses", async () => {
  const ids = [0, 5, 11, 15, 17, 22, 23, 26, 33];
  const config = configOf(
    "crossed",
    { agent: { cold: {}, warm }, user: { curt: {}, cheery: warm } },
    { tasks: { ids } },
  );
  const { matrix, comparisons, runs } = await workspace.run(config, { consent: true });
  expect(runs.map(({ id, score }) => [id, score.estimate])).toEqual([
    ["crossed-cold-curt", 1],
    ["crossed-cold-cheery", 0],
    ["crossed-warm-curt", 0],
    ["crossed-warm-cheery", 1],
  ]);
  expect(matrix.contrasts.map(({ axis }, place) => [axis, comparisons[place].verdict])).toEqual([
    ["agent", "lower"],
    ["agent", "higher"],
    ["user", "lower"],
    ["user", "higher"],
  ]);
  expect(comparisons.some(({ forced }) => forced)).toBe(false);
  expect(comparisons[0].adjustedP).toBeCloseTo(4 * comparisons[0].p, 12);
  expect(matrix.rankings).toMatchObject([
    { survives: false, reversals: [{ values: ["cold", "warm"], significant: true }] },
  ]);

  const gateOn = async (other, failOn) =>
    (await workspace.compare("crossed-cold-curt", other, { failOn })).gate;
  expect(await gateOn("crossed-warm-curt", "lower")).toMatchObject({ failed: ["crossed-warm-curt"] });
  expect(await gateOn("crossed-warm-curt", "higher")).toMatchObject({ failed: [] });
  // Two axes differ, so the simulator is a confound again.
  expect(await gateOn("crossed-warm-cheery", "lower")).toMatchObject({
    failed: [],
    undecided: ["crossed-warm-cheery"],
  });
});

it("runs only a cell that is added, on an old axis or a new one, and refuses a changed one", async () => {
  await workspace.run(configOf("grown", { agent: { cold: {} } }), { consent: true });
  const grown = configOf("grown", { agent: { cold: {}, warm }, user: { curt: {} } });
  const plan = await workspace.plan(grown);
  expect(plan.cells.map(({ run, episodes }) => [run, episodes])).toEqual([
    ["grown-cold", 0],
    [null, 1],
  ]);
  asked.length = 0;
  const { matrix } = await workspace.run(grown, { consent: true });
  expect(matrix.cells).toEqual([
    { run: "grown-cold", axes: { agent: "cold", user: "curt" } },
    { run: "grown-warm-curt", axes: { agent: "warm", user: "curt" } },
  ]);
  expect(new Set(asked.filter(([role]) => role === "agent").map(([, heat]) => heat))).toEqual(new Set([1]));

  const changed = configOf("grown", { agent: { cold: warm }, user: { curt: {} } });
  await expect(workspace.plan(changed)).rejects.toThrow('"grown-cold" exists, but differs in: agent params');
  await expect(workspace.plan({ ...grown, seed: 1 })).rejects.toThrow("differs in: seed");
});

it("stops at one cap for all cells, and resumes by the experiment's name", async () => {
  const config = configOf(
    "capped",
    { user: { curt: {}, cheery: warm } },
    { limits: { maxCalls: 5, maxSteps: 40 } },
  );
  asked.length = 0;
  expect((await workspace.run(config, { consent: true })).stopped.cap).toBe("maxCalls");
  expect(asked).toHaveLength(5);
  const { coverage } = await workspace.resume("capped", { consent: true, maxCalls: 900 });
  expect(coverage).toMatchObject({ passed: 1, failed: 1, pending: 0 });
});

it("keeps a cap that resume raised, until the config's own changes", async () => {
  const capped = (maxCalls, user) => configOf("raised", { user }, { limits: { maxCalls, maxSteps: 40 } });
  const [one, two] = [{ curt: {} }, { curt: {}, cheery: warm }];
  const capFor = async (config) => (await workspace.plan(config)).limits.maxCalls;
  await workspace.run(capped(3, one), { consent: true });
  await workspace.resume("raised", { consent: true, maxCalls: 6 });
  expect([await capFor(capped(3, one)), await capFor(capped(4, one))]).toEqual([6, 4]);

  await workspace.run(capped(8, one), { consent: true });
  await workspace.resume("raised", { consent: true, maxCalls: 900 });
  expect((await workspace.run(capped(8, two), { consent: true })).coverage.pending).toBe(0);
  expect([await capFor(capped(8, two)), await capFor(capped(3, two))]).toEqual([900, 3]);
});

it("needs no role that an axis gives, and points each problem at its value, once", async () => {
  const role = (model, provider = "local") => ({ provider, model });
  const planned = (matrix) => workspace.plan(configOf("bare", matrix, { roles: undefined }));
  const user = { one: role("user"), two: role("user") };
  expect((await planned({ agent: { a: role("reference") }, user })).episodes).toBe(2);
  const keysOf = (matrix) => planned(matrix).catch(({ problems }) => problems.map(({ key }) => key));
  expect(await keysOf({ agent: { a: role("reference", "nobody") }, user })).toEqual([
    "matrix.agent.a.provider",
  ]);
  expect(
    await keysOf({
      agent: { a: role("reference"), b: role("x", "nobody") },
      candidate: { plain: null, lost: "lost" },
      user,
    }),
  ).toEqual(["matrix.candidate.lost", "matrix.agent.b.provider"]);
});
