import { isRehearsal, type Results } from "../site/summary/data.ts";
import { asserted, type Objection, type Sentence } from "./sentences.ts";

const FRESH_TASKS = String.raw`(?:held[- ]?out|hold[- ]?out|unseen|untouched|new|other|novel|fresh) (?:\w+ )?(?:tasks?|customers|data|sets?|split|domains?|problems)`;
const GENERALISES = new RegExp(
  String.raw`\bgenerali[sz](?:es?|ed|able)\b|\b(?:shows?|showed|demonstrat\w+|proves?|proved|confirms?|confirmed|establish\w+|achiev\w+|strong|good|clear|robust) (?:\w+ ){0,2}generali[sz]ation\b|\b(?:transfers?|transferred|carr(?:y|ies|ied) over|holds?|extends?|persists?)(?: \w+)? (?:to|on|for|across) (?:the )?${FRESH_TASKS}`,
  "i",
);
const BETTER_ON_FRESH = new RegExp(
  String.raw`\b(?:improve[sd]?|improvement|better|outperforms?|outperformed|beats?|gains?)\b[^.;]{0,80}\bon (?:the )?${FRESH_TASKS}`,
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
