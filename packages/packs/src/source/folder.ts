import { type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { BoxmanError } from "@boxman/engine";
import { FileError } from "../problem.ts";
import { isLitter, MANIFEST_FILE } from "./layout.ts";
import { gatherPack, isManifest, type SavedFile, type SavedPack } from "./saved.ts";
import type { PackSource } from "./source.ts";

/** Reads the pack in a folder. If the folder holds only one other folder, as after unzipping, the pack may be in that. */
export function readSavedFolder(folder: string): SavedPack {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() && holdsPack(folder)) {
    return gatherPack([...filesIn(folder, "")]);
  }
  throw new BoxmanError("NO_SUCH_PACK", `${folder} is not a pack: it has no ${MANIFEST_FILE}.`);
}

export function readPackFolder(folder: string): PackSource {
  return readSavedFolder(folder).source;
}

function entriesOf(folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isLitter(name));
}

function holdsPack(folder: string): boolean {
  const entries = entriesOf(folder);
  if (entries.some(({ name }) => isManifest(name))) return true;
  const [only, ...others] = entries;
  return others.length === 0 && only?.isDirectory() === true && holdsPack(join(folder, only.name));
}

function* filesIn(folder: string, prefix: string): Generator<SavedFile> {
  for (const entry of entriesOf(join(folder, prefix))) {
    const path = prefix + entry.name;
    const file = join(folder, path);
    if (entry.isSymbolicLink()) {
      throw new FileError("UNSAFE_PATH", path, `${path} is a link. A pack holds only its own files: copy it in.`);
    }
    if (entry.isDirectory()) yield* filesIn(folder, `${path}/`);
    else if (entry.isFile()) yield { path, size: statSync(file).size, read: () => readFileSync(file) };
  }
}
