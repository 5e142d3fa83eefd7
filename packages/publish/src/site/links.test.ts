import { symlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { results } from "../results.test-support.ts";
import { Summaries } from "./site.test-support.ts";
import { withdrawSummary } from "./summary/approval.ts";

const asking = (question, rest = "") => `# One\n\n## Question\n\n${question}\n\n## Findings\n\n${rest}`;
const SVG = '<svg xmlns="http://www.w3.org/2000/svg">\n</svg>\n';

it.each([
  ["#findings", "experiments/one.html#findings", "#findings"],
  ["#Provenance", "experiments/one.html#provenance", "#provenance"],
  ["../two/summary.md#limits", "experiments/two.html#limits"],
  ["../two/", "experiments/two.html"],
  ["two.html", "experiments/two.html"],
  ["../method.html#labels", "method.html#labels"],
  ["../my%20paper.pdf", "my%20paper.pdf"],
  ["https://example.org/a", "https://example.org/a", "https://example.org/a"],
])(
  "makes a link to %s work from the home page and from its own",
  async (target, home, own = `../${home}`) => {
    const site = new Summaries().publish("one", results(), asking(`As [there](${target})?`)).publish("two");
    site.write("site/my paper.pdf", "mine");
    expect((await site.build()).brokenLinks).toEqual([]);
    expect(site.html("index")).toContain(`<a href="${home}">there</a>`);
    expect(site.html("one")).toContain(`<a href="${own}">there</a>`);
  },
);

it("shows a dead link as text, and says where it is and why", async () => {
  const prose = asking(
    "Why?",
    "[a](two.html)\n[b](#nowhere) [c](config.yaml)\n\n![d](https://example.org/d.png)",
  );
  const site = new Summaries().publish("one", results(), prose).publish("two");
  await site.build();
  withdrawSummary(site.workspace, "two");
  expect((await site.build()).brokenLinks).toMatchObject([
    {
      file: "experiments/one/summary.md",
      line: 9,
      link: "two.html",
      reason: expect.stringContaining("withdrawn"),
    },
    { line: 10, reason: expect.stringContaining("no heading for #nowhere") },
    { line: 10, reason: expect.stringContaining("no such page or file") },
    { line: 12, reason: expect.stringContaining("nothing from elsewhere") },
  ]);
  expect(site.html("one")).toContain("<span>a</span>\n<span>b</span> <span>c</span></p>\n<p>d</p>");
});

it("reads front matter, numbered headings and footnotes", async () => {
  const prose =
    '---\ntitle: "A: title"\nauthor: zebra\n---\n\n## 1. Question\n\nWhy?[^a] See [it](#question).\n\n[^a]: A note.\n';
  const site = new Summaries().publish("one", results(), prose);
  expect(await site.build()).toMatchObject({ published: [{ title: "A: title" }], brokenLinks: [] });
  expect(site.html("one")).toMatch(/href="#fn1".*href="#1-question".*id="fn1".*A note/s);
  expect(site.words("index")).toContain("Why? See it.");
  expect(site.html("one") + site.html("index")).not.toMatch(/zebra|\[\^/);
});

it("publishes an image only as it was approved", async () => {
  const site = new Summaries().publish(
    "one",
    results(),
    asking("Why?", "![A plot](<my plot.svg>) ![Out](out.svg)"),
  );
  site.write("experiments/one/my plot.svg", SVG);
  symlinkSync(site.path(site.write("private.svg", SVG)), site.path("experiments/one/out.svg"));
  expect((await site.build()).brokenLinks).toMatchObject([
    { link: "my plot.svg", reason: expect.stringContaining("No approval covers") },
    { link: "out.svg", reason: expect.stringContaining("outside") },
  ]);
  expect(site.html("one")).not.toContain("<img");

  site.approve("one", ["my%20plot.svg"]).write("experiments/one/my plot.svg", SVG.replaceAll("\n", "\r\n"));
  await site.build();
  expect(site.html("one")).toContain(`<img src="data:image/svg+xml;base64,${btoa(SVG)}" alt="A plot">`);
  site.write("experiments/one/my plot.svg", `${SVG} `);
  expect((await site.build()).leftOut).toMatchObject([{ reason: expect.stringContaining("approved again") }]);
});
