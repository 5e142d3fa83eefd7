import { workspaceAt } from "@tauloop/core";
import { loadCatalogue } from "@tauloop/domains";
import { toTerminal } from "@tauloop/render";
import { resolveEnvironment } from "@tauloop/tau2";
import { Scratch, startEndpoint } from "@tauloop/testkit";
import { openWorkspace } from "tauloop";
import { afterAll, expect, it, onTestFinished } from "vitest";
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

  const whole = { ...result.provenance, tasks: { count: 114 } };
  expect(shown(result)).not.toContain("leaderboard");
  expect(shown({ ...result, provenance: whole })).toContain("does not compare with the leaderboard's");

  const crowded = shown({ ...result, warnings });
  expect(crowded).toContain("This leaves out 33 more warnings: see `tauloop report end`.");
  expect(crowded.split("\n").length).toBeLessThanOrEqual(30);
});

it("ends a large experiment in at most 30 lines too, and says what it leaves out", async () => {
  const agent = Object.fromEntries(["a", "b", "c", "d", "e", "f"].map((name) => [name, scripted(name)]));
  const matrix = { agent, user: { only: scripted("user") } };
  const result = await workspace.run({ ...config, name: "sweep", matrix, limits: { maxCalls: 60 } });
  const text = shown({ ...result, warnings });
  expect(text).toMatch(
    /includes 1 run not listed.*leaves out 13 more comparisons.*Next\n {2}tauloop resume sweep --max-calls N/s,
  );
  expect(text.split("\n").length).toBeLessThanOrEqual(30);
});

it("ends an experiment with its arms' errors, agent faults and leaked tool calls", async () => {
  const { dataDir } = await resolveEnvironment(workspaceAt(import.meta.dirname), process.env, () => {});
  const endpoint = await startEndpoint(loadCatalogue(dataDir), ({ role, request }) => {
    const asked = request.messages.filter((message) => message.role === "user").length;
    const leaked = '<tool_call>{"name": "calculate", "arguments": {"expression": "1"}}</tool_call>';
    if (role === "judge") return { content: "No idea.", toolCalls: [] };
    const content = { leaking: leaked, mute: "" }[request.model];
    if (content !== undefined && asked === 2) return { content, toolCalls: [] };
  });
  onTestFinished(() => endpoint.close());
  const variants = ["leaking", "mute"].map((name) => ({ name, agent: { provider: "local", model: name } }));
  const pair = endpoint.config({ name: "pair", tasks: { ids: [2] }, variants }, "reference");
  expect(shown(await workspace.run(pair, { consent: true }))).toMatch(
    /in an error: 1 in pair,.*agent fault.*: 1 in pair-mute\..*pair-leaking: .*leaked into the text/s,
  );
});
