import { endingOf } from "@tauloop/core";
import { bareGrading, bareRun, bareTask, Scratch } from "@tauloop/testkit";
import Sqlite from "better-sqlite3";
import { afterAll, expect, it } from "vitest";
import { STORE_FORMAT, Store } from "./index.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());

const key = (trial) => ({ taskId: "a", trial });
const checkpoint = { ending: endingOf("user_stop", []), simulation: '{"price": 25.0}', sideEvents: [] };
const grade = (reward) => ({ reward, parts: {}, verdicts: [], rewardInfo: null, rejectedReplies: [] });

function storeWithRun(name) {
  const store = new Store(scratch.path(name));
  store.runs.create(bareRun("r", 6), [bareTask("a")]);
  store.grades.addGrading("r", bareGrading("original"));
  return store;
}

it("gives every planned episode exactly one status", () => {
  const store = storeWithRun("statuses");
  for (const trial of [0, 3]) store.episodes.addError("r", key(trial), { cause: "provider", message: "503" });
  for (const trial of [0, 1, 2, 4]) store.episodes.addCheckpoint("r", key(trial), checkpoint);
  for (const [trial, reward] of [
    [0, null],
    [0, 1],
    [1, 0],
    [2, null],
  ])
    store.grades.add("r", "original", key(trial), grade(reward));

  const outcomes = store.outcomes(store.runs.get("r"));
  expect(outcomes.map(({ status }) => status)).toEqual([
    "passed",
    "failed",
    "grading_error",
    "execution_error",
    "pending",
    "pending",
  ]);
  expect(outcomes[0].erroredAttempts).toBe(1);
});

it("keeps a checkpoint's text as it came, and never replaces it", () => {
  const store = storeWithRun("checkpoints");
  store.episodes.addCheckpoint("r", key(0), checkpoint);
  expect(() => store.episodes.addCheckpoint("r", key(0), { ...checkpoint, simulation: "{}" })).toThrow();
  expect(store.episodes.checkpoint("r", key(0))).toEqual(checkpoint);
});

it("charges a call that never ended at its reservation, and never reports an unknown cost as 0", () => {
  const { calls } = storeWithRun("calls");
  const journal = calls.journal("r");
  const begin = (position) =>
    journal.begin({ run: "r", thread: "episode/0/a", position, requestHash: "h" }, "agent", {
      tokens: 100,
      costUsd: 1,
    });
  const usage = { inputTokens: 5, outputTokens: 2, cachedTokens: null, reasoningTokens: null, costUsd: null };
  const answer = {
    reply: { content: "Hi", toolCalls: [] },
    usage,
    served: { model: "m", host: null },
    truncated: false,
  };
  journal.end(begin(0), { state: "answered", charge: { tokens: 7, costUsd: 0 }, answer, raw: "{}" });
  begin(1);

  expect(calls.spent("r")).toMatchObject({
    calls: 2,
    tokens: 7,
    costUsd: 0,
    reserved: { tokens: 100, costUsd: 1 },
  });
  expect(calls.usage({ account: "r" })).toMatchObject([
    { calls: 2, unanswered: 1, inputTokens: 5, costUsd: null },
  ]);
  expect([...calls.answers("r", "episode/0/a").keys()]).toEqual([0]);
  calls.supersede("r", "episode/0/a", 0);
  expect(calls.answers("r", "episode/0/a").size).toBe(0);
  expect(calls.spent("r").calls).toBe(2);
});

it("sums a role's calls over the hosts that served them, and times the standing replies", () => {
  const { calls } = storeWithRun("hosts");
  const journal = calls.journal("r");
  const charge = { tokens: 0, costUsd: 0 };
  const begin = (thread, position) =>
    journal.begin({ run: "r", thread, position, requestHash: "h" }, "agent", charge);
  const answered = (thread, position, host, cachedTokens) => {
    const usage = { inputTokens: 5, outputTokens: 2, cachedTokens, reasoningTokens: null, costUsd: 0.25 };
    const answer = {
      reply: { content: "Hi", toolCalls: [] },
      usage,
      served: { model: "m", host },
      truncated: false,
    };
    journal.end(begin(thread, position), { state: "answered", charge, answer, raw: "{}" });
  };
  answered("episode/0/b", 0, "west", 3);
  answered("episode/0/b", 1, "east", null);
  answered("episode/0/a", 0, "east", null);
  answered("episode/0/a", 1, "east", null);
  begin("episode/0/a", 2);
  calls.supersede("r", "episode/0/a", 1);

  const { usage, replySeconds } = calls.timedUsage({ run: "r", grading: "original" });
  expect(usage).toMatchObject([
    { calls: 5, unanswered: 1, inputTokens: 20, cachedTokens: 3, reasoningTokens: null, costUsd: 1 },
  ]);
  expect(usage[0].served).toEqual([
    { model: "m", host: "west", replies: 1 },
    { model: "m", host: "east", replies: 3 },
  ]);
  expect(["a", "b"].map((task) => replySeconds.get(`episode/0/${task}`).length)).toEqual([1, 2]);
});

it("reads what earlier releases stored in today's shape, and adds no key to a new run", () => {
  const entry = { baseUrl: "http://127.0.0.1:8000/v1" };
  const config = { providers: { openai: entry }, limits: {}, variants: [{ name: "short" }] };
  const written = storeWithRun("earlier");
  written.runs.create({ ...bareRun("new", 1), config }, []);
  written.grades.addGrading("new", { ...bareGrading("original"), config });
  for (const id of ["pair", "pair-short"]) {
    written.runs.create({ ...bareRun(id, 1), account: "pair", config }, [bareTask("a")]);
  }
  written.grades.addGrading("pair", { ...bareGrading("original"), config });
  const message = "Call 3 is not the request that the journal answered.";
  written.episodes.addError("pair", key(0), { cause: "scaffold", message });
  written.close();
  const file = new Sqlite(scratch.path("earlier"));
  file.exec(`
    UPDATE runs SET record = json_remove(record, '$.format', '$.provenance.domain') WHERE id LIKE 'pair%';
    UPDATE gradings SET grading = json_remove(grading, '$.format') WHERE run = 'pair';
    UPDATE run_tasks SET task = json_remove(task, '$.domain');
    UPDATE runs SET record = '{' WHERE id = 'r';
    DROP INDEX calls_by_share_key;
    ALTER TABLE calls DROP share_key;
    ALTER TABLE calls DROP shared;
    PRAGMA user_version = 4;
  `);
  file.close();

  const store = new Store(scratch.path("earlier"));
  const entriesOf = (id) =>
    [store.runs.get(id), store.grades.grading(id, "original")].map(({ config }) => config.providers.openai);
  const withKey = { ...entry, apiKeyEnv: "OPENAI_API_KEY" };
  expect([entriesOf("new"), entriesOf("pair")]).toEqual([
    [entry, entry],
    [withKey, withKey],
  ]);
  expect([store.runs.get("pair").provenance.domain, store.runs.tasks("pair")[0].domain]).toEqual([
    "retail",
    "retail",
  ]);
  expect(store.jobs.get("pair").arms).toEqual([
    { name: "baseline", run: "pair" },
    { name: "short", run: "pair-short" },
  ]);
  expect(store.episodes.errors("pair", key(0))).toMatchObject([{ resampled: true }]);
  expect(() => store.runs.get("r")).toThrow("damaged");
});

it("refuses a store of a newer format", () => {
  storeWithRun("newer").close();
  new Sqlite(scratch.path("newer")).pragma(`user_version = ${STORE_FORMAT + 1}`);
  expect(() => new Store(scratch.path("newer"))).toThrow("Upgrade tauloop");
});
