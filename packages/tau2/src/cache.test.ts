import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Scratch } from "@tauloop/testkit";
import { afterAll, expect, it } from "vitest";
import { buildOnce } from "./cache.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());

it("leaves nothing behind when a build fails, and builds again next time", async () => {
  const folder = scratch.path("failed", "env");
  const failing = buildOnce(folder, async (draft) => {
    writeFileSync(join(draft, "half"), "");
    throw new Error("no network");
  });
  await expect(failing).rejects.toThrow("no network");
  expect(readdirSync(scratch.path("failed"))).toEqual([]);
  await buildOnce(folder, async (draft) => writeFileSync(join(draft, "whole"), ""));
  expect(readdirSync(folder)).toEqual(["whole"]);
});

it("keeps the first of two builds at once, and shows no half-built folder", async () => {
  const folder = scratch.path("raced", "env");
  let release;
  const slow = buildOnce(folder, async (draft) => {
    writeFileSync(join(draft, "by"), "slow");
    await new Promise((resolve) => {
      release = resolve;
    });
  });
  expect(existsSync(folder)).toBe(false);
  await buildOnce(folder, async (draft) => writeFileSync(join(draft, "by"), "quick"));
  release();
  await slow;
  expect(readFileSync(join(folder, "by"), "utf8")).toBe("quick");
  expect(readdirSync(scratch.path("raced"))).toEqual(["env"]);
});
