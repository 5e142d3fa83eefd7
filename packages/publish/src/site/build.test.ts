import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY, Scratch } from "@tauloop/testkit";
import { afterEach, beforeEach, expect, it } from "vitest";
import { approveSummary } from "../approve/review.ts";
import { draftSummary } from "../draft/draft.ts";
import { ARM, results } from "../results.test-support.ts";
import { buildSite } from "./build.ts";
import { PLANNED } from "./summary/data.ts";
import { readSummary } from "./summary/files.ts";

const [PROSE, DATA, APPROVAL] = ["summary.md", "data.json", "approval.json"].map(
  (file) => `experiments/one/${file}`,
);
const PAGE = "site/experiments/one.html";
let scratch: Scratch;

const build = (out = "site") => buildSite(scratch.workspace, { out: scratch.path(out) });
const edit = (file, from, to) => scratch.write(file, scratch.read(file).replace(from, to));
function approve() {
  const { contentHash } = readSummary(scratch.workspace, "one");
  approveSummary(scratch.workspace, { name: "one", reviewer: "Test fixture", contentHash });
}

beforeEach(() => {
  scratch = new Scratch();
  draftSummary(scratch.workspace, "one", results());
  approve();
});
afterEach(() => scratch.remove());

it("shows of experiment 001 its title and question, and no score", async () => {
  const name = "001-retail-baseline";
  cpSync(join(REPOSITORY, "experiments", name), scratch.path("experiments", name), { recursive: true });
  expect((await build()).published).toMatchObject([{ name, status: "planned" }, { status: "approved" }]);
  const page = scratch.read(`site/experiments/${name}.html`).split("</style>")[1];
  expect(page).toMatch(/Planned.*How often does/s);
  expect(page).not.toMatch(/%|dozen|API_KEY/);
});

it.each([
  ["the prose", PROSE, "How reliably", "How well"],
  ["a comment", PROSE, "Replace this", "Change this"],
  ["a figure", DATA, "0.625", "0.925"],
  ["the reviewer", APPROVAL, "Test fixture", "Somebody else"],
])("withdraws the page after an edit of %s", async (_, file, from, to) => {
  await build();
  expect(scratch.read(PAGE)).toContain("pass^1 is 62.5%");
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

it("says why it leaves out a draft, a newer format, and a planned question that is private", async () => {
  draftSummary(scratch.workspace, "draft", results());
  draftSummary(scratch.workspace, "private", PLANNED, { question: "Is http://10.0.0.7 fast?" });
  edit(DATA, '"format": 1', '"format": 2');
  expect((await build()).leftOut.map(({ reason }) => reason)).toEqual(
    ["nobody has approved", "newer", "private endpoint"].map((words) => expect.stringContaining(words)),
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
  await expect(build("mine")).rejects.toThrow("did not make the file");
  expect([scratch.read("mine/method.html"), existsSync(scratch.path("mine/index.html"))]).toEqual([
    "mine",
    false,
  ]);
  await expect(build(".")).rejects.toThrow("a folder of its own");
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
