import { canonicalJson, gradeFromRewardInfo, scenarioText } from "@tauloop/core";
import { Scratch, startEndpoint } from "@tauloop/testkit";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { player } from "./player.ts";
import { otherWorldOf, runTau2, worldOf } from "./tau2-runner.ts";

const SLOW = Boolean(process.env.TAULOOP_SLOW_TESTS);

// tau2's runner takes seconds an episode. TAULOOP_SLOW_TESTS=1 compares every task, and not just those at these places.
const DOMAINS = [
  {
    domain: "retail",
    sample: [0, 2, 10, 21, 24, 36, 64, 105],
    size: 114,
    calls: { agent: 840, user: 404, judge: 40 },
  },
  { domain: "airline", sample: [], size: 50, calls: { judge: 0 } },
  { domain: "telecom", sample: [20, 55], size: 114, calls: { judge: 0 } },
];

/** The seeds that tau2 gives the first two trials. */
const [FIRST_TRIAL, SECOND_TRIAL] = [626729, 373753];

const call = (request, name, given) => ({
  id: `call_${request.messages.length}_${name}`,
  type: "function",
  function: { name, arguments: given },
});

/** By trial, the reference agent or a faulty one; each goes wrong in several ways that tau2 completes. */
function play({ role, request, reply }) {
  if (request.seed === FIRST_TRIAL) return undefined;
  // A user with tools of its own also misuses them, and reaches for the agent's.
  if (role === "user" && request.tools && request.messages.length === 2) {
    const misuse = [
      call(request, "toggle_wifi", "{}"),
      call(request, "refuel_data", "{}"),
      call(request, "set_network_mode_preference", '{"mode": 5.0}'),
    ];
    return { ...reply, toolCalls: [...reply.toolCalls, ...misuse] };
  }
  if (role !== "agent") return undefined;
  expect(request.seed).toBe(SECOND_TRIAL);
  const opening = request.messages[2].content;
  const turn = request.messages.length;
  switch (opening.length % 4) {
    case 0:
      return { content: null, toolCalls: [call(request, "no_such_tool", "{}")] };
    case 1: {
      const extra = [
        call(request, "calculate", '{"expression": "2 ** 0.5"}'),
        call(request, "get_user_details", '{"user_id": 25.0}'),
      ];
      return turn === 3 ? { content: "Let me look.", toolCalls: extra } : undefined;
    }
    case 2:
      return reply.content?.includes("confirm") ? { content: "All done.", toolCalls: [] } : undefined;
    default:
      return reply.content?.includes("anything else") ? { content: "Goodbye.", toolCalls: [] } : undefined;
  }
}

/** A search's answer tells how long it took, and a tool may stamp a record with the time of day. */
const withoutTimes = (text) =>
  text
    .replace(/\[Timing: [^\]]*\]/g, "[Timing]")
    .replace(/\d{4}-\d\d-\d\dT[\d:]{8}\.\d{6}|(?<=TXN|PHOTO_)\d{8}_?\d{6}/g, "NOW");

/** Has tauloop and tau2's own runner play the same tasks, and expects the same requests, endings and rewards. */
async function compareRuns(scratch, endpoint, world, { taskIds, agent, trials }, respond) {
  async function recording(work) {
    const requests = [];
    endpoint.intercept = (exchange) => {
      const { model, messages, tools, tool_choice, temperature, seed } = exchange.request;
      requests.push(withoutTimes(canonicalJson({ model, messages, tools, tool_choice, temperature, seed })));
      return respond(exchange);
    };
    return { result: await work(), requests: requests.sort() };
  }

  const { name: domain, options: domainOptions } = world.environment.served;
  const config = endpoint.config({ domain, domainOptions, tasks: { ids: taskIds }, trials }, agent);
  const ours = await recording(() => scratch.json("run", scratch.write("parity.json", config), "--yes"));
  const job = { taskIds, agent, trials, concurrency: 2, maxSteps: 200 };
  const theirs = await recording(() => runTau2(scratch, endpoint.url, job, world));

  // Where a domain makes tau2's evaluator raise, neither side has a reward.
  const expected = theirs.result.output.map(({ task_id, trial, termination_reason, reward_info }) => {
    const { reward, parts } = reward_info ? gradeFromRewardInfo(JSON.stringify(reward_info)) : {};
    return canonicalJson([task_id, trial, ...(reward_info ? [termination_reason, reward, parts] : [])]);
  });
  const got = ours.result.episodes.map(({ taskId, trial, ending, reward, parts }) =>
    canonicalJson([taskId, trial, ...(reward === null ? [] : [ending, reward, parts])]),
  );
  expect(got.sort()).toEqual(expected.sort());
  expect(ours.requests.length).toBe(theirs.requests.length);
  for (const [index, request] of ours.requests.entries()) {
    if (request !== theirs.requests[index])
      expect(JSON.parse(request)).toEqual(JSON.parse(theirs.requests[index]));
  }
  return ours.result;
}

