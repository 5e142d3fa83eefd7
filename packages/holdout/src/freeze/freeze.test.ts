import { cpSync, renameSync, rmSync } from "node:fs";
import { loadCatalogue } from "@tauloop/domains";
import { createUnderFreeName } from "@tauloop/harness";
import { initLanes, ledgerHeads, readLedger, recordUse } from "@tauloop/ledger";
import { openStore } from "@tauloop/store";
import { resolveEnvironment, Tau2 } from "@tauloop/tau2";
import { Scratch } from "@tauloop/testkit";
import { afterAll, beforeEach, describe, expect, it } from "vitest";
import { Attempt } from "../assess/attempt.ts";
import { planAssessment } from "../assess/plan.ts";
import { auditHoldout } from "../audit/audit.ts";
import { chooseHoldout } from "../choose.ts";
import { declare, planDeclaration } from "../declare.ts";
import { readStatus } from "../status.ts";
import { verifiedLedger } from "../verify.ts";
import { planFreeze, writeFreeze } from "./freeze.ts";
import { readFreeze } from "./manifest.ts";

const scratch = new Scratch();
const { workspace } = scratch;
const tau2 = new Tau2(await resolveEnvironment(workspace, process.env, () => {}));
const catalogue = loadCatalogue(tau2.environment.dataDir);
const context = { workspace, env: {}, tau2, catalogue, store: openStore(workspace) };
const configs = { baseline: scratch.path("a.json"), candidate: scratch.path("b.json") };
const role = (model) => ({ provider: "local", model });
const skill = (body) => `---\nname: returns\ndescription: How to return items.\n---\n${body}\n`;
const taskOf = (id) => catalogue.tasks.find((task) => task.id === id);

function writeConfig(file, edit = (_config) => {}) {
  const config = {
    name: "careful",
    tasks: { split: "dev" },
    trials: 4,
    candidate: file === "b.json" ? "careful" : undefined,
    // Neither a freeze nor its verification calls a model.
    providers: { local: { baseUrl: "http://127.0.0.1:9/v1" } },
    roles: { agent: role("agent"), user: role("user"), judge: role("judge") },
    limits: { maxCalls: 10_000 },
  };
  edit(config);
  scratch.write(file, config);
}

async function freeze(request = {}) {
  const plan = await planFreeze(context, { configs, id: "first", ...request });
  return { ...plan, file: writeFreeze(workspace, plan) };
}

const verify = async (within = context, caps = {}) =>
  planAssessment(within, readFreeze(workspace, "first"), { caps });

initLanes(workspace, catalogue, { holdout: true });
cpSync(workspace.holdout, scratch.path("pristine"), { recursive: true });

beforeEach(() => {
  context.store.close();
  for (const folder of [workspace.holdout, workspace.evidence]) rmSync(folder, { recursive: true });
  context.store = openStore(workspace);
  cpSync(scratch.path("pristine"), workspace.holdout, { recursive: true });
  writeConfig("a.json");
  writeConfig("b.json");
  scratch.write("careful/candidate.yaml", "customers: []\n");
  scratch.write("careful/instruction.md", "Be careful.\n");
  scratch.write("careful/skills/returns/SKILL.md", skill("Ask first."));
  scratch.write("careful/scaffold.ts", "export default (turn) => turn.callModel(turn.messages);\n");
});

afterAll(async () => {
  await tau2.close();
  context.store.close();
  scratch.remove();
});

