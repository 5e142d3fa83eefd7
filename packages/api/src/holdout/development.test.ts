import { cpSync, rmSync } from "node:fs";
import { readLedger } from "@tauloop/ledger";
import { blocksToHtml } from "@tauloop/render";
import { describe, expect, it } from "vitest";
import { searchBlocks } from "../views/search.ts";
import { at, brief, endpoint, folder, released, shop } from "./shop.test-support.ts";

function upgraded() {
  const scratch = folder();
  cpSync(released.path(), scratch.path(), { recursive: true });
  return { scratch, command: at(scratch.path()).command };
}

describe("a search", () => {
  it.each([
    ["search.r1-parent", "search.r1-rewrite"],
    ["search.baseline-validation", "baseline"],
    ["baseline", "search.baseline-feedback"],
  ])("that the release stored gives %s against %s no verdict, even by force", async (a, b) => {
    const { comparisons } = await upgraded().command("compare")(a, b, { force: true });
    expect(comparisons[0]).toMatchObject({
      verdict: "none",
      sentence: expect.stringContaining("chosen by their results"),
      figure: { labels: expect.arrayContaining(["outcome-selected"]) },
    });
  });

  it.each([
    ["rehearsal", false, "supports no claim about it"],
    ["local", true, "It also beat the baseline"],
  ])("on %s models has gain: %s, and only from its fresh runs", async (provider, gain, words) => {
    const scratch = shop(1);
    const { command } = at(scratch.path());
    const role = (model) => ({ provider, model });
    endpoint.intercept = (exchange) =>
      exchange.request.model === "optimizer"
        ? { content: "<instruction>Mind the kite.</instruction>", toolCalls: [] }
        : brief(exchange, exchange.request.messages[0].content.includes("Mind the kite."));
    const config = endpoint.config({
      name: "s",
      roles: {
        agent: role("careless"),
        user: role("user"),
        judge: role("judge"),
        optimizer: role("optimizer"),
      },
      trials: provider === "rehearsal" ? 3 : 1,
      optimize: { rounds: 1, minibatch: 4, trials: 1, validationShare: 0.75 },
    });
    const result = await command("optimize")(scratch.write("configs/s.json", config), { consent: true });
    expect(result.remeasured.comparisons[0].decidingP).toBeLessThan(0.05);
    expect(result.gain).toBe(gain);
    expect(blocksToHtml(searchBlocks(result, result.handover))).toContain(words);
    const { comparisons } = await command("compare")("s.r1-parent", "s.r1-rewrite");
    expect(comparisons[0].verdict).toBe("none");
  });
});

describe("every way of looking at a run is logged", () => {
  const looks = (scratch) =>
    readLedger(scratch.workspace)
      .ofType("use")
      .filter(({ use, subject }) => use === "opened-trace" && subject === "own");
  // Every third task of the shop has an assertion.
  const task = JSON.parse(released.read("recording.json")).figures["report own"].tasks.find(
    ({ id }) => id % 3 === 2,
  ).id;
  const annotated = async ({ scratch, command }) => {
    await command("annotate")("own", task, {
      author: "Test Reviewer",
      hypothesis: "It said so.",
      notMet: [1],
    });
    rmSync(scratch.path(`holdout/ledger/${looks(scratch)[0].hash}.json`));
  };

  it.each(
    [
      ["show", "show", ["own", task]],
      ["diagnose", "diagnose", ["own", { task }]],
      ["fork --list", "fork", ["own", task, { list: true }]],
      ["export", "export", ["own", { format: "tau2", out: "out.json" }]],
      ["annotate", "annotate", ["own", task, { author: "Test Reviewer", hypothesis: "Hasty." }]],
      ["a list of annotations", "annotations list", [{ run: "own" }], annotated],
      ["an export of annotations", "annotations export", ["own", "notes.json"], annotated],
      ["agreement", "agreement", ["own", { between: ["people"] }], annotated],
    ].map(([way, operation, args, first]) => ({ way, operation, args, first })),
  )("$way", async ({ operation, args, first }) => {
    const workspace = upgraded();
    await first?.(workspace);
    await workspace.command("report")("own");
    expect(looks(workspace.scratch)).toEqual([]);
    await workspace.command(operation)(...args);
    expect(looks(workspace.scratch)).toHaveLength(1);
  });
});
