import { BoxmanError, didYouMean, isRecord, type KnobValue, type Profile, type ProfileKeys } from "@boxman/engine";
import Papa from "papaparse";
import { type DecimalMark, decimalMarksOf, knobLabel, readKnob } from "./knob-text.ts";

export type ProfileFormat = "csv" | "json";

export interface FileProblem {
  readonly code: string;
  readonly message: string;
  /** The row of a sheet, counted from 1. */
  readonly row?: number;
  readonly key?: string;
}

/** A file with any problem has no values, so that it cannot be half applied. */
export interface ProfileFile {
  readonly values: Profile;
  readonly problems: readonly FileProblem[];
}

interface Entry {
  readonly key: string;
  readonly text: string;
  readonly row?: number;
}

interface Entries {
  readonly entries: readonly Entry[];
  readonly problems: readonly FileProblem[];
  readonly decimal: DecimalMark | null;
}

export const LARGEST_PROFILE_FILE = 8 * 1024 * 1024;

const JSON_MEMBER = /("(?:[^"\\]|\\.)*")\s*:\s*("(?:[^"\\]|\\.)*"|[^\s,}]+)/g;
const DELIMITERS = [",", ";", "\t"];
/** Stop after this many problems, because suggesting the nearest key is slow and more messages would not help. */
const MOST_PROBLEMS = 50;

export function profileFormatOf(fileName: string): ProfileFormat {
  if (/\.json$/i.test(fileName)) return "json";
  if (/\.(csv|tsv|txt)$/i.test(fileName)) return "csv";
  throw new BoxmanError("UNKNOWN_FORMAT", `${fileName} must end in .csv or .json. Save a workbook as CSV.`);
}

/** Writes every key with its value. A sheet also has each knob's default, unit, range and label. */
export function writeProfile(format: ProfileFormat, keys: ProfileKeys, profile: Profile): string {
  const all = Array.from(keys, ([key, { knob }]) => ({ key, knob, value: profile[key] ?? knob.default }));
  if (format === "json") {
    return `${JSON.stringify(Object.fromEntries(all.map(({ key, value }) => [key, value])), null, 2)}\n`;
  }
  const data = all.map(({ key, knob, value }) => {
    const range = "min" in knob ? [knob.min, knob.max] : ["", ""];
    const unit = knob.unit === "option" ? knob.options.join(" or ") : knob.unit;
    return [key, value, knob.default, unit, ...range, knobLabel(key, knob)];
  });
  const fields = ["key", "value", "default", "unit", "min", "max", "label"];
  return `${Papa.unparse({ fields, data }, { escapeFormulae: true, newline: "\n" })}\n`;
}

export function readProfileFile(format: ProfileFormat, text: string, keys: ProfileKeys): ProfileFile {
  if (text.length > LARGEST_PROFILE_FILE) return refused("FILE_TOO_LARGE", "A profile's file may hold 8 MiB at most.");
  if (text.includes("\0")) return refused("NOT_UTF8", "This file is not UTF-8 text. Save it as CSV UTF-8.");
  const spelling = new Map(Array.from(keys.keys(), (key) => [key.toLowerCase(), key]));
  const found = format === "json" ? jsonEntries(text) : sheetEntries(text, (key) => spelling.has(key.toLowerCase()));
  const problems = [...found.problems];
  const values = new Map<string, KnobValue>();
  for (const { key: written, text: cell, row } of found.entries) {
    if (problems.length >= MOST_PROBLEMS) break;
    const key = keys.has(written) ? written : (spelling.get(written.toLowerCase()) ?? written);
    const refuse = (code: string, message: string): void => {
      problems.push(row ? { code, key, row, message: `Row ${row}: ${message}` } : { code, key, message });
    };
    const knob = keys.get(key)?.knob;
    const reading = knob && readKnob(knob, cell, found.decimal);
    if (key === "") refuse("UNKNOWN_KEY", `The value ${quoted(cell)} has no key.`);
    else if (!reading) refuse("UNKNOWN_KEY", `There is no key ${quoted(key)}.${didYouMean(key, keys.keys())}`);
    else if ("problem" in reading)
      refuse("INVALID_VALUE", `${key} ${reading.problem}${cell && ` (found ${quoted(cell)})`}.`);
    else if ((values.get(key) ?? reading.value) === reading.value) values.set(key, reading.value);
    else refuse("DUPLICATE_KEY", `${key} is given twice, as ${values.get(key)} and as ${reading.value}.`);
  }
  return { values: problems.length > 0 ? {} : Object.fromEntries(values), problems: problems.slice(0, MOST_PROBLEMS) };
}

