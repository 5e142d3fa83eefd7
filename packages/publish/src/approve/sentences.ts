import type { Problem } from "@tauloop/core";
import type { Results } from "../site/summary/data.ts";
import type { Passage } from "../site/summary/prose.ts";

export interface Sentence extends Passage {
  paragraph: string;
}

/** A `problem` stops an approval; a `warning` is for the reviewer to look at. */
export type Objection = Pick<Problem, "message" | "fix"> & { severity: "problem" | "warning" };

/** Reads one sentence against what the results can support. A check knows common phrasings only. */
export type SentenceCheck = (sentence: Sentence, results: Results) => Objection | undefined;

/** Before a lower-case word too, since "pass^1" and "tau2" begin sentences. */
const SENTENCE_BREAK = /(?<=(?<!\b(?:e\.g|i\.e|vs|al|cf))[.!?][)"'*_]{0,3}\s{1,4})(?=\S)/;

/** Before a claim in its clause, these turn it into a doubt, a denial, a hope or a rule. */
export const HEDGE =
  /\b(?:not|no|never|neither|nor|nothing|cannot|without|fail(?:s|ed)? to|whether|if|unless|until|how|may|might|could|would|should|must|unclear|unknown|untested|unlikely|hypothes\w+|expect\w*|hope\w*|aim|goal|plan|next|future|needs?|needed|only an?|to (?:show|see|test|check|claim|say|know))\b|n['’]t\b/i;
const LATE_HEDGE =
  /^\W*(?:\w+ ){0,5}(?:poorly|badly|worse|less|(?:is|are|was|remains?) (?:\w+ )?(?:not|unknown|untested|unclear|open|to be))\b/i;

export function sentencesOf({ line, text: paragraph }: Passage): Sentence[] {
  let next = line;
  return paragraph.split(SENTENCE_BREAK).map((typed) => {
    const text = typed.replace(/\s/g, " ").replace(/[*_]/g, "").trim();
    const sentence = { line: next, text, paragraph };
    next += typed.split("\n").length - 1;
    return sentence;
  });
}

/** The words that match, unless the sentence asks, doubts or denies them. */
export function asserted(pattern: RegExp, text: string): string | undefined {
  if (/\?\W*$/.test(text)) return undefined;
  return text
    .split(/[;:]|,? (?:but|yet|so) |, and /)
    .map((clause) => {
      const match = pattern.exec(clause);
      const end = (match?.index ?? 0) + (match?.[0].length ?? 0);
      return match && !HEDGE.test(clause.slice(0, end)) && !LATE_HEDGE.test(clause.slice(end))
        ? match[0]
        : undefined;
    })
    .find(Boolean);
}
