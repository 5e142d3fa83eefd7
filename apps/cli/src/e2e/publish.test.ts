import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { openWorkspace } from "@tauloop/api";
import { scenarioText } from "@tauloop/core";
import { readLanes } from "@tauloop/ledger";
import { findChromium, launchBrowser, Scratch, startEndpoint } from "@tauloop/testkit";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { story } from "./story.ts";
import { catalogue } from "./world.ts";

const KEY = "zebra_key_7391";
const SAID = "The zebra in this trajectory would like nine words quoted";
const NOTE = "zebra annotation";
const MODEL = '<img src="x" onerror="alert(1)">';
const LONG_NAME = "gpt_4o_llm_agent_retail_edited_policy_user_simulator_2";
const PROSE = "experiments/pair/summary.md";

const step = story();
const scratch = new Scratch({ LOCAL_CREDENTIAL: KEY });
const elsewhere = new Scratch({ TAULOOP_PYTHON: "no-such-python" });
const endpoint = await startEndpoint(catalogue, ({ role, reply }) =>
  role === "agent" && reply.content ? { ...reply, content: `${reply.content} ${SAID}` } : undefined,
);
const approve = (name, ...flags) =>
  scratch.tauloop("summary", "approve", name, "--reviewer", "Test <fixture>", ...flags);
const reservedTask = () => catalogue.tasks.find(readLanes(scratch.workspace).isReserved);

beforeAll(async () => {
  await scratch.json("init");
  for (const [id, model] of Object.entries({ a: "idle", [LONG_NAME]: MODEL })) {
    const providers = { local: { baseUrl: endpoint.url, apiKeyEnv: "LOCAL_CREDENTIAL" } };
    const config = endpoint.config({ name: id, tasks: { ids: [2, 11, 17] }, providers }, model);
    Object.assign(config.roles.user, { model: "/home/zebra/user.gguf", params: { user: "zebra account" } });
    await scratch.json("run", scratch.write(`${id}.json`, config), "--yes");
  }
  await scratch.json("annotate", "a", "2", "--author", "zebra", "--hypothesis", NOTE);
  await scratch.json("summary", "draft", "a", LONG_NAME, "--id", "pair");
});

afterAll(async () => {
  await endpoint.close();
  scratch.remove();
  elsewhere.remove();
});

step("refuses every leak and unsupported claim at once, by line, without repeating the key", async () => {
  const [prose, data] = [scratch.read(PROSE), scratch.read("experiments/pair/data.json")];
  const task = reservedTask();
  const planted = {
    "the key in LOCAL_CREDENTIAL": `We used ${KEY}.`,
    "private endpoint": `It ran at ${endpoint.url}.`,
    "is a path": `See ${scratch.path("a.json")}.`,
    "passage from a trajectory (run a": `It said: "${SAID.toUpperCase()}".`,
    "wording of a reserved task": task.definition.user_scenario.instructions.reason_for_call,
    "customer or order of a reserved task": `Take ${task.customer}.`,
    "no figure named {{score}}": "It is {{score}}.",
    "generalises, but": "The gain generalises.",
  };
  scratch.write(PROSE, `${Object.values(planted).join("\n\n")}\n\n${prose}`);
  scratch.write("experiments/pair/data.json", data.replace('"passed": 0', '"passed": 3'));
  const { exitCode, stdout, stderr } = await approve("pair", "--yes", "--json");
  const { problems } = JSON.parse(stdout);
  expect(exitCode).toBe(2);
  for (const [index, cause] of Object.keys(planted).entries()) {
    expect(problems).toContainEqual({
      file: PROSE,
      line: 2 * index + 1,
      message: expect.stringContaining(cause),
      fix: expect.any(String),
    });
  }
  expect(problems).toContainEqual(expect.objectContaining({ key: "arms.0.coverage.passed" }));
  expect(stdout + stderr).not.toContain(KEY);
  scratch.write(PROSE, prose);
  scratch.write("experiments/pair/data.json", data);
});

step("shows what would be public, and approves only with consent", async () => {
  const [dry, unasked] = await Promise.all([approve("pair", "--dry-run"), approve("pair")]);
  expect(dry.stdout).toMatch(/Judge variant.*pass\^1 is 0\.0% for the baseline.*Provenance/s);
  expect([unasked.exitCode, existsSync(scratch.path("experiments/pair/approval.json"))]).toEqual([2, false]);
  expect((await approve("pair", "--yes")).exitCode).toBe(0);
});

