import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { workspaceAt } from "@tauloop/core";
import { loadCatalogue } from "@tauloop/domains";
import { readLanes } from "@tauloop/ledger";
import { resolveEnvironment } from "@tauloop/tau2";
import { Scratch, startEndpoint } from "@tauloop/testkit";
import { afterAll, expect, it } from "vitest";
import { openWorkspace } from "../workspace.ts";

const { dataDir } = await resolveEnvironment(workspaceAt(import.meta.dirname), process.env, () => {});
const catalogue = loadCatalogue(dataDir);
const endpoint = await startEndpoint(catalogue);
const closers = [() => endpoint.close()];
afterAll(() => Promise.all(closers.map((close) => close())));

async function newPlace({ holdout = false, env = process.env } = {}) {
  const scratch = new Scratch();
  const workspace = await openWorkspace(scratch.path(), { env });
  closers.push(() => workspace.close().then(() => scratch.remove()));
  await workspace.init({ holdout });
  return { scratch, workspace, ledger: () => readdirSync(scratch.path("holdout", "ledger")) };
}

const consent = true;
const [sender, receiver, guarded] = [await newPlace(), await newPlace(), await newPlace({ holdout: true })];
const reserved = catalogue.tasks.find(readLanes(guarded.scratch.workspace).isReserved).id;
const model = (name) => ({ provider: "local", model: name });
const matrix = { agent: { good: model("reference"), idle: model("idle") } };
await sender.workspace.run(endpoint.config({ name: "sweep", tasks: { ids: [2, reserved] }, matrix }), {
  consent,
});
await sender.workspace.annotate("sweep-idle", "2", { author: "Test Reviewer", hypothesis: "It gave up." });
await sender.workspace.tag("sweep", "paper");
const file = sender.scratch.path("sweep.gz");
await sender.workspace.bundle("sweep", { out: file, consent });

/** A copy of the bundle in which `edit` has changed the first line that it can. */
function edited(edit) {
  const lines = gunzipSync(readFileSync(file)).toString().split("\n");
  const place = lines.findIndex((line) => edit(line) !== line);
  expect(place).toBeGreaterThanOrEqual(0);
  const copy = sender.scratch.path(`${Math.random()}.gz`);
  writeFileSync(copy, gzipSync(lines.with(place, edit(lines[place])).join("\n")));
  return copy;
}
const inTable = (table, from, to) => (line) =>
  line.startsWith(`{"table":"${table}"`) ? line.replace(from, to) : line;

it("asks first, and refuses to write a key", async () => {
  await expect(sender.workspace.bundle("sweep", { out: "asked.gz" })).rejects.toMatchObject({
    code: "consent-needed",
  });
  const leaky = await openWorkspace(sender.scratch.path(), {
    env: { ...process.env, SOME_KEY: "yusuf_rossi_9620" },
  });
  await expect(leaky.bundle("sweep", { out: "asked.gz", consent })).rejects.toThrow(
    "holds the key in SOME_KEY",
  );
  await leaky.close();
  expect(readdirSync(sender.scratch.path()).filter((name) => name.startsWith("asked"))).toEqual([]);
});

it("sends a bundle's address only the key that the receiver sets for it", async () => {
  const env = { ...process.env, OPENAI_API_KEY: "sk-receivers-own-0123456789" };
  const [theirs, ours] = [await newPlace({ env }), await newPlace({ env })];
  const providers = { local: { baseUrl: endpoint.url, apiKeyEnv: "OPENAI_API_KEY" } };
  await theirs.workspace.run(endpoint.config({ name: "keyed", tasks: { ids: [2] }, providers }), { consent });
  const { path } = await theirs.workspace.bundle("keyed", { out: theirs.scratch.path("keyed.gz"), consent });
  const { warnings } = (await ours.workspace.import(path)).restored;
  const [variable] = /FOR_127_0_0_1_\w+/.exec(warnings[0]);

  await expect(ours.workspace.resume("keyed", { trials: 2, consent })).rejects.toThrow(variable);
  await expect(ours.workspace.grade("keyed", { again: true, consent })).rejects.toThrow(variable);
  env[variable] = "key-for-that-address-0123456789";
  const sent = new Set();
  endpoint.intercept = ({ headers }) => void sent.add(headers.authorization);
  await ours.workspace
    .resume("keyed", { trials: 2, consent })
    .finally(() => (endpoint.intercept = undefined));
  expect([...sent]).toEqual([`Bearer ${env[variable]}`]);
});

