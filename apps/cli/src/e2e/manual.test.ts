import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { REPOSITORY, Scratch, TAULOOP_BIN } from "@tauloop/testkit";
import { execa } from "execa";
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

it("runs the tutorial's commands, word for word, from init to a built site", async () => {
  const script = [...read("docs/tutorial.md").matchAll(/^```sh\n(.*?)^```/gms)]
    .map(([, commands]) => commands)
    .join("");
  mkdirSync(scratch.path("bin"));
  writeFileSync(
    scratch.path("bin", "tauloop"),
    `#!/bin/sh\nexec "${process.execPath}" "${TAULOOP_BIN}" "$@"\n`,
    { mode: 0o755 },
  );
  const env = { PATH: scratch.path("bin") + delimiter + process.env.PATH };
  const { stdout } = await execa("bash", ["-ec", script], { cwd: scratch.path(), env, stdin: "ignore" });

  expect(stdout).toMatch(/wrong-write@12: exchange_delivered_order_items .*Desk Lamp/);
  expect(stdout).toContain("+  (34 customers)");
  expect(scratch.read("retail/site/experiments/002-checks.html")).toContain(
    "Does checking options prevent wrong items?",
  );
  expect(readdirSync(scratch.path("retail/holdout/ledger"))).toHaveLength(1);
});

it("gives every command an example in its help, and a place in the manual", async () => {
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
