import { scenarioText, TASK_FLAGS } from "@tauloop/core";
import { addAnnotation } from "@tauloop/diagnosis";
import { startEndpoint } from "@tauloop/testkit";
import { afterAll, describe, expect, it } from "vitest";
import { openContext, runSearch } from "./context.test-support.ts";
import { evidenceIn } from "./evidence.ts";
import { planResumption, planSearch, readSearch, readStoredSearch } from "./index.ts";
import { winnerOf } from "./pool.ts";

const context = await openContext(false);
const endpoint = await startEndpoint(context.catalogue);
afterAll(() => Promise.all([context.close(), endpoint.close()]));

/** A search on an agent that always fails, whose optimiser gives `replies` in turn, and then the last again. */
async function search(name, replies, { intercept, caps = {}, agent = "idle", ids = [0, 6], optimize } = {}) {
  const role = (model) => ({ provider: "local", model });
  const file = context.scratch.write(`${name}.yaml`, {
    ...endpoint.config({
      name,
      tasks: { ids },
      optimize: { rounds: replies.length, trials: 1, ...optimize },
    }),
    roles: { agent: role(agent), user: role("user"), judge: role("judge"), optimizer: role("optimizer") },
  });
  const asked = [];
  endpoint.intercept = (exchange) =>
    exchange.request.model === "optimizer"
      ? { content: replies[asked.push(exchange.request.messages) - 1] ?? replies.at(-1), toolCalls: [] }
      : intercept?.(exchange);
  return {
    asked,
    result: await runSearch(context, await planSearch(context, context.scratch.path(file), { caps })),
  };
}

const shownIn = (messages) => JSON.parse(messages[1].content);

it("turns down rewrites that hold answers, grow too long or would not act, without running them", async () => {
  const { result } = await search("screen", [
    "<instruction>Exchange in order w2378156.</instruction>",
    '<skill name="../x" description="d">Prefer 7706410293 for Mei Kovacs.</skill>',
    `<instruction>${"Be careful. ".repeat(500)}</instruction>`,
    '<skill name="x" description="d" load="before" tools="calculate">Add it up.</skill>',
    "```\nOrder ids look like #W0000000.\n```",
  ]);
  expect(result.rounds.map(({ reason }) => reason)).toEqual([
    "it holds task answers (w2378156)",
    "it holds task answers (7706410293, mei kovacs)",
    expect.stringContaining("the limit is"),
    "it would act in none of the failures",
    "it did not beat its parent",
  ]);
  expect(context.store.runs.ids().filter((id) => id.endsWith("-rewrite"))).toEqual(["screen.r5-rewrite"]);
});

it("asks once more after a reply that cannot be read, and says why", async () => {
  const unknown = '<skill name="x" description="d" load="before" tools="refund">Think.</skill>';
  const replies = [unknown, "<instruction>Act.</instruction>", "No idea."];
  const { asked, result } = await search("retried", replies, { optimize: { rounds: 2 } });
  expect(result.rounds.map(({ outcome }) => outcome)).toEqual(["lost", "rejected"]);
  expect(asked.map(({ length }) => length)).toEqual([2, 4, 2, 4]);
  expect(asked[1][3].content).toContain('names the tool "refund"');
  expect(shownIn(asked[2]).earlierRounds).toMatchObject([
    { outcome: "lost", fixed: 0, change: expect.stringContaining("+Act.") },
  ]);
});

it("shows whole results, tools, scenarios, a pass and patterns of feedback tasks, and nothing of others", async () => {
  const ids = [0, 6, 8, 18, 20, 23, 36, 44];
  const tasks = context.catalogue.tasks.filter(({ id }) => ids.includes(Number(id)));
  const marker = ({ id }) => `marker-${id}-end`;
  const intercept = ({ role, request, reply }) => {
    const reasonOf = ({ definition }) => definition.user_scenario.instructions.reason_for_call.slice(0, 150);
    const task =
      role === "user" && tasks.find((each) => request.messages[0].content.includes(reasonOf(each)));
    return task ? { ...reply, content: `${marker(task)} ${reply.content}` } : undefined;
  };
  const given = { intercept, agent: "careless", ids, optimize: { minibatch: 6 } };
  const earlier = await search("marked", ["<instruction>Check each item.</instruction>"], given);
  expect(shownIn(earlier.asked[0]).failures[0]).not.toHaveProperty("annotations");
  const { feedback, validation } = earlier.result.split;
  for (const run of ["marked.r1-parent", "marked.baseline-fresh"]) {
    for (const task of context.store.runs.tasks(run)) {
      const note = (author, hypothesis) =>
        addAnnotation(context.store, run, { taskId: task.id, trial: 0, author, hypothesis });
      note("a", `Noted ${marker(task)}`);
      note("b", `Just as with ${tasks.find(({ id }) => id === validation[0]).customer}.`);
    }
  }

  const { asked } = await search("again", ["<instruction>Check each item.</instruction>", "No idea."], given);
  const prompts = JSON.stringify(asked);
  const kept = tasks.filter(({ id }) => validation.includes(id));
  const secrets = kept.flatMap((task) => [marker(task), task.customer]);
  expect(secrets.filter((secret) => prompts.includes(secret))).toEqual([]);

  const { failures, passingEpisode, patterns } = shownIn(asked[0]);
  for (const { scenario, transcript, annotations } of failures) {
    const task = tasks.find((each) => scenarioText(each) === scenario);
    expect(feedback).toContain(task.id);
    expect(transcript[1].customer).toContain(marker(task));
    expect(annotations).toEqual([{ hypothesis: `Noted ${marker(task)}` }]);
  }
  const products = failures.flatMap(({ transcript }) => transcript.filter(({ result }) => result?.variants));
  const { result: product } = products[0];
  expect(product).toEqual(context.catalogue.database.tables.products[product.product_id]);
  expect(passingEpisode.transcript.length).toBeGreaterThan(2);
  expect(shownIn(asked[0])).not.toHaveProperty("earlierRounds");
  expect(patterns.commonest[0].episodes).toBeGreaterThan(0);
  expect(asked[0][0].content).toContain('"name":"get_product_details","description"');

  const tight = { ...given, optimize: { ...given.optimize, promptTokens: 16_000 } };
  const [, retry] = (await search("tight", ["No idea. ".repeat(2000)], tight)).asked;
  expect(retry.map(({ content }) => content).join("").length).toBeLessThan(3 * 16_000);
  expect(shownIn(retry).failures.length).toBeLessThan(failures.length);
  await expect(search("tiny", ["No idea."], { optimize: { promptTokens: 2000 } })).rejects.toThrow(
    /at least/,
  );
});

