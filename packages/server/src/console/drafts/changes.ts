import type { PackSource } from "@boxman/packs";
import type { EditableRelease } from "../editable-releases.ts";
import { CHANGES_PER_PAGE, type Field, fieldAt, knobLabel, knobText } from "../editing/index.ts";
import { flatMapInSlices } from "../slices.ts";
import type { ConsoleThread } from "../thread/console-thread.ts";
import type { FileDiff } from "../thread/file-diff.ts";

/** How one field differs between two releases, in a designer's words. */
export interface Change {
  readonly path: string;
  readonly field: Field;
  readonly title: string;
  /** Each side is null if the field does not exist there. */
  readonly before: string | null;
  readonly after: string | null;
  readonly files: readonly FileDiff[];
}

/** Returns the paths of the fields that differ between two releases, in order. */
export async function changedPaths(before: EditableRelease, after: EditableRelease): Promise<string[]> {
  const [was, is] = [before.fields, after.fields];
  const changed = await flatMapInSlices(is, ([path, value]) => (value === (was.get(path) ?? null) ? [] : path));
  const removed = await flatMapInSlices(was.keys(), (path) => (is.has(path) ? [] : path));
  return changed.concat(removed).sort();
}

/** Returns one page of a list of paths. The first page is 0. */
export function pageOf(paths: readonly string[], page: number): string[] {
  return paths.slice(page * CHANGES_PER_PAGE, (page + 1) * CHANGES_PER_PAGE);
}

export async function describeChanges(
  thread: ConsoleThread,
  before: EditableRelease,
  after: EditableRelease,
  paths: readonly string[],
): Promise<Change[]> {
  const rows = [before, after].flatMap(({ rows }) => [...rows.products, ...rows.rules]);
  const names = new Map(rows.map(({ id, name }) => [id, name]));
  const changes: Change[] = [];
  for (const path of paths) {
    const field = fieldAt(path);
    if (!field) continue;
    const [was, is] = [side(before, field, path), side(after, field, path)];
    let title = field.kind === "profile" || field.kind === "value" ? field.profile : field.pack;
    if (field.kind === "file") title = `${field.pack}/${field.file}`;
    if (field.kind === "value") {
      const known = after.keys.get(field.key) ?? before.keys.get(field.key);
      const label = known ? knobLabel(field.key, known.knob) : field.key;
      title = known?.row ? `${names.get(known.row)}: ${label}` : label;
    }
    const files = "pack" in field ? await thread.call("diffFiles", { before: was.files, after: is.files }) : [];
    changes.push({ path, field, title, before: was.text, after: is.text, files });
  }
  return changes;
}

function side(release: EditableRelease, field: Field, path: string): { text: string | null; files: PackSource } {
  const value = release.fields.get(path) ?? null;
  if (field.kind === "value") {
    const knob = release.profiles.has(field.profile) && release.keys.get(field.key)?.knob;
    return { text: knob ? knobText(knob, value ?? knob.default) : null, files: {} };
  }
  if (value === null) return { text: null, files: {} };
  if (field.kind === "profile") return { text: "present", files: {} };
  if (field.kind === "file") return { text: "present", files: { [field.file]: String(value) } };
  const found = release.packs.find(({ pack }) => pack.hash === value);
  return { text: `${found?.pack.manifest.version} (${String(value).slice(0, 7)})`, files: found?.source ?? {} };
}
