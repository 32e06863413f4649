import { changedPaths } from "../drafts/changes.ts";
import type { EditableRelease } from "../editable-releases.ts";
import { fieldAt } from "../editing/index.ts";
import { flatMapInSlices } from "../slices.ts";

/** These files of a pack are never run at a table. */
const NOT_CODE = /^(scenarios|art)\/|\.md$/;

/** Returns the ids of the products, rules and modes that one release adds to another, or whose code or numbers it changes. */
export async function newContent(base: EditableRelease, staged: EditableRelease): Promise<string[]> {
  const filesOf = new Map(staged.packs.map(({ pack }) => [pack.manifest.name, Object.entries(pack.files)]));
  const rowsAt = (path: string): string[] => {
    const field = fieldAt(path);
    if (
      !field ||
      field.kind === "profile" ||
      field.kind === "order" ||
      (field.kind === "file" && NOT_CODE.test(field.file))
    )
      return [];
    if (field.kind === "value") return [staged.keys.get(field.key)?.row ?? []].flat();
    const rows = filesOf.get(field.pack) ?? [];
    if (!staged.fields.get(path)) return [];
    const own = rows.filter(([, file]) => field.kind === "file" && file === field.file);
    // Any row of a pack may import a file that is no row's own.
    return (own.length > 0 ? own : rows).map(([id]) => id);
  };
  return [...new Set(await flatMapInSlices(await changedPaths(base, staged), rowsAt, 200))];
}
