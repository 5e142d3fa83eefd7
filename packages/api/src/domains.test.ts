import { readdirSync } from "node:fs";
import { builtInNamed, loadCatalogue } from "@tauloop/domains";
import { describeFigure } from "@tauloop/render";
import { resolveEnvironment } from "@tauloop/tau2";
import { Scratch, startEndpoint } from "@tauloop/testkit";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { openHoldout } from "./holdout/index.ts";
import { openWorkspace } from "./index.ts";
import { searchPreviewBlocks } from "./views/search.ts";

const consent = true;

async function place(domain) {
  const scratch = new Scratch();
  const { dataDir } = await resolveEnvironment(
    scratch.workspace,
    process.env,
    () => {},
    builtInNamed(domain),
  );
  const catalogue = loadCatalogue(dataDir, builtInNamed(domain));
  const endpoint = await startEndpoint(catalogue);
  const [workspace, holdout] = [await openWorkspace(scratch.path()), await openHoldout(scratch.path())];
  beforeAll(() => workspace.init());
  afterAll(async () => {
    await Promise.all([workspace.close(), holdout.close(), endpoint.close()]);
    scratch.remove();
  });
  const config = (ids, agent = "reference", more = {}) =>
    endpoint.config({ domain, tasks: { ids }, ...more }, agent);
  const run = (id, ...given) => workspace.run(config(...given), { id, consent });
  const intercept = (interceptor) => {
    endpoint.intercept = interceptor;
    onTestFinished(() => {
      endpoint.intercept = undefined;
    });
  };
  return { scratch, catalogue, endpoint, workspace, holdout, config, run, intercept };
}

