import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { METHODS_FILE, pythonMethods } from "./python-methods.ts";

it("keeps the Python package's methods equal to the table of operations", async () => {
  expect(readFileSync(METHODS_FILE, "utf8"), "Run `npm run generate`.").toBe(await pythonMethods());
});
