import { idInPack, isRecord, type JsonObject } from "@boxman/engine";
import { consolePack, fieldPath, isConsolePack } from "@boxman/server/editing";
import { idFor } from "../parts/format.ts";
import { splitPack } from "../workspace/values.ts";
import { useWorkspace, type Workspace } from "../workspace/workspace.ts";

/** The JSON file of a mode or a feat in a console pack. */
export interface RowFile {
  readonly file: string;
  /** The file as it is written, with any edits that have not been saved yet. */
  readonly json: JsonObject;
  /** Sets some of the file's fields. */
  change(fields: JsonObject): void;
}

export function jsonFile(json: object): string {
  return `${JSON.stringify(json, null, 2)}\n`;
}

export function objectIn(text: string): JsonObject | undefined {
  try {
    const json: unknown = JSON.parse(text);
    return isRecord(json) ? (json as JsonObject) : undefined;
  } catch {
    return undefined;
  }
}

/** Leaves a pack's own name out of an id or a key, so that its files still work when it is exported under another. */
export function writtenIn(pack: string, id: string): string {
  return id.startsWith(`${pack}/`) ? splitPack(id)[1] : id;
}

/** Returns a row's file, unless it cannot be edited here. */
export function useRowFile(id: string | undefined): RowFile | undefined {
  const { fields, catalog, set } = useWorkspace();
  if (!id) return undefined;
  const [pack] = splitPack(id);
  const file = catalog.files[id] ?? "";
  const path = fieldPath.file(pack, file);
  const json = isConsolePack(pack) ? objectIn(String(fields[path])) : undefined;
  return json && { file, json, change: (changed) => set({ [path]: jsonFile({ ...json, ...changed }) }) };
}

/** Throws if a new row's id or any of its files is taken. */
export function assertNew({ catalog, fields }: Workspace, pack: string, id: string, files: readonly string[]): void {
  if (idInPack(pack, id) in catalog.files || files.some((file) => fields[fieldPath.file(pack, file)] != null)) {
    throw new Error(`${pack}/${id} exists already. Choose another name.`);
  }
}

/** Writes a new row in a folder of a game's console pack. Its id is made from its name. */
export function addRow(workspace: Workspace, game: string, folder: string, row: JsonObject & { name: string }): void {
  const [pack, id] = [consolePack(game), idFor(row.name)];
  const file = `${folder}/${id}.json`;
  assertNew(workspace, pack, id, [file]);
  workspace.set({ [fieldPath.file(pack, file)]: jsonFile({ id, ...row }) });
}

/** Returns a function that sets the content of some of a pack's files. Null deletes one. */
export function useSetFiles(
  pack: string,
): (changes: Readonly<Record<string, string | null>>, undoable?: boolean) => void {
  const { set } = useWorkspace();
  return (changes, undoable = true) =>
    set(Object.fromEntries(Object.entries(changes).map(([file, to]) => [fieldPath.file(pack, file), to])), {
      undoable,
    });
}
