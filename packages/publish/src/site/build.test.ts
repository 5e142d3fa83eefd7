import { cpSync, existsSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "@tauloop/testkit";
import { beforeEach, expect, it } from "vitest";
import { plannedData } from "../draft/design.ts";
import { draftSummary } from "../draft/draft.ts";
import { ARM, results } from "../results.test-support.ts";
import { buildSite } from "./build.ts";
import { Summaries } from "./site.test-support.ts";
import { withdrawSummary } from "./summary/approval.ts";
import { PLANNED } from "./summary/data.ts";

const [PROSE, DATA, APPROVAL] = ["summary.md", "data.json", "approval.json"].map(
  (file) => `experiments/one/${file}`,
);
const PAGE = "site/experiments/one.html";
let scratch: Summaries;

const build = (out?: string) => scratch.build(out);
const edit = (file, from, to) => scratch.edit(file, from, to);
const approve = () => scratch.approve("one");

beforeEach(() => {
  scratch = new Summaries().publish("one");
});

it("shows of experiment 001 nothing until it is approved, and nothing once its question is edited", async () => {
  const name = "001-retail-baseline";
  cpSync(join(REPOSITORY, "experiments", name), scratch.path("experiments", name), { recursive: true });
  expect((await build()).leftOut).toMatchObject([
    { name, reason: expect.stringContaining("nobody has approved") },
  ]);
  for (const typed of [name, "DeepSeek"]) expect(scratch.filesContaining(typed, "site")).toEqual([]);

  expect(JSON.parse(scratch.read(`experiments/${name}/data.json`))).toEqual(
    plannedData(scratch.workspace, name),
  );
  await scratch.approve(name).build();
  expect(scratch.words(name)).toMatch(/no score.*12 tasks.*2 trials.*deepseek-v4\.1-flash.*\$2\.00.*dozen/s);
  expect(scratch.words(name)).not.toContain("API_KEY");

  edit(`experiments/${name}/summary.md`, "## Question", "## Question\n\nIt solves nine in ten.");
  expect((await build()).removed).toEqual([`experiments/${name}.html`]);
  expect(scratch.filesContaining("nine in ten", "site")).toEqual([]);
});

it.each([
  ["the prose", PROSE, "How reliably", "How well"],
  ["a comment", PROSE, "Replace this", "Change this"],
  ["a figure", DATA, "0.625", "0.925"],
  ["the reviewer", APPROVAL, "Test fixture", "Somebody else"],
])("withdraws the page after an edit of %s", async (_, file, from, to) => {
  await build();
  expect(scratch.words("one")).toContain("On these tasks, pass^1 is 62.5%");
  edit(file, from, to);
  expect(await build()).toMatchObject({
    published: [],
    leftOut: [{ name: "one", reason: expect.stringContaining("edited after its approval") }],
    removed: ["experiments/one.html"],
  });
  expect(scratch.filesContaining("62.5%", "site")).toEqual([]);
});

it("keeps an approval through other line ends and a byte-order mark", async () => {
  for (const file of [PROSE, DATA, APPROVAL])
    scratch.write(file, `\uFEFF${scratch.read(file).replaceAll("\n", "\r\n")}`);
  expect((await build()).leftOut).toEqual([]);
});

it("says why it leaves out a draft and a newer format", async () => {
  draftSummary(scratch.workspace, "draft", results());
  edit(DATA, '"format": 1', '"format": 2');
  expect((await build()).leftOut.map(({ reason }) => reason)).toEqual(
    ["nobody has approved", "newer"].map((words) => expect.stringContaining(words)),
  );
  expect(() => draftSummary(scratch.workspace, "one", results())).toThrow("newer");
});

it("touches no file that it did not make", async () => {
  await build();
  cpSync(scratch.path(PAGE), scratch.path("site/experiments/copy.html"));
  scratch.write("site/CNAME", "example.org");
  rmSync(scratch.path("experiments/one"), { recursive: true });
  await build();
  expect(readdirSync(scratch.path("site"), { recursive: true }).sort()).toEqual([
    "CNAME",
    "experiments",
    "experiments/copy.html",
    "index.html",
    "method.html",
  ]);

  scratch.write("mine/method.html", "mine");
  await expect(build("mine")).rejects.toThrow("tauloop did not make");
  expect([scratch.read("mine/method.html"), existsSync(scratch.path("mine/index.html"))]).toEqual([
    "mine",
    false,
  ]);
});

it("refuses an output folder that holds private files, and a private title", async () => {
  scratch.write("holdout/ledger/event.json", "{}");
  symlinkSync(scratch.path("holdout"), scratch.path("link"));
  for (const out of [
    ".",
    "..",
    "holdout",
    "holdout/site",
    "link/site",
    ".tauloop",
    "configs",
    "candidates/x",
  ])
    await expect(build(out), out).rejects.toThrow("a folder of its own");
  await expect(build("holdout-site")).resolves.toBeDefined();
  const options = { out: scratch.path("site"), title: "Runs in /mnt/ckpt/project", explanations: {} };
  await expect(buildSite(scratch.workspace, options)).rejects.toThrow("is a path");
});

it("keeps markup as text, comments private, and braces in code as they are", async () => {
  scratch.write(
    PROSE,
    "# A <b>title\n## Question\nWhy? <!-- private -->\n\n<script>x</script> [go](javascript:x) `{{name}}`",
  );
  approve();
  await build();
  expect(scratch.read(PAGE)).toContain(
    "&lt;script&gt;x&lt;/script&gt; [go](javascript:x) <code>{{name}}</code>",
  );
  expect(scratch.read(PAGE)).not.toMatch(/<b>title|private/);
});

it("gives a rehearsal no figure on the home page, and labels each on its own", async () => {
  draftSummary(scratch.workspace, "one", results({ labels: ["rehearsal"] }));
  approve();
  await build();
  expect(scratch.read("site/index.html")).not.toContain("62.5");
  expect(scratch.read(PAGE)).toContain("pass^1 (rehearsal, scripted)");
});

it("keeps the author's prose in a redraft, and the approval only if nothing changed", () => {
  edit(PROSE, "How reliably", "How well");
  approve();
  const prose = scratch.read(PROSE);
  expect(draftSummary(scratch.workspace, "one", results())).toMatchObject({ status: "approved" });
  const costed = results({ arms: [{ ...ARM, costUsd: 2 }] });
  expect(draftSummary(scratch.workspace, "one", costed)).toMatchObject({
    status: "draft",
    approvalVoided: true,
  });
  expect(scratch.read(PROSE)).toBe(prose);
});

it("keeps approved data that lacks only the fields of a later tauloop", () => {
  const data = scratch.read(DATA);
  const fuller = results({
    arms: [{ ...ARM, labels: [], passHatK: [{ ...ARM.passHatK[0], tasksUsed: 4 }] }],
  });
  expect(draftSummary(scratch.workspace, "one", fuller)).toMatchObject({ status: "approved" });
  expect(scratch.read(DATA)).toBe(data);
});

it.each([
  ["an earlier assessment", { repeated: "This candidate was assessed before." }],
  ["other runs", { arms: [{ ...ARM, otherRuns: { count: 3, removed: 0 } }] }],
])("does not keep approved data that fails to tell of %s", (_, fields) => {
  expect(draftSummary(scratch.workspace, "one", results(fields))).toMatchObject({ approvalVoided: true });
});

it.each([
  ["a path", { arms: [{ ...ARM, agent: { ...ARM.agent, model: "hosted_vllm//mnt/zebra/step-400" } }] }],
  ["a declared reason", { exposure: { state: "exposed", reasons: ["declaration on 2026-03-01 (zebra)"] } }],
  ["an accepted change", { caveats: ["A change of served model was accepted: zebra"] }],
])("leaves out a summary that an earlier release approved with %s", async (_, fields) => {
  expect((await scratch.publish("one", results(fields)).build()).leftOut).toMatchObject([
    { name: "one", fix: expect.stringContaining("tauloop summary draft baseline --id one") },
  ]);
  expect(scratch.filesContaining("zebra", "site")).toEqual([]);
});

it.each([
  ["## Question\n\nWhy?\n\n# Appendix\n\nMore.", "Appendix"],
  ["# Question\n\nWhy?\n\n## Findings\n\nMore.", "Findings"],
  ["# The title\n\n## Question\n\nWhy?\n\n## Limits\n\nMore.", "Limits"],
])("takes the title from front matter, before: %j", async (body, section) => {
  await scratch.publish("one", results(), `---\ntitle: "The title"\n---\n\n${body}`).build();
  expect(scratch.html("one").match(/The title/g)).toHaveLength(1);
  expect(scratch.html("one")).toMatch(new RegExp(`<h1[^>]*>The title</h1>.*<h2[^>]*>${section}</h2>`, "s"));
  expect(scratch.words("index")).toContain("Why?");
  expect(scratch.words("index")).not.toContain("More.");
});

it("keeps private a title in front matter that an earlier release did not show to its reviewer", async () => {
  scratch.write(PROSE, "---\ntitle: zebra\n---\n\n# Shown\n\n## Question\n\nWhy?");
  expect((await scratch.approve("one", [], {}).build()).published).toMatchObject([{ title: "Shown" }]);
  expect(scratch.filesContaining("zebra", "site")).toEqual([]);
});

it("takes a withdrawn summary and its download off the site, until it is approved again", async () => {
  scratch.publish(
    "one",
    results({ shared: [{ name: "baseline", tasks: [], withheldTasks: 4, candidate: null }] }),
  );
  draftSummary(scratch.workspace, "plan", PLANNED, { question: "Why?" });
  await scratch.approve("plan").build();
  for (const name of ["one", "plan"]) withdrawSummary(scratch.workspace, name, { reason: "A wrong judge" });
  expect(await build()).toMatchObject({
    published: [],
    leftOut: [{ reason: "The summary was withdrawn." }, { reason: "The summary was withdrawn." }],
    removed: ["experiments/one.html", "experiments/one.json", "experiments/plan.html"],
  });
  expect((await approve().build()).published).toMatchObject([{ name: "one" }]);
  expect(() => withdrawSummary(scratch.workspace, "none")).toThrow("no experiment");
});

it("names the site after a domain only while it has no other", async () => {
  await build();
  expect(scratch.words("index")).toContain("Tool-using agents on tau2 Retail");
  await scratch.publish("two", results({ arms: [{ ...ARM, domain: "airline" }] })).build();
  expect(scratch.words("index")).not.toContain("tau2 Retail");
});
