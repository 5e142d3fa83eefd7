import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { readLedger } from "@tauloop/ledger";
import { beforeEach, describe, expect, it } from "vitest";
import { at, endpoint, folder, interruptAt, isPing, released, shop, unequal } from "./shop.test-support.ts";

const yes = { consent: true };
const requests = () => endpoint.counts.agent + endpoint.counts.user + endpoint.counts.judge;
const copy = (from, path = ".", into = folder()) => {
  cpSync(from.path(path), into.path(path), { recursive: true });
  return into;
};
const storeOf = (scratch) =>
  `.tauloop/sealed/${readdirSync(scratch.path(".tauloop/sealed")).find((name) => name.endsWith(".sqlite"))}`;
const assess = (scratch, options = {}) => at(scratch.path()).assess("held", { ...yes, ...options });

async function frozen() {
  const scratch = shop(6, { limits: { maxCalls: 1000, concurrency: 2 } });
  await at(scratch.path()).freeze("configs/a.json", "configs/b.json", { id: "held" });
  return scratch;
}

async function interrupted() {
  const scratch = await frozen();
  expect(await assess(scratch, interruptAt(10))).toMatchObject({ finished: false });
  return scratch;
}

async function refused(scratch, words, options = {}) {
  const before = requests();
  await expect(assess(scratch, options)).rejects.toMatchObject({
    code: "holdout-spent",
    message: expect.stringContaining(words),
  });
  expect(requests()).toBe(before);
}

beforeEach(() => {
  endpoint.intercept = unequal;
});

describe("a second sample is refused", () => {
  it.each(["", "\n"])("when the store is emptied to %j, until the tasks are exposed", async (content) => {
    const scratch = await interrupted();
    writeFileSync(scratch.path(storeOf(scratch)), content);
    await refused(scratch, "would use the holdout a second time");
    expect(await assess(scratch, { expose: "the store was lost" })).toMatchObject({ verdict: "none" });
  });

  it("when the emptied store was the release's", async () => {
    const scratch = copy(released);
    writeFileSync(scratch.path(storeOf(scratch)), "");
    await refused(scratch, "would use the holdout a second time");
  });

  it("when the store is put back to an older one, which can still report what it has", async () => {
    const scratch = await interrupted();
    const backup = copy(scratch);
    await assess(scratch, interruptAt(10));
    copy(backup, storeOf(backup), scratch);
    await refused(scratch, "more progress on the assessment");
    expect(await assess(scratch, { finish: true })).toMatchObject({ verdict: "inconclusive" });
  });

  it("when a merge brings another assessment of the same tasks, until they are exposed", async () => {
    const ours = await frozen();
    const theirs = copy(ours);
    for (const scratch of [ours, theirs]) await assess(scratch, interruptAt(10));
    await refused(copy(theirs, "holdout", ours), "Another assessment has used these tasks");
    expect(await assess(ours, { expose: "we both began" })).toMatchObject({ verdict: "none" });
    expect(readLedger(ours.workspace).ofType("assessment")).toHaveLength(2);
  });

  it("when a colleague went on from a copy, until their store is brought over", async () => {
    const ours = await interrupted();
    const theirs = copy(ours);
    await assess(theirs, interruptAt(10));
    await refused(copy(theirs, "holdout", ours), "continued in another copy");
    expect(await assess(copy(theirs, ".tauloop/sealed", ours))).toMatchObject({ verdict: "improved" });
  });
});

it("is already assessed once a colleague has finished it from a copy, and keeps their verdict", async () => {
  const ours = await interrupted();
  const theirs = copy(ours);
  const result = await assess(theirs);
  copy(theirs, "holdout", ours);
  await refused(ours, "already assessed");
  await refused(ours, "already assessed", { finish: true });
  expect(result.verdict).toBe("improved");
  expect(await at(ours.path()).report("held")).toEqual(result);
});

it("is the same workspace from a subfolder, where no other can be made", async () => {
  const scratch = await frozen();
  await assess(scratch);
  const below = at(scratch.path("configs"));
  expect(await below.freeze("a.json", "b.json", { id: "again" })).toMatchObject({ exposed: true });
  await expect(below.assess("again", yes)).rejects.toMatchObject({ code: "holdout-spent" });
  await expect(below.init()).rejects.toThrow("inside the workspace");

  rmSync(scratch.path("holdout"), { recursive: true });
  await expect(below.init()).rejects.toThrow("inside the workspace");
  await at(scratch.path()).init();
  await expect(below.freeze("a.json", "b.json")).rejects.toMatchObject({ code: "damaged" });
});

it.each([
  ["agent", "I would rather talk."],
  ["user", ""],
  ["judge", "It looks fine."],
])(
  "spends nothing when the %s fails its ping, unless that is accepted on the record",
  async (role, content) => {
    const scratch = await frozen();
    endpoint.intercept = (exchange) =>
      isPing(exchange) && exchange.role === role ? { content, toolCalls: [] } : unequal(exchange);
    await expect(assess(scratch)).rejects.toMatchObject({ code: "ping-failed" });
    expect(readLedger(scratch.workspace).ofType("assessment")).toEqual([]);
    expect((await assess(scratch, { acceptPing: "it works in development" })).caveats).toContain(
      `It was begun although the ${role} failed its ping: it works in development`,
    );
  },
);
