import {
  armResultOf,
  calibrationNote,
  calibrationOf,
  checkScored,
  compareRuns,
  readNamedRun,
  warningsOf,
} from "@tauloop/analysis";
import { ARMS, Refusal, type WorkspacePaths } from "@tauloop/core";
import { mintedLike } from "@tauloop/domains";
import { readAssessment, readLanes } from "@tauloop/ledger";
import type { Store } from "@tauloop/store";
import {
  type ArmResults,
  type Results,
  resultsSchema,
  type Source,
  SUMMARY_FORMAT,
} from "../site/summary/data.ts";
import { publicData, withoutFolders } from "../site/summary/public-data.ts";
import { otherRunsOf } from "./other-runs.ts";
import { publicIdentity, sharedCandidate, sharedRuns } from "./public-forms.ts";

/** Where a summary's figures come from. */
export interface SummarySources {
  workspace: WorkspacePaths;
  store: Store;
  /** A run's failed episodes, counted by kind of finding. */
  failuresOf(run: string, grading: string): Promise<ArmResults["failures"]>;
}

type Body = Omit<Results, "format" | "status" | "source" | "arms"> & { arms: ArmResults[] };

/** The same evidence always gives the same results, so that they can be checked by building them again. */
export async function resultsOf(source: Source, evidence: SummarySources): Promise<Results> {
  if (source.kind !== "assessment") return allowed(source, await fromRuns(source, evidence));
  const results = assessmentResults(source, evidence.workspace);
  if (!source.shared) return results;
  const shared = results.arms.map(({ name, tasks, candidate }) => ({
    name,
    tasks: [],
    withheldTasks: tasks.count,
    candidate: candidate && sharedCandidate(filesOf(candidate, evidence.store)),
  }));
  return { ...results, shared };
}

/** An assessed candidate's files, from a development run of the same candidate: the sealed store stays shut. */
function filesOf({ name, hash }: { name: string; hash: string }, store: Store): Record<string, string> {
  const run = store.runs
    .list()
    .find(({ provenance, candidate }) => candidate && provenance.candidate?.hash === hash);
  if (run?.candidate) return run.candidate.files;
  throw new Refusal("no-evidence", {
    message: `No development run in this workspace has the files of the candidate "${name}" as it was assessed.`,
    fix: "Run the candidate on any development task, or leave out --share-data.",
  });
}

/** Reads the committed aggregates and the ledger, and no store. */
export function assessmentResults(source: Source, workspace: WorkspacePaths): Results {
  const { baseline, candidate, test, verdict, sentence, detectableGain, ...assessment } = readAssessment(
    workspace,
    source.names[0],
  );
  const sameName = withoutFolders(baseline.name) === withoutFolders(candidate.name);
  const [baselineName, candidateName] = sameName ? ARMS : [baseline.name, candidate.name];
  return allowed(source, {
    labels: assessment.labels,
    exposure: {
      state: assessment.exposed ? "exposed" : "held-out",
      reasons: [...new Set(assessment.exposure.map(kindOfExposure))],
      ...(assessment.holdout.generated && { generated: true }),
    },
    arms: [baseline, candidate].map((arm, index) => ({
      ...arm,
      ...publicIdentity(arm.provenance),
      name: index === 0 ? baselineName : candidateName,
      labels: assessment.labels.filter(
        (label) => label === "exposed" || arm.provenance.labels.includes(label),
      ),
      doNothingFloor: arm.doNothingFloor ?? null,
      failures: [],
      ...(index === 1 && { otherRuns: { count: assessment.otherAssessments, removed: 0 } }),
    })),
    contrasts: [{ ...test, candidate: candidateName, detectableGain, verdict, sentence }],
    caveats: assessment.caveats,
    ...(assessment.repeated && { repeated: assessment.repeated }),
    ...(assessment.held && { held: assessment.held }),
  });
}

async function fromRuns(
  { names, forced, shared }: Source,
  { workspace, store, failuresOf }: SummarySources,
): Promise<Body> {
  const runs = names.map((name) => readNamedRun(store, name));
  const ids = runs.map(({ run }) => run.id);
  const arms: ArmResults[] = [];
  for (const facts of runs) {
    const { run, provenance, coverage } = facts;
    checkScored(run, "Summarise the run that it was forked from.", "unsupported");
    // A run's default id is its config's name with dashes for slashes, where no path can be recognised any more.
    if (
      withoutFolders(run.name) !== run.name &&
      run.id.startsWith(store.runs.freeId(run.name, () => false))
    ) {
      throw new Refusal("not-publishable", {
        message: `The name of the run "${run.id}" was made from what looks like a local path.`,
        fix: `Give it a name that may be public, with \`tauloop rename ${run.id} NAME\`.`,
      });
    }
    arms.push({
      ...armResultOf(facts),
      ...publicIdentity(provenance),
      failures: coverage.failed > 0 ? await failuresOf(run.id, provenance.grading.id) : [],
      development: null,
      otherRuns: otherRunsOf(store, run.id, ids),
    });
  }
  const labels = [...new Set(runs.flatMap(({ provenance }) => provenance.labels))];
  const pairs = names.length > 1 ? compareRuns(store, names, { force: forced }).comparisons : [];
  const minted = runs.find(({ provenance }) => provenance.labels.includes("minted"));
  return {
    labels,
    calibration: minted && calibrationNote(calibrationOf(store, mintedLike(minted.tasks))),
    exposure: { state: labels.includes("exposed") ? "exposed" : "development", reasons: [] },
    arms,
    contrasts: pairs.map((pair) => ({
      ...pair,
      p: pair.adjustedP,
      ...((pairs.length > 1 || pair.adjustedP > pair.p) && { unadjustedP: pair.p }),
    })),
    caveats: runs.flatMap((facts) =>
      warningsOf(facts).map((warning) => (names.length > 1 ? `${facts.name}: ${warning}` : warning)),
    ),
    shared: shared ? sharedRuns(runs, readLanes(workspace)) : undefined,
  };
}

/** Keeps only the fields on the allow-list, and removes what is private from them. */
function allowed(source: Source, body: Body): Results {
  return publicData(resultsSchema.parse({ format: SUMMARY_FORMAT, status: "reported", source, ...body }));
}

/** The ledger's description holds names and reasons that people typed, so only fixed words are taken in its place. */
function kindOfExposure(description: string): string {
  if (description.startsWith("declaration")) return "a declaration that its tasks had been seen";
  if (/^(another assessment|finished separately)/.test(description)) return "another assessment of its tasks";
  return "a use of its tasks that the ledger records";
}