it("restores cells of one matrix that were bundled apart", async () => {
  const { workspace } = await newPlace();
  for (const cell of ["sweep-good", "sweep-idle"]) {
    const out = sender.scratch.path(`${cell}.gz`);
    await sender.workspace.bundle(cell, { out, consent });
    expect((await workspace.import(out)).restored.runs).toEqual([cell]);
    expect((await workspace.report(cell)).usage).toEqual((await sender.workspace.report(cell)).usage);
    await expect(workspace.import(out)).rejects.toMatchObject({ code: "already-exists" });
  }
  expect((await workspace.table("sweep-2")).rows.map(({ run }) => run)).toEqual(["sweep-idle"]);
});

it("restores the same runs, whose summary can be approved, and which can be forked and resumed", async () => {
  const { workspace, scratch } = receiver;
  expect((await workspace.import(file)).restored.runs).toEqual(["sweep-good", "sweep-idle"]);
  for (const run of ["sweep-good", "sweep-idle"])
    expect(await workspace.report(run)).toEqual(await sender.workspace.report(run));
  expect(await workspace.table([], { tag: "paper" })).toEqual(await sender.workspace.table("sweep"));
  await expect(workspace.import(file)).rejects.toMatchObject({ code: "already-exists" });

  await sender.workspace.summary.draft("sweep-good", { id: "handed" });
  cpSync(sender.scratch.path("experiments", "handed"), scratch.path("experiments", "handed"), {
    recursive: true,
  });
  scratch.write(
    "experiments/handed/summary.md",
    "# Handed over\n\n## Question\n\nDoes a run travel whole?\n",
  );
  expect((await workspace.summary.approve("handed", { reviewer: "Test Reviewer", consent })).approved).toBe(
    true,
  );
  await expect(workspace.remove("sweep", { consent })).rejects.toThrow(
    'The summary "handed" depends on run "sweep-good"',
  );
  await expect(workspace.rename("sweep", "other")).rejects.toMatchObject({ code: "in-use" });

  await workspace.import(file, { id: "again" });
  expect((await workspace.resume("again", { trials: 2, consent })).coverage).toMatchObject({
    planned: 8,
    pending: 0,
  });
  await workspace.fork("again-idle", "2", { id: "what-if", step: 2, times: 1, consent });
  await expect(workspace.remove("again", { consent })).rejects.toThrow('is a fork of "again-idle"');
  await workspace.bundle("what-if", { out: "fork.gz", consent });
  expect(await workspace.verify("fork.gz")).toMatchObject({ differences: [], runs: { length: 2 } });
});

it("renames and removes an experiment, and leaves the ledger alone", async () => {
  const { workspace, ledger } = receiver;
  await workspace.import(file, { id: "spare" });
  const [before, events] = [await workspace.report("spare-idle"), ledger()];
  await workspace.rename("spare", "moved");
  expect(JSON.stringify(await workspace.report("moved-idle")).replaceAll("moved-", "spare-")).toBe(
    JSON.stringify(before),
  );
  await expect(workspace.remove("moved")).rejects.toMatchObject({ code: "consent-needed" });

  const spent = async () => (await workspace.resume("moved", { dryRun: true })).spent.calls;
  const calls = await spent();
  expect((await workspace.remove("moved-idle", { consent })).runs).toMatchObject([
    { episodes: 2, annotated: 1 },
  ]);
  expect(await spent()).toBe(calls);
  await workspace.remove("moved", { consent });
  expect(ledger()).toEqual(events);
  await workspace.import(file, { id: "moved" });
  expect(await spent()).toBe(calls);
});

it("still guards a renamed run whose failures another run was chosen by", async () => {
  const { workspace } = await newPlace();
  await workspace.run(endpoint.config({ tasks: { ids: [2] } }, "idle"), { id: "first", consent });
  await workspace.run(endpoint.config({ tasks: { failedIn: "first" } }, "idle"), { id: "retry", consent });
  await workspace.rename("first", "renamed");
  await expect(workspace.remove("renamed", { consent })).rejects.toThrow('that failed in "renamed"');
  expect((await workspace.resume("retry", { trials: 2, consent })).coverage.failed).toBe(2);
});

it("names the journal's model where the header was edited to match the run", async () => {
  const text = gunzipSync(readFileSync(file)).toString();
  const [header, run, ...rest] = text.split("\n");
  const renamed = [header, run].map((line) => line.replace(/(model\\?":\\?")reference/g, "$1better"));
  writeFileSync(`${file}.renamed`, gzipSync([...renamed, ...rest].join("\n")));
  expect((await receiver.workspace.verify(`${file}.renamed`)).warnings).toEqual([
    "sweep-good names better as its agent, but its journal has replies from reference.",
  ]);
});

