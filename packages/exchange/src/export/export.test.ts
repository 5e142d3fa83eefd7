import { readdirSync } from "node:fs";
import { afterAll, describe, expect, it } from "vitest";
import { call, OPENING, results, say, simulation, startRig } from "../rig.test-support.ts";
import { atifExport } from "./atif.ts";
import { csvExport } from "./csv.ts";
import { writeOutput } from "./output.ts";
import { readSource } from "./source.ts";
import { tau2Export } from "./tau2.ts";

const rig = await startRig();
afterAll(() => rig.close());
const { scratch, store, importFiles, save } = rig.newWorkspace();
const [a, b] = [
  rig.task(0),
  { ...rig.task(5), id: "../=5", definition: { ...rig.task(5).definition, id: "../=5" } },
];

const messages = [...OPENING, ...call("calculate", { amount: "@" }, "25"), say("assistant", "It is 25 €.")];
const simulations = [
  simulation(a, 1, { messages, agent_cost: 0.5 }),
  simulation(a, 0, { trial: 1, reward_info: null }),
  simulation(b, 0),
  simulation(b, 0, {
    trial: 1,
    termination_reason: "infrastructure_error",
    messages: [],
    info: { error: "=1+1" },
  }),
];
await importFiles(
  [save(JSON.stringify(results([a, b], simulations, { num_trials: 3 })).replace('"@"', "25.0"))],
  { id: "mixed" },
);
await importFiles([save(results([a], [simulation(a, 1)]))], { id: "small" });

const EXPORTERS = { tau2: tau2Export, atif: atifExport, csv: (source, out) => csvExport([source], out) };

function write(format: keyof typeof EXPORTERS, out: string, run = "mixed") {
  writeOutput(EXPORTERS[format](readSource(store, run), scratch.path(out)).output);
}

describe("export", () => {
  it("as tau2, then import, changes no message, reward, status or identity", async () => {
    write("tau2", "mixed.json");
    await importFiles([scratch.path("mixed.json")], { id: "again" });
    const [before, after] = ["mixed", "again"].map((id) => {
      const { run, outcomes } = readSource(store, id);
      const steps = outcomes.map(
        (one) => JSON.parse(store.episodes.checkpoint(id, one)?.simulation ?? "{}").messages,
      );
      return [
        run.provenance,
        run.setting,
        outcomes,
        steps,
        outcomes.map((one) => store.grades.get(id, "original", one)),
      ];
    });
    expect(after).toEqual(before);
    expect(scratch.read("mixed.json")).toContain('"amount":25.0');
  });

  it("as ATIF puts each result in the step that called for it", () => {
    write("atif", "atif");
    expect(readdirSync(scratch.path("atif"))).toHaveLength(3);
    const text = scratch.read("atif/task-0-trial-0.json");
    const { schema_version, steps, extra, final_metrics } = JSON.parse(text);
    expect(schema_version).toBe("ATIF-v1.7");
    expect(steps).toMatchObject([
      { step_id: 1, source: "agent", llm_call_count: 0 },
      { step_id: 2, source: "user" },
      {
        step_id: 3,
        message: "",
        observation: { results: [{ source_call_id: steps[2].tool_calls[0].tool_call_id, content: "25" }] },
      },
      { step_id: 4, message: "It is 25 €.", extra: { tau2_step: 4 } },
    ]);
    expect([extra.tauloop.reward, final_metrics.total_cost_usd]).toEqual([1, 0.5]);
    expect(text).toContain('"amount": 25.0');
  });

  it("as CSV has a row for every planned episode, and no formula", () => {
    write("csv", "mixed.csv");
    const rows = scratch.read("mixed.csv").trimEnd().split("\n");
    expect(rows).toHaveLength(7);
    expect(rows[3]).toMatch(/^mixed,0,2,pending,,/);
    expect(rows[5]).toMatch(/execution_error,.*,'=1\+1,/);
  });

  it("replaces an earlier export in its format, and nothing else", () => {
    for (const format of ["tau2", "csv", "atif"] as const) {
      write(format, `twice-${format}`);
      write(format, `twice-${format}`, "small");
    }
    expect(readdirSync(scratch.path("twice-atif"))).toEqual(["task-0-trial-0.json"]);

    scratch.write("kept/theirs.json", results([a], []));
    const theirs = scratch.read("kept/theirs.json");
    expect(() => write("tau2", "kept/theirs.json")).toThrow("not be overwritten");
    expect(() => write("csv", "twice-tau2")).toThrow("not be overwritten");
    expect(() => write("atif", "kept")).toThrow("not be overwritten");
    expect(() => write("csv", "kept/theirs.json/below")).toThrow("Nothing can be written here");
    expect(scratch.read("kept/theirs.json")).toBe(theirs);
    expect(readdirSync(scratch.path("kept"))).toEqual(["theirs.json"]);
  });
});
