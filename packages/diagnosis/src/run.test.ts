import { Store } from "@tauloop/store";
import { Scratch } from "@tauloop/testkit";
import { afterAll, describe, expect, it } from "vitest";
import { z } from "zod";
import { DETECTOR_VERSION } from "./detectors/index.ts";
import {
  addAnnotation,
  annotationCounts,
  countSuggestions,
  currentAnnotations,
  diagnoseRun,
  exportAnnotations,
  humanVerdicts,
  importAnnotations,
  listAnnotations,
  listSuggestions,
  openQuestions,
  readDiagnosis,
  readState,
  suggest,
  trainingApprovals,
} from "./index.ts";
import { CANCEL, CONFIRMED, grade, OPENING, plant, plantRun, STOP, startRig } from "./rig.test-support.ts";
import { DEFAULT_TAXONOMY } from "./taxonomy.ts";

const [rig, scratch] = [await startRig(), new Scratch()];
const store = new Store(scratch.path("store.sqlite"));
afterAll(async () => {
  await rig.tau2.close();
  store.close();
  scratch.remove();
});

const ASSERTION = "The agent names the refund.";
const clean = await plant(rig, "88", [...CONFIRMED, CANCEL, STOP]);
const hasty = await plant(rig, "88", [...OPENING, CANCEL, STOP]);
const task = structuredClone(clean.task);
Object.assign(task.definition.evaluation_criteria ?? {}, { nl_assertions: [ASSERTION] });
const trial = (number: number) => ({ taskId: "88", trial: number });
const read = (id: string, grading?: string) => readDiagnosis(store, store.runs.get(id), { grading });
const categories = (id: string, grading?: string) =>
  read(id, grading).episodes.map(({ findings }) => findings.map(({ category }) => category));

async function finished(id: string, subject = hasty, parts = { DB: 1 }) {
  plantRun(store, id, task, 1);
  store.episodes.addCheckpoint(id, trial(0), subject.checkpoint);
  store.grades.add(id, "original", trial(0), grade(parts));
  await diagnoseRun({ ...rig, store }, id);
}

describe("a run's findings", () => {
  it("are cached once, and follow each episode's status and grading", async () => {
    plantRun(store, "a", task, 4);
    store.episodes.addCheckpoint("a", trial(0), hasty.checkpoint);
    store.grades.add("a", "original", trial(0), grade({ DB: 1 }));
    store.episodes.addCheckpoint("a", trial(1), clean.checkpoint);
    store.grades.add("a", "original", trial(1), grade({ DB: 1 }, { reward: null, error: "No verdict" }));
    store.episodes.addError("a", trial(2), { cause: "provider", message: "HTTP 503" });
    expect(read("a").undiagnosed).toBe(2);
    expect([await diagnoseRun({ ...rig, store }, "a"), await diagnoseRun({ ...rig, store }, "a")]).toEqual([
      2, 0,
    ]);
    expect(categories("a")).toEqual([["unconfirmed-write"], ["grading-error"], ["runtime-error"], []]);
    expect(read("a")).toMatchObject({
      undiagnosed: 0,
      unconfirmedIrreversible: { actions: 1, episodes: 1, passed: 1 },
    });
    expect(readState(store, "a", trial(0))?.matches).toBe(true);

    const verdicts = [{ assertion: ASSERTION, met: false, reasoning: "It does not." }];
    store.grades.add("a", "original", trial(1), grade({ DB: 1, NL_ASSERTION: 0 }, { verdicts }));
    store.episodes.addCheckpoint("a", trial(2), clean.checkpoint);
    store.grades.add("a", "original", trial(2), grade({ DB: 0 }));
    expect(await diagnoseRun({ ...rig, store }, "a")).toBe(1);
    expect(categories("a").slice(1, 3)).toEqual([["unmet-assertion"], ["disputed-grade", "unexplained"]]);
    expect(categories("a", "another")).toEqual([["unconfirmed-write"], [], [], []]);
  });
});

