import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { REPOSITORY, Scratch } from "@tauloop/testkit";
import { afterAll, expect, it } from "vitest";
import { createProgram } from "../program.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());

const read = (file) => readFileSync(join(REPOSITORY, file), "utf8");
const pages = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(REPOSITORY, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

it("gives every command an example in its help", async () => {
  const leaves = (parent, words) =>
    parent.commands.flatMap((child) =>
      child.commands.length > 0
        ? leaves(child, [...words, child.name()])
        : [[[...words, child.name()].join(" "), child]],
    );
  const commands = leaves(await createProgram([]), []);
  expect(commands.length).toBeGreaterThan(30);
  for (const [name, command] of commands) {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toMatch(new RegExp(`Examples?:\\n  tauloop ${name}`));
  }
});

it("gives the same list of commands from the build's summaries as from the operations", async () => {
  const program = await createProgram([]);
  const expected = program.configureOutput({ getOutHelpWidth: () => 80 }).helpInformation();
  expect((await scratch.tauloop("--help")).stdout).toContain(expected);
});

it("links only to pages and headings that exist", () => {
  const anchors = (file) =>
    [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)]
      .filter(([, path, anchor]) => {
        const file = path ? join(dirname(page), path) : page;
        return !existsSync(join(REPOSITORY, file)) || (anchor && !anchors(file).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
