import { markdown, type Token } from "./markdown.ts";
import { visibleSource } from "./source-text.ts";

/** A paragraph, heading, table row or block of code, in the words that a reader sees. A figure stays `{{name}}`. */
export interface Passage {
  line: number;
  text: string;
}

export interface Reference {
  kind: "link" | "image";
  line: number;
  target: string;
}

export type Prose = ReturnType<typeof parseProse>;

const NUMBERING = /^[^\p{L}]*(?:[IVX]+[.)]\s+)?/u;
const ASKING = [/^(the |research )?questions?:?$/i, /^(the |our |research )*questions?\b/i];

export function parseProse(text: string, frontMatterTitle?: boolean) {
  const all = markdown.parse(visibleSource(text, frontMatterTitle), {});
  const firstAt = all.findIndex(({ type, tag }) => type === "heading_open" && tag === "h1");
  const titleAt = /^questions?$/i.test(plain(all.slice(firstAt + 1, firstAt + 2))) ? -1 : firstAt;
  const title = titleAt < 0 ? [] : all.slice(titleAt + 1, titleAt + 2);
  const tokens = titleAt < 0 ? all : all.toSpliced(titleAt, 3);
  const headings = tokens.flatMap(({ type, tag, level }, at) =>
    type === "heading_open" && level === 0
      ? [{ at, tag, words: plain(tokens.slice(at + 1, at + 2)).replace(NUMBERING, "") }]
      : [],
  );
  const [asking] = ASKING.flatMap((pattern) => headings.filter(({ words }) => pattern.test(words)));
  const footnotesAt = tokens.findIndex(({ type }) => type === "footnote_block_open");
  const last = footnotesAt < 0 ? tokens.length : footnotesAt;
  // The `##` sections that a redraft adds end a `# Question` too.
  const next =
    asking && headings.find(({ at, tag }) => at > asking.at && (tag <= asking.tag || tag === "h2"));
  const end = asking ? (next?.at ?? last) : 0;
  const question = asking ? tokens.slice(asking.at + 3, end) : [];
  return {
    /** The front matter's title, or else the first `#` heading, as plain text. */
    title: plain(title) || undefined,
    /** What stands under `## Question`, as plain text. */
    question: plain(question) || undefined,
    /** The top-level headings, without any numbering. */
    headings: headings.map(({ words }) => words),
    passages: passagesIn(all),
    /** `opening` runs from after the title to the end of the question, and `rest` is everything after that. */
    parts: { title, question, opening: tokens.slice(0, end), rest: tokens.slice(end) },
  };
}

/** All of the prose that an approved page shows. */
export const wholeOf = ({ parts }: Prose): Token[] => [...parts.title, ...parts.opening, ...parts.rest];

export function referencesIn(tokens: Token[]): Reference[] {
  return located(tokens).flatMap(({ token, line }) =>
    (token.children ?? []).flatMap((child): Reference[] => {
      if (child.type.endsWith("break")) line++;
      if (child.type === "image") return [{ kind: "image", line, target: String(child.attrGet("src")) }];
      return child.type === "link_open"
        ? [{ kind: "link", line, target: String(child.attrGet("href")) }]
        : [];
    }),
  );
}

export const plain = (tokens: Token[]): string => tokens.map(wordsOf).join(" ").replace(/\s+/g, " ").trim();

/** Tooltips and an image's description are read too. */
function wordsOf({ children }: Token): string {
  return (children ?? [])
    .map((child) => {
      const tooltip = child.attrGet("title");
      return (child.type.endsWith("break") ? "\n" : child.content) + (tooltip ? ` ${tooltip} ` : "");
    })
    .join("");
}

/** A table's cells have no line of their own, and take their row's. */
function located(tokens: Token[]): { token: Token; line: number }[] {
  let line = 1;
  return tokens.map((token) => {
    if (token.map) line = token.map[0] + 1;
    return { token, line };
  });
}

function passagesIn(tokens: Token[]): Passage[] {
  const passages: Passage[] = [];
  let row: string[] | undefined;
  for (const { token, line } of located(tokens)) {
    const { type, content } = token;
    if (type === "tr_open") row = [];
    else if (type === "inline" && row) row.push(wordsOf(token));
    else if (type === "tr_close") {
      passages.push({ line, text: row?.join(" | ") ?? "" });
      row = undefined;
    } else if (type === "inline") passages.push({ line, text: wordsOf(token) });
    else if (type === "fence" || type === "code_block")
      passages.push({ line: line + Number(type === "fence"), text: content });
  }
  return passages;
}
