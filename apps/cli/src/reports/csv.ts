import Papa from "papaparse";

/** Writes rows as CSV, escaping any text that a spreadsheet would read as a formula. */
export function toCsv(rows: readonly object[]): string {
  return Papa.unparse([...rows], { escapeFormulae: true, newline: "\n" });
}
