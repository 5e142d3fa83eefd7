import { Store } from "@tauloop/store";
import { Scratch } from "@tauloop/testkit";
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { openWorkspace } from "../workspace.ts";
import { openReview } from "./index.ts";
import { readRunPage } from "./run-page.ts";

const scratch = new Scratch();
const role = (model) => ({ provider: "rehearsal", model });
let workspace, review, episode;

beforeAll(async () => {
  workspace = await openWorkspace(scratch.path());
  await workspace.init({ holdout: false });
  const roles = { agent: role("idle"), user: role("user"), judge: role("judge") };
  await workspace.run({ name: "idle", tasks: { ids: [4] }, trials: 1, roles, limits: { maxCalls: 100 } });
  review = await openReview(scratch.path());
  [episode] = await review.episodes([{ run: "idle", taskId: "4", trial: 0 }]);
});
afterAll(async () => {
  await Promise.all([review?.close(), workspace?.close()]);
  scratch.remove();
});

const changesBy = (author, ...amendments) =>
  amendments.map((amendment, index) => ({
    ...{ id: `${author} ${index}`, run: "idle", taskId: "4", trial: 0, conversation: episode.conversation },
    ...{ author, ...amendment },
  }));
const saidBy = async (author) =>
  (await workspace.show("idle", 4)).annotations.find((one) => one.author === author);

it("applies a change once, however late it comes again, even one that changed nothing", async () => {
  const changes = changesBy(
    "Test Late",
    { unsay: { confidence: "low" } },
    { say: { confidence: "low", steps: [2, 0] } },
    { say: { confidence: "high" }, unsay: { steps: [0] } },
  );
  await review.change(changes);
  expect(await review.change(changes.slice(0, 2))).toEqual([{ id: "Test Late 0" }, { id: "Test Late 1" }]);
  expect(await saidBy("Test Late")).toMatchObject({ confidence: "high", steps: [2] });
});

it.each([
  ["an edit of the current text", "One. Two.", "One.", "One."],
  ["words typed before the episode loaded", "", "Three.", "One. Two.\nThree."],
  ["an edit of those words", "Two.", "Too.", "One. Too."],
  ["an addition in a stale tab", "One.", "One. Three.", "One. Two.\nThree."],
  ["a rewrite in a stale tab", "One.", "Won.", "One. Two.\nWon."],
  ["a deletion in a stale tab", "One.", "", "One. Two."],
])("loses no unseen word to %s", async (author, editedFrom, hypothesis, merged) => {
  const edit = hypothesis ? { say: { hypothesis } } : { unsay: { hypothesis: "all" } };
  const changes = changesBy(
    author,
    { say: { hypothesis: "One. Two." } },
    { ...edit, editedFrom, conversation: undefined },
  );
  await review.change(changes);
  expect((await saidBy(author)).hypothesis).toBe(merged);
});

it("keeps an unseen word whose letters occur inside the new words", async () => {
  const typedAhead = { say: { hypothesis: "A token leaks." }, editedFrom: "" };
  await review.change(changesBy("Test Inside", { say: { hypothesis: "ok" } }, typedAhead));
  expect((await saidBy("Test Inside")).hypothesis).toBe("ok\nA token leaks.");
});

it("lets the later ruling win after the clock was set back", async () => {
  const [earlier, later] = changesBy(
    "Test Clock",
    { say: { confidence: "low" } },
    { say: { confidence: "high" } },
  );
  await review.change([earlier]);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() - 86_400_000 });
  await review.change([later]).finally(vi.useRealTimers);
  expect((await saidBy("Test Clock")).confidence).toBe("high");
});

it("refuses each change that does not fit, and stores those after it", async () => {
  const receipts = await review.change(
    changesBy(
      "Test Misfit",
      { say: { hypothesis: "Of another run" }, conversation: "another" },
      { say: { training: "approved" } },
      { say: { cause: { step: 99, party: "agent" } } },
      { say: { hypothesis: "x".repeat(20_001) } },
      { say: { hypothesis: "Fits" } },
    ),
  );
  expect(receipts.map(({ refusal }) => refusal)).toEqual([
    ...["does not hold this conversation", "passed", "no step 99", "20000"].map((words) =>
      expect.stringContaining(words),
    ),
    undefined,
  ]);
  expect(await saidBy("Test Misfit")).toMatchObject({ hypothesis: "Fits" });
});

it("keeps its revision while it is only read, and changes it at a write or an edit of the taxonomy", async () => {
  const revisions = [review.revision()];
  await review.run("idle", { phrase: "hello" });
  expect(review.revision()).toBe(revisions[0]);
  await review.change(changesBy("Test Revision", { say: { confidence: "low" } }));
  revisions.push(review.revision());
  await workspace.annotate("idle", 4, { author: "Test Colleague", confidence: "low" });
  revisions.push(review.revision());
  scratch.write("configs/taxonomy.yaml", `${scratch.read("configs/taxonomy.yaml")}\n# Edited.\n`);
  expect(new Set([...revisions, review.revision()]).size).toBe(4);
});

it("reads a page from one moment, although a colleague writes meanwhile", async () => {
  const reading = review.run("idle", { phrase: "Test Meanwhile" });
  await review.change(changesBy("Test Meanwhile", { say: { confidence: "low" } }));
  const { hits, episodes } = await reading;
  expect([hits, episodes[0].authors.includes("Test Meanwhile")]).toEqual([{}, false]);
  expect((await review.run("idle", { phrase: "Test Meanwhile" })).hits).toHaveProperty(["4/0"]);
});

it("counts findings over the conversations that ended, so that errors do not read as progress", async () => {
  const roles = { agent: role("idle"), user: role("user"), judge: role("judge") };
  await workspace.run({ name: "erring", tasks: { ids: [4] }, trials: 1, roles, limits: { maxCalls: 100 } });
  const store = new Store(scratch.path(".tauloop/store.sqlite"));
  onTestFinished(() => store.close());
  store.runs.addEvent("erring", { type: "trials-added", trials: 2 });
  store.episodes.addError("erring", { taskId: "4", trial: 1 }, { cause: "provider", message: "HTTP 503" });
  expect(readRunPage(store, "erring", {})).toMatchObject({ played: 1, coverage: { planned: 2 } });
});
