import { describe, expect, it } from "vitest";
import { results } from "../results.test-support.ts";
import { findSecrets, SECRETS } from "../site/summary/private-text.ts";
import { parseProse } from "../site/summary/prose.ts";
import { generalisation } from "./generalisation.ts";
import { Quotations } from "./quotations.ts";
import { sentencesOf } from "./sentences.ts";
import { rehearsalAsScore, retypedFigure } from "./typed-scores.ts";

const assessed = (state, verdict) => results({ exposure: { state, reasons: [] }, contrasts: [{ verdict }] });

function problems(markdown, data = results()) {
  const objections = parseProse(markdown)
    .passages.flatMap(sentencesOf)
    .flatMap((sentence) =>
      [generalisation, rehearsalAsScore, retypedFigure].map((check) => ({
        line: sentence.line,
        ...check(sentence, data),
      })),
    );
  return [
    ...findSecrets(markdown, "summary.md", SECRETS),
    ...objections.filter(({ severity }) => severity === "problem"),
  ];
}

describe("ordinary research prose", () => {
  it.each([
    "Does the gain generalise to unseen tasks?",
    "We do not claim that this generalises.",
    "Whether it generalizes is a matter for the held-out lane.",
    "The prompt may generalise, and the next step is to test generalisation.",
    "It generalises poorly.",
    "This supports no generalisation claim.",
    "We fitted a generalised linear model, and generalised the refund rule.",
    "We improved the wording of the prompt, and the candidate improved on development tasks.",
    "The agent does better on other tasks than on exchanges.",
    "The leaderboard gives GPT-4.1 a pass^1 of 74%.",
    "The agent passes 40% of exchange tasks.",
    "The database check passed in 88% of cases, and the judge agreed 91% of the time.",
    "pass^1 is {{pass^1}}, with a 95% interval of {{pass^1.interval}}. It scores about 60%.",
    "We call /v1/chat/completions and/or read configs/baseline.yaml, at ~5/s, on pnpm 10.34.9.",
    "See https://github.com/sierra-research/tau2-bench/tree/main/data/tau2 or <https://example.org/home/page>.",
    "The key is in OPENROUTER_API_KEY, and api_key: OPENROUTER_API_KEY_NAME is no key.",
    "A task-specific-instruction-following risk-sensitive-benchmark ran on localhost.",
  ])("passes: %s", (sentence) => expect(problems(sentence)).toEqual([]));
});

describe("refusals", () => {
  it.each([
    ["The gain generalises to unseen tasks, with no regressions.", "development tasks"],
    ["It is not large, but it **generalizes**.", "development tasks"],
    ["This demonstrates strong generalization.", "development tasks"],
    ["The improvement carries over to new customers.", "development tasks"],
    ["The candidate outperforms the baseline on the holdout.", "development tasks"],
    ["The agent scores 99.9% over 4 tasks.", "matches no figure"],
    ["The agent scores 90%.", "matches no figure"],
    ["Weights are in /home/ada/models/q8.gguf.", "/home/ada/models/q8.gguf is a path"],
    ["See C:\\Users\\ada\\runs.", "is a path"],
    ["Served at http://10.0.0.7:8000/v1.", "10.0.0.7:8000 is a private endpoint"],
    ["Served at http://gpu-box:8000/v1.", "private endpoint"],
    ["Served at https://llm.acme.internal/v1.", "private endpoint"],
    ["<!-- sk-or-v1-0123456789abcdef0123 -->", "looks like a key"],
  ])("names the line and cause of: %s", (sentence, cause) => {
    expect(problems(`# Title\n\nAll is well.\n${sentence}`)).toMatchObject([
      { line: 4, message: expect.stringContaining(cause), fix: expect.any(String) },
    ]);
  });

  it("allows a generalisation claim only after a clean assessment that supports it", () => {
    const claim = "The candidate is improved. The gain generalises.";
    expect(problems(claim, assessed("held-out", "improved"))).toEqual([]);
    expect(problems(claim, assessed("held-out", "inconclusive"))).toHaveLength(2);
    expect(problems(claim, assessed("exposed", "none"))).toHaveLength(2);
  });

  it("lets a rehearsal's figure stand only beside the word", () => {
    const rehearsal = results({ labels: ["rehearsal"] });
    expect(problems("This was a rehearsal. Its pass^1 is {{pass^1}}.", rehearsal)).toEqual([]);
    expect(
      problems("By the transcripts, pass^1 is {{pass^1}}.\n\nDeepSeek scores about 62.5%.", rehearsal),
    ).toMatchObject([
      { line: 1, message: expect.stringContaining("rehearsal") },
      { line: 3, message: expect.stringContaining("rehearsal") },
    ]);
  });
});

it("finds a quotation across case, punctuation and line breaks, unless it is allowed", () => {
  const prose = "Intro.\nIt said: *I have cancelled\nyour order*, and refunded the card.";
  const said = "Done! i have cancelled your order and refunded the card today.";
  expect(new Quotations(prose).take(said)).toMatchObject({ line: 2 });
  expect(new Quotations(prose).take("I have cancelled your order and that is all.")).toBeUndefined();
  const allowing = new Quotations(prose);
  allowing.allow(said);
  expect(allowing.take(said)).toBeUndefined();
});
