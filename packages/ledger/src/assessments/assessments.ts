import { join, relative } from "node:path";
import {
  checkFormat,
  didYouMean,
  hashJson,
  LABELS,
  type Label,
  Refusal,
  shortHash,
  upgradeAggregates,
  type WorkspacePaths,
} from "@tauloop/core";
import type { EventOf } from "../events.ts";
import { readCommitted, readLedger } from "../files.ts";
import { exposureOfAttempt } from "../lanes/exposure.ts";
import type { Ledger } from "../ledger.ts";
import {
  AGGREGATES_FORMAT,
  type Aggregates,
  type AssessmentFigures,
  aggregatesSchema,
  assessmentFigures,
} from "./aggregates.ts";

/** Committed aggregates, with what they are worth by the ledger as it stands now. */
export interface Assessment extends Aggregates {
  /** The freeze's name; `NAME.HASH` for each assessment of it after the first. */
  id: string;
  /** The hash of the stored aggregates. */
  hash: string;
  /** Someone ran or read the held-out tasks before it finished, so it gives no verdict. */
  exposed: boolean;
  /** Each reason why it is exposed. */
  exposure: string[];
  labels: Label[];
  /** The two scores and their difference, as figures. */
  figures: AssessmentFigures;
  /** `none` for a rehearsal, an exposed holdout or a leaky agent. Only `improved` supports a claim. */
  verdict: "improved" | "worse" | "inconclusive" | "none";
  sentence: string;
  /** A sentence to show beside the verdict, if this candidate had been assessed before. */
  repeated?: string;
  /** How many other assessments of this candidate have finished. One whose aggregates are lost or edited counts too. */
  otherAssessments: number;
}

type SingleAssessment = Omit<Assessment, "repeated" | "otherAssessments">;

export function aggregatesFile(workspace: WorkspacePaths, freeze: string, hash: string): string {
  return join(workspace.holdout, "assessments", `${freeze}.${shortHash(hash)}.json`);
}

interface Finished {
  id: string;
  attempt: EventOf<"assessment">;
  result: EventOf<"result">;
}

/** The ledger's record of each finished assessment, oldest first. */
export function finishedIn(ledger: Ledger): Finished[] {
  const seen = new Set<string>();
  return ledger.ofType("result").flatMap((result) => {
    const attempt = ledger.ofType("assessment").find(({ hash }) => hash === result.assessment);
    if (!attempt) return [];
    const id = seen.has(attempt.freeze)
      ? `${attempt.freeze}.${shortHash(result.aggregates)}`
      : attempt.freeze;
    seen.add(attempt.freeze);
    return [{ id, attempt, result }];
  });
}

/** Refuses an unknown name, and aggregates that were edited or removed. */
export function readAssessment(workspace: WorkspacePaths, id: string): Assessment {
  const ledger = readLedger(workspace);
  const all = finishedIn(ledger);
  const finished = all.find((candidate) => candidate.id === id);
  if (finished) {
    const assessment = load(workspace, ledger, finished);
    const earlier = all.slice(0, all.indexOf(finished));
    const loaded = readable(workspace, ledger, all);
    const tries = loaded.filter((other) => other.id !== id && subjectOf(other) === subjectOf(assessment));
    const before = tries.filter((other) => earlier.some((one) => one.id === other.id));
    const otherAssessments = tries.length + all.length - loaded.length;
    return { ...assessment, ...repetition(assessment, before), otherAssessments };
  }
  const known = all.map((candidate) => candidate.id);
  throw new Refusal("not-found", {
    message: `There is no finished assessment named "${id}".`,
    fix: `${didYouMean(id, known)}\`tauloop holdout status\` lists freezes and assessments.`,
  });
}

/** Damage to another assessment must not cost this one its verdict; `holdout status` tells of it. */
function readable(
  workspace: WorkspacePaths,
  ledger: Ledger,
  finished: readonly Finished[],
): SingleAssessment[] {
  return finished.flatMap((one) => {
    try {
      return load(workspace, ledger, one);
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  });
}

const subjectOf = ({ candidate: { provenance } }: SingleAssessment): string =>
  JSON.stringify([provenance.domain, provenance.agent.model, provenance.candidate?.hash]);

/** Each fresh holdout is clean, so whoever tries enough of them gets "improved" by chance. */
function repetition(
  assessment: SingleAssessment,
  earlier: readonly SingleAssessment[],
): Pick<Assessment, "repeated"> {
  const tries = earlier.map(({ id, verdict }) => `${id} (${verdict === "none" ? "no verdict" : verdict})`);
  // An exposed result claims nothing, and must not carry an earlier verdict in place of its own.
  if (tries.length === 0 || assessment.exposed) return {};
  return {
    repeated: `This candidate was assessed before: ${tries.join(", ")}. Each try is another chance of a lucky result, and p is not adjusted for that.`,
  };
}

function load(
  workspace: WorkspacePaths,
  ledger: Ledger,
  { id, attempt, result }: Finished,
): SingleAssessment {
  const path = aggregatesFile(workspace, attempt.freeze, result.aggregates);
  const [file, value] = [relative(workspace.root, path), readCommitted(path)];
  checkFormat(value, file, AGGREGATES_FORMAT);
  if (hashJson(value) !== result.aggregates) {
    throw new Refusal("damaged", {
      file,
      message: `The saved results (aggregates) of assessment "${id}" are missing or were edited.`,
      fix: `Restore them from git, or run \`tauloop assess ${attempt.freeze}\` in the workspace that ran the assessment, which writes them again.`,
    });
  }
  const aggregates = aggregatesSchema.parse(upgradeAggregates(value));
  const exposure = exposureOfAttempt(ledger, attempt, result);
  const exposed = exposure.length > 0;
  const own = [aggregates.baseline, aggregates.candidate].flatMap(({ provenance }) => provenance.labels);
  const labels = [...new Set<Label>([...(exposed ? ["exposed" as const] : []), ...own])];
  return {
    id,
    hash: result.aggregates,
    ...conclude(aggregates, exposed),
    exposed,
    exposure,
    labels,
    figures: assessmentFigures(aggregates, exposed),
    ...aggregates,
  };
}

function conclude(
  { test, rehearsal, baseline, candidate }: Aggregates,
  exposed: boolean,
): Pick<Assessment, "verdict" | "sentence"> {
  const leaky = [baseline, candidate].some(({ provenance }) => provenance.labels.includes("leaky"));
  if (rehearsal || exposed || leaky) {
    // Approved summaries store this sentence, so its wording must not change.
    const label = exposed ? "exposed: no generalisation claim" : LABELS.leaky;
    const why = rehearsal ? "a rehearsal supports no claim" : label;
    return { verdict: "none", sentence: `No verdict (${why}). On the numbers alone, ${test.finding}` };
  }
  const verdict = ({ higher: "improved", lower: "worse", inconclusive: "inconclusive" } as const)[
    test.outcome
  ];
  const opening = verdict === "inconclusive" ? "The result is inconclusive" : `The candidate is ${verdict}`;
  return { verdict, sentence: `${opening} on held-out tasks: ${test.finding}` };
}
