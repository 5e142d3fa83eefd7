import type { Conversation } from "@tauloop/domains";
import { francAll } from "franc-min";

/** franc scores the likeliest language 1. A short English text can score a little less than another language. */
const LEAST_SCORE = 0.92;

/** The rules that read what was said know English wordings only, and would misread any other language. */
export function isEnglish({ agent, user }: Conversation): boolean {
  const turns = [...user, ...agent.filter(({ step }) => step > 0)].map(({ text }) => text.slice(0, 300));
  const prose = turns
    .join(" ")
    .slice(0, 1000)
    .replace(/\S*[\d@#_]\S*/g, "");
  const scores = francAll(prose, { minLength: 40 });
  return scores.some(([language, score]) => ["eng", "und"].includes(language) && score >= LEAST_SCORE);
}