describe("a change after the freeze", () => {
  const config = (edit) => () => writeConfig("b.json", edit);
  const file = (path, text) => () => void scratch.write(`careful/${path}`, text);
  const other = (changes) => () => ({ ...context, ...changes });
  const otherTau2 = (changes) =>
    other({
      tau2: {
        environment: tau2.environment,
        data: tau2.data,
        describe: () => tau2.describe(),
        agentPrompt: (text) => tau2.agentPrompt(text),
        ...changes,
      },
    });
  const otherTask = (changes) =>
    other({
      catalogue: {
        ...catalogue,
        tasks: catalogue.tasks.map((task) =>
          task.id === "18" ? { ...task, definition: { ...task.definition, ...changes } } : task,
        ),
      },
    });

  it.each([
    ["models", config((c) => Object.assign(c.roles.agent, { params: { temperature: 1 } }))],
    ["prompts", file("instruction.md", "Be bold.\n")],
    ["skills", file("skills/returns/SKILL.md", skill("Never ask."))],
    ["scaffold code", file("scaffold.ts", "export default (t) => t.callModel(t.messages);\n")],
    ["candidate record", file("candidate.yaml", "customers: [yusuf_rossi_9620]\n")],
    ["split", otherTask({ user_scenario: { instructions: "Say nothing." } })],
    ["rubric", otherTask({ evaluation_criteria: { actions: [] } })],
    ["judge", config((c) => Object.assign(c.roles, { judge: role("kinder") }))],
    ["user simulator", config((c) => Object.assign(c.roles, { user: role("kinder") }))],
    ["seeds", config((c) => Object.assign(c, { seed: 1 }))],
    ["trials", config((c) => Object.assign(c, { trials: 5 }))],
    ["step limits", config((c) => Object.assign(c.limits, { maxSteps: 300 }))],
    ["retry rule", config((c) => Object.assign(c.providers.local, { maxAttempts: 2 }))],
    ["budget", config((c) => Object.assign(c.limits, { maxCalls: 20_000 }))],
    ["data", otherTau2({ data: { hash: "other", release: false } })],
    [
      "tau2 build",
      otherTau2({
        describe: async () => ({ ...(await tau2.describe()), build: { version: "1.0.1", hash: "other" } }),
      }),
    ],
  ])("to the %s is refused by name", async (item, change) => {
    await freeze();
    await expect(verify(change())).rejects.toThrow(`Changed since the freeze: ${item} (`);
  });

  it("to any copy in the manifest, metrics and exclusions included, is refused by name", async () => {
    const { manifest, file } = await freeze();
    expect(Object.keys(manifest.items)).toEqual(expect.arrayContaining(["metrics", "exclusions"]));
    for (const [item, { hash }] of Object.entries(manifest.items)) {
      scratch.write(file, {
        ...manifest,
        items: { ...manifest.items, [item]: { hash, value: ["18"] } },
      });
      await expect(verify()).rejects.toThrow(`The manifest was edited after the freeze: ${item}.`);
    }
  });

  it("to concurrency, development tasks or line ends is no change", async () => {
    const { file } = await freeze();
    writeConfig("b.json", (c) =>
      Object.assign(c, { tasks: { ids: [2] }, limits: { ...c.limits, concurrency: 3 } }),
    );
    scratch.write("careful/instruction.md", "\uFEFFBe careful.\r\n");
    scratch.write(file, scratch.read(file).replaceAll("\n", "\r\n"));
    expect((await verify()).tasks).toHaveLength(39);
  });
});

