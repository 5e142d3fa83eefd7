import { cpSync, readdirSync, rmSync } from "node:fs";
import { completionOf, scriptedModels } from "@tauloop/harness";
import { chooseHoldout, tasksOf } from "@tauloop/holdout";
import { readLedger } from "@tauloop/ledger";
import { Scratch, startEndpoint } from "@tauloop/testkit";
import { afterAll, beforeAll, describe, expect } from "vitest";
import { story } from "./story.ts";
import { catalogue, shrinkHoldout } from "./world.ts";

const MARKER = "ZEBRA-MARKER-7391";
const OUTCOME = /pass\^|"passed"|"estimate"|reward|verdict/i;

const [ours, theirs] = [new Scratch(), new Scratch()];
const endpoint = await startEndpoint(catalogue);
const requests = () => endpoint.counts.agent + endpoint.counts.user + endpoint.counts.judge;
const eventsOf = ({ workspace }) => readLedger(workspace).events.map(({ type }) => type);
const pastPings = (scratch) => eventsOf(scratch).includes("assessment");
const pull = (into, from) => cpSync(from.workspace.holdout, into.workspace.holdout, { recursive: true });
// The scripted agent finds its place by its own proposals, so those stay as they are.
const marked = ({ role, reply }) =>
  role === "judge" || !reply.content || reply.content.startsWith("I am about to")
    ? undefined
    : { ...reply, content: `${reply.content} ${MARKER}` };

async function refusal(scratch, ...args) {
  const before = requests();
  const { exitCode, stderr } = await scratch.tauloop(...args);
  expect({ exitCode, calls: requests() - before }, stderr).toEqual({ exitCode: 2, calls: 0 });
  return stderr;
}

beforeAll(async () => {
  await ours.json("init");
  const common = { tasks: { ids: [2, 3] }, limits: { maxCalls: 5000, maxSteps: 60, concurrency: 4 } };
  for (const scratch of [ours, theirs]) {
    scratch.write("a.json", endpoint.config({ ...common, name: "idle" }, "idle"));
    scratch.write(
      "b.json",
      endpoint.config({ ...common, name: "careful", candidate: "careful" }, "reference"),
    );
    scratch.write(
      "careful/scaffold.ts",
      "export default (turn) => { console.log(turn.messages.at(-1)); return turn.callModel(turn.messages); };",
    );
  }
});

afterAll(async () => {
  await endpoint.close();
  ours.remove();
  theirs.remove();
});

