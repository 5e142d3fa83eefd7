import { type Block, type BlockOf, type Document, numericColumns } from "./blocks.ts";
import { barsHtml, estimatesHtml } from "./charts.ts";
import { costSvg } from "./cost-chart.ts";
import { escapeHtml } from "./safe-text.ts";
import { STYLESHEET } from "./stylesheet.ts";

/** One self-contained page: no script, and no request to anywhere. */
export function toHtml({ title, blocks }: Document): string {
  return htmlPage(title, `<main>\n<h1>${escapeHtml(title)}</h1>\n${blocksToHtml(blocks)}\n</main>`);
}

/** For a notebook's cell. Its styles reach nothing else, and MathJax does not read `$5 or $6` in it as a formula. */
export function toNotebookHtml(blocks: readonly Block[], title?: string): string {
  const frame = "padding: .25rem 1.25rem; max-height: 40rem; overflow: auto;";
  // `:not(#_)` weighs as much as an id, so the reset outranks the notebook's own rules for tables and lists.
  const reset = ":where(:not(svg, svg *)) { all: revert; }";
  const css = `.tauloop:not(#_) { ${frame} ${reset} ${STYLESHEET.replace(/:root|^body/gm, "&")} }`;
  const body = (title ? tag("p", title, 'class="strong"') : "") + blocksToHtml(blocks);
  return `<style>${css}</style><div class="tauloop tex2jax_ignore mathjax_ignore">${body}</div>`;
}

/** The page around `body`, which is HTML: the caller must have escaped every text in it. */
export function htmlPage(title: string, body: string, extraCss = ""): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${escapeHtml(title)}</title>
<style>${STYLESHEET}${extraCss}</style>
</head>
<body>
${body}
</body>
</html>
`;
}

export function blocksToHtml(blocks: readonly Block[]): string {
  return blocks.map(element).join("\n");
}

function tag(name: string, text: string, attributes = ""): string {
  return `<${name}${attributes && ` ${attributes}`}>${escapeHtml(text)}</${name}>`;
}

/** Text in backticks is set as code. */
function prose(text: string): string {
  return text
    .split(/`([^`\n]+)`/)
    .map((part, index) => (index % 2 ? tag("code", part) : escapeHtml(part)))
    .join("");
}

function element(block: Block): string {
  switch (block.type) {
    case "heading":
      return tag("h2", block.text);
    case "text":
      return `<p${block.tone ? ` class="${block.tone}"` : ""}>${prose(block.text)}</p>`;
    case "facts":
      return `<dl class="facts">${block.rows.map(([label, value]) => tag("dt", label) + tag("dd", value)).join("\n")}</dl>`;
    case "list":
      return `<ul>${block.items.map((item) => `<li>${prose(item)}</li>`).join("\n")}</ul>`;
    case "table":
      return tableHtml(block);
    case "code":
      return `<pre tabindex="0">${tag("code", block.text)}</pre>`;
    case "figures": {
      const tiles = block.items.map(
        ({ label, value, note }) =>
          `<div>${tag("dt", label)}${tag("dd", value, 'class="value"')}${tag("dd", note)}</div>`,
      );
      return `<dl class="figures">${tiles.join("\n")}</dl>`;
    }
    case "passage":
      return `<figure class="passage ${block.kind}">${tag("figcaption", block.label)}${tag("div", block.text)}</figure>`;
    case "estimates":
      return estimatesHtml(block);
    case "cost":
      return `<div class="scroll cost">${costSvg(block)}${costSvg(block, "narrow")}</div>`;
    case "bars":
      return barsHtml(block);
  }
}

function tableHtml(block: BlockOf<"table">): string {
  const align = numericColumns(block).map((numeric) => (numeric ? 'class="number"' : ""));
  const head = block.columns.map((name, column) => tag(name ? "th" : "td", name, align[column]));
  // A no-break space holds an interval together, where a narrow page would break any other long word.
  const classOf = (cell: string, column: number) =>
    cell.includes("\u00a0") ? 'class="whole"' : align[column];
  const body = block.rows.map(
    (row) => `<tr>${row.map((cell, column) => tag("td", cell, classOf(cell, column))).join("")}</tr>`,
  );
  return `<div class="scroll" tabindex="0"><table><thead><tr>${head.join("")}</tr></thead><tbody>\n${body.join("\n")}\n</tbody></table></div>`;
}