describe.each(DOMAINS)("$domain", async ({ domain, sample, size, calls }) => {
  const world = await worldOf(domain);
  const taskIds = world.tasks.filter((_, place) => SLOW || sample.includes(place)).map(({ id }) => id);
  const scratch = new Scratch();
  const endpoint = await startEndpoint(world);
  beforeAll(() => scratch.json("init", "--no-holdout"));
  afterAll(async () => {
    await endpoint.close();
    scratch.remove();
  });

  const compare = (agent, trials) => compareRuns(scratch, endpoint, world, { taskIds, agent, trials }, play);

  it.skipIf(domain === "telecom" && !SLOW)(
    `passes all ${size} tasks with the reference actions`,
    { timeout: 600_000 },
    async () => {
      const own = await startEndpoint(world);
      const report = await scratch.json(
        "run",
        scratch.write("all.json", own.config({ domain }, "reference")),
        "--yes",
      );
      await own.close();
      expect(report.coverage).toMatchObject({ planned: size, passed: size });
      expect(own.counts).toMatchObject(calls);
    },
  );

  for (const agent of SLOW ? ["reference", "fallible"] : ["reference"]) {
    it.skipIf(taskIds.length === 0)(
      `sends tau2's own requests and gives its rewards: ${agent} agent, then faulty ones`,
      { timeout: 3_600_000 },
      async () => {
        const { coverage } = await compare(agent, 2);
        expect(coverage.failed).toBeGreaterThan(taskIds.length / 4);
        expect(coverage.passed).toBeGreaterThan(taskIds.length / 2);
      },
    );
  }

  it.skipIf(!SLOW)(
    "passes with an idle agent what tau2's runner passes, and the audit lists those tasks",
    { timeout: 3_600_000 },
    async () => {
      const { episodes } = await compare("idle", 1);
      const { flags } = await scratch.json("tasks", "audit", "--domain", domain);
      const passed = episodes.filter(({ status }) => status === "passed").map(({ taskId }) => taskId);
      expect(flags["idle-passes"]).toEqual(passed);
    },
  );
});

// TAULOOP_PARITY_DOMAINS names any others that the tau2 in use has, each as NAME or NAME:RETRIEVAL_VARIANT.
const OTHERS = (process.env.TAULOOP_PARITY_DOMAINS ?? "mock banking_knowledge:bm25_grep").split(" ");

it.for(OTHERS)(
  "sends tau2's own requests and gives its rewards on %s: a reference, a faulty and an idle agent",
  { timeout: 3_600_000 },
  async (given, { skip, onTestFinished }) => {
    const [domain, variant] = given.split(":");
    const world = await otherWorldOf(domain, variant && { retrieval_variant: variant });
    skip(!world, `the tau2 in use has no domain named ${domain}`);
    const [scratch, endpoint] = [new Scratch(), await startEndpoint(world)];
    onTestFinished(async () => {
      await endpoint.close();
      scratch.remove();
    });
    await scratch.json("init", "--no-holdout");

    // An assertion may raise, and the managed build's runner then loses the whole run.
    const comparable = world.tasks.filter(
      ({ definition }) =>
        world.environment.source !== "managed" || !definition.evaluation_criteria?.env_assertions,
    );
    // The scripted user knows a task by its scenario, so tasks that share one go into different runs.
    const batches = [];
    for (const task of SLOW ? comparable : comparable.slice(0, 1)) {
      const free = batches.find((batch) =>
        batch.every((other) => scenarioText(other) !== scenarioText(task)),
      );
      if (free) free.push(task);
      else batches.push([task]);
    }
    const mannerOf = ({ seed }) => ({ [FIRST_TRIAL]: "reference", [SECOND_TRIAL]: "faulty" })[seed] ?? "idle";
    const tally = [{}, {}, {}];
    for (const tasks of batches) {
      const job = { taskIds: tasks.map(({ id }) => id), agent: "reference", trials: 3 };
      const { episodes } = await compareRuns(scratch, endpoint, world, job, player(tasks, mannerOf));
      for (const { trial, status } of episodes) tally[trial][status] = (tally[trial][status] ?? 0) + 1;
    }
    if (SLOW) console.info(given, { reference: tally[0], faulty: tally[1], idle: tally[2] });
    expect(tally[0].passed).toBeGreaterThan(tally[2].passed ?? 0);
  },
);
