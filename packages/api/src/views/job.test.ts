import { toTerminal } from "@tauloop/render";
import { Scratch } from "@tauloop/testkit";
import { openWorkspace } from "tauloop";
import { afterAll, expect, it } from "vitest";
import { jobView } from "./job.ts";

const scratch = new Scratch();
const workspace = await openWorkspace(scratch.path());
await workspace.init();
afterAll(async () => {
  await workspace.close();
  scratch.remove();
});

const scripted = (model) => ({ provider: "rehearsal", model });
const config = { name: "end", tasks: { ids: [0, 1] }, trials: 1, limits: { maxCalls: 900 } };
const warnings = Array.from({ length: 40 }, (_, n) => `Warning ${n},\nin two lines.`);
const shown = (result) => toTerminal(jobView(result, {}, { workspace: { root: "." } }).blocks, {});

it("ends a run with its score, coverage, cost, warnings and next command, in at most 30 lines", async () => {
  const roles = { agent: scripted("idle"), user: scripted("user") };
  const result = await workspace.run({ ...config, roles });
  expect(shown(result)).toMatch(
    /pass\^1 +0\.0%.*graded +2 of 2.*Cost.*Rehearsal.*Next\n {2}tauloop diagnose end\n/s,
  );

  const crowded = shown({ ...result, warnings });
  expect(crowded).toContain("`tauloop report end` shows 33 more warnings.");
  expect(crowded.split("\n").length).toBeLessThanOrEqual(30);
});

it("ends a large experiment in at most 30 lines too, and says what it leaves out", async () => {
  const agent = Object.fromEntries(["a", "b", "c", "d", "e", "f"].map((name) => [name, scripted(name)]));
  const matrix = { agent, user: { only: scripted("user") } };
  const result = await workspace.run({ ...config, name: "sweep", matrix, limits: { maxCalls: 60 } });
  const text = shown({ ...result, warnings });
  expect(text).toMatch(
    /with 1 more run.*shows 13 more comparisons.*Next\n {2}tauloop resume sweep --max-calls N/s,
  );
  expect(text.split("\n").length).toBeLessThanOrEqual(30);
});
