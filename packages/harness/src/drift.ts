import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { changedParts, loadCandidate } from "@tauloop/agent";
import {
  describeBuild,
  type Grading,
  type Problem,
  type Run,
  sha256,
  shortHash,
  someOf,
} from "@tauloop/core";
import type { Context } from "./context.ts";

/** How the tau2 at hand differs from the one that made a run or a grading. */
export async function tau2Drift(
  { tau2 }: Pick<Context, "tau2">,
  then: Pick<Grading, "build" | "data">,
): Promise<Problem[]> {
  const { build } = await tau2.describe();
  const named = (which: typeof build): string => `${describeBuild(which)}, code ${shortHash(which.hash)}`;
  const problems: Problem[] = [];
  if (build.hash !== then.build.hash) {
    problems.push({
      message: `The tau2 build changed: it was ${named(then.build)}, and is now ${named(build)}.`,
      fix: "Go back to that build (see TAULOOP_PYTHON and `tauloop setup`), or start a new run.",
    });
  }
  if (then.data && tau2.data.hash !== then.data.hash)
    problems.push(dataDrift(then.data.hash, tau2.data.hash));
  return problems;
}

export function dataDrift(then: string, now: string): Problem {
  return {
    message: `The tau2 data changed: its hash was ${shortHash(then)}, and is now ${shortHash(now)}.`,
    fix: "Go back to that data (see TAU2_DATA_DIR, or the code and data in the domain's folder), or start a new run.",
  };
}

/** All that would make new episodes differ from a run's earlier ones. */
export async function runDrift(context: Context, { provenance, candidate }: Run): Promise<Problem[]> {
  const problems = await tau2Drift(context, provenance);
  const guidelines = sha256((await context.tau2.describe()).userGuidelines);
  const before = provenance.protocol.userGuidelinesHash;
  if (problems.length === 0 && before && guidelines !== before) problems.push(dataDrift(before, guidelines));

  // A folder that is gone has not changed: the run has its own copy.
  const folder = candidate?.folder ? resolve(context.workspace.root, candidate.folder) : undefined;
  const changed =
    candidate && folder && existsSync(folder)
      ? changedParts(candidate.files, loadCandidate(folder, candidate.files).files)
      : [];
  if (changed.length > 0) {
    problems.push({
      message: `The candidate in ${candidate?.folder} changed since the run began: ${someOf(changed)}.`,
      fix: "Undo the edit, or move the folder away so that the run uses its stored copy, or start a new run.",
    });
  }
  return problems;
}
