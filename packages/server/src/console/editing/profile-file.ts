import {
  BoxmanError,
  didYouMean,
  EXTENDS_KEY,
  isRecord,
  type KnobValue,
  option,
  type Profile,
  type ProfileKeys,
  parentProfile,
} from "@boxman/engine";
import Papa from "papaparse";
import type { Worksheet } from "./file-bytes.ts";
import { NO_PARENT } from "./inherited.ts";
import { knobLabel, readKnob } from "./knob-text.ts";
import {
  type Entries,
  type FileProblem,
  isSheet,
  type Known,
  NO_HEADER,
  quoted,
  refused,
  sheetEntries,
  textEntries,
} from "./sheet.ts";

export type ProfileFormat = "csv" | "json";

/** The values that a file has for one profile. */
export interface ProfileValues {
  /** This is null if the file does not say. If it is a file's only profile, it may be one that does not exist. */
  readonly profile: string | null;
  /** These include `extends`, if the file has it. */
  readonly values: Profile;
}

/** A file with any problem has no values, so that it cannot be half applied. */
export interface ProfileFile {
  readonly profiles: readonly ProfileValues[];
  readonly problems: readonly FileProblem[];
}

/** The knobs and the profiles that a file may name. */
export type ProfileNames = Pick<Known, "keys" | "profiles">;

export const LARGEST_PROFILE_FILE = 8 * 1024 * 1024;

const JSON_MEMBER = /("(?:[^"\\]|\\.)*")\s*:\s*("(?:[^"\\]|\\.)*"|[^\s,}]+)/g;
/** Stop after this many problems, because suggesting the nearest key is slow and more messages would not help. */
const MOST_PROBLEMS = 50;

/** Returns the text format that a file's name asks for. `others` lists any more endings that the caller accepts. */
export function profileFormatOf(fileName: string, others = ""): ProfileFormat {
  if (/\.json$/i.test(fileName)) return "json";
  if (/\.(csv|tsv|txt)$/i.test(fileName)) return "csv";
  throw new BoxmanError("UNKNOWN_FORMAT", `${fileName} must end in ${others}.csv or .json.`);
}

/** Returns the profile that a file is named after, as an export such as `hard (1).json` is. */
export function profileNamedBy(fileName: string, profiles: readonly string[]): string | undefined {
  const stem = /([^/\\]*?)( ?\(\d+\))?\.\w+$/.exec(fileName)?.[1]?.toLowerCase();
  return profiles.find((profile) => profile === stem);
}

/**
 * Writes every key with its value. A sheet also has each knob's default, unit, range and label, and the profile's name.
 * `own` is what the profile sets itself. If it extends another, JSON has only that, and a sheet marks what is inherited.
 */
export function writeProfile(
  format: ProfileFormat,
  keys: ProfileKeys,
  profile: Profile,
  name: string,
  own: Profile = {},
): string {
  const parent = parentProfile(own);
  const all = Array.from(keys, ([key, { knob }]) => ({ key, knob, value: profile[key] ?? knob.default }));
  if (format === "json") {
    const values = all.flatMap(({ key, value }) => (parent === undefined || key in own ? [[key, value]] : []));
    return `${JSON.stringify({ [EXTENDS_KEY]: parent, ...Object.fromEntries(values) }, null, 2)}\n`;
  }
  const data = all.map(({ key, knob, value }) => {
    const range = "min" in knob ? [knob.min, knob.max] : ["", ""];
    const unit = knob.unit === "option" ? knob.options.join(" or ") : knob.unit;
    const row = [key, value, knob.default, unit, ...range, knobLabel(key, knob), name];
    return parent === undefined ? row : [...row, key in own ? "" : parent];
  });
  const fields = ["key", "value", "default", "unit", "min", "max", "label", "profile"];
  if (parent !== undefined) {
    fields.push("inherited from");
    data.unshift([EXTENDS_KEY, parent, "", "", "", "", "The profile that this one extends", name, ""]);
  }
  return `${Papa.unparse({ fields, data }, { escapeFormulae: true, newline: "\n" })}\n`;
}

/** Reads a sheet, a workbook or JSON. Throws if the file's name has none of their endings. */
export async function readProfileFile(fileName: string, bytes: Uint8Array, names: ProfileNames): Promise<ProfileFile> {
  const format = /\.xlsx$/i.test(fileName) ? "xlsx" : profileFormatOf(fileName, ".xlsx, ");
  const known = knownOf(names);
  if (bytes.length > LARGEST_PROFILE_FILE) {
    return valuesOf(refused("FILE_TOO_LARGE", "A profile's file may hold 8 MiB at most."), known);
  }
  // The libraries that this needs are large, so a page loads them only when a file is read.
  const { decodeText, readWorkbook } = await import("./file-bytes.ts");
  if (format !== "xlsx") return readProfileText(format, decodeText(bytes), names);
  const damaged = refused("INVALID_WORKBOOK", "This is not an .xlsx workbook, or it is damaged or has a password.");
  const sheets = await readWorkbook(bytes).catch(() => undefined);
  return valuesOf(sheets ? workbookEntries(sheets, known) : damaged, known);
}

