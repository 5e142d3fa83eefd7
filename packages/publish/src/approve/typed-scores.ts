import { isRehearsal, type Results } from "../site/summary/data.ts";
import { figuresOf, PLACEHOLDER } from "../site/summary/figures.ts";
import { HEDGE, type Objection, type Sentence } from "./sentences.ts";

const PERCENTAGE =
  /(?<![\w.])(\d+(?:[.,]\d+)?) ?(?:%|percent\b)(?! (?:confidence|interval|CI\b|power|level|of (?:the )?(?:fail|error|cost|token|call|step|turn)))/gi;
const ABOUT_A_SCORE =
  /\bpass(?:\^\w| rate|es|ed)|\b(?:scor(?:e|es|ed)|success rate|accuracy|solve[sd]|achiev\w+|completes|gets)\b/i;
const THE_WHOLE_SCORE =
  /\bpass\^\d|\b(?:agent|model|candidate|baseline|it|we) (?:scor|pass|solv|achiev|complet|get)|\b(?:the|its|a|overall) (?:score|pass rate|success rate)/i;
const FROM_ELSEWHERE =
  /leaderboard|paper|report(?:s|ed)|publish|literature|et al|\]\(|https?:|earlier|previous|prior|pilot|target|threshold|floor|do(?:es|ing)?[ -]nothing/i;
const OF_A_PART =
  /subset|among|excluding|without|\btasks (?:that|with|where|which)|\b(?:on|of|for) (?:the )?(?!the |these |all |dev|retail |held)[a-z-]+ (?:tasks|episodes)/i;
const ROUGH =
  /(?:least|most|than|above|below|under|over|about|around|roughly|nearly|almost|~) ?[\d.]+ ?(?:%|percent)/i;
const OF_A_RANGE = /interval|\bCI\b|bound|between|least|most|\d ?%? ?(?:to|[-–]) ?\d|[[(]\d/i;
const SAYS_REHEARSAL = /rehears|\bscript/i;

export function rehearsalAsScore({ text, paragraph }: Sentence, results: Results): Objection | undefined {
  if (!isRehearsal(results)) return undefined;
  const quoted = [...text.matchAll(new RegExp(PLACEHOLDER, "g"))].find(([name]) =>
    /pass|failed|difference/i.test(name),
  )?.[0];
  const figure =
    quoted ??
    (ABOUT_A_SCORE.test(text) && !FROM_ELSEWHERE.test(text) ? text.match(PERCENTAGE)?.[0] : undefined);
  if (!figure || SAYS_REHEARSAL.test(paragraph)) return undefined;
  return {
    severity: "problem",
    message: `This presents ${figure} as a score, but the run is a rehearsal with scripted models.`,
    fix: "Say in the same paragraph that it is a rehearsal, or draft the summary from a real run.",
  };
}

export function retypedFigure({ text }: Sentence, results: Results): Objection | undefined {
  if (!ABOUT_A_SCORE.test(text)) return undefined;
  const scores = [...figuresOf(results)]
    .filter(([name]) => !name.endsWith(".interval") || OF_A_RANGE.test(text))
    .flatMap(([name, value]) =>
      [...value.matchAll(/[\d.]+(?=%)/g)].map(([digits]) => ({ name, value: Number(digits) })),
    );
  const typed = [...text.matchAll(PERCENTAGE)].map(({ 0: words, 1: digits = "" }) => {
    const [value, decimals] = [Number(digits.replace(",", ".")), digits.split(/[.,]/)[1]?.length ?? 0];
    return {
      words,
      same: scores.find(
        (score) => Math.abs(score.value - value) <= Math.max(0.5 / 10 ** decimals, 0.05) + 1e-9,
      ),
    };
  });
  const stray = typed.find(({ same }) => !same);
  const [first] = typed;
  if (!first) return undefined;
  if (!stray)
    return {
      severity: "warning",
      message: `${first.words} is retyped.`,
      fix: `Write {{${first.same?.name}}}, which follows the data.`,
    };
  const ours =
    THE_WHOLE_SCORE.test(text) &&
    ![FROM_ELSEWHERE, OF_A_PART, ROUGH, HEDGE, /\?$/].some((sign) => sign.test(text));
  return {
    severity: ours ? "problem" : "warning",
    message: `${stray.words} reads as a score, and matches no figure of this summary.`,
    fix: `Quote a figure by name, such as {{${scores[0]?.name ?? "pass^1"}}}. If the number is from elsewhere, link to its source or say who reported it.`,
  };
}
