import { diffCandidates, loadCandidate, refuseKeys } from "@tauloop/agent";
import { argument, candidateArgument, path } from "../fields.ts";
import { operation } from "../operation.ts";
import { diffBlocks } from "../views/candidate-diff.ts";

export default operation({
  summary: "Show what differs between two candidates, or between a candidate and tau2's own agent.",
  examples: ["candidate diff candidates/careful candidates/terse"],
  arguments: ["folder", "other"],
  input: {
    folder: candidateArgument,
    other: argument(
      path.optional(),
      "a second candidate; without it, the first is compared with tau2's agent",
    ),
  },
  async execute(scope, { folder, other }) {
    const before = other === undefined ? null : loadCandidate(scope.path(folder));
    const after = loadCandidate(scope.path(other ?? folder));
    for (const candidate of [before, after]) refuseKeys(candidate, scope.env);
    const { agentInstruction } = await (await scope.tau2({})).describe();
    return {
      version: 1 as const,
      before: before?.identity ?? null,
      after: after.identity,
      ...diffCandidates(before, after, agentInstruction),
    };
  },
  view: (diff) => diffBlocks(diff),
});
