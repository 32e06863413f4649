import { isBitmap } from "@boxman/packs";
import { structuredPatch } from "diff";
import type { EditableRelease } from "../editable-releases.ts";
import { type Field, type FieldValue, fieldAt, knobLabel, knobText } from "../editing/index.ts";

export interface FileDiff {
  readonly file: string;
  /** Each line starts with `+`, `-` or a space. */
  readonly hunks: readonly { readonly oldStart: number; readonly newStart: number; readonly lines: string[] }[];
}

/** How one field differs between two editions, in a designer's words. */
export interface Change {
  readonly path: string;
  readonly field: Field;
  readonly title: string;
  /** Null where there is no such thing on that side. */
  readonly before: string | null;
  readonly after: string | null;
  readonly files: readonly FileDiff[];
}

type Files = Readonly<Record<string, string>>;

/** Past this many edits, a file is shown as replaced outright. */
const MOST_LINE_EDITS = 1000;

export function describeChanges(before: EditableRelease, after: EditableRelease, paths: readonly string[]): Change[] {
  const rows = [before, after].flatMap(({ rows }) => [...rows.products, ...rows.rules]);
  const names = new Map(rows.map(({ id, name }) => [id, name]));
  return paths.toSorted().flatMap((path): Change[] => {
    const field = fieldAt(path);
    if (!field) return [];
    const [was, is] = [
      side(before, field, before.fields[path] ?? null),
      side(after, field, after.fields[path] ?? null),
    ];
    let title = field.kind === "profile" || field.kind === "value" ? field.profile : field.pack;
    if (field.kind === "file") title = `${field.pack}/${field.file}`;
    if (field.kind === "value") {
      const known = after.keys.get(field.key) ?? before.keys.get(field.key);
      const label = known ? knobLabel(field.key, known.knob) : field.key;
      title = known?.row ? `${names.get(known.row)}: ${label}` : label;
    }
    return [{ path, field, title, before: was.text, after: is.text, files: diffFiles(was.files, is.files) }];
  });
}

function side(editable: EditableRelease, field: Field, value: FieldValue): { text: string | null; files: Files } {
  if (field.kind === "value") {
    const knob = editable.keys.get(field.key)?.knob;
    return { text: knob ? knobText(knob, value ?? knob.default) : null, files: {} };
  }
  if (value === null) return { text: null, files: {} };
  if (field.kind === "profile") return { text: "present", files: {} };
  if (field.kind === "file") return { text: "present", files: { [field.file]: String(value) } };
  const found = editable.packs.find(({ pack }) => pack.hash === value);
  return { text: `${found?.pack.manifest.version} (${String(value).slice(0, 7)})`, files: found?.source ?? {} };
}

export function diffFiles(before: Files, after: Files): FileDiff[] {
  return Object.keys({ ...before, ...after })
    .filter((file) => before[file] !== after[file])
    .toSorted()
    .map((file) => ({ file, hunks: isBitmap(file) ? [] : hunksOf(before[file] ?? "", after[file] ?? "") }));
}

function hunksOf(before: string, after: string): FileDiff["hunks"] {
  const patch = structuredPatch("", "", before, after, "", "", { context: 3, maxEditLength: MOST_LINE_EDITS });
  const marked = (mark: string, text: string): string[] => (text ? text.split("\n").map((line) => mark + line) : []);
  const hunks = patch?.hunks ?? [{ oldStart: 1, newStart: 1, lines: [...marked("-", before), ...marked("+", after)] }];
  // A line that starts with a backslash says only that the file has no last newline.
  return hunks.map(({ oldStart, newStart, lines }) => ({
    oldStart,
    newStart,
    lines: lines.filter((line) => line[0] !== "\\"),
  }));
}
