import { cpSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { REPOSITORY, Scratch } from "@tauloop/testkit";
import { Ajv } from "ajv";
import { execa } from "execa";
import { afterAll, beforeAll, expect, it } from "vitest";
import manifest from "../../../../../package.json" with { type: "json" };
import { pageFile } from "../../pack/reference/markdown.ts";
import { resultsPage } from "../../pack/reference/results.ts";

const scratch = new Scratch();
const tool = (name, ...args) =>
  execa(join(REPOSITORY, "node_modules/.bin", name), args, { cwd: scratch.path() });
const page = readFileSync(join(REPOSITORY, "docs/reference/library.md"), "utf8");
let schemas, compiled, loop;

// What npm would install, without the minutes that compiling SQLite takes.
beforeAll(async () => {
  await execa("npm", ["run", "describe"], { cwd: join(REPOSITORY, "apps/cli") });
  const installed = scratch.path("node_modules/tauloop");
  for (const file of ["package.json", ...manifest.files])
    cpSync(join(REPOSITORY, file), join(installed, file), { recursive: true });
  const link = (target, name) => {
    mkdirSync(dirname(scratch.path("node_modules", name)), { recursive: true });
    symlinkSync(target, scratch.path("node_modules", name));
  };
  for (const name of [...Object.keys(manifest.dependencies), "@types/node"])
    link(realpathSync(join(REPOSITORY, "node_modules", name)), name);
  link(join(installed, manifest.bin.tauloop), ".bin/tauloop");
  schemas = JSON.parse(readFileSync(join(installed, manifest.exports["./schemas.json"]), "utf8"));

  scratch.write("package.json", { type: "module" });
  scratch.write("example.ts", /^```ts\n(.*?)^```/ms.exec(page)[1]);
  cpSync(join(import.meta.dirname, "loop.ts"), scratch.path("loop.ts"));
  const flags = "--strict --module nodenext --target es2023 --types node".split(" ");
  compiled = await tool("tsc", ...flags, "example.ts", "loop.ts").catch((error) => error);
  const ids = process.env.TAULOOP_SLOW_TESTS ? [] : ["6", "15", "44", "45"];
  loop = await execa(process.execPath, ["loop.js", ...ids], { cwd: scratch.path(), reject: false });
});
afterAll(() => scratch.remove());

it("has declarations that need no other package", () => {
  expect([compiled.exitCode, compiled.stdout]).toEqual([0, ""]);
  const folder = join("node_modules/tauloop", dirname(manifest.exports["."].types));
  const declarations = readdirSync(scratch.path(folder)).filter((name) => name.endsWith(".d.ts"));
  const text = declarations.map((name) => scratch.read(join(folder, name))).join("\n");
  expect(text.match(/^(import|export) .*from "(?!\.\/|node:).*|import\("(?!\.\/|node:).*/gm)).toBeNull();
});

it("goes through the tutorial's loop, each result equal to the command's --json", () => {
  expect([loop.exitCode, loop.stderr]).toEqual([0, ""]);
  expect(loop.stdout).toContain("equal: site build");
});

it("runs the manual's example", async () => {
  mkdirSync(scratch.path("example"));
  const { stdout } = await execa(process.execPath, ["../example.js"], { cwd: scratch.path("example") });
  expect(stdout).toMatch(/^\d of 6 passed\n.*not-found/s);
});

it("has a schema for every operation, which real results fit and wrong ones do not", () => {
  const ajv = new Ajv({ strict: false }).addSchema(schemas, "tauloop");
  const names = Object.keys(schemas.properties);
  const faultsOf = (line, result) => {
    const name = names.find((one) => `${line} `.startsWith(`${one} `));
    return ajv.validate(`tauloop#/properties/${encodeURIComponent(name)}`, result)
      ? null
      : `${line}: ${ajv.errorsText()}`;
  };
  const printed = JSON.parse(scratch.read("printed.json"));
  expect(Object.entries(printed).flatMap(([line, result]) => faultsOf(line, result) ?? [])).toEqual([]);

  expect(names).toEqual(expect.arrayContaining(["resume", "tasks mint", "holdout reserve"]));
  expect(names.filter((name) => !faultsOf(name, {}))).toEqual([]);
  const report = printed["report baseline"];
  expect(faultsOf("report", { ...report, coverage: { ...report.coverage, passed: "3" } })).toContain(
    "passed must be number",
  );
});

it("has the reference's page of results in step with the schemas", () => {
  expect(readFileSync(pageFile("results"), "utf8"), "Run `npm run generate`.").toBe(resultsPage(schemas));
  expect(
    resultsPage(schemas).match(/^\|.*\| +\|$/gm),
    "A shared shape's field needs a doc comment.",
  ).toBeNull();
});
