import { isDeepStrictEqual } from "node:util";
import { type Candidate, createAgent, deriveCandidate, diffCandidates, partsOf } from "@tauloop/agent";
import { type ChatMessage, chatMessageSchema, clip, customersOf, Refusal, someOf } from "@tauloop/core";
import { type Context, checkToolsOf, screenCandidate, storedCandidate } from "@tauloop/harness";
import type { Store } from "@tauloop/store";
import { z } from "zod";
import type { Evaluation, Evaluator } from "./evaluator.ts";
import { evidenceIn } from "./evidence.ts";
import { identifierFinder } from "./find-identifiers.ts";
import type { Member } from "./pool.ts";
import { briefFor, PROMPT_TOKENS, RETRY_ROOM, reflectionMessages, type Texts } from "./reflection.ts";
import { parseRewrite } from "./rewrite.ts";
import type { Course } from "./rounds.ts";
import { once, runOfStep, type SearchRecord } from "./search-record.ts";

export type Proposal =
  { hypothesis: string; candidate: Candidate } | { hypothesis: string | null; rejection: string };

export interface RewriteRequest {
  round: number;
  parent: Member;
  /** The parent on this round's minibatch. */
  evaluation: Evaluation;
  course: Course;
}

export const NOT_THE_AGENTS = "the agent caused none of the parent's failures";

const MOST_EARLIER_ROUNDS = 8;

const rejectionSchema = z.object({ hypothesis: z.string().nullable(), rejection: z.string() });
const requestSchema = z.object({ messages: z.array(chatMessageSchema), seed: z.number().optional() });

/** What a round has already proposed. A project can be run only if the workspace's `root` is given. */
export function recordedProposal(
  store: Store,
  record: SearchRecord,
  round: number,
  root?: string,
): Proposal | undefined {
  const runOf = (step: string) => runOfStep(store, record, step);
  const run = runOf(`r${round}-rewrite`) ?? runOf(`r${round}-failures`);
  const candidate = run && storedCandidate(run, root);
  if (candidate) return { candidate, hypothesis: candidate.identity.hypothesis ?? "" };
  const rejected = store.entries("search-step", rejectionSchema).get(record.id, `r${round}-rejected`);
  // Release 0.1.0 recorded no rejection, which shows only in the search having moved on.
  const movedOn = runOf(`r${round + 1}-parent`) ?? runOf("baseline-fresh");
  return rejected ?? (movedOn && UNRECORDED);
}

export const UNRECORDED: Proposal = { hypothesis: null, rejection: "no rewrite was run" };

/** Asks the optimiser's model for a rewrite, and screens it. */
export async function propose(evaluator: Evaluator, wanted: RewriteRequest): Promise<Proposal> {
  const { context, record } = evaluator;
  const { store, workspace } = context;
  const recorded = recordedProposal(store, record, wanted.round, workspace.root);
  if (recorded) return recorded;
  const asked = await askForRewrite(evaluator, wanted);
  const rejection =
    "rejection" in asked ? asked.rejection : await reasonToReject(context, record, wanted, asked);
  if (!rejection) return asked;
  // A rejected rewrite leaves no run, so it is recorded here.
  const rejected = { hypothesis: asked.hypothesis, rejection };
  return once(store, record.id, `r${wanted.round}-rejected`, rejectionSchema, () => rejected);
}

/** A reply that cannot be read gets one retry. */
async function askForRewrite(evaluator: Evaluator, wanted: RewriteRequest): Promise<Proposal> {
  const { context, record, driver } = evaluator;
  const { round, parent } = wanted;
  const request = await once(context.store, record.id, `r${round}-request`, requestSchema, async () => ({
    messages: await promptFor(context, record, wanted),
    seed: record.config.seed + round,
  }));
  if (request.messages.length === 0) return { hypothesis: null, rejection: NOT_THE_AGENTS };

  for (let position = 0; ; position++) {
    const outcome = await driver.ask("optimizer", request, {
      run: record.id,
      thread: `rewrite/${round}`,
      position,
    });
    if (outcome.kind === "stopped") return evaluator.halt(outcome.stop);
    if (outcome.kind !== "answered") {
      const advice =
        outcome.kind === "overflow" ? " Start a search with a smaller optimize.promptTokens." : "";
      const message = `The optimiser's model failed: ${outcome.message}${advice}`;
      return evaluator.halt({ cause: "provider", message });
    }
    const reply = outcome.answer.reply.content ?? "";
    const proposal = outcome.answer.truncated
      ? { hypothesis: null, rejection: "the reply was cut at maxOutputTokens" }
      : await readProposal(context, record, `${record.id}.r${round}`, parent.candidate, reply);
    if (position > 0 || !("rejection" in proposal)) return proposal;
    const why = clip(proposal.rejection, 500);
    request.messages = [
      ...request.messages,
      { role: "assistant", content: reply.slice(1000 - RETRY_ROOM).toWellFormed() || "(empty)" },
      { role: "user", content: `That cannot be used: ${why}. Reply again, with just the tags.` },
    ];
  }
}

