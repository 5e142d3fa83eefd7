/** The reference's text is the project's own Markdown, with code and links in it, which render's blocks would escape. */
const GENERATED = "`npm run generate` writes this page from the code. To change it, edit";

export const pageFile = (name: string): URL =>
  new URL(`../../../../../docs/reference/${name}.md`, import.meta.url);

/** Empty parts are left out. */
export function page(title: string, source: string, parts: string[]): string {
  return `${[`# ${title}`, `*${GENERATED} ${source}.*`, ...parts].filter(Boolean).join("\n\n")}\n`;
}

export const code = (text: unknown): string => `\`${text}\``;

export function table(columns: string[], rows: string[][]): string {
  const line = (cells: string[]) =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replaceAll("\n", " ")).join(" | ")} |`;
  return rows.length > 0 ? [columns, columns.map(() => "---"), ...rows].map(line).join("\n") : "";
}
