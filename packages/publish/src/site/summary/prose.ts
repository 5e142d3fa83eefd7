import MarkdownIt from "markdown-it";

// Raw HTML stays text. Images are off, since the site holds no file but its pages.
const markdown = new MarkdownIt({ html: false, linkify: true }).disable("image");
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });

type Token = ReturnType<typeof markdown.parse>[number];

/** A paragraph, heading, list item or table cell, as its author typed it. */
export interface Passage {
  line: number;
  text: string;
}

export interface Prose {
  /** The first `#` heading, as plain text. */
  title: string | undefined;
  /** What stands under `## Question`, as plain text. */
  question: string | undefined;
  headings: string[];
  passages: Passage[];
  /** The question alone; all that precedes its end, but the title; and all that follows it. */
  html: Record<"question" | "opening" | "rest", string>;
}

const CODE = /^(`{3,6}|~{3,6})[\s\S]*?^\1|(`{1,3})[^`\n]+\2/;

/** Replaces a pattern wherever it is not within Markdown code. */
export function replaceInProse(
  text: string,
  pattern: RegExp,
  replace: (match: string, offset: number) => string,
): string {
  return text.replace(
    new RegExp(`${CODE.source}|(${pattern.source})`, "gm"),
    (match, _fence, _ticks, own, offset) => (own === undefined ? match : replace(match, offset)),
  );
}

/** Comments are the author's notes, and are never published. Line numbers stay as they were. */
export function withoutComments(text: string): string {
  return replaceInProse(text, /<!--[\s\S]*?(?:-->|$(?![\s\S]))/, (comment) => comment.replace(/[^\n]/g, ""));
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

export function parseProse(text: string): Prose {
  // Some keyboards slip a no-break space in after a `#`.
  const all = markdown.parse(withoutComments(text).replace(/^(#+)\u00a0/gm, "$1 "), {});
  const titleAt = all.findIndex(({ type, tag }) => type === "heading_open" && tag === "h1");
  const tokens = titleAt < 0 ? all : all.toSpliced(titleAt, 3);
  const headings = tokens.flatMap(({ type, tag, level }, at) =>
    type === "heading_open" && level === 0 ? [{ at, tag, words: plain(tokens.slice(at + 1, at + 2)) }] : [],
  );
  const asking = headings.find(({ words }) => /^(the |research )?questions?:?$/i.test(words));
  const end = asking
    ? (headings.find(({ at, tag }) => at > asking.at && tag <= asking.tag)?.at ?? tokens.length)
    : 0;
  const question = asking ? tokens.slice(asking.at + 3, end) : [];
  return {
    title: (titleAt >= 0 && plain(all.slice(titleAt, titleAt + 3))) || undefined,
    question: plain(question) || undefined,
    headings: headings.map(({ words }) => words),
    passages: passagesIn(all),
    html: {
      question: render(question),
      opening: render(tokens.slice(0, end)),
      rest: render(tokens.slice(end)),
    },
  };
}

function render(tokens: Token[]): string {
  return markdown.renderer.render(tokens, markdown.options, {});
}

function plain(tokens: Token[]): string {
  const words = ({ children }: Token): string =>
    (children ?? []).map(({ type, content }) => (type.endsWith("break") ? " " : content)).join("");
  return tokens.map(words).filter(Boolean).join(" ").trim();
}

function passagesIn(tokens: Token[]): Passage[] {
  let line = 1;
  return tokens.flatMap(({ type, map, content }) => {
    if (map) line = map[0] + 1;
    return type === "inline" ? [{ line, text: content }] : [];
  });
}
