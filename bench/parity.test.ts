import { canonicalJson, gradeFromRewardInfo } from "@tauloop/core";
import { Scratch, startEndpoint } from "@tauloop/testkit";
import { afterAll, beforeAll, expect, it } from "vitest";
import { catalogue, runTau2 } from "./tau2-runner.ts";

// tau2's runner takes over a second an episode. TAULOOP_SLOW_TESTS=1 compares every task.
const SAMPLE = ["0", "2", "10", "21", "24", "36", "64", "105"];
const everyTask = catalogue.tasks.map(({ id }) => id);
const taskIds = process.env.TAULOOP_SLOW_TESTS ? everyTask : SAMPLE;

const scratch = new Scratch();
const endpoint = await startEndpoint(catalogue);
beforeAll(() => scratch.json("init", "--no-holdout"));
afterAll(async () => {
  await endpoint.close();
  scratch.remove();
});

const call = (request, name, given) => ({
  id: `call_${request.messages.length}_${name}`,
  type: "function",
  function: { name, arguments: given },
});

/** By trial, the reference agent or a faulty one; each goes wrong in several ways that tau2 completes. */
function play({ role, request, reply }) {
  const [FIRST_TRIAL, SECOND_TRIAL] = [626729, 373753];
  if (role !== "agent" || request.seed === FIRST_TRIAL) return undefined;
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

/** Runs something against the endpoint, and returns its result with every request that it sent. */
async function recording(work) {
  const requests = [];
  endpoint.intercept = (exchange) => {
    const { model, messages, tools, tool_choice, temperature, seed } = exchange.request;
    requests.push(canonicalJson({ model, messages, tools, tool_choice, temperature, seed }));
    return play(exchange);
  };
  return { result: await work(), requests: requests.sort() };
}

it("passes all 114 tasks with an agent that replays the reference actions", async () => {
  endpoint.intercept = undefined;
  const report = await scratch.json(
    "run",
    scratch.write("all.json", endpoint.config({}, "reference")),
    "--yes",
  );
  expect(report.coverage).toMatchObject({ planned: 114, passed: 114 });
  expect(endpoint.counts).toEqual({ agent: 840, user: 404, judge: 40 });
});

for (const agent of process.env.TAULOOP_SLOW_TESTS ? ["reference", "fallible"] : ["reference"]) {
  it(`sends tau2's own requests and gives its rewards: ${agent} agent, then faulty ones`, {
    timeout: 3_600_000,
  }, async () => {
    const config = endpoint.config({ tasks: { ids: taskIds }, trials: 2 }, agent);
    const ours = await recording(() => scratch.json("run", scratch.write("parity.json", config), "--yes"));
    const job = { taskIds, agent, trials: 2, concurrency: 2, maxSteps: 200 };
    const theirs = await recording(() => runTau2(scratch, endpoint.url, job));

    const expected = theirs.result.output.map(({ task_id, trial, termination_reason, reward_info }) => {
      const { reward, parts } = gradeFromRewardInfo(JSON.stringify(reward_info));
      return canonicalJson([task_id, trial, termination_reason, reward, parts]);
    });
    const got = ours.result.episodes.map(({ taskId, trial, ending, reward, parts }) =>
      canonicalJson([taskId, trial, ending, reward, parts]),
    );
    expect(got.sort()).toEqual(expected.sort());
    expect(ours.result.coverage.failed).toBeGreaterThan(2);
    expect(ours.requests.length).toBe(theirs.requests.length);
    for (const [index, request] of ours.requests.entries()) {
      if (request !== theirs.requests[index])
        expect(JSON.parse(request)).toEqual(JSON.parse(theirs.requests[index]));
    }
  });
}
