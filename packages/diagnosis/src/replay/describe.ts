import type { Replay } from "./replay.ts";

const DOUBTS = {
  grading: "The same conversation now passes, so the grading differs. Grade the run again.",
  memory: "The agent's own code fails when it starts midway, because a fork does not restore its memory.",
};

export function describeReplay(replay: Replay): string {
  const { outcome, speaker, before, after, likeliest, doubt, steps, copies, ungraded, changes } = replay;
  const graded = steps.reduce((sum, step) => sum + step.graded, 0);
  const passed = steps.reduce((sum, step) => sum + step.passed, 0);
  const belief = `probability ${Math.floor(100 * likeliest.belief)}%`;
  const verdict = {
    found: `The episode went wrong at step ${likeliest.step}, where the ${speaker} spoke (${belief}). ${before.passed} of ${before.graded} continuations passed from just before it, and ${after.passed} of ${after.graded} from just after.`,
    "always-fails": `Always fails: none of ${graded} continuations passed, ${steps[0]?.graded} of them from step ${steps[0]?.step}.`,
    undecided: `Undecided: ${passed} of ${graded} continuations passed.`,
  }[outcome];
  return [
    verdict,
    doubt && DOUBTS[doubt],
    outcome === "undecided" &&
      !doubt &&
      likeliest.belief >= 0.2 &&
      `The likeliest step is ${likeliest.step} (${belief}).`,
    !replay.finished && "The replay is unfinished.",
    ungraded > 0 && `This leaves out ${ungraded} without a grade.`,
    passed === 0 &&
      copies > graded / 2 &&
      "Most repeated the episode word for word. To sample other replies, give --config with a higher temperature.",
    changes.length > 0 && `They ran with ${changes.join(", ")}.`,
    replay.scripted && "This was a rehearsal with scripted models, so it says nothing about a real model.",
  ]
    .filter(Boolean)
    .join(" ");
}