step("lets a reviewer accept each concern, on the record, and lists every typed number", async () => {
  await scratch.json("summary", "draft", "a", "a:original", "--id", "same");
  const file = "experiments/same/summary.md";
  const claims =
    "It gives 12.5 points (p = 0.01), significantly better.\n\nThe gain generalises.\n\nSee /data/tau2/db.json.";
  scratch.write(file, `${scratch.read(file)}\n${claims}\n`);
  const dry = await approve("same", "--dry-run", "--json");
  const { concerns, typedFigures } = JSON.parse(dry.stdout);
  expect([dry.exitCode, ...concerns.map(({ kind }) => kind)]).toEqual([
    2,
    "significance",
    "generalisation",
    "address",
  ]);
  expect(typedFigures.slice(1)).toMatchObject([
    { text: "12.5 points", equals: [] },
    { text: "0.01", equals: [] },
  ]);

  const [, first, second] = concerns.map(({ id }) => id);
  expect(await approve("same", "--yes", "--accept", first)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(`--accept ${second}`),
  });
  const workspace = await openWorkspace(scratch.path());
  onTestFinished(() => workspace.close());
  const asked = [];
  const consent = (question) => asked.push(question) > 0;
  await workspace.summary.approve("same", { reviewer: "Test Reviewer", accept: [first], consent });
  expect(asked).toEqual(
    ["significantly better", "/data/tau2", "Approve"].map((words) => expect.stringContaining(words)),
  );
  expect(JSON.parse(scratch.read("experiments/same/approval.json")).accepted).toMatchObject(
    concerns.map(({ id }) => ({ id, singly: true })),
  );
  await scratch.json("summary", "withdraw", "same");
  expect((await workspace.site.build()).leftOut).toMatchObject([
    { name: "001-retail-baseline" },
    { name: "same", reason: "The summary was withdrawn." },
  ]);
  rmSync(scratch.path("experiments/same"), { recursive: true });
});

step("builds from experiments/ alone a site that holds no draft and no planted marker", async () => {
  await scratch.json("summary", "draft", "a", "--id", "unread", "--title", "zebra draft");
  await scratch.json(
    "summary",
    "draft",
    "--planned",
    "--id",
    "plan",
    "--title",
    "A plan",
    "--question",
    "Why?",
  );
  expect((await approve("plan", "--yes")).exitCode).toBe(0);
  cpSync(scratch.workspace.experiments, elsewhere.workspace.experiments, { recursive: true });
  expect(await elsewhere.json("site", "build", "--out", "pages/project")).toMatchObject({
    published: [{ name: "pair" }, { name: "plan", status: "planned" }],
    leftOut: [{ name: "001-retail-baseline" }, { name: "unread" }],
  });
  expect(readdirSync(elsewhere.path()).sort()).toEqual(["experiments", "pages"]);
  expect(scratch.filesContaining(SAID, ".tauloop")).not.toEqual([]);
  const task = reservedTask();
  for (const marker of ["zebra", "127.0.0.1", task.customer, scenarioText(task).slice(0, 30)]) {
    expect(elsewhere.filesContaining(marker, "pages"), marker).toEqual([]);
    expect(scratch.filesContaining(marker, "experiments/pair"), marker).toEqual([]);
  }
});

(findChromium() ? step : it.skip)(
  "reads from a sub-path without JavaScript, on a desktop and a phone",
  async () => {
    const browser = await launchBrowser();
    try {
      for (const width of [1280, 360]) {
        const page = await browser.newPage({ viewport: { width, height: 740 }, javaScriptEnabled: false });
        await page.goto(pathToFileURL(elsewhere.path("pages/project/index.html")).href);
        for (const [link, shown] of [
          ["pair", MODEL],
          ["Method", "Held-out assessment"],
          ["Experiments", MODEL],
          ["A plan", "no score"],
        ]) {
          await page.getByRole("link", { name: link }).first().click();
          expect(await page.locator("main").textContent()).toContain(shown);
          expect(await page.locator("img, script").count()).toBe(0);
          const cutOff = (blocks) =>
            blocks.filter((block) => block.scrollWidth > block.clientWidth + 1).length;
          expect(await page.locator("main > *").evaluateAll(cutOff)).toBe(0);
          expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(width);
        }
      }
    } finally {
      await browser.close();
    }
  },
);