describe("a freeze", () => {
  it("refuses arms that differ in more than the agent", async () => {
    writeConfig("b.json", (c) =>
      Object.assign(c, { trials: 2, roles: { ...c.roles, user: role("kinder") } }),
    );
    await expect(freeze()).rejects.toThrow(/user simulator \(model\).*trials/s);
  });

  it("refuses a candidate that derives from a reserved customer, or names one's order", async () => {
    const { customer } = taskOf("18");
    const [order] = catalogue.database.tables.users[taskOf("33").customer].orders;
    scratch.write("careful/candidate.yaml", `customers: [${customer}]\n`);
    scratch.write("careful/instruction.md", `Be careful.\nMind order ${order.slice(1).toLowerCase()}.\n`);
    await expect(freeze()).rejects.toThrow(
      new RegExp(`derived from reserved customers: ${customer}.*instruction.md:2`, "s"),
    );
  });

  it("records a declaration only where the origin is unknown", async () => {
    expect((await freeze()).manifest.declarations).toEqual([]);
    scratch.write("careful/candidate.yaml", "hypothesis: care helps\n");
    const { manifest } = await freeze({ id: "second", origin: "written from the policy" });
    expect(manifest.declarations).toEqual([expect.stringMatching(/unknown.*written from the policy/)]);
    await expect(freeze({ id: "Second" })).rejects.toThrow("already exists");
  });

  it("leaves out an exposed customer, whom the audit explains, and an earlier freeze no longer stands", async () => {
    await freeze();
    const tasks = [taskOf("41")];
    recordUse(workspace, { use: "run", subject: "peek", tasks, reason: "curious" });
    const ledger = readLedger(workspace);
    const audit = auditHoldout(workspace, ledger, chooseHoldout(ledger), catalogue).filter(
      ({ status }) => status !== "untouched",
    );
    expect(audit).toMatchObject([
      { id: "41", status: "exposed", exposures: [{ what: expect.stringMatching(/run "peek".*curious/) }] },
      { id: "42", status: "related", relatives: [{ id: "41", by: ["customer", "order", "write"] }] },
    ]);
    await expect(verify()).rejects.toThrow(/is exposed: run "peek".*--expose REASON/s);
    expect(await freeze({ id: "second" })).toMatchObject({
      exposed: false,
      manifest: { excluded: ["41", "42"] },
    });
  });

  it("merges with another branch's of the same name, which yields to the one begun here", async () => {
    const ours = await freeze();
    const begun = readFreeze(workspace, "first");
    renameSync(workspace.holdout, scratch.path("branch"));
    cpSync(scratch.path("pristine"), workspace.holdout, { recursive: true });
    const theirs = await freeze();
    cpSync(scratch.path("branch"), workspace.holdout, { recursive: true });
    expect(await readStatus(workspace, context.store)).toMatchObject({
      freezes: { length: 2 },
      warnings: [],
    });
    expect(readFreeze(workspace, "first").manifest.createdAt).toBe(theirs.manifest.createdAt);

    Attempt.begin(begun, ours.tasks).store.close();
    expect(readFreeze(workspace, "first").hash).toBe(begun.hash);
    rmSync(scratch.path(theirs.file));
    expect((await readStatus(workspace, context.store)).warnings).toEqual([
      expect.stringContaining("is missing"),
    ]);
  });

  it("cannot be assessed on a budget below the estimate", async () => {
    await freeze();
    await expect(verify(context, { maxCalls: 100 })).rejects.toThrow(
      "budget does not cover the estimate: maxCalls is 100",
    );
  });

  it("notices the loss of an event that it saw, which can be declared at the cost of the holdout", async () => {
    recordUse(workspace, { use: "run", subject: "dev", tasks: [taskOf("2")] });
    const [seen] = ledgerHeads(workspace);
    await freeze();
    for (const hash of [seen, ...ledgerHeads(workspace)]) rmSync(scratch.path(`holdout/ledger/${hash}.json`));
    expect(() => verifiedLedger(workspace, context.store)).toThrow('freeze "first" refers to it');
    declare(
      workspace,
      context.store,
      planDeclaration(workspace, context.store, [], { reason: "disk fault", names: [], lost: true }),
    );
    expect((await freeze({ id: "second" })).exposed).toBe(true);
  });

  it("notices the loss of its own event, and of a declaration", async () => {
    const loseNewest = () => rmSync(scratch.path(`holdout/ledger/${ledgerHeads(workspace)[0]}.json`));
    await freeze();
    declare(workspace, context.store, { reason: "read it", tasks: [taskOf("18")] });
    loseNewest();
    loseNewest();
    expect(() => verifiedLedger(workspace, context.store)).toThrow(
      /recorded this freeze is missing.*the development store refers/s,
    );
  });

  it("keeps its holdout when only a development run's event is lost", async () => {
    const { arms } = await planFreeze(context, { configs });
    const tasks = [{ ...taskOf("2"), flags: [] }];
    await createUnderFreeName(
      context,
      () => "dev",
      () => [{ arm: "baseline", ...arms.baseline, id: "dev", kind: "run", tasks, selection: "", labels: [] }],
    );
    rmSync(scratch.path(`holdout/ledger/${ledgerHeads(workspace)[0]}.json`));
    await expect(freeze()).rejects.toThrow('run "dev" refers to it');
    declare(
      workspace,
      context.store,
      planDeclaration(workspace, context.store, [], { reason: "git clean", names: [], lost: true }),
    );
    expect((await freeze()).tasks).toHaveLength(39);
  });
});
