import { closestMatch } from "leven";

/** `Did you mean "x"? ` when one of `known` is near `typed`; otherwise nothing. */
export function didYouMean(typed: string, known: readonly string[]): string {
  const fold = (word: string): string => word.toLowerCase().replace(/[-_ ]/g, "");
  const match = closestMatch(fold(String(typed)), known.map(fold), { maxDistance: 2 });
  const original = known.find((word) => fold(word) === match);
  return original === undefined ? "" : `Did you mean "${original}"? `;
}

/** `3 tasks`, `1 task`. */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString("en-US")} ${amount === 1 ? noun : plural}`;
}

/** A list short enough for a message. */
export function someOf(items: readonly string[], most = 12): string {
  const rest = items.length - most;
  return items.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

/** Orders ids as people do: `2` before `10`. */
export const compareIds: (a: string, b: string) => number = new Intl.Collator("en", { numeric: true })
  .compare;

/** The first `most` characters, and `mark` if there were more. */
export function clip(text: string, most: number, mark = "…"): string {
  return text.length > most ? text.slice(0, most) + mark : text;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** An option's name as a command spells it: `maxCalls` is `max-calls`. */
export const dashed = (key: string): string => key.replace(/[A-Z]/g, "-$&").toLowerCase();

/** One argument of a command that a person may paste. Telecom's task ids hold brackets and bars. */
export const shellWord = (text: string): string =>
  /^[\w.:@/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