it("writes out a bundle's candidate and config, which run again as the same agent", async () => {
  const [from, to] = [await newPlace(), await newPlace()];
  from.scratch.write("base/instruction.md", "Be brief.");
  from.scratch.write("careful/candidate.yaml", "parent: base\n");
  from.scratch.write("careful/instruction.md", "Check twice.");
  const variants = [{ name: "careful", candidate: "careful" }];
  await from.workspace.run(endpoint.config({ name: "pair", tasks: { ids: [2] }, variants }, "idle"), {
    consent,
  });
  const out = from.scratch.path("pair.gz");
  await from.workspace.bundle("pair-careful", { out, consent });
  await to.workspace.import(out);

  const written = await to.workspace.candidate.export("pair-careful", { out: "theirs" });
  expect(written).toMatchObject({
    config: "theirs/config.yaml",
    candidate: { folder: "theirs/careful" },
    warnings: [],
  });
  const again = await to.workspace.run(written.config, { id: "again", consent });
  expect(again.provenance).toEqual((await from.workspace.report("pair-careful")).provenance);
  await expect(to.workspace.candidate.export("again", { out: "theirs" })).rejects.toThrow("already exists");
  expect((await from.workspace.candidate.export("pair", { out: "plain" })).candidate).toBeNull();
});

/** A workspace that has imported the bundle as "sweep", with these files as the candidate of "sweep-good". */
async function withCandidate(files) {
  const place = await newPlace();
  const record = JSON.stringify(JSON.stringify({ folder: null, sendsSettings: true, files })).slice(1, -1);
  const absent = /candidate\\":null,\\"(fork|sharing|ledger)/;
  await place.workspace.import(edited(inTable("runs", absent, (own) => own.replace("null", record))));
  return place;
}

it("refuses to write out a candidate's hidden files", async () => {
  const { workspace, scratch } = await withCandidate({ "instruction.md": "Hi.", "lib/.git/config": "" });
  await expect(workspace.candidate.export("sweep-good", { out: "theirs" })).rejects.toThrow(
    "lib/.git/config",
  );
  expect(existsSync(scratch.path("theirs"))).toBe(false);
});

it("says that a written candidate will run with a newer built-in scaffold", async () => {
  const { workspace } = await withCandidate({ "candidate.yaml": "scaffold: guarded\n" });
  const { warnings } = await workspace.candidate.export("sweep-good", { out: "theirs" });
  expect(warnings).toEqual([expect.stringContaining("used version 1 of its built-in scaffold")]);
});

it("writes nothing to the ledger for a fork's dry run", async () => {
  const { workspace, ledger } = await newPlace();
  await workspace.import(file);
  const before = ledger();
  await workspace.fork("sweep-idle", "2", { step: 2, dryRun: true });
  expect(ledger()).toEqual(before);
  await workspace.fork("sweep-idle", "2", { step: 2, times: 1, consent });
  expect(ledger()).toHaveLength(before.length + 2);
});

