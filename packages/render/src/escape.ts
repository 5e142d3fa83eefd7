import { htmlEscape } from "escape-goat";
import { safeText } from "./safe-text.ts";

/** Text for an HTML or SVG element, or a quoted attribute. */
export function escapeHtml(text: string): string {
  return htmlEscape(safeText(text));
}
