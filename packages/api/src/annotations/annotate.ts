import { count, type EpisodeKey, Refusal, type Run } from "@tauloop/core";
import {
  type Annotation,
  type AnnotationInput,
  addAnnotation,
  assertionsOf,
  CONFIDENCES,
  loadTaxonomy,
  outcomeOf,
  trainingBar,
} from "@tauloop/diagnosis";
import { PARTY_NAMES } from "@tauloop/domains";
import { text } from "@tauloop/render";
import type { z } from "zod";
import { diagnosed } from "../diagnosis/diagnosed.ts";
import {
  argument,
  listOf,
  oneOf,
  option,
  path,
  string,
  task,
  toggle,
  trial,
  wholeNumber,
} from "../fields.ts";
import { operation } from "../operation.ts";
import type { Scope } from "../scope.ts";
import { annotationBlock } from "../views/annotation.ts";

/** What an annotation can say. */
const CONTENT = {
  category: option("entry", string, "the kind of failure; `tauloop taxonomy` lists the categories"),
  hypothesis: option("text", string, "why you think the episode went as it did"),
  step: option("steps", listOf(wholeNumber(0)), "the steps that show it, such as 12,14"),
  confidence: option("level", oneOf(CONFIDENCES), "how sure you are: low, medium or high"),
  acceptCause: toggle("agree with the cause that `diagnose` gives"),
  causeStep: option("step", wholeNumber(0), "overrule that cause: it is at this step"),
  causeParty: option(
    "party",
    oneOf(PARTY_NAMES),
    `overrule who caused the failure: ${PARTY_NAMES.join(", ")}`,
  ),
  accept: option("findings", listOf(string), "the ids of findings that you agree with"),
  reject: option("findings", listOf(string), "the ids of findings that you think are wrong"),
  met: option("assertions", listOf(wholeNumber(1)), "the assertions that you judge met, numbered from 1"),
  notMet: option("assertions", listOf(wholeNumber(1)), "the assertions that you judge not met"),
  training: option(
    "ruling",
    oneOf(["approved", "rejected"]),
    "whether the episode may be training data: approved or rejected",
  ),
  retract: toggle("withdraw your annotation of this episode; the history keeps it"),
};
const author = option("name", string, "who is annotating (default: TAULOOP_AUTHOR)");

export default operation({
  summary: "Record your own view of an episode, or list, export or import annotations.",
  examples: [
    'annotate demo 2 0 --author Ada --category decision/misread-request --step 12 --hypothesis "It took the first lamp."',
    "annotate demo 2 0 --author Ada --reject unconfirmed-write@14 --not-met 1",
    "annotate demo 2 0 --author Ada --cause-step 9 --cause-party user",
    "annotate demo --history",
    "annotate demo --export notes.json",
  ],
  arguments: ["run", "task"],
  trailing: ["trial"],
  input: { run: string, task, trial, author, ...CONTENT },
  conflicts: [
    ["acceptCause", "causeStep"],
    ["acceptCause", "causeParty"],
  ],
  command: {
    arguments: ["run", "task", "trial"],
    input: {
      run: argument(string.optional(), "the run's id; --import needs none"),
      task: argument(task.optional(), "the task's id; not needed to list, export or import"),
      trial: option("n", wholeNumber(0), "the trial, counting from 0 (default: 0)"),
      author,
      ...CONTENT,
      history: toggle("list every annotation, superseded ones included"),
      export: option("file", path, "write the run's annotations to this file"),
      import: option("file", path, "add the annotations in a file that --export wrote"),
    },
    route: (_, typed) => ({
      name: operationMeant(typed),
      input: { ...typed, file: typed.import ?? typed.export },
    }),
  },
  async execute(scope, options): Promise<{ version: 1; run: string; annotation: Annotation }> {
    const { store, workspace } = scope;
    const { run: id, author = scope.env.TAULOOP_AUTHOR } = options;
    const { category, hypothesis, step: steps, confidence, training, retract } = options;
    const [run, episode] = [store.runs.get(id), { taskId: options.task, trial: options.trial }];
    outcomeOf(store, run, episode);
    if (!author?.trim()) {
      throw new Refusal("invalid-option", {
        message: "An annotation needs its author.",
        fix: "Add --author NAME, or set TAULOOP_AUTHOR.",
      });
    }
    const findings = rulings(options.accept, options.reject)?.map(([finding, accepted]) => ({
      id: finding,
      accepted,
    }));
    if (findings) await diagnosed(scope, run);
    const known = assertionsOf(store, id, episode.taskId);
    const assertions = rulings(options.met, options.notMet)?.map(([number, met]) => ({
      assertion: numbered(known, number),
      met,
    }));
    const input = {
      ...episode,
      author,
      category,
      hypothesis,
      steps,
      confidence,
      cause: await causeRuled(scope, run, episode, options),
      findings,
      assertions,
      training,
      retract,
    };
    const annotation = addAnnotation(store, id, input, loadTaxonomy(workspace));
    scope.recordLook(id);
    const bar = training === "approved" && trainingBar(store, id)(episode);
    if (bar) scope.notice(`${bar} The approval is saved, but does not count.`);
    return { version: 1, run: id, annotation };
  },
  view: ({ run, annotation }) => [
    annotationBlock(run, annotation),
    text("Saved. No grade has changed.", "muted"),
  ],
});