export function readProfileText(format: ProfileFormat, text: string, names: ProfileNames): ProfileFile {
  const known = knownOf(names);
  if (text.includes("\0")) {
    return valuesOf(
      refused("NOT_TEXT", "This file is not text. If it is a workbook, its name must end in .xlsx."),
      known,
    );
  }
  return valuesOf(format === "json" ? jsonEntries(text) : textEntries(text, known), known);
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

function knownOf({ keys: knobs, profiles }: ProfileNames): Known {
  const parent = { knob: option(NO_PARENT, [NO_PARENT, ...profiles], "Extends"), game: "" };
  const keys: ProfileKeys = new Map([...knobs, [EXTENDS_KEY, parent]]);
  const spelling = new Map(Array.from(keys.keys(), (key) => [key.toLowerCase(), key]));
  return { keys, profiles, keyOf: (text) => (keys.has(text) ? text : spelling.get(text.toLowerCase())) };
}

function valuesOf({ entries, ...found }: Entries, { keys, profiles, keyOf }: Known): ProfileFile {
  const problems = [...found.problems];
  const named = new Set(entries.flatMap(({ profile }) => profile ?? []));
  const isOfSeveral = named.size > 1;
  // A row that someone has added to an export may leave the profile out.
  const [only = null] = isOfSeveral ? [] : named;
  const byProfile = new Map<string | null, Map<string, KnobValue>>();
  for (const { key: written, text, decimal, row, sheet, ...entry } of entries) {
    if (problems.length >= MOST_PROBLEMS) break;
    const [key, profile] = [keyOf(written) ?? written, entry.profile ?? only];
    const values = byProfile.get(profile) ?? new Map();
    byProfile.set(profile, values);
    const refuse = (code: string, message: string): void => {
      const place = sheet ? `${sheet}, row ${row}` : `Row ${row}`;
      problems.push(row ? { code, key, row, message: `${place}: ${message}` } : { code, key, message });
    };
    const subject = isOfSeveral ? `${key} in ${profile}` : key;
    const knob = keys.get(key)?.knob;
    const reading = knob && readKnob(knob, text, decimal);
    if (key === "") refuse("UNKNOWN_KEY", `The value ${quoted(text)} has no key.`);
    else if (!reading) refuse("UNKNOWN_KEY", `There is no key ${quoted(key)}.${didYouMean(key, keys.keys())}`);
    else if (isOfSeveral && profile === null) refuse("UNKNOWN_PROFILE", `Say which profile ${key} is for.`);
    else if (isOfSeveral && profile !== null && !profiles.includes(profile))
      refuse("UNKNOWN_PROFILE", `There is no profile ${quoted(profile)}.${didYouMean(profile, profiles)}`);
    else if ("problem" in reading)
      refuse("INVALID_VALUE", `${subject} ${reading.problem}${text && ` (found ${quoted(text)})`}.`);
    else if ((values.get(key) ?? reading.value) === reading.value) values.set(key, reading.value);
    else refuse("DUPLICATE_KEY", `${subject} is given twice, as ${values.get(key)} and as ${reading.value}.`);
  }
  // A wrong key is met once for each profile in its row, but is reported once.
  const distinct = [...new Map(problems.map((problem) => [problem.message, problem])).values()];
  if (distinct.length > 0) return { profiles: [], problems: distinct.slice(0, MOST_PROBLEMS) };
  return {
    profiles: [...byProfile].map(([profile, values]) => ({ profile, values: Object.fromEntries(values) })),
    problems,
  };
}

/** Reads every worksheet that holds values. One that is named after a profile is for that profile. */
function workbookEntries(all: readonly Worksheet[], known: Known): Entries {
  const sheets = all.filter(({ rows }) => isSheet(rows, known));
  if (sheets.length === 0) return refused("NO_HEADER", NO_HEADER);
  const read = sheets.map(({ name, rows }) => {
    const { entries, problems } = sheetEntries(rows, known);
    const sheet = sheets.length > 1 ? name : undefined;
    const profile = known.profiles.find((each) => each === name.trim().toLowerCase()) ?? null;
    return {
      entries: entries.map((entry) => ({ ...entry, sheet, profile: entry.profile ?? profile })),
      problems: problems.map((problem) => (sheet ? { ...problem, message: `${sheet}: ${problem.message}` } : problem)),
    };
  });
  return { entries: read.flatMap(({ entries }) => entries), problems: read.flatMap(({ problems }) => problems) };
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
    decimal: "." as const,
    profile: null,
  }));
  return { entries, problems: [] };
}