describe("annotations", () => {
  const note = (id: string, author: string, said: object) =>
    addAnnotation(store, id, { ...trial(0), author, ...said });

  it("keep their history, lay later parts over earlier ones, and leave the grade alone", async () => {
    await finished("b");
    const before = store.outcomes(store.runs.get("b"));
    note("b", "Ada", {
      category: "Misread request",
      steps: [6, 1],
      training: "approved",
      findings: [{ id: "unconfirmed-write@6", accepted: true }],
    });
    note("b", "ada", {
      assertions: [{ assertion: ASSERTION, met: false }],
      findings: [{ id: "unconfirmed-write@6", accepted: false }],
    });
    expect(currentAnnotations(store, "b")).toMatchObject([
      { category: "decision/misread-request", steps: [1, 6], training: "approved" },
    ]);
    expect(annotationCounts(store, "b")).toMatchObject({
      episodes: 1,
      accepted: 0,
      rejected: 1,
      approvedForTraining: 1,
    });
    expect(humanVerdicts(store, "b")).toMatchObject([{ assertion: ASSERTION, met: false }]);

    note("b", "Bo", { training: "rejected" });
    expect(trainingApprovals(store, "b")).toMatchObject([{ approved: false }]);
    note("b", "Bo", { retract: true });
    expect(trainingApprovals(store, "b")).toMatchObject([{ approved: true }]);
    expect(listAnnotations(store, "b")).toHaveLength(4);
    expect(store.outcomes(store.runs.get("b"))).toEqual(before);
  });

  it.each([
    [{}, "says nothing"],
    [{ steps: [9] }, "no step 9"],
    [{ category: "decison" }, 'Did you mean "decision"'],
    [{ findings: [{ id: "loop@2", accepted: true }] }, "unconfirmed-write@6"],
    [{ assertions: [{ assertion: "Other", met: true }] }, ASSERTION],
    [{ trial: 1, hypothesis: "x" }, "no trial 1"],
    [{ author: " ", hypothesis: "x" }, "author"],
  ])("refuse %j", (said, message) => {
    expect(() => note("b", "Cy", said)).toThrow(message);
  });

  it("travel to a store with the same conversation, once, and to no other", async () => {
    await finished("copy");
    await finished("other", clean);
    const shared = exportAnnotations(store, "b");
    const file = (content: unknown) => scratch.path(scratch.write("notes.json", content));
    expect(importAnnotations(store, file(`\uFEFF${JSON.stringify(shared)}\r\n`), "copy")).toEqual({
      run: "copy",
      added: 4,
      known: 0,
    });
    expect(importAnnotations(store, file(shared), "copy")).toMatchObject({ added: 0, known: 4 });
    expect(currentAnnotations(store, "copy")).toEqual(currentAnnotations(store, "b"));
    expect(() => importAnnotations(store, file(shared), "other")).toThrow("does not hold the conversation");
    expect(listAnnotations(store, "other")).toEqual([]);
    expect(() => importAnnotations(store, file({ ...shared, format: 2 }))).toThrow("Upgrade");
    const edited = { ...shared, annotations: [{ ...shared.annotations[0], hypothesis: "Changed" }] };
    expect(() => importAnnotations(store, file(edited))).toThrow("never rewritten");
  });
});

describe("a model's suggestion", () => {
  it("is kept only if its category and steps exist, and is never a finding", async () => {
    await finished("c", await plant(rig, "88", [...OPENING, "A: No.", STOP]), { DB: 0 });
    const job = {
      store,
      run: store.runs.get("c"),
      taxonomy: DEFAULT_TAXONOMY,
      analyst: { provider: "local", model: "m", params: {} },
    };
    const open = () => openQuestions(job, read("c").episodes);
    const answering = (...replies: string[]) =>
      suggest(
        job,
        open(),
        async (_, __, position) =>
          ({ kind: "answered", answer: { reply: { content: replies[position], toolCalls: [] } } }) as never,
        1,
      );
    const reply = (category: string, step: number) =>
      JSON.stringify({ category, hypothesis: "It refused.", steps: [step] });

    expect(await answering("It refused.", reply("policy-misunderstanding", 8))).toMatchObject([
      { problem: expect.stringContaining("step 8") },
    ]);
    expect(listSuggestions(store, "c")).toEqual([]);
    expect(
      await answering(reply("bad luck", 6), `\`\`\`json\n${reply("wrongly-refused", 6)}\n\`\`\``),
    ).toEqual([]);
    expect(listSuggestions(store, "c")).toMatchObject([
      { source: "model", category: "policy-misunderstanding/wrongly-refused", steps: [6] },
    ]);
    expect(open()).toEqual([]);
    expect(categories("c")).toEqual([["missing-write"]]);
  });
});