describe("Airline", async () => {
  const { scratch, endpoint, workspace, holdout, config, run, intercept } = await place("airline");

  const USED = ["0", "7", "33"];

  it("warns when an Airline candidate is taken to Retail", async () => {
    scratch.write("flying/candidate.yaml", "scaffold: guarded");
    scratch.write("flying/instruction.md", "Call get_reservation_details first.");
    const { warnings } = await workspace.plan(
      config(["0"], "idle", { domain: "retail", tasks: { split: "dev" }, candidate: "flying" }),
    );
    expect(warnings.filter((warning) => warning.includes('"flying"'))).toEqual([
      expect.stringMatching(/written for Airline, but runs on Retail.*get_reservation_details/),
    ]);
  });

  it("keeps its tasks apart from Retail's of the same ids, and shows its floor beside the score", async () => {
    const { tasks } = await workspace.tasks.list({ split: "holdout" });
    expect(tasks.map(({ id }) => id)).toContain("33");
    const before = (await holdout.status()).holdouts[0];
    const report = await run("same-ids", USED);
    expect(report.coverage.passed).toBe(3);
    expect(describeFigure(report.figures[0])).toMatch(/3 Airline tasks, .*doing nothing scores 33.3%/);
    expect((await holdout.status()).holdouts[0]).toEqual(before);

    const scripted = { provider: "rehearsal", model: "idle" };
    await run("retail", ["0"], "", { domain: "Retail", roles: { agent: scripted, user: scripted } });
    await expect(workspace.compare("retail", "same-ids", { force: true })).rejects.toThrow(
      /different domains/,
    );
    await expect(workspace.plan(config([], "idle", { tasks: { failedIn: "retail" } }))).rejects.toThrow(
      /ran Retail tasks/,
    );
    await expect(workspace.plan(config(["99"], "idle"))).rejects.toThrow("tasks list --domain airline");
    await expect(workspace.plan(config(["0"], "idle", { domain: "airlines" }))).rejects.toThrow(
      /domain: .*\n.*Did you mean "airline"/,
    );
  });

  it("names the flight that a wrong write differs in", async () => {
    intercept(({ role, reply }) =>
      role === "agent" && reply.toolCalls.length > 0
        ? JSON.parse(JSON.stringify(reply).replaceAll("2024-05-23", "2024-05-21"))
        : undefined,
    );
    await run("early", ["33"]);
    const { findings } = (await workspace.diagnose("early")).episodes[0];
    expect(findings.find(({ category }) => category === "wrong-write").message).toMatch(
      /flights has .*2024-05-21.*, expected .*2024-05-23/,
    );
  });

  it("assesses a candidate from Retail once, on a part that development cannot use", async () => {
    await run("earlier", USED);
    const reserved = await holdout.reserve({ domain: "airline", count: 10 });
    const { tasks } = await workspace.tasks.list({ domain: "airline", split: "holdout" });
    expect(reserved).toMatchObject({
      id: "airline",
      domain: "airline",
      tasks: tasks.length,
      exposedTasks: 0,
    });
    await expect(workspace.plan(config([tasks[0].id]))).rejects.toThrow(/reserved for the holdout/);

    scratch.write("mine/candidate.yaml", "scaffold: guarded\ncustomers: []");
    scratch.write("mine/instruction.md", "Call get_order_details first.");
    const [baseline, candidate] = [
      endpoint.config({}, "idle"),
      endpoint.config({ candidate: "mine" }, "reference"),
    ];
    await expect(holdout.freeze(baseline, { ...candidate, domain: "airline" })).rejects.toThrow(
      /baseline's config uses Retail, but the candidate's uses Airline/,
    );
    const frozen = await holdout.freeze(baseline, candidate, { id: "transfer", domain: "airline" });
    expect(frozen.warnings.join("\n")).toMatch(
      /written for Retail.*get_order_details.*does nothing on Airline/s,
    );

    const assess = () => holdout.assess("transfer", { consent });
    const { figures, exposed } = await assess();
    expect(exposed).toBe(false);
    expect(figures.candidate[0]).toMatchObject({ domain: "airline", estimate: 1 });
    expect(figures.baseline[0].estimate).toBeCloseTo(figures.baseline[0].floor);
    await expect(assess()).rejects.toThrow(/assessed.*holdout reserve --domain airline`/s);
    expect((await holdout.status()).holdouts.map(({ state }) => state)).toEqual(["reserved", "spent"]);

    for (const unnamed of [holdout.open, holdout.declare, holdout.audit])
      await expect(unnamed({ reason: "why", consent })).rejects.toThrow(
        /several holdouts: native \(Retail, reserved\), airline \(Airline, spent\).*--holdout/s,
      );
    expect((await holdout.open({ reason: "why", holdout: "airline", dryRun: true })).holdout).toBe("airline");
    const declared = await holdout.declare({ reason: "why", domain: "airline", dryRun: true });
    expect(declared.tasks).toHaveLength(tasks.length);

    await workspace.summary.draft([], { id: "transfer", assessment: "transfer" });
    expect(JSON.parse(scratch.read("experiments/transfer/data.json")).arms[0]).toMatchObject({
      domain: "airline",
      doNothingFloor: figures.baseline[0].floor,
    });
  });
});

describe("Telecom", async () => {
  const { scratch, catalogue, endpoint, workspace, holdout, config, run, intercept } = await place("telecom");
  const REFUEL = "[mobile_data_issue]data_mode_off|data_usage_exceeded[PERSONA:None]";
  const HIDDEN_LOCK = "[service_issue]airplane_mode_on|lock_sim_card_pin|unseat_sim_card[PERSONA:Hard]";

  it("has 22 fault groups, and 2,171 spares", () => {
    expect(new Set(catalogue.tasks.map(({ customer }) => customer)).size).toBe(22);
    expect([catalogue.tasks.length, catalogue.spares().length]).toEqual([114, 2171]);
  });

  it("records the user's calls, and never takes them for the agent's", async () => {
    expect((await run("own", [REFUEL, HIDDEN_LOCK])).coverage.passed).toBe(2);
    const { findings, state } = (await workspace.diagnose("own", { task: REFUEL })).episodes[0];
    expect(findings).toEqual([]);
    expect(state.writes.map(({ name, requestor }) => [name, requestor])).toEqual([
      ["toggle_data", "user"],
      ["refuel_data", undefined],
    ]);
    expect(state.writes[0].changes).toContainEqual({
      table: "user",
      id: "device",
      field: "data_enabled",
      before: false,
      after: true,
    });

    await workspace.export("own", { format: "sft", out: "sft.jsonl", includeUnapproved: true });
    const [{ messages }] = scratch
      .read("sft.jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
      .filter(({ tauloop }) => tauloop.taskId === REFUEL);
    expect(scratch.filesContaining("derived from these fault groups", ".")).toHaveLength(1);
    const agents = ["get_customer_by_phone", "get_details_by_id", "refuel_data"];
    expect(messages.flatMap(({ tool_calls = [] }) => tool_calls.map((call) => call.function.name))).toEqual(
      agents,
    );
    expect(messages.filter(({ role }) => role === "tool").map(({ name }) => name)).toEqual(agents);

    await workspace.export("own", { format: "atif", out: "atif" });
    const { steps } = JSON.parse(scratch.read(`atif/${readdirSync(scratch.path("atif"))[0]}`));
    const first = steps.find(({ source }) => source === "user");
    expect([first.observation, first.extra.user_tools.results.length]).toEqual([undefined, 7]);
  });

  it("names what a failed episode left undone, forks it, and regrades its export alike", async () => {
    await run("idle", [REFUEL, HIDDEN_LOCK], "idle");
    const { episodes } = await workspace.diagnose("idle");
    const undone = episodes.map(({ findings }) =>
      findings
        .filter(({ category }) => category === "missing-write")
        .map(({ tool }) => tool)
        .sort(),
    );
    expect(undone).toEqual([["refuel_data", "toggle_data"], ["transfer_to_human_agents"]]);

    // The user's seven checks and their answers are replayed, and its report is step 9.
    const { fork } = await workspace.fork("idle", REFUEL, {
      step: 10,
      times: 1,
      config: endpoint.config({}, "reference"),
      consent,
    });
    expect(fork.passRate).toBe(1);

    await workspace.export(fork.id, { format: "tau2", out: "fork.json" });
    await workspace.import("fork.json", { id: "back" });
    const regraded = await workspace.grade("back");
    expect([regraded.provenance.domain, regraded.coverage.passed]).toEqual(["telecom", 1]);
  });

  it("searches, and lists the fault groups that the candidate came from", async () => {
    const scripted = (model) => ({ provider: "rehearsal", model });
    const roles = { agent: scripted("careless"), user: scripted("user"), optimizer: scripted("optimizer") };
    const ids = [
      ...new Map(catalogue.tasks.slice(0, 36).map(({ id, customer }) => [customer, id])).values(),
    ].slice(0, 5);
    let shown = "";
    await workspace.optimize(config(ids, "", { roles, optimize: { rounds: 1, minibatch: 3, trials: 1 } }), {
      id: "search",
      onPreview: (preview) => {
        shown = JSON.stringify(searchPreviewBlocks(preview));
      },
    });
    expect(shown).toContain("3 tasks of 3 fault groups");
    const { runs } = await workspace.runs({ all: true });
    const rewrite = runs.find(({ id }) => /^search.*rewrite$/.test(id));
    expect(rewrite.provenance.candidate.customers).toContain(
      catalogue.tasks.find(({ id }) => id === ids[0]).customer,
    );
  });

  it("counts the user's malformed call as an error, and not as the agent's failure", async () => {
    intercept(({ role, reply }) =>
      role === "user"
        ? {
            ...reply,
            toolCalls: reply.toolCalls.map((call) => ({
              ...call,
              function: { ...call.function, arguments: "{" },
            })),
          }
        : undefined,
    );
    expect((await run("malformed", [REFUEL])).coverage).toMatchObject({ executionErrors: 1, failed: 0 });
  });

  it("reserves fresh tasks of used fault groups, reports the overlap, and guards just those tasks", async () => {
    await run("developed", [REFUEL]);
    const fresh = await holdout.reserve({ domain: "telecom", fresh: true, count: 40 });
    expect(fresh).toMatchObject({ tasks: 40, exposedTasks: 0 });
    expect(fresh.warnings[0]).toMatch(/40 tasks of \d+ fault groups lie outside .* \d+ share a fault group/);
    const { tasks, counts } = await holdout.audit({ holdout: fresh.id });
    expect(counts.exposed).toBe(0);
    expect(
      tasks.some(({ relatives }) => relatives.some(({ id, by }) => id === REFUEL && by.includes("customer"))),
    ).toBe(true);
    expect(tasks.filter(({ id }) => catalogue.splits.base.includes(id))).toEqual([]);
    const listed = await workspace.tasks.list({ domain: "telecom", split: "holdout" });
    expect(listed.tasks.map(({ id }) => id).sort()).toEqual(tasks.map(({ id }) => id).sort());

    expect((await workspace.plan(config([], "idle", { tasks: { split: "dev" } }))).taskIds).toHaveLength(114);
    await expect(workspace.plan(config([tasks[0].id]))).rejects.toThrow(/reserved for the holdout/);
    await workspace.run(config([tasks[0].id]), { expose: "a look", consent });
    expect((await holdout.audit({ holdout: fresh.id })).counts.exposed).toBe(1);
    const frozen = await holdout.freeze(config(["x"]), config(["x"], "idle"), { dryRun: true });
    expect(frozen.excluded).toContain(tasks[0].id);
    expect(frozen.declarations.join()).toMatch(/share a fault group/);

    expect((await holdout.reserve({ domain: "telecom", count: 30 })).tasks).toBeGreaterThan(20);
    const { losses } = await holdout.open({ holdout: fresh.id, reason: "why", dryRun: true });
    expect(losses.join()).toMatch(/shares fault groups with holdout telecom/);
  });
});
