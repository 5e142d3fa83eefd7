import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { commandsPage } from "./commands.ts";
import { configPage } from "./config.ts";
import { pageFile } from "./markdown.ts";
import { refusalsPage } from "./refusals.ts";

// The results page needs the compiler, so `e2e/installed` tests it with the schemas that it builds.
describe.each([
  ["commands", commandsPage],
  ["config", configPage],
  ["refusals", refusalsPage],
])("docs/reference/%s.md", (name, generate) => {
  it("is what the code gives", async () => {
    expect(readFileSync(pageFile(name), "utf8"), "Run `npm run generate`.").toBe(await generate());
  });

  it("gives a meaning in every row", async () => {
    expect((await generate()).match(/^\|.*\| +\|$/gm)).toBeNull();
  });
});