it("keeps to the receiving ledger", async () => {
  const { workspace } = guarded;
  const disguised = edited(inTable("run_tasks", /(task_id":"(?!2").*?customer\\":\\")/, "$1nobody"));
  for (const own of [file, disguised])
    await expect(workspace.import(own)).rejects.toMatchObject({ code: "reserved-tasks" });
  expect((await workspace.verify(file)).runs.map(({ recomputed }) => recomputed)).toEqual([null, null]);
  await workspace.import(file, { expose: "To check a colleague's work.", consent });
  await workspace.rename("sweep", "theirs");
  expect((await workspace.show("theirs-good", reserved)).provenance.labels).toContain("exposed");
});

it("drops the label of an early stop once an exposed bundle has all its trials", async () => {
  const stopping = { tasks: { ids: [reserved] }, matrix, trials: 2, stopEarly: { gain: 0.05 } };
  const [theirs, ours] = [await newPlace(), guarded];
  await theirs.workspace.run(endpoint.config({ name: "cut", ...stopping, limits: { maxCalls: 2 } }), {
    consent,
  });
  const { path } = await theirs.workspace.bundle("cut", { out: theirs.scratch.path("cut.gz"), consent });
  await ours.workspace.import(path, { expose: "To finish a colleague's work.", consent });
  const { runs } = await ours.workspace.resume("cut", { maxCalls: 900, consent });
  expect(runs.map(({ provenance }) => provenance.labels)).toEqual([["exposed"], ["exposed"]]);
});

it("verifies an untouched bundle without a call", async () => {
  const calls = { ...endpoint.counts };
  const { differences, runs, warnings } = await receiver.workspace.verify(file);
  expect([differences, warnings]).toEqual([[], []]);
  expect(runs[0]).toMatchObject({
    grades: 2,
    recomputed: { figures: (await sender.workspace.report("sweep-good")).figures },
  });
  expect(endpoint.counts).toEqual(calls);
});

it.each([
  ["a reward", inTable("grades", /reward\\":0/, 'reward\\":1'), "reward"],
  ["a tool's result", inTable("checkpoints", "delivered", "pending"), /^tool result at step \d+/],
  ["a verdict", inTable("grades", /met\\":true/, 'met\\":false'), "judge's verdicts"],
  ["the judge's reply", inTable("replies", /(metExpectation\W+)true/, "$1false"), "judge's verdicts"],
  ["what the user said", inTable("checkpoints", "###STOP###", "Thanks! ###STOP###"), /^the user's message/],
  ["a task", inTable("run_tasks", "NL_ASSERTION", "DB"), "the definition of task 2"],
  ["a model's name", inTable("runs", /model\\":\\"reference/g, "$&-2"), "the agent's model"],
  ["a cost", (line) => line.replace('"costUsd":null', '"costUsd":0.5'), "cost"],
])("names %s that was edited", async (_, edit, what) => {
  const { ok, differences } = await receiver.workspace.verify(edited(edit));
  expect(ok).toBe(false);
  expect(differences.map((difference) => difference.what)).toContainEqual(expect.stringMatching(what));
});

it.each([
  ["without its end", (line) => (line.startsWith('{"end"') ? "" : line), "cut short"],
  ["without a row", inTable("grades", /.*/, ""), "rows were added or lost"],
  ["with a table of its own", inTable("grades", '"grades"', '"runs; DROP TABLE runs"'), "no such table"],
  [
    "with a row of another run",
    inTable("entries", /"scope":"[^"]+"/, '"scope":"baseline"'),
    "from another run",
  ],
  ["with a path for a name", inTable("runs", /id\\":\\"/, "$&../"), "do not match its list"],
  [
    "with a file outside its candidate",
    inTable("runs", /candidate\\":null,\\"(fork|sharing|ledger)/, (own) =>
      own.replace("null", '{\\"folder\\":null,\\"sendsSettings\\":true,\\"files\\":{\\"../x\\":\\"\\"}}'),
    ),
    "outside its folder",
  ],
  ["with endless trials", inTable("runs", /trials\\":1/, "$&000000000"), "too many episodes"],
  ["with a broken record", inTable("checkpoints", /messages\\":\s*\[/, "$&7,"), "a record has a bad"],
  ["with a line of brackets", inTable("grades", /.*/, "[".repeat(30e6)), "nested too deeply"],
  [
    "with a record of brackets",
    inTable("checkpoints", /messages\\":/, `$&${"[".repeat(30e6)}`),
    "nested too deeply",
  ],
  [
    "of a later format",
    (line) => line.replace('"bundle","format":1', '"bundle","format":2'),
    "A newer tauloop",
  ],
])("refuses a bundle %s, and writes nothing", async (_, edit, message) => {
  const { workspace, ledger } = receiver;
  const before = [await workspace.runs(), ledger()];
  await expect(workspace.import(edited(edit), { id: "hostile" })).rejects.toThrow(message);
  expect([await workspace.runs(), ledger()]).toEqual(before);
});

it("refuses a cut file", async () => {
  writeFileSync(`${file}.cut`, readFileSync(file).subarray(0, -2000));
  await expect(receiver.workspace.import(`${file}.cut`, { id: "cut" })).rejects.toThrow("cut short");
});

it("exports a matrix as tidy rows, and says what tau2's tools would misstate", async () => {
  const { workspace, scratch } = sender;
  await workspace.export("sweep", { format: "csv", out: "tidy.csv" });
  const [header, ...rows] = scratch.read("tidy.csv").trim().split("\n");
  expect(header).toMatch(/,format,domain,experiment,axis_agent,.*,agent_seconds,.*,cause_party,/);
  expect(rows).toHaveLength(4);
  expect(rows[2]).toMatch(/^sweep-idle,2,0,failed,.*,retail,sweep,idle,.*temperature.*,paper,.*,\d+,agent,/);
  const { warnings } = await workspace.export("sweep-good", { format: "tau2", out: "good.json" });
  expect(warnings.at(-1)).toContain("it has fewer than 4 trials");
});
