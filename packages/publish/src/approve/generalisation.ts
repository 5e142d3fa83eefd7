import { isRehearsal, type Results } from "../site/summary/data.ts";
import { asserted, type Objection, type Sentence } from "./sentences.ts";

const tasksThatAre = (kinds: string): string =>
  String.raw`(?:the |any |all )?(?:${kinds})(?: (?:\w+ )?(?:tasks?|customers|data|sets?|split|domains?)\b|(?<=out)\W*$)`;
const UNSEEN = "held[- ]?out|hold[- ]?out|unseen|untouched|novel|fresh";

const GENERALISES = new RegExp(
  [
    // Not "a generalised linear model", nor "we generalised the rule".
    String.raw`\bgenerali[sz](?:able\b|e[sd]?(?=\W*$|,| (?:to|beyond|across|outside|and|well|better|\w+ly)\b))`,
    String.raw`\b(?:show(?:s|ed)?|demonstrat\w+|prove[sd]?|confirm\w*|establish\w*|achiev\w+|strong|good|robust) (?:\w+ ){0,2}generali[sz]ation\b`,
    String.raw`\b(?:transfer(?:s|red)?|carr(?:y|ies|ied) over|holds?|extends?|persists?)(?: \w+)? (?:to|on|for|across) ${tasksThatAre(`${UNSEEN}|new|other`)}`,
  ].join("|"),
  "i",
);
const BETTER_ON_FRESH = new RegExp(
  String.raw`\b(?:improve[sd]?|improvement|better|outperform(?:s|ed)?|beats?)\b.{0,80}\bon ${tasksThatAre(UNSEEN)}`,
  "i",
);
const IMPROVED = /\b(?:candidate|agent) (?:(?:is|was|has) )?improve[sd]\b/i;

export function generalisation({ text }: Sentence, results: Results): Objection | undefined {
  const { exposure, contrasts } = results;
  if (contrasts[0]?.verdict === "improved") return undefined;
  const words = asserted(GENERALISES, text) ?? asserted(BETTER_ON_FRESH, text);
  const why = isRehearsal(results)
    ? "this is a rehearsal"
    : {
        development: "these results are from development tasks",
        exposed: "these tasks were exposed",
        "held-out": `the assessment's verdict is "${contrasts[0]?.verdict}"`,
      }[exposure.state];
  const fix =
    'Speak of these tasks alone, or put it as a question. Only a clean `tauloop assess` with the verdict "improved" supports the claim.';
  if (words)
    return { severity: "problem", message: `"${words}" claims a gain that generalises, but ${why}.`, fix };
  const improved = asserted(IMPROVED, text);
  if (!improved) return undefined;
  // On development tasks it may be a fair description. Elsewhere it contradicts the verdict.
  const severity = exposure.state === "development" && !isRehearsal(results) ? "warning" : "problem";
  return { severity, message: `"${improved}" reads as a held-out verdict, but ${why}.`, fix };
}