describe("from one holdout to the next", () => {
  const step = story();

  step("rehearses on development tasks, and leaves holdout/ alone", async () => {
    const role = { provider: "rehearsal", model: "reference" };
    ours.write(
      "r.json",
      endpoint.config({ tasks: { ids: [2, 18] }, roles: { agent: role, user: role, judge: role } }),
    );
    await ours.json("freeze", "r.json", "r.json", "--id", "dress");
    const assessment = await ours.json("assess", "dress", "--yes");
    expect(assessment).toMatchObject({ verdict: "none", labels: ["rehearsal"], holdout: { tasks: 1 } });
    expect(readdirSync(ours.workspace.holdout)).toEqual(["ledger"]);
    expect(eventsOf(ours)).toEqual(["reserve"]);
  });

  step("develops, and freezes without the customers declared exposed", async () => {
    expect((await ours.tauloop("run", "b.json", "--id", "dev", "--yes")).exitCode).toBe(0);
    const seen = await shrinkHoldout(ours, 8);
    const frozen = await ours.json("freeze", "a.json", "b.json", "--id", "first", "--yes");
    expect(frozen).toMatchObject({
      tasks: 8,
      excluded: seen,
      exposed: false,
      declarations: [expect.any(String)],
    });
    pull(theirs, ours);
  });

  step("spends nothing without consent, or while a role does not answer", async () => {
    expect(await refusal(ours, "assess", "first")).toContain("--yes");
    endpoint.intercept = ({ role, send }) =>
      role === "user" ? (send(401, { error: { message: "no" } }) ?? "handled") : undefined;
    const { exitCode, stderr } = await ours.tauloop("assess", "first", "--yes");
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("The holdout is not spent")]);
    expect(eventsOf(ours)).not.toContain("assessment");
  });

  step(
    "survives kills, a cap and a change of model with no interim outcome and no second sample",
    async () => {
      const answered = [];
      const outputs = [];
      const sitting = async (flags, breakAfter, breaking) => {
        const child = ours.tauloop("assess", "first", "--yes", "--json", ...flags);
        let calls = 0;
        endpoint.intercept = (exchange) => {
          const text = JSON.stringify(exchange.request);
          if (!pastPings(ours)) return marked(exchange);
          if (++calls > breakAfter) return breaking(child, exchange) ?? "handled";
          // The simulated user opens alike in both arms, so only one arm's agent can show a repeat.
          if (exchange.request.model === "reference") answered.push(text);
          return marked(exchange);
        };
        const ended = await child;
        outputs.push(ended.stdout, ended.stderr);
        return ended;
      };
      const kill = (child) => void child.kill("SIGKILL");
      const swap = (_, { request, reply, send }) =>
        send(200, { ...completionOf(request, reply), model: "another" });

      expect((await sitting([], 0, kill)).signal).toBe("SIGKILL");
      expect(eventsOf(ours).at(-1)).toBe("assessment");
      expect((await sitting([], 25, kill)).signal).toBe("SIGKILL");
      const swapped = await sitting([], 10, swap);
      expect([swapped.exitCode, JSON.parse(swapped.stdout).stopped.cause]).toEqual([3, "model-changed"]);
      const capped = await sitting(["--max-calls", "1"], 0, kill);
      expect([capped.exitCode, JSON.parse(capped.stdout).stopped.cause]).toEqual([3, "cap"]);
      expect(outputs.join("\n")).not.toMatch(OUTCOME);

      const elsewhere = new Scratch();
      pull(elsewhere, ours);
      expect(await refusal(elsewhere, "assess", "first", "--yes")).toContain(
        "would use the holdout a second time",
      );
      elsewhere.remove();

      const { exitCode, stdout } = await sitting(["--max-calls", "6000"], Number.POSITIVE_INFINITY, kill);
      expect(exitCode).toBe(0);
      expect(JSON.parse(stdout)).toMatchObject({
        verdict: "improved",
        exposed: false,
        candidate: { coverage: { planned: 8, passed: 8 }, development: { run: "dev", gap: 0 } },
        caveats: expect.arrayContaining(
          ["maxCalls 6000", "another were set aside"].map((words) => expect.stringContaining(words)),
        ),
      });
      // A kill can lose the replies on their way, at most one for each of the arm's two episodes in progress.
      expect(answered.length - new Set(answered).size).toBeLessThanOrEqual(2);
      expect(outputs.join("\n")).not.toContain(MARKER);
      expect(eventsOf(ours).filter((type) => type === "assessment" || type === "result")).toHaveLength(2);
    },
  );

  step(
    "gives the same result again if its aggregates were never written, and otherwise no second look",
    async () => {
      const shown = await ours.json("holdout", "report", "first");
      rmSync(ours.path("holdout/assessments"), { recursive: true });
      const before = requests();
      expect(await ours.json("assess", "first", "--yes")).toEqual(shown);
      expect(requests()).toBe(before);
      expect(await refusal(ours, "assess", "first", "--yes")).toMatch(/is spent.*--expose REASON/s);
    },
  );

  step(
    "lets nothing of the held-out replies reach a file, a development command or a development model",
    async () => {
      const sent = [];
      endpoint.intercept = ({ request }) => void sent.push(JSON.stringify(request));
      for (const args of [
        ["run", "a.json", "--yes"],
        ["runs"],
        ["holdout", "status"],
        ["holdout", "audit"],
      ]) {
        const { exitCode, stdout, stderr } = await ours.tauloop(...args, "--json");
        expect(exitCode).toBe(0);
        expect(stdout + stderr).not.toMatch(new RegExp(`${MARKER}|first-candidate`));
      }
      for (const args of [
        ["report", "first"],
        ["show", "first-candidate", "18"],
      ]) {
        expect(await refusal(ours, ...args)).toContain("There is no development run named");
      }
      expect(sent.length).toBeGreaterThan(0);
      expect(sent.join()).not.toContain(MARKER);
      expect(ours.filesContaining(MARKER)).toEqual([]);
    },
  );

  step(
    "labels both exposed when two assessments meet in a merge, even one ended with episodes ungraded",
    async () => {
      endpoint.intercept = ({ role, request, send }) =>
        role === "agent" && request.messages.length > 3 && pastPings(theirs)
          ? (send(400, { error: { message: "no" } }) ?? "handled")
          : undefined;
      expect(await theirs.json("assess", "first", "--yes")).toMatchObject({ finished: false });
      const own = await theirs.json("assess", "first", "--finish", "--yes");
      expect(own).toMatchObject({ exposed: false, verdict: "inconclusive" });
      pull(theirs, ours);
      const { freezes } = await theirs.json("holdout", "status");
      expect(freezes[0].assessments).toMatchObject(Array(2).fill({ exposed: true, verdict: "none" }));
      expect((await theirs.tauloop("holdout", "report", "first")).stdout).toMatch(
        /exposed: no generalisation claim/,
      );
    },
  );

  step("opens the holdout, which releases its traces and leaves its verdict standing", async () => {
    const { runs } = await ours.json("holdout", "open", "--reason", "to study it", "--yes");
    expect(runs).toEqual(["first-baseline", "first-candidate"]);
    const report = await ours.json("report", "first-candidate");
    expect(report).toMatchObject({ coverage: { passed: 8 }, provenance: { labels: ["custom", "exposed"] } });
    expect(report.usage[0].calls).toBeGreaterThan(8);
    expect((await ours.tauloop("show", "first-candidate", report.tasks[0].id)).stdout).toContain(MARKER);
    expect((await ours.json("holdout", "report", "first")).verdict).toBe("improved");
    expect(await refusal(ours, "freeze", "a.json", "b.json", "--yes")).toContain("holdout reserve");
  });

  step("mints for development, reserves other customers under the seal, and assesses on them", async () => {
    await ours.json("tasks", "mint", "--count", "3");
    const { id } = await ours.json("holdout", "reserve", "--count", "6");
    const ledger = readLedger(ours.workspace);
    const tasks = tasksOf(ours.workspace, chooseHoldout(ledger, id), catalogue);
    const developed = Object.values(ledger.ofType("use").find(({ use }) => use === "mint").tasks);
    expect(tasks.filter(({ customer }) => developed.includes(customer))).toEqual([]);

    const script = scriptedModels({ ...catalogue, tasks });
    endpoint.intercept = ({ request }) => script(request);
    await ours.json("freeze", "a.json", "b.json", "--id", "second", "--yes");
    expect(await ours.json("assess", "second", "--yes")).toMatchObject({
      verdict: "improved",
      labels: ["minted", "custom"],
      holdout: { id, tasks: 6 },
      candidate: { development: null },
      calibration: null,
      caveats: expect.arrayContaining([expect.stringContaining("were not calibrated")]),
    });
    // Other sentences come from templates, which development tasks share.
    const identities = tasks.map(({ definition }) => definition.user_scenario.instructions.known_info);
    expect(identities.flatMap((words) => ours.filesContaining(words))).toEqual([]);

    const opened = new Scratch();
    pull(opened, ours);
    await opened.json("holdout", "open", "--reason", "to read the tasks", "--yes");
    expect(opened.filesContaining(identities[0])).toHaveLength(1);
    opened.remove();
  });

  step("assesses a spent holdout again only for a reason, and then claims nothing", async () => {
    const script = endpoint.intercept;
    endpoint.intercept = (exchange) => {
      const { role, request, send } = exchange;
      const model = role === "user" && request.messages.length > 2 ? "successor" : request.model;
      return send(200, { ...completionOf(request, script(exchange)), model }) ?? "handled";
    };
    const paused = await ours.json("assess", "second", "--expose", "to check the noise", "--yes");
    expect(paused.stopped.cause).toBe("model-changed");
    const again = await ours.json("assess", "second", "--accept-model-change", "it was retired", "--yes");
    expect(again).toMatchObject({ verdict: "none", exposed: true });
    expect(again.caveats).toContain("A change of served model was accepted: it was retired");
    expect(JSON.stringify(again)).not.toContain("improved");
    const { freezes } = await ours.json("holdout", "status");
    expect(freezes[1].assessments.map(({ verdict }) => verdict)).toEqual(["improved", "none"]);
  });
});
