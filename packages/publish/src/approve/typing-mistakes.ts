import type { Problem } from "@tauloop/core";
import { outdatedStarterPhrases } from "../draft/starter-text.ts";
import type { Summary } from "../site/summary/files.ts";
import type { Names } from "../site/summary/named-figures.ts";
import type { Passage } from "../site/summary/prose.ts";
import { COMMENT, findInProse, PLACEHOLDER, visibleSource } from "../site/summary/source-text.ts";
import { type Concern, concern } from "./concerns.ts";

/** A complete placeholder is tried first, so that the other alternatives match only broken ones. */
const BRACES = new RegExp(
  String.raw`${PLACEHOLDER.source}|\{\{ ?[\w^.-]{0,80}\}?|(?<![\w\\^}])\{[\w^.-]{1,80}\}\}?`,
);
const WHOLE = new RegExp(`^${PLACEHOLDER.source}$`);

const HTML_TAG = /<[A-Za-z][A-Za-z\d-]*(?:\s[^<>]{0,500})?\/?>/;
/** As in Pandoc, a closing `$` follows no space and precedes no digit, so that "$2 or $3" is not a formula. */
const FORMULA = /\$\$[^$]{1,2000}\$\$|(?<!\\)\$[^\s$](?:[^$\n]{0,200}[^\s$])?\$(?!\d)/;
const UNSUPPORTED = new RegExp(`${HTML_TAG.source}|${FORMULA.source}`);

/** HTML and formulas, which GitHub renders and the site shows as they were typed. */
export function unsupportedMarkupIn({ markdown, proseFile: file }: Summary): Problem[] {
  return findInProse(visibleSource(markdown), UNSUPPORTED).map(({ match, line }) => ({
    file,
    line,
    message: `${match.slice(0, 80)} will be shown as typed, since the site renders no HTML or formulas.`,
    fix: "Write it in Markdown or in words. An image is written as ![description](file.png).",
  }));
}

/** Mistakes of typing that change what the page says, and that its author would not see. */
export function typingMistakesIn(
  { markdown, proseFile: file, data }: Summary,
  passages: readonly Passage[],
  names: Names,
): Concern[] {
  const slips: Concern[] = [];
  for (const { match, line } of findInProse(markdown, COMMENT)) {
    if (match.endsWith("-->") && !match.includes("<!--", 1)) continue;
    const last = line + match.trimEnd().split("\n").length - 1;
    const message = `This comment is not closed, so nothing from its <!-- to line ${last} is published.`;
    slips.push(concern("slip", match, { file, line, message, fix: "Close it with -->." }));
  }
  for (const { match, line } of findInProse(visibleSource(markdown), BRACES)) {
    const meantAsFigure = /\{\{|\}\}/.test(match) || names.has(match.slice(1, -1));
    if (WHOLE.test(match) || !meantAsFigure) continue;
    const message = `${match} would be published with its braces.`;
    const fix = "Put two braces on each side of a figure's name.";
    slips.push(concern("slip", match, { file, line, message, fix }));
  }
  const outdated = data.status === "planned" ? [] : outdatedStarterPhrases(data);
  for (const { line, text } of passages) {
    for (const words of outdated.filter((phrase) => text.replace(/\s+/g, " ").includes(phrase))) {
      const message = `"${words}" is left over from the starter text of an earlier draft, and is not true of these results.`;
      slips.push(concern("slip", text, { file, line, message, fix: "Rewrite it." }));
    }
  }
  return slips;
}
