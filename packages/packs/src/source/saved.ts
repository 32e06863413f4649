import { posix } from "node:path";
import { BoxmanError } from "@boxman/engine";
import { FileError, type PackProblem, warning } from "../problem.ts";
import { belongsInPack, isLitter, isTooling, MANIFEST_FILE, standardPath, whereFilesGo } from "./layout.ts";
import { assertWithinLimits, fileContent, type PackSource } from "./source.ts";

/** A file as it was found in a folder or an archive. */
export interface SavedFile {
  readonly path: string;
  readonly size: number;
  read(): Uint8Array;
}

/** A pack that was read from the files that a person saved. */
export interface SavedPack {
  readonly source: PackSource;
  /** Maps each path of the source to the path under which that file was saved. */
  readonly savedAs: Readonly<Record<string, string>>;
  /** Names each file that was left out and that its author may have meant for the pack. */
  readonly warnings: readonly PackProblem[];
}

export function isManifest(path: string): boolean {
  return standardPath(posix.basename(path)) === MANIFEST_FILE;
}

/** Picks a pack's files from all that were saved with it, and gives each its standard path. */
export function gatherPack(found: readonly SavedFile[]): SavedPack {
  const files = found.filter(({ path }) => !isLitter(path)).sort((a, b) => (a.path < b.path ? -1 : 1));
  const top = topFolder(files.map(({ path }) => path));
  const source = new Map<string, string>();
  const savedAs = new Map<string, string>();
  const warnings: PackProblem[] = [];
  const leaveOut = (file: string, why: string): void => {
    warnings.push(warning("FILE_LEFT_OUT", file, `This file is left out of the pack. ${why}`));
  };
  let bytes = 0;
  for (const file of files) {
    const inside = file.path.startsWith(top);
    const path = standardPath(inside ? file.path.slice(top.length) : file.path);
    if (isTooling(path)) continue;
    if (!inside) leaveOut(file.path, `It is outside ${top}, which holds ${MANIFEST_FILE}.`);
    else if (!belongsInPack(path)) leaveOut(file.path, whereFilesGo(path));
    else {
      const twin = savedAs.get(path);
      if (twin) throw new FileError("DUPLICATE_FILE", file.path, `${twin} and ${file.path} are both read as ${path}.`);
      bytes += file.size;
      assertWithinLimits(source.size + 1, bytes);
      source.set(path, fileContent(path, file.read()));
      savedAs.set(path, file.path);
    }
  }
  return { source: Object.fromEntries(source), savedAs: Object.fromEntries(savedAs), warnings };
}

/** Returns the outermost folder that holds a manifest, as a prefix of the paths inside it. */
function topFolder(paths: readonly string[]): string {
  const folders = new Set(paths.filter(isManifest).map((path) => path.slice(0, -MANIFEST_FILE.length)));
  const [top, ...others] = [...folders].sort((a, b) => a.length - b.length);
  if (top === undefined) throw new BoxmanError("INVALID_MANIFEST", `A pack needs a ${MANIFEST_FILE}.`);
  const beside = others.find((folder) => !folder.startsWith(top));
  if (beside === undefined) return top;
  throw new BoxmanError("INVALID_ARCHIVE", `There is more than one pack here, in ${top} and ${beside}. Give one.`);
}
