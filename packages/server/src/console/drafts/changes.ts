import { cardText, EXTENDS_KEY, lineage, parentProfile } from "@boxman/engine";
import type { PackSource } from "@boxman/packs";
import { DEFAULT_PROFILE } from "../../releases/release.ts";
import type { EditableRelease } from "../editable-releases.ts";
import { CHANGES_PER_PAGE, type Field, fieldAt, fieldPath, knobLabel, valueText } from "../editing/index.ts";
import { flatMapInSlices } from "../slices.ts";
import type { ConsoleThread } from "../thread/console-thread.ts";
import type { FileDiff } from "../thread/file-diff.ts";

/** How one field differs between two releases, in a designer's words. */
export interface Change {
  readonly path: string;
  readonly field: Field;
  readonly title: string;
  /** For a row's file, this is the row's name and what players read of it. */
  readonly summary: string | null;
  /** Each side is null if the field does not exist there. */
  readonly before: string | null;
  readonly after: string | null;
  /** The other profiles and the modes that inherit a changed value, by name. */
  readonly reaches: readonly string[];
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
    let title =
      field.kind === "order" ? "The order in which they load" : "profile" in field ? field.profile : field.pack;
    if (field.kind === "file") title = `${field.pack}/${field.file}`;
    if (field.kind === "value") {
      const known = after.keys.get(field.key) ?? before.keys.get(field.key);
      const label = known ? knobLabel(field.key, known.knob) : field.key;
      if (field.key === EXTENDS_KEY) title = "The profile that it extends";
      else title = known?.row ? `${names.get(known.row)}: ${label}` : label;
    }
    const reaches = field.kind === "value" ? heirsOf(after, field.profile, field.key) : [];
    const files = "pack" in field ? await thread.call("diffFiles", { before: was.files, after: is.files }) : [];
    const summary = field.kind === "file" ? (summaryOf(after, field) ?? summaryOf(before, field)) : null;
    changes.push({ path, field, title, summary, before: was.text, after: is.text, reaches, files });
  }
  return changes;
}

function summaryOf(
  { packs, profiles }: EditableRelease,
  { pack: name, file }: Field & { kind: "file" },
): string | null {
  const pack = packs.find((each) => each.pack.manifest.name === name)?.pack;
  if (!pack) return null;
  const { products, rules, modes = [], feats = [] } = pack;
  const isInFile = ({ id }: { id: string }): boolean => pack.files[id] === file;
  const row = [...products, ...rules].find(isInFile);
  if (row) {
    const tuned = ([knob, { default: usual }]: [string, { default: number }]): [string, number] => [
      knob,
      Number(profiles.get(DEFAULT_PROFILE)?.[`${row.id}.${knob}`] ?? usual),
    ];
    return `${row.name}: ${cardText(row, Object.fromEntries(Object.entries(row.knobs).map(tuned)))}`;
  }
  const other = [...modes, ...feats].find(isInFile);
  return other ? `${other.name}: ${other.text}` : null;
}

function textOfValue({ fields, written, keys }: EditableRelease, profile: string, key: string): string | null {
  if (!written.has(profile) || !(keys.has(key) || key === EXTENDS_KEY)) return null;
  const paths = lineage(profile, (name) => parentProfile(written.get(name))).flatMap((name) => [
    fieldPath.value(name, key),
    fieldPath.value(name, EXTENDS_KEY),
  ]);
  return valueText(Object.fromEntries(paths.map((path) => [path, fields.get(path) ?? null])), keys, profile, key);
}

/** Names the profiles and the modes that take a key's value from a profile. */
function heirsOf({ written, rows, keys }: EditableRelease, profile: string, key: string): string[] {
  const game = keys.get(key)?.game;
  if (game === undefined) return [];
  // A mode's id holds a slash and a profile's name does not, so one map can hold both.
  const modes = new Map(rows.modes.flatMap((mode) => (mode.game === game ? [[mode.id, mode] as const] : [])));
  const parentOf = (name: string): string | undefined => modes.get(name)?.extends ?? parentProfile(written.get(name));
  const decides = (name: string): boolean =>
    name === profile || key in (modes.get(name)?.changes ?? written.get(name) ?? {});
  return [...written.keys(), ...modes.keys()]
    .filter((name) => name !== profile && lineage(name, parentOf).find(decides) === profile)
    .map((name) => modes.get(name)?.name ?? name);
}

function side(release: EditableRelease, field: Field, path: string): { text: string | null; files: PackSource } {
  const value = release.fields.get(path) ?? null;
  if (field.kind === "value") {
    return { text: textOfValue(release, field.profile, field.key), files: {} };
  }
  if (field.kind === "order")
    return { text: release.packs.map(({ pack }) => pack.manifest.name).join(", "), files: {} };
  if (value === null) return { text: null, files: {} };
  if (field.kind === "profile") return { text: "present", files: {} };
  if (field.kind === "file") return { text: "present", files: { [field.file]: String(value) } };
  const found = release.packs.find(({ pack }) => pack.hash === value);
  return { text: `${found?.pack.manifest.version} (${String(value).slice(0, 7)})`, files: found?.source ?? {} };
}
