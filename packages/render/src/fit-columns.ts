import stringWidth from "string-width";

/** The spaces between two columns. */
export const GAP = 2;
const NARROWEST = 8;
const LONGEST_WHOLE_WORD = 32;

/** Narrows a table's widest columns until it fits `width`. It breaks words last, and spares the ids in column 0. */
export function fitColumns(rows: readonly string[][], width: number): number[] {
  const widest = (separator: RegExp): number[] =>
    (rows[0] ?? []).map((_, column) =>
      rows
        .flatMap((row) => (row[column] ?? "").split(separator))
        .reduce((most, piece) => Math.max(most, stringWidth(piece)), 0),
    );
  const fits = (widths: number[]): boolean => widths.reduce((sum, own) => sum + own + GAP, -GAP) <= width;
  const natural = widest(/\n/);
  if (fits(natural)) return natural;

  const words = widest(/\s/);
  const narrowed = (limit: number, wordLimit: number): number[] =>
    natural.map((own, column) => {
      const whole = Math.min(words[column] ?? 0, column === 0 ? LONGEST_WHOLE_WORD : wordLimit);
      return Math.min(own, Math.max(limit, whole));
    });
  let [limit, wordLimit] = [width, LONGEST_WHOLE_WORD];
  while (limit > NARROWEST && !fits(narrowed(limit, wordLimit))) limit--;
  while (wordLimit > NARROWEST && !fits(narrowed(limit, wordLimit))) wordLimit--;
  return narrowed(limit, wordLimit);
}
