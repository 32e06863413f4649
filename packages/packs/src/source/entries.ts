import { BoxmanError } from "@boxman/engine";
import { FileError } from "../problem.ts";
import { isLitter } from "./layout.ts";
import { PACK_LIMITS } from "./source.ts";

/** An entry of a tar or a zip, other than a folder. */
export interface ArchiveEntry {
  readonly path: string;
  /** This is `"File"` for a plain file. */
  readonly type: string;
  readonly bytes: Buffer;
}

/** An archive may unpack to this many bytes: the files, and 4 KiB for the headers, padding and folders of each. */
export const LONGEST_ARCHIVE = PACK_LIMITS.unpackedBytes + PACK_LIMITS.files * 4096;

const LEAVES_ARCHIVE = /^\/|^[a-z]:|(^|[/\\])\.\.([/\\]|$)/i;

/** Returns the bytes of each file by its path, without litter. It refuses links, and paths that leave the archive. */
export function plainFiles(entries: readonly ArchiveEntry[]): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  for (const { type, bytes, ...entry } of entries) {
    const path = entry.path.replace(/^\.\//, "");
    if (LEAVES_ARCHIVE.test(path)) {
      throw new BoxmanError("UNSAFE_PATH", `${JSON.stringify(path.slice(0, 200))} is not a path inside the pack.`);
    }
    if (isLitter(path)) continue;
    if (type !== "File") throw new FileError("UNSAFE_PATH", path, `${path} is a ${type}, not a plain file.`);
    if (files.has(path)) throw damaged(`it holds ${path} twice`);
    files.set(path, bytes);
  }
  return files;
}

export function damaged(why: string): BoxmanError {
  return new BoxmanError("INVALID_ARCHIVE", `This is not a pack's archive: ${why.replace(/\.$/, "")}.`);
}
