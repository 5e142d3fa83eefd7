import type { Report } from "@tauloop/analysis";
import { count } from "@tauloop/core";
import { listLeaderboardCaveats } from "@tauloop/render";

/** How tau2's own tools, and so a leaderboard submission, would misstate a run that is exported to them. */
export function leaderboardWarnings({ coverage, provenance }: Report): string[] {
  const { gradingErrors, executionErrors, pending } = coverage;
  const { candidate, build, leaderboardCaveats } = provenance;
  const others = leaderboardCaveats.filter(
    (caveat) => !/^the (managed build|agent is a candidate)/.test(caveat),
  );
  return [
    gradingErrors > 0 &&
      `tau2 counts an episode that has no reward as a failure, so ${count(gradingErrors, "grading error")} would lower its score. Finish them with \`tauloop grade\`.`,
    executionErrors + pending > 0 &&
      `${count(executionErrors + pending, "episode is", "episodes are")} unfinished. tau2 counts an ungraded episode as a failure, and leaves episodes that never finished out of the score. Finish them with \`tauloop resume\`.`,
    build.kind === "managed" &&
      "The run used tauloop's managed tau2 build, which predates tau2-bench 1.0.1. tau2's format cannot record that, so the run would look like a standard one. To submit, run on upstream tau2-bench.",
    candidate &&
      `The agent is the candidate ${candidate.name}, not tau2's standard agent. In your submission, set submission_type to "custom" and describe the candidate.`,
    others.length > 0 &&
      `The run is not comparable with the leaderboard, and tau2's tools may not warn you: ${listLeaderboardCaveats(others)}.`,
  ].filter((warning) => typeof warning === "string");
}
