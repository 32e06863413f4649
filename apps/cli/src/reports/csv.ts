import Papa from "papaparse";

/** Rows as CSV in which no text can become a formula. */
export function toCsv(rows: readonly object[]): string {
  return Papa.unparse([...rows], { escapeFormulae: true, newline: "\n" });
}