/** The candidate that a reply describes, or why it cannot be read. */
export async function readProposal(
  context: Context,
  { feedback, validation }: SearchRecord,
  name: string,
  parent: Candidate | null,
  reply: string,
): Promise<Proposal> {
  const native = await context.tau2.describe();
  const rewrite = parseRewrite(reply, textsOf(parent, native));
  if (!rewrite) return { hypothesis: null, rejection: "the reply holds no rewrite in the form asked for" };
  const { hypothesis } = rewrite;
  try {
    // The validation tasks decide whether the winner is taken further, so their customers count too.
    const customers = customersOf([...feedback, ...validation]);
    const candidate = deriveCandidate(name, parent, { ...rewrite, customers });
    await checkToolsOf(context, candidate);
    return { hypothesis, candidate };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const problems = error.problems.map(({ message }) => message.replace(/\.$/, ""));
    return { hypothesis, rejection: `it does not load (${problems.join("; ")})` };
  }
}

/** It is empty if there is no failure to show. */
export async function promptFor(
  context: Context,
  record: SearchRecord,
  { parent, evaluation, course }: RewriteRequest,
): Promise<ChatMessage[]> {
  const evidence = await evidenceIn(context, record, evaluation, parent.evidence);
  if (evidence.failures.length === 0) return [];
  const native = await context.tau2.describe();
  const earlierRounds = course.rounds
    .filter(({ outcome }) => outcome !== "no-failures")
    .slice(-MOST_EARLIER_ROUNDS)
    .map(({ round, parent: from, hypothesis, outcome, reason, changed }) => {
      const lost = outcome === "lost" ? recordedProposal(context.store, record, round) : undefined;
      const old = course.pool.find(({ name }) => name === from)?.candidate ?? null;
      const files =
        lost && "candidate" in lost ? diffCandidates(old, lost.candidate, native.agentInstruction).files : [];
      const patches = files.flatMap(({ path, patch }) => (path.endsWith(".md") ? patch : []));
      return { hypothesis, outcome, reason, ...changed, change: clip(patches.join("\n"), 1500) || undefined };
    });
  const { tools } = await createAgent(parent.candidate, native);
  const messages = reflectionMessages(
    briefFor({ policy: native.policy, tools }),
    {
      ...textsOf(parent.candidate, native),
      maxCharacters: mostCharacters(record, native),
      ...(earlierRounds.length > 0 && { earlierRounds }),
    },
    evidence,
    record.settings.promptTokens ?? PROMPT_TOKENS,
  );
  if (messages) return messages;
  throw new Refusal("too-large", {
    key: "optimize.promptTokens",
    message: "The optimiser's prompt has no room for a failed episode.",
    fix: "Start a search with a larger optimize.promptTokens.",
  });
}

/** The tests that cost nothing. */
async function reasonToReject(
  context: Context,
  record: SearchRecord,
  { parent, evaluation }: RewriteRequest,
  { candidate }: { candidate: Candidate },
): Promise<string | undefined> {
  const native = await context.tau2.describe();
  const [old, texts] = [textsOf(parent.candidate, native), textsOf(candidate, native)];
  const [before, after] = [allText(old), allText(texts)];
  if (after === before && isDeepStrictEqual(old.skills, texts.skills)) return "it changes nothing";
  const limit = mostCharacters(record, native);
  if (after.length > limit) return `it has ${after.length} characters, and the limit is ${limit}`;

  const identifiersIn = identifierFinder(context, [...record.feedback, ...record.validation]);
  const inherited = identifiersIn(before);
  const answers = identifiersIn(after).filter((id) => !inherited.includes(id));
  if (answers.length > 0) return `it holds task answers (${someOf(answers, 3)})`;

  const failed = evaluation.episodes.filter(({ status }) => status === "failed");
  const screened = await screenCandidate(context, candidate, context.store.runs.get(evaluation.run), failed);
  return screened.some(({ step }) => step !== null) ? undefined : "it would act in none of the failures";
}

type Native = { agentInstruction: string };

function textsOf(candidate: Candidate | null, native: Native): Texts {
  const { instruction = native.agentInstruction, skills } = partsOf(candidate?.files ?? {});
  return { instruction, skills };
}

const mostCharacters = ({ baseline, settings }: SearchRecord, native: Native): number =>
  allText(textsOf(baseline, native)).length + settings.maxCharacters;

function allText({ instruction, skills }: Texts): string {
  const parts = skills.flatMap((skill) => [skill.name, skill.description, skill.body]);
  return [instruction.trim(), ...parts].join("\n");
}
