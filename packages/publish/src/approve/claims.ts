import { isRehearsal, type Results } from "../site/summary/data.ts";
import type { Passage } from "../site/summary/prose.ts";
import { type Concern, concern } from "./concerns.ts";

/** Before a lower-case word too, since "pass^1" and "tau2" begin sentences. */
const SENTENCE_BREAK = /(?<=(?<!\b(?:e\.g|i\.e|vs|al|cf))[.!?][)"']{0,3}\s{1,4})(?=\S)/;
const CLAUSE_BREAK = /[;:]|,? (?:but|yet|so) |, and /;

/** A sentence with one of these is shown to the reviewer beside the verdict, whatever it says of it. */
const WEIGHS =
  /generali[sz]|unseen|held[- ]?out|hold[- ]?out|significan|outperform|improv|\b(?:beats?|better|worse|best|gains?|wins?|superior|higher|lower|scripted|rehears\w+)\b/i;

const UNSEEN = "held[- ]?out|hold[- ]?out|unseen|untouched|novel|fresh";
const tasksThatAre = (kinds: string): string =>
  String.raw`(?:the |any |all )?(?:${kinds})(?: (?:\w+ )?(?:tasks?|customers|data|sets?|split|domains?)\b|(?<=out)\W*$)`;
const GENERALISES = new RegExp(
  [
    // Not "a generalised linear model", nor "we generalised the rule".
    String.raw`\bgenerali[sz](?:able\b|e[sd]?(?=\W*$|,| (?:to|beyond|across|outside|and|well|better|\w+ly)\b))`,
    String.raw`\b(?:show(?:s|ed)?|demonstrat\w+|prove[sd]?|confirm\w*|establish\w*|achiev\w+|strong|good|robust) (?:\w+ ){0,2}generali[sz]ation\b`,
    String.raw`\b(?:transfer(?:s|red)?|carr(?:y|ies|ied) over|holds?|extends?|persists?)(?: \w+)? (?:to|on|for|across) ${tasksThatAre(`${UNSEEN}|new|other`)}`,
    String.raw`\b(?:improve[sd]?|improvement|better|outperform(?:s|ed)?|beats?)\b.{0,80}\bon ${tasksThatAre(UNSEEN)}`,
  ].join("|"),
  "i",
);
const IMPROVED = /\b(?:candidate|agent) (?:(?:is|was|has) )?improve[sd]\b/i;
const SIGNIFICANT = /(?<!non-)\bsignificant(?:ly(?: \w+)?)?\b/i;
const NAMED_SCORE = /\{\{[^{}]*(?:pass|failed|difference)[^{}]*\}\}/i;
const TYPED_SCORE =
  /^(?=.*\b(?:pass|scor|success|accura|solve|achiev|complete|gets)).*?([\d.,]+ ?(?:%|percent))/i;

/** Before a claim in its clause, or after it, these make it a denial, a doubt or a hope. */
const DOUBT =
  /\b(?:not|no|never|neither|nor|nothing|cannot|without|fail(?:s|ed)? to|whether|if|unless|until|how|may|might|could|would|should|must|unclear|unknown|untested|unlikely|hypothes\w+|expect\w*|hope\w*|aim|goal|plan|next|future|needs?|needed|only an?|to (?:show|see|test|check|claim|say|know))\b|n['’]t\b/i;
const LATE_DOUBT =
  /^\W*(?:\w+ ){0,5}(?:poorly|badly|worse|less|(?:is|are|was|remains?) (?:\w+ )?(?:not|unknown|untested|unclear|open|to be))\b/i;

const FIXES = {
  generalisation:
    'Limit the claim to these tasks, or phrase it as a question. Only an unexposed `tauloop assess` with the verdict "improved" supports the claim.',
  significance: "Quote {{verdict}}, which follows the data.",
  rehearsal: "Say in the same paragraph that it is a rehearsal, or draft the summary from a real run.",
};

/** The sentences that weigh a result, and among them those that seem to claim more than the results support. */
export function readClaims(
  passages: readonly Passage[],
  file: string,
  results: Results,
): { claims: Passage[]; concerns: Concern[] } {
  const sentences = passages.flatMap(sentencesOf).filter(({ text }) => !/\?\W*$/.test(text));
  const unlabelled = passages.filter(({ text }) => isRehearsal(results) && !/rehears|\bscript/i.test(text));
  const raise = (kind: keyof typeof FIXES, { line, text }: Passage, message: string | undefined) =>
    message ? [concern(kind, text, { file, line, message, fix: FIXES[kind] })] : [];
  return {
    claims: sentences.filter(({ text }) => WEIGHS.test(text)),
    concerns: [
      ...sentences.flatMap((one) => [
        ...raise("generalisation", one, generalisation(one.text, results)),
        ...raise("significance", one, significance(one.text, results)),
      ]),
      ...unlabelled
        .flatMap(sentencesOf)
        .flatMap((one) => raise("rehearsal", one, rehearsalAsScore(one.text))),
    ],
  };
}

function generalisation(text: string, results: Results): string | undefined {
  const [{ state }, verdict] = [results.exposure, results.contrasts[0]?.verdict];
  const descriptive = state === "development" && !isRehearsal(results);
  const words = asserted(GENERALISES, text) ?? (descriptive ? undefined : asserted(IMPROVED, text));
  if (!words || verdict === "improved") return undefined;
  const why = {
    development: "these results are from development tasks",
    exposed: "these tasks were exposed",
    "held-out": `the assessment's verdict is "${verdict}"`,
  }[state];
  return `"${words}" reads as a claim that a gain generalises, but ${isRehearsal(results) ? "this is a rehearsal" : why}.`;
}

function significance(text: string, { contrasts }: Results): string | undefined {
  const words = asserted(SIGNIFICANT, text);
  const unsettled = contrasts.find(({ verdict }) => verdict === "inconclusive" || verdict === "none");
  if (!words || (contrasts.length > 0 && !unsettled)) return undefined;
  return `"${words}" reads as a claim of significance. ${unsettled?.sentence ?? "One run is compared with nothing."}`;
}

function rehearsalAsScore(text: string): string | undefined {
  const score = NAMED_SCORE.exec(text)?.[0] ?? TYPED_SCORE.exec(text.slice(0, 2000))?.[1];
  return score && `This presents ${score} as a score, but the run is a rehearsal with scripted models.`;
}

function sentencesOf({ line, text: paragraph }: Passage): Passage[] {
  let next = line;
  return paragraph.split(SENTENCE_BREAK).map((typed) => {
    const sentence = { line: next, text: typed.replace(/\s+/g, " ").trim() };
    next += typed.split("\n").length - 1;
    return sentence;
  });
}

/** The words that match, unless their clause doubts or denies them. */
function asserted(pattern: RegExp, text: string): string | undefined {
  for (const clause of text.split(CLAUSE_BREAK)) {
    const match = pattern.exec(clause);
    const end = match ? match.index + match[0].length : 0;
    if (match && !DOUBT.test(clause.slice(0, end)) && !LATE_DOUBT.test(clause.slice(end))) return match[0];
  }
  return undefined;
}
