import { stringify } from "csv-stringify/sync";

/** The first row's keys are the header. Text that a spreadsheet would run as a formula stays text. */
export function toCsv(rows: object[], { header = true } = {}): string {
  return stringify(rows, {
    header,
    escape_formulas: true,
    quoted_match: /[;\t\r]/,
    cast: { boolean: String },
  });
}

/** The cells of the same rows as values: what is unknown is null, and an object is its JSON. */
export function plainRows(rows: object[]): Record<string, unknown>[] {
  const plain = (cell: unknown) => (cell && typeof cell === "object" ? JSON.stringify(cell) : (cell ?? null));
  return rows.map((row) => Object.fromEntries(Object.entries(row).map(([key, cell]) => [key, plain(cell)])));
}
