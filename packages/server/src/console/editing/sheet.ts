import { didYouMean, type ProfileKeys } from "@boxman/engine";
import Papa from "papaparse";
import { type DecimalMark, decimalMarksOf, readKnob } from "./knob-text.ts";

export interface FileProblem {
  readonly code: string;
  readonly message: string;
  /** The row of a sheet, counted from 1. */
  readonly row?: number;
  readonly key?: string;
}

/** One value in a file, as it was written. */
export interface Entry {
  readonly key: string;
  readonly text: string;
  /** This is null if the file does not show which decimal mark it uses. */
  readonly decimal: DecimalMark | null;
  /** This is null if the file does not say which profile the value is for. */
  readonly profile: string | null;
  readonly row?: number;
  /** The name of its worksheet, in a workbook that has several. */
  readonly sheet?: string;
}

export interface Entries {
  readonly entries: readonly Entry[];
  readonly problems: readonly FileProblem[];
}

/** What a file's cells may refer to. */
export interface Known {
  readonly keys: ProfileKeys;
  readonly profiles: readonly string[];
  /** Returns the key that some text spells in any mix of cases, if there is one. */
  keyOf(text: string): string | undefined;
}

type Rows = readonly (readonly string[])[];

const DELIMITERS = [",", ";", "\t"];
/** An exported sheet has these columns beside its values. */
const NOT_VALUES = ["default", "min", "max"];
export const NO_HEADER =
  'No row names the columns: a sheet needs a "key" column, and a "value" column or one for each profile.';

export function refused(code: string, message: string): Entries {
  return { entries: [], problems: [{ code, message }] };
}

/** Reads text with the delimiter under which some row names the columns or, failing that, starts with a key. */
export function textEntries(text: string, known: Known): Entries {
  const lines = text.replace(/\r\n?/g, "\n");
  const sheets = DELIMITERS.map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(lines, { delimiter, newline: "\n" });
    const rows = data.map((cells) => cells.map((cell) => cell.trim()));
    return { delimiter, rows, errors, headerRow: headerRowOf(rows, known) };
  });
  const sheet =
    sheets.find(({ headerRow }) => headerRow >= 0) ?? sheets.find(({ rows }) => startsWithKeys(rows, known));
  if (!sheet) return refused("NO_HEADER", NO_HEADER);
  const { entries, problems } = sheetEntries(sheet.rows, known, sheet.delimiter);
  const unclosed = sheet.errors.find(({ row = 0 }) => row > sheet.headerRow);
  if (!unclosed) return { entries, problems };
  return { entries, problems: [inRow((unclosed.row ?? 0) + 1, "a quotation mark is not closed."), ...problems] };
}

/** Returns true if some rows are a sheet of values, and not something else that a workbook holds, such as notes. */
export function isSheet(rows: Rows, known: Known): boolean {
  return headerRowOf(rows, known) >= 0 || startsWithKeys(rows, known);
}

/** Reads rows of trimmed cells. `delimiter` is what separated the cells, if they came from text. */
export function sheetEntries(rows: Rows, known: Known, delimiter?: string): Entries {
  const headerRow = headerRowOf(rows, known);
  const header = (rows[headerRow] ?? ["key", "value"]).map((cell) => cell.toLowerCase());
  const keyColumn = keyColumnOf(header);
  const isByProfile = !header.includes("value");
  const columns = header.flatMap((name, at) =>
    (isByProfile ? known.profiles.includes(name) : name === "value") ? at : [],
  );
  const profileColumn = isByProfile ? -1 : header.indexOf("profile");
  const twice = [keyColumn, ...columns]
    .map((at) => header[at] ?? "")
    .find((name) => header.indexOf(name) !== header.lastIndexOf(name));
  if (twice) return refused("NO_HEADER", `Row ${headerRow + 1}: two columns are called ${twice}. Rename one.`);

  const body = rows
    .map((cells, index) => ({ cells, row: index + 1, key: cells[keyColumn] ?? "" }))
    .filter(({ row, key }) => row > headerRow + 1 && key.toLowerCase() !== header[keyColumn]);
  const problems: FileProblem[] = [];
  // A column of values under a mistyped name must not be passed over as if it were notes.
  for (const [at, name] of isByProfile ? header.entries() : []) {
    if (at === keyColumn || columns.includes(at) || name === "" || NOT_VALUES.includes(name)) continue;
    const filled = body.filter(({ cells }) => cells[at]);
    const values = filled.filter(({ cells, key }) => {
      const knob = known.keys.get(known.keyOf(key) ?? "")?.knob;
      return knob && "value" in readKnob(knob, cells[at] ?? "");
    });
    if (values.length * 2 <= filled.length) continue;
    const hint = didYouMean(name, ["value", ...known.profiles]) || ` Name it "value", or ${known.profiles.join(", ")}.`;
    const message = `Row ${headerRow + 1}: the column ${quoted(name)} has values, but there is no such profile.${hint}`;
    problems.push({ code: "UNKNOWN_PROFILE", row: headerRow + 1, message });
  }
  if (columns.length === 0 && problems.length === 0) return refused("NO_HEADER", NO_HEADER);

  const width = header.findLastIndex(Boolean) + 1;
  const found = body.flatMap(({ cells, row, key }) => {
    const split = columns.find((at) => /\d$/.test(cells[at] ?? "") && /^\d/.test(cells[at + 1] ?? ""));
    if (delimiter === "," && cells.slice(width).some(Boolean) && split !== undefined) {
      const number = isByProfile ? "a number has a comma in it" : `${cells[split]},${cells[split + 1]} is one number`;
      problems.push(inRow(row, `it has too many cells. If ${number}, put it in quotation marks.`));
    }
    return columns.flatMap((at) => {
      const text = cells[at] ?? "";
      // With a column for each profile, an empty cell leaves that profile's value as it is.
      if (text === "" && (isByProfile || key === "")) return [];
      return { key, text, row, profile: (isByProfile ? header[at] : cells[profileColumn]?.toLowerCase()) || null };
    });
  });
  const [shown, other] = decimalMarksOf(found.map(({ text }) => text));
  // Semicolons suggest a decimal comma, but people type them too, so they leave the decimal mark unknown.
  const decimal = other ? null : (shown ?? (delimiter === ";" ? null : "."));
  return { entries: found.map((entry) => ({ ...entry, decimal })), problems };
}

export function quoted(text: string): string {
  return JSON.stringify(text.slice(0, 200));
}

function inRow(row: number, cause: string): FileProblem {
  return { code: "INVALID_CSV", row, message: `Row ${row}: ${cause}` };
}

/** The grid calls its first column Knob, so a sheet may too. */
function keyColumnOf(header: readonly string[]): number {
  return header.includes("key") ? header.indexOf("key") : header.indexOf("knob");
}

/** Finds the row that names the keys' column and a column of values or, failing that, the keys' column and any other. */
function headerRowOf(rows: Rows, { profiles }: Known): number {
  const find = (fits: (name: string) => boolean): number =>
    rows.findIndex((cells) => {
      const names = cells.map((cell) => cell.toLowerCase());
      const keyColumn = keyColumnOf(names);
      return keyColumn >= 0 && names.some((name, at) => at !== keyColumn && fits(name));
    });
  const named = find((name) => name === "value" || profiles.includes(name));
  return named >= 0 ? named : find(Boolean);
}

function startsWithKeys(rows: Rows, { keyOf }: Known): boolean {
  return rows.some(([first = "", second]) => second !== undefined && keyOf(first) !== undefined);
}
