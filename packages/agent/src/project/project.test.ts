import { realpathSync, writeFileSync } from "node:fs";
import { hashJson } from "@tauloop/core";
import { Scratch } from "@tauloop/testkit";
import { afterAll, expect, it, onTestFinished, vi } from "vitest";
import { changedParts, createAgent, deriveCandidate, loadCandidate, writeCandidate } from "../index.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());

function load(name, files = {}) {
  for (const [path, text] of Object.entries(files)) scratch.write(`${name}/${path}`, text);
  return loadCandidate(scratch.path(name));
}

async function firstWords(candidate) {
  const agent = await createAgent(
    candidate,
    { tools: [] },
    { env: process.env, keyNames: [], helpers: [], quiet: true },
  );
  onTestFinished(() => agent.close());
  return (await agent.begin().respond({ messages: [], stopping: () => false })).content;
}

it("knows a scaffold of one file by that file alone", () => {
  const source = `import type { Scaffold } from "tauloop/scaffold";
    import { EOL } from "node:os";
    export default (async () => ({ content: EOL })) satisfies Scaffold;`;
  const { identity } = load("single", { "scaffold.ts": source, "unused.ts": "", "agent.md": "" });
  expect(identity.hash).toBe(hashJson({ "scaffold.ts": source }));
});

it("covers and copies the files that a scaffold reads from beside itself", async () => {
  const before = load("reads", {
    "scaffold.ts": `import { readFileSync } from "node:fs";
      export default () => ({ content: readFileSync(new URL("prompt.txt", import.meta.url), "utf8") });`,
    "prompt.txt": "one",
  });
  expect(changedParts(before.files, load("reads", { "prompt.txt": "two" }).files)).toEqual(["prompt.txt"]);
  expect(await firstWords(before)).toBe("one");
});

it("covers notes, and a file that a scaffold reads by its path in the workspace", async () => {
  vi.spyOn(process, "cwd").mockReturnValue(realpathSync(scratch.path()));
  onTestFinished(() => vi.restoreAllMocks());
  const source = `import { readFileSync } from "node:fs";
    const paths = ["typed/prompt.txt", ${JSON.stringify(scratch.path("typed/prompt.txt"))}, "notes/tips.md"];
    export default () => ({ content: paths.map((path) => readFileSync(path, "utf8")).join() });`;
  const before = load("typed", { "scaffold.ts": source, "prompt.txt": "one", "notes/tips.md": "tip" });
  expect(changedParts(before.files, load("typed", { "prompt.txt": "two" }).files)).toEqual(["prompt.txt"]);
  expect(await firstWords(before)).toBe("one,one,tip");

  // Release 0.2.0 stored the scaffold alone, and ran it where tauloop ran.
  const stored = loadCandidate(scratch.path("typed"), { "scaffold.ts": source });
  expect(stored.identity.hash).toBe(hashJson({ "scaffold.ts": source }));
  scratch.write("notes/tips.md", "workspace");
  expect(await firstWords(stored)).toBe("two,two,workspace");
});

it("finds a project unchanged that release 0.2.0 stored without its notes", () => {
  const { files } = load("noted", { "agent.py": "" });
  expect(changedParts(files, load("noted", { "notes/tips.md": "tip" }).files)).toEqual(["notes/tips.md"]);
  expect(loadCandidate(scratch.path("noted"), files).files).toEqual(files);
});