/** The command adds an annotation if its flags say anything, and otherwise lists or shares them. */
function operationMeant(typed: Record<string, unknown>): string {
  const given = (key: string): boolean => typed[key] !== undefined;
  const refusal = (message: string, fix: string, key?: string) =>
    new Refusal("invalid-option", { key, message, fix });
  const content = Object.keys(CONTENT).find(given);
  if (content) {
    const other = ["history", "export", "import"].find(given);
    if (other) throw refusal(`This option cannot be used with --${other}.`, "Give one of them.", content);
    if (given("task")) return "annotate";
    throw refusal("An annotation needs a run and a task.", "Use `tauloop annotate RUN TASK [TRIAL]`.");
  }
  const [sharing, second] = ["export", "import"].filter(given);
  if (!sharing) return "annotations list";
  if (second) throw refusal("This option cannot be used with --export.", "Give one of them.", second);
  if (given("task")) throw refusal("--export and --import apply to a whole run.", "Leave the task out.");
  if (sharing === "import" || given("run")) return `annotations ${sharing}`;
  throw refusal("--export needs a run.", "Use `tauloop annotate RUN --export FILE`.");
}

/** The step or party that the author leaves out is taken from the traced cause. */
async function causeRuled(
  scope: Scope,
  run: Run,
  { taskId, trial }: EpisodeKey,
  { acceptCause, causeStep, causeParty }: z.output<z.ZodObject<typeof CONTENT>>,
): Promise<AnnotationInput["cause"]> {
  if (!acceptCause && causeStep === undefined && causeParty === undefined) return undefined;
  const { episodes } = await diagnosed(scope, run);
  const traced = episodes.find((one) => one.taskId === taskId && one.trial === trial)?.traced;
  const party = causeParty ?? traced?.party;
  if (party) return { step: causeStep ?? traced?.step ?? null, party };
  throw new Refusal("invalid-annotation", {
    message: "The episode did not fail, so it has no traced cause.",
    fix: "To record a cause anyway, give both --cause-step and --cause-party.",
  });
}

function rulings<T>(yes: T[] = [], no: T[] = []): [T, boolean][] | undefined {
  const both = yes.find((item) => no.includes(item));
  if (both !== undefined)
    throw new Refusal("invalid-option", { message: `${both} has opposite rulings.`, fix: "Give only one." });
  return yes.length + no.length > 0 ? [...yes, ...no].map((item) => [item, yes.includes(item)]) : undefined;
}

function numbered(assertions: string[], number: number): string {
  const assertion = assertions[number - 1];
  if (assertion !== undefined) return assertion;
  const listed = assertions.map((words, at) => `\n  ${at + 1}. ${words}`).join("");
  throw new Refusal("invalid-option", {
    message: `There is no assertion ${number}. The task has ${count(assertions.length, "assertion")}.${listed}`,
  });
}
