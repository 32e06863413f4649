import { isRecord, type JsonObject, type ModeDef } from "@boxman/engine";
import { fieldPath, isConsolePack } from "@boxman/server/editing";
import { splitPack } from "../workspace/values.ts";
import { useWorkspace } from "../workspace/workspace.ts";

export interface ModeFile {
  readonly pack: string;
  readonly file: string;
  /** The file as it is written, with any edits that have not been saved yet. */
  readonly json: JsonObject;
  /** Sets some of the file's fields. */
  change(fields: JsonObject): void;
}

export function jsonFile(json: object): string {
  return `${JSON.stringify(json, null, 2)}\n`;
}

/** Returns a mode's file, unless it cannot be edited here. */
export function useModeFile(mode: ModeDef | undefined): ModeFile | undefined {
  const { fields, catalog, set } = useWorkspace();
  if (!mode) return undefined;
  const [pack] = splitPack(mode.id);
  const file = catalog.files[mode.id] ?? "";
  const path = fieldPath.file(pack, file);
  const json = isConsolePack(pack) ? objectIn(String(fields[path])) : undefined;
  return json && { pack, file, json, change: (changed) => set({ [path]: jsonFile({ ...json, ...changed }) }) };
}

export function objectIn(text: string): JsonObject | undefined {
  try {
    const json: unknown = JSON.parse(text);
    return isRecord(json) ? (json as JsonObject) : undefined;
  } catch {
    return undefined;
  }
}