it("covers a TypeScript project's files and packages, and runs what it hashed", async () => {
  const before = load("ts", {
    "scaffold.ts": `import { readFileSync } from "node:fs";
      import outer from "outer";
      import { word } from "./lib/index.js";
      import data from "./data.json";
      export default async () => {
        const prompt = readFileSync(new URL("prompt.txt", import.meta.url), "utf8");
        return { content: [outer, word, data.word, prompt, (await import("./lib/late")).default].join() };
      };`,
    "lib/index.ts": "export const word: string = 'own';",
    "lib/late.ts": "export default 'late';",
    "data.json": { word: "json" },
    "prompt.txt": "prompt",
    "node_modules/outer/package.json": { version: "1.0.0", dependencies: { inner: "*" } },
    "node_modules/outer/index.js": "module.exports = require('inner');",
    "node_modules/inner/package.json": { version: "2.0.0" },
    "node_modules/inner/index.js": "module.exports = 'inner';",
  });
  expect(load("ts", { ".env": "KEY=1", "README.md": "", "run.log": "" }).identity).toEqual(before.identity);
  expect(changedParts(before.files, load("ts", { "lib/late.ts": "export default 0;" }).files)).toEqual([
    "lib/late.ts",
  ]);
  expect(await firstWords(before)).toBe("inner,own,json,prompt,late");

  scratch.write("ts/node_modules/inner/index.js", "module.exports = 'patched';");
  await expect(firstWords(before)).rejects.toThrow(/inner was 2\.0\.0 \(\w+\), and is 2\.0\.0/);
});

it.each([
  ["await import('file:///somewhere/helper.mjs');", /scaffold.ts:1: file:.*would not cover/],
  ["import '../helper.ts';", /not among the candidate's files/],
  ["await import(process.env.HELPER);", /computed/],
  ["import 'not-installed';", /npm install not-installed/],
])("refuses what no hash could cover: %s", async (line, message) => {
  const run = async () =>
    firstWords(load("uncovered", { "scaffold.ts": `${line} export default () => ({});` }));
  await expect(run()).rejects.toThrow(message);
});

it("covers a Python project's files, large files and packages, in a copy too", async () => {
  vi.stubEnv("PYTHONPATH", scratch.path("libraries"));
  onTestFinished(() => vi.unstubAllEnvs());
  scratch.write("libraries/tool.py", "from inner import WORD");
  scratch.write("libraries/inner.py", "WORD = 'inner'");
  const release = (version) =>
    scratch.write("libraries/tool.dist-info/METADATA", `Name: tool\nVersion: ${version}\n`);
  release("1.0");
  scratch.write("py/instructions.py", "WORD = 'own'");
  writeFileSync(scratch.path("py/index.bin"), Buffer.from([0, 7]));
  const before = load("py", {
    "agent.py": `\uFEFFimport instructions, tool\r
def respond(turn): return {"content": f"{instructions.WORD},{tool.WORD},{open('index.bin', 'rb').read()[1]}"}`,
  });
  const child = deriveCandidate("child", before, { hypothesis: null, customers: [] });
  writeCandidate(scratch.path("child"), child);
  expect(load("child").identity).toEqual(child.identity);
  expect(await firstWords(child)).toBe("own,inner,7");

  release("1.1");
  scratch.write("libraries/inner.py", "WORD = 'edited'");
  writeFileSync(scratch.path("py/index.bin"), Buffer.from([0, 8]));
  await expect(firstWords(before)).rejects.toThrow(
    /module inner was.*tool was 1\.0, and is 1\.1.*index.bin was/s,
  );
});

it("covers the prompts and all the code of a package that is edited in place, and not its caches", () => {
  vi.stubEnv("PYTHONPATH", scratch.path("editable"));
  onTestFinished(() => vi.unstubAllEnvs());
  const after = (path) => {
    scratch.write(`editable/lab/${path}`, "");
    return load("uses-lab", { "agent.py": "import lab" }).identity.hash;
  };
  const hashes = ["__init__.py", "prompts/system.txt", "more-tools/refund.py"].map(after);
  expect(new Set(hashes).size).toBe(3);
  expect(after("cache.json")).toBe(hashes[2]);
});

it("names an interpreter that is not there", () => {
  expect(() => load("lost", { "agent.py": "", "candidate.yaml": "python: .venv/bin/python" })).toThrow(
    /python: .venv\/bin\/python does not run/,
  );
});
