import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { REPOSITORY, Scratch, TAULOOP_BIN } from "@tauloop/testkit";
import { execa } from "execa";
import { afterAll, expect, it } from "vitest";
import { createProgram } from "../program.ts";
import { environment } from "./world.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());

const GUIDE = join(REPOSITORY, "docs/guide");
/** In the order in which they build on each other. */
const PAGES = [
  "leaderboard",
  "first-run",
  "causes",
  "testing-a-change",
  "your-agent",
  "your-domain",
  "holdout",
  "publishing",
].map((name) => ({ name, text: readFileSync(join(GUIDE, `${name}.md`), "utf8") }));

const blocksOf = (text) =>
  [...text.matchAll(/^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```)?/gms)].map(([, script, shown = ""]) => ({
    script,
    shown,
    offline: !script.startsWith("# Needs"),
  }));
const squeezed = (text) => text.replace(/\s+/g, " ").trim();

/** The first stretch of `shown` that does not stand in the output in its order. */
function missing(shown, output) {
  let rest = squeezed(output);
  for (const stretch of shown.split("…").map(squeezed)) {
    if (!rest.includes(stretch)) return stretch;
    rest = rest.slice(rest.indexOf(stretch) + stretch.length);
  }
}

it("runs every offline command of the guide, word for word, and gets the output that it shows", async () => {
  mkdirSync(scratch.path("bin"));
  const launcher = `#!/bin/sh\nexec "${process.execPath}" "${TAULOOP_BIN}" "$@"\n`;
  writeFileSync(scratch.path("bin", "tauloop"), launcher, { mode: 0o755 });
  const env = { PATH: scratch.path("bin") + delimiter + process.env.PATH };

  for (const { name, text } of PAGES) {
    for (const { script, shown } of blocksOf(text).filter(({ offline }) => offline)) {
      const cwd = scratch.path(script.includes("&& cd ") ? "" : "retail");
      const { stdout } = await execa("bash", ["-ec", `exec 2>&1\n${script}`], { cwd, env, stdin: "ignore" });
      // The guide shows the default build of tau2, on which the scripted models make other calls.
      if (environment.source === "managed")
        expect.soft(missing(shown, stdout), `${name}: ${script}\n${stdout}`).toBeUndefined();
    }
  }
  expect(scratch.read("retail/site/experiments/002-options.html")).toContain("prevent wrong items?");
  expect(scratch.read("retail/table.tex")).toContain("trial-checked");
});

it("uses only commands and flags that exist, also where it needs a key", async () => {
  const program = await createProgram([]);
  const lines = PAGES.flatMap(({ text }) => blocksOf(text)).flatMap(({ script }) => script.split("\n"));
  for (const line of lines.filter((line) => line.startsWith("tauloop "))) {
    const [, ...words] = line.replace(/#.*/, "").split(/\s+/);
    const named = (parent, word) => parent?.commands.find((child) => child.name() === word);
    const command = named(named(program, words[0]), words[1]) ?? named(program, words[0]);
    const flags = command?.options.map(({ long }) => long);
    expect(flags, line).toEqual(
      expect.arrayContaining(["--json", ...words.filter((word) => /^--/.test(word))]),
    );
  }
});

it("has at most 9,000 words, on pages that are all tested", () => {
  expect(readdirSync(GUIDE).sort()).toEqual(PAGES.map(({ name }) => `${name}.md`).sort());
  expect(PAGES.flatMap(({ text }) => text.split(/\s+/)).length).toBeLessThanOrEqual(9000);
});