/** Returns those of `values` that differ from what the profile has now. */
export function changesTo(keys: ProfileKeys, profile: Profile, values: Profile): Profile {
  return Object.fromEntries(
    Object.entries(values).filter(([key, value]) => value !== (profile[key] ?? keys.get(key)?.knob.default)),
  );
}

/** Parses the tab-separated cells that a spreadsheet puts on the clipboard. */
export function clipboardCells(text: string): string[][] {
  return Papa.parse<string[]>(text.replace(/\r?\n$/, ""), { delimiter: "\t" }).data;
}

function refused(code: string, message: string): ProfileFile & Entries {
  return { values: {}, entries: [], decimal: null, problems: [{ code, message }] };
}

function quoted(text: string): string {
  return JSON.stringify(text.slice(0, 200));
}

function jsonEntries(text: string): Entries {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    return refused("INVALID_JSON", `This file is not JSON: ${(error as Error).message}`);
  }
  if (!isRecord(json) || Array.isArray(json)) {
    return refused("INVALID_JSON", "A profile in JSON is one object of keys and their values.");
  }
  const [nested] = Object.entries(json).find(([, value]) => isRecord(value)) ?? [];
  if (nested !== undefined) {
    return refused(
      "INVALID_JSON",
      `${quoted(nested)} holds more than one value. Write each key in full, with its dots.`,
    );
  }
  // Take the members from the text, because JSON.parse silently keeps only the last of a repeated key.
  const entries = Array.from(text.matchAll(JSON_MEMBER), ([, key = "", value = ""]) => ({
    key: JSON.parse(key).trim(),
    text: String(JSON.parse(value)),
  }));
  return { entries, problems: [], decimal: "." };
}

/** Reads a sheet with the delimiter under which some row names the columns or, failing that, starts with a key. */
function sheetEntries(text: string, isKey: (cell: string) => boolean): Entries {
  const lines = text.replace(/\r\n?/g, "\n");
  const sheets = DELIMITERS.map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(lines, { delimiter, newline: "\n" });
    const rows = data.map((cells) => cells.map((cell) => cell.trim()));
    const headerRow = rows.findIndex(
      (cells) => columnsNamed(cells, "key").length && columnsNamed(cells, "value").length,
    );
    return { delimiter, rows, errors, headerRow };
  });
  const sheet =
    sheets.find(({ headerRow }) => headerRow >= 0) ??
    sheets.find(({ rows }) => rows.some(([first = "", second]) => second !== undefined && isKey(first)));
  if (!sheet) return refused("NO_HEADER", 'No row names the columns: a sheet needs a "key" and a "value" column.');
  const { delimiter, rows, errors, headerRow } = sheet;
  const header = rows[headerRow] ?? ["key", "value"];
  const [keyColumn = 0, otherKey] = columnsNamed(header, "key");
  const [valueColumn = 1, otherValue] = columnsNamed(header, "value");
  if (otherKey !== undefined || otherValue !== undefined) {
    return refused(
      "NO_HEADER",
      `Row ${headerRow + 1}: two columns are called ${otherKey ? "key" : "value"}. Rename one.`,
    );
  }
  const problems: FileProblem[] = [];
  const refuse = (row: number, cause: string): void => {
    problems.push({ code: "INVALID_CSV", row, message: `Row ${row}: ${cause}` });
  };
  const unclosed = errors.find(({ row = 0 }) => row > headerRow);
  if (unclosed) refuse((unclosed.row ?? 0) + 1, "a quotation mark is not closed.");
  const width = header.findLastIndex(Boolean) + 1;
  const entries = rows.flatMap((cells, index): Entry[] => {
    const entry = { key: cells[keyColumn] ?? "", text: cells[valueColumn] ?? "", row: index + 1 };
    const repeatsHeader = entry.key === header[keyColumn] && entry.text === header[valueColumn];
    if (index <= headerRow || repeatsHeader || (entry.key === "" && entry.text === "")) return [];
    const next = cells[valueColumn + 1] ?? "";
    if (delimiter === "," && cells.slice(width).some(Boolean) && /\d$/.test(entry.text) && /^\d/.test(next)) {
      refuse(entry.row, `it has too many cells. If ${entry.text},${next} is one number, put it in quotation marks.`);
    }
    return [entry];
  });
  const [shown, other] = decimalMarksOf(entries.map((entry) => entry.text));
  // Semicolons suggest a decimal comma, but people type them too, so they leave the decimal mark unknown.
  return { entries, problems, decimal: other ? null : (shown ?? (delimiter === ";" ? null : ".")) };
}

function columnsNamed(cells: readonly string[], name: string): number[] {
  return cells.flatMap((cell, column) => (cell.toLowerCase() === name ? [column] : []));
}
