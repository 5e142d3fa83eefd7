import { cpSync, renameSync, rmSync } from "node:fs";
import { VERSION } from "@tauloop/core";
import { completionOf } from "@tauloop/harness";
import { readFreeze } from "@tauloop/holdout";
import { describeFigure } from "@tauloop/render";
import { beforeEach, describe, expect, it } from "vitest";
import {
  at,
  brief,
  endpoint,
  folder,
  interruptAt,
  isPing,
  released,
  shop,
  unequal,
} from "./shop.test-support.ts";

const yes = { consent: true };

async function frozen(more = {}) {
  const scratch = shop(6, { limits: { maxCalls: 1000, concurrency: 2 }, ...more });
  scratch.write("careful/instruction.md", "Mind the kite.\n");
  scratch.write("configs/b.json", { ...JSON.parse(scratch.read("configs/b.json")), candidate: "../careful" });
  const lane = at(scratch.path());
  await lane.freeze("configs/a.json", "configs/b.json", { id: "held" });
  return { scratch, lane };
}

beforeEach(() => {
  endpoint.intercept = unequal;
});

describe("the manifest's own copies", () => {
  it("are what runs, with the configs and the candidate moved or gone", async () => {
    const { scratch, lane } = await frozen();
    expect(readFreeze(scratch.workspace, "held").manifest.tauloop).toBe(VERSION);
    renameSync(scratch.path("careful"), scratch.path("moved"));
    await lane.assess("held", interruptAt(10));
    rmSync(scratch.path("configs"), { recursive: true });
    // The candidate succeeds only under its own instruction.
    endpoint.intercept = (exchange) =>
      brief(exchange, exchange.request.messages[0].content.includes("Mind the kite."));
    expect(await lane.assess("held", yes)).toMatchObject({
      verdict: "improved",
      candidate: { name: "b", provenance: { candidate: { name: "careful" } } },
    });
  });

  it("do not hide an edit to what is still there", async () => {
    const { scratch, lane } = await frozen();
    rmSync(scratch.path("configs"), { recursive: true });
    scratch.write("careful/instruction.md", "Mind the abacus.\n");
    await expect(lane.assess("held", yes)).rejects.toThrow(
      "Changed since the freeze: prompts (candidate.instruction.md",
    );
  });

  // Work is bound to the tau2 build that began it, and the release's was begun on the managed one.
  it.skipIf(process.env.TAULOOP_PYTHON)(
    "are the sealed runs', for an assessment that the release began",
    async () => {
      const scratch = folder();
      cpSync(released.path(), scratch.path(), { recursive: true });
      for (const gone of ["configs", "candidates"]) rmSync(scratch.path(gone), { recursive: true });
      endpoint.intercept = undefined;
      const { test, candidate } = await at(scratch.path()).assess("held", yes);
      const { result } = JSON.parse(released.read("recording.json")).unfinished["assess held --yes"];
      expect(test).toEqual(result.test);
      expect(candidate.provenance.candidate).toEqual(result.candidate.provenance.candidate);
    },
  );
});

it("names what was held by hash and what only by name, and counts all that was set aside", async () => {
  // An unusable reply that the arms shared would be set aside in each.
  const { scratch, lane } = await frozen({ shareReplies: false });
  const mishaps = {
    user: [() => ({ content: "", toolCalls: [] })],
    judge: Array(4).fill(() => ({ content: "Hard to say.", toolCalls: [] })),
    agent: [
      ({ send }) => send(400, { error: { message: "no" } }) ?? "handled",
      ({ send, request, reply }) =>
        send(200, { ...completionOf(request, reply), model: "another" }) ?? "handled",
    ],
  };
  endpoint.intercept = (exchange) =>
    (isPing(exchange) ? undefined : mishaps[exchange.role].shift()?.(exchange)) ?? unequal(exchange);
  let result = await lane.assess("held", yes);
  for (let tries = 0; !result.finished && tries < 4; tries++) result = await lane.assess("held", yes);

  const total = (role, kind) =>
    [...result.baseline.setAside, ...result.candidate.setAside].reduce(
      (sum, row) => sum + (row.role === role ? row[kind] : 0),
      0,
    );
  expect(["agent", "user", "judge"].map((role) => [total(role, "replies"), total(role, "failed")])).toEqual([
    [1, 1],
    [1, 0],
    [4, 0],
  ]);
  const { items } = readFreeze(scratch.workspace, "held").manifest;
  expect(result.held.byHash).toContainEqual({ what: "prompts", hash: items.prompts.hash });
  expect(result.held.byHash.map(({ what }) => what)).not.toContain("models");
  expect(result.held.byName).toEqual([
    { what: "baseline's model", name: expect.stringMatching(/^a on local, served as .*\ba\b/) },
    { what: "candidate's model", name: expect.stringMatching(/^b on local, served as .*\bb\b/) },
    { what: "user simulator", name: "user on local, served as user" },
    { what: "judge", name: "judge on local, served as judge" },
    { what: "tauloop", name: VERSION },
  ]);

  await lane.command("summary draft")([], { assessment: "held", id: "002-held" });
  const published = JSON.parse(scratch.read("experiments/002-held/data.json"));
  expect(published.held.byName).toEqual(result.held.byName);
  expect(published.arms[0].setAside).toEqual(result.baseline.setAside);
});

it("gives a gap from two development tasks its interval and its counts", async () => {
  const { scratch, lane } = await frozen();
  scratch.write("configs/dev.json", {
    ...JSON.parse(scratch.read("configs/b.json")),
    tasks: { ids: [0, 1] },
  });
  endpoint.intercept = (exchange) => brief(exchange, JSON.stringify(exchange.request).includes("#W9000000"));
  await lane.command("run")("configs/dev.json", yes);
  endpoint.intercept = unequal;
  const { candidate, figures } = await lane.assess("held", yes);
  expect(candidate.development).toMatchObject({ tasks: 2, estimate: 0.5, gap: 0.5 });
  expect(describeFigure(figures.gaps.candidate)).toMatch(
    /^\+50\.0 points \(95% interval [-−]\S+ to \+\S+; 6 tasks against 2 others/,
  );
  expect(figures.gaps.baseline).toBeNull();

  await lane.command("summary draft")([], { assessment: "held", id: "002-held" });
  const published = JSON.parse(scratch.read("experiments/002-held/data.json"));
  expect(published.arms[1].development.interval).toEqual(figures.gaps.candidate.interval);
});