it("shows a failure that is only guessed to be the user's, but none that a person set aside", async () => {
  const intercept = ({ role }) =>
    role === "user" ? { content: "Can you help? ###STOP###", toolCalls: [] } : undefined;
  const { asked } = await search("left", ["Nothing."], { intercept });
  expect(shownIn(asked[0]).patterns.commonest).toMatchObject([{ party: "user" }]);
  expect(shownIn(asked[0]).failures).toHaveLength(1);

  const record = readSearch(context.store, "left");
  const run = context.store.runs.get("left.r1-parent");
  const evaluation = { run: run.id, episodes: context.store.outcomes(run) };
  const cause = { step: 1, party: "user" };
  addAnnotation(context.store, run.id, { taskId: record.feedback[0].id, trial: 0, author: "a", cause });
  expect((await evidenceIn(context, record, evaluation, [evaluation])).failures).toEqual([]);
});

it("lets the patterns take turns, flags defects, and shows a pass that uses the misused tool", async () => {
  const ids = [0, 6, 8, 18, 20, 21, 23, 30, 36, 37, 44, 45, 47, 70, 100, 108];
  const optimize = { minibatch: 16, validationShare: 0.1 };
  const { asked } = await search("varied", ["No idea."], { agent: "careless", ids, optimize });
  const { failures, passingEpisode, patterns } = shownIn(asked[0]);
  const [commonest, next] = patterns.commonest;
  const shown = failures.map(({ cause }) => cause.pattern);
  expect(shown[0]).toBe(commonest.pattern);
  expect(shown.indexOf(next.pattern)).toBeLessThan(shown.lastIndexOf(commonest.pattern));
  expect(failures.flatMap(({ knownDefects }) => knownDefects)).toContain(TASK_FLAGS["order-sensitive"]);
  const [{ name: misused }] = failures[0].transcript[failures[0].cause.step].calls;
  expect(passingEpisode.transcript.flatMap(({ calls = [] }) => calls.map(({ name }) => name))).toContain(
    misused,
  );
});

it("stops, rather than steer by errors, and goes on once they are mended", async () => {
  let down = true;
  const mute = ({ role }) => (down && role === "user" ? { content: "", toolCalls: [] } : undefined);
  const { result, asked } = await search("faulty", ["Nothing."], { intercept: mute });
  expect([result.stopped.cause, result.rounds, asked]).toEqual(["provider", [], []]);
  down = false;
  const resumed = await runSearch(context, await planResumption(context, "faulty", {}));
  expect([resumed.stopped, resumed.rounds.length]).toEqual([null, 1]);
});

it("reads a search as finished only if its last proposal was made", async () => {
  const { store } = context;
  await search("whole", ["Nothing."]);
  const caps = { maxCalls: store.calls.spent("whole").calls - 2 };
  const { asked } = await search("cut", ["Nothing."], { caps });
  expect(asked).toEqual([]);
  const stored = (id, more) => readStoredSearch(store, { ...readSearch(store, id), ...more });
  expect(await stored("cut")).toMatchObject({ finished: false, rounds: [] });
  expect(await stored("cut", { recordsRejections: false })).toMatchObject({ finished: true });
  expect(await stored("whole")).toMatchObject({ finished: true, rounds: [{ outcome: "rejected" }] });
});

describe("a pool that an earlier release validated", () => {
  const STATUS = { "+": "passed", "-": "failed", "?": "execution_error" };
  const member = (name, marks) => ({
    name,
    parent: name === "baseline" ? null : "baseline",
    validation: { episodes: [...marks].map((mark, task) => ({ taskId: `${task}`, status: STATUS[mark] })) },
  });

  it("counts an error neither for a rewrite nor against it", () => {
    expect(winnerOf([member("baseline", "+?"), member("a", "++")])).toBeUndefined();
    expect(winnerOf([member("baseline", "+-"), member("a", "+?")])).toBeUndefined();
    expect(winnerOf([member("baseline", "-++"), member("a", "+??")]).name).toBe("a");
  });
});
