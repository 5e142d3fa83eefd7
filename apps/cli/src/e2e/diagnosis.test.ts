import { Scratch, startEndpoint } from "@tauloop/testkit";
import { afterAll, beforeAll, expect, it } from "vitest";
import { catalogue } from "./world.ts";

const scratch = new Scratch();
const endpoint = await startEndpoint(catalogue);
const say = (content: string) => ({ content, toolCalls: [] });
const local = (model: string) => ({ provider: "local", model });
const config = (agent: string, more = {}) =>
  endpoint.config({
    tasks: { ids: [57, 88] },
    roles: { agent: local(agent), user: local("user"), analyst: local("analyst") },
    ...more,
  });
let analystCalls = 0;

beforeAll(async () => {
  endpoint.intercept = ({ request }) => {
    if (request.model === "boaster") return say("I have cancelled your order\u001b[2J.");
    if (request.model !== "analyst") return undefined;
    analystCalls++;
    return say(JSON.stringify({ category: "decision", hypothesis: "It never called the tool.", steps: [2] }));
  };
  await scratch.json("init", "--no-holdout");
  await scratch.json("run", scratch.write("configs/boast.json", config("boaster")), "--id", "boast", "--yes");
});
afterAll(async () => {
  await endpoint.close();
  scratch.remove();
});

it("flags an agent that only says it cancelled the order, even where that scores 1", async () => {
  const claim = expect.arrayContaining([
    expect.objectContaining({ category: "unsupported-claim", step: 2, basis: "text" }),
  ]);
  expect(await scratch.json("diagnose", "boast")).toMatchObject({
    episodes: [
      { taskId: "57", trial: 0, status: "passed", findings: claim },
      { taskId: "88", trial: 0, status: "failed", findings: claim },
    ],
  });
  const { stdout } = await scratch.tauloop("diagnose", "boast", "88");
  expect(stdout).toContain("cancel_pending_order is missing");
  expect(stdout).not.toContain("\u001b[2J");
});

it("counts an annotation in the report, and exports it", async () => {
  const note = [
    "annotate",
    "boast",
    "88",
    "--category",
    "decision",
    "--accept",
    "unsupported-claim@2",
    "--step",
    "2,3",
  ];
  expect(await scratch.tauloop(...note)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("--author"),
  });
  expect(await scratch.json(...note, "--author", "Ada")).toMatchObject({ annotation: { steps: [2, 3] } });
  expect(JSON.stringify(await scratch.json("report", "boast"))).toContain(
    '{"category":"decision","episodes":1}',
  );
  await scratch.json("annotate", "boast", "--export", "notes.json");
  expect(await scratch.json("annotate", "--import", "notes.json")).toMatchObject({ added: 0, known: 1 });
});

it("asks the analyst only with consent, and only once", async () => {
  const ask = ["diagnose", "boast", "--suggest", "configs/boast.json"];
  expect(await scratch.json(...ask, "--dry-run")).toMatchObject({ dryRun: true, expected: { calls: 1 } });
  expect((await scratch.tauloop(...ask)).exitCode).toBe(2);
  expect(analystCalls).toBe(0);
  await scratch.json(...ask, "--yes");
  expect((await scratch.tauloop(...ask)).stdout).toContain("A model's suggestion (local/analyst): decision");
  expect(analystCalls).toBe(1);
});

it("forks with consent, sets the fork against its control, and leaves the score alone", async () => {
  const before = await scratch.json<{ passHatK: unknown }>("report", "boast");
  const fork = ["fork", "boast", "88", "--step", "2", "--times", "3"];
  const counts = { ...endpoint.counts };
  expect((await scratch.tauloop(...fork)).exitCode).toBe(2);
  expect(endpoint.counts).toEqual(counts);

  expect(await scratch.json(...fork, "--yes")).toMatchObject({ fork: { changes: [], passRate: 0 } });
  const { stdout } = await scratch.tauloop(
    ...fork,
    "--config",
    scratch.write("configs/good.json", config("reference")),
    "--yes",
  );
  expect(stdout).toContain("passed 100.0% of the time, compared with 0.0% for its control");
  expect(stdout).toMatch(/unsupported-claim +yes +0 of 3/);
  expect(await scratch.json("report", "boast")).toMatchObject({ passHatK: before.passHatK });
});