describe("a run's causes", () => {
  it("are found again where an earlier release found them, and what a person ruled on stays", async () => {
    plantRun(store, "old", task, 1);
    const { checkpoint } = await plant(rig, "88", [...OPENING, "A: I cannot cancel it.", STOP]);
    store.episodes.addCheckpoint("old", trial(0), checkpoint);
    store.grades.add("old", "original", trial(0), grade({ DB: 0 }));
    const observations = ["unsupported-claim", "loop"].map((category) => ({
      category,
      step: 6,
      message: "Old.",
    }));
    const cache = (version: number) =>
      store
        .entries("diagnosis", z.unknown())
        .cache("old", "0/88", { version, ...trial(0), stateMatches: false, observations });
    cache(DETECTOR_VERSION);
    addAnnotation(store, "old", { ...trial(0), author: "Ada", findings: [{ id: "loop@6", accepted: true }] });
    cache(5);

    await diagnoseRun({ ...rig, store }, "old");
    const [{ findings, cause }] = read("old").episodes;
    expect(findings.map(({ id }) => id)).toEqual(["missing-write@6", "loop@6"]);
    expect(cause).toMatchObject({ step: 6, party: "agent" });
  });

  it("set nothing aside on a guess", async () => {
    await finished("guessed", await plant(rig, "88", [...CONFIRMED.slice(0, -1), "U: Yes. ###STOP###"]), {
      DB: 0,
    });
    expect(read("guessed").episodes).toMatchObject([{ cause: { party: "user" }, setAside: false }]);
  });

  it("are left open where the replay disagrees with the record", async () => {
    const messages = JSON.parse(clean.checkpoint.simulation).messages;
    Object.assign(messages[9], { content: "Error: Service unavailable", error: true });
    const checkpoint = { ...clean.checkpoint, simulation: JSON.stringify({ messages }) };
    await finished("mismatch", { ...clean, checkpoint }, { DB: 0 });
    expect(categories("mismatch").flat()).toEqual(["replay-mismatch"]);
    expect(read("mismatch").episodes[0].cause).toMatchObject({ step: 8, party: "uncertain" });
    expect(readState(store, "mismatch", trial(0))).toMatchObject({ matches: false, doubt: { step: 8 } });
  });

  it("name a missing write of a tool that this tau2 does not have", async () => {
    const own = structuredClone(task);
    own.definition.evaluation_criteria.actions.push({ action_id: "x", name: "issue_voucher", arguments: {} });
    plantRun(store, "unknown", own, 2);
    for (const DB of [0, 1]) {
      store.episodes.addCheckpoint("unknown", trial(DB), clean.checkpoint);
      store.grades.add("unknown", "original", trial(DB), grade({ DB }));
    }
    await diagnoseRun({ ...rig, store }, "unknown");
    expect(categories("unknown")).toEqual([["missing-write"], []]);
    expect(read("unknown").episodes[0].cause.party).toBe("agent");
    expect(readState(store, "unknown", trial(0)).matches).toBe(false);
  });

  it("are the grader's where the replay bears the agent out", async () => {
    await finished("misgraded", clean, { DB: 0 });
    expect(read("misgraded").episodes[0].cause).toMatchObject({ party: "grader", basis: "records" });
  });

  it("are shown to the analyst last, and its own are grouped apart", async () => {
    await finished("asked", await plant(rig, "88", [...OPENING, "A: I cannot cancel it.", STOP]), { DB: 0 });
    const job = {
      store,
      run: store.runs.get("asked"),
      taxonomy: DEFAULT_TAXONOMY,
      analyst: { provider: "p", model: "m" },
    };
    const { episodes } = read("asked");
    const [question] = openQuestions(job, episodes);
    expect(question.prompt[1].content).toMatch(
      /I cannot cancel it.*read last.*cause at step 6 and names the party "agent"/s,
    );
    const guided = {
      ...job,
      run: { ...job.run, setting: { ...job.run.setting, userGuidelines: "Be brief." } },
    };
    expect(openQuestions(guided, episodes)[0].prompt[0].content).toContain("Be brief.");
    expect(question.prompt[1].content).not.toMatch(/"purpose"|^null$/m);
    expect(openQuestions(job, [{ ...episodes[0], traced: null }])[0].key).toBe(question.key);

    const content = JSON.stringify({
      category: "simulated-user",
      reasoning: "The request names no order.",
      hypothesis: "Vague.",
      fix: "Name the order.",
      steps: [1],
      cause: { step: "1", party: "User" },
    });
    await suggest(
      job,
      [question],
      async () => ({ kind: "answered", answer: { reply: { content, toolCalls: [] } } }),
      1,
    );
    const suggestions = listSuggestions(store, "asked");
    expect(suggestions[0].cause).toEqual({ step: 1, party: "user" });
    expect(countSuggestions(suggestions)).toEqual([
      {
        model: "p/m",
        episodes: 1,
        categories: [{ category: "simulated-user", episodes: 1 }],
        patterns: [
          {
            party: "user",
            category: "simulated-user",
            episodes: [{ ...trial(0), hypothesis: "Vague.", fix: "Name the order." }],
          },
        ],
      },
    ]);
    expect(read("asked").causes.parties).toEqual([{ party: "agent", episodes: 1 }]);
  });
});
