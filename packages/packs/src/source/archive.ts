import { gunzipSync, gzipSync } from "node:zlib";
import { BoxmanError } from "@boxman/engine";
import { Header, Parser, type ReadEntry } from "tar";
import {
  assertSafePath,
  assertWithinLimits,
  fileBytes,
  fileContent,
  normaliseSource,
  PACK_LIMITS,
  type PackSource,
} from "./source.ts";

const BLOCK = 512;
/**
 * This allows for the files, plus a header and padding for each file and for each folder that another tool may list.
 */
const LONGEST_TAR = PACK_LIMITS.unpackedBytes + PACK_LIMITS.files * 4 * BLOCK;
const GZIP_MAGIC = 0x1f8b;
const GZIP_SYSTEM_AT = 9;
const UNKNOWN_SYSTEM = 255;

/** Writes a pack as a gzipped tar. It records no time, owner or system, so the same source gives the same bytes. */
export function writeArchive(source: PackSource): Buffer {
  const blocks = Object.entries(normaliseSource(source)).flatMap(([path, content]) => {
    const bytes = fileBytes(path, content);
    const header = Buffer.alloc(BLOCK);
    new Header({ path, type: "File", mode: 0o644, size: bytes.length, mtime: new Date(0) }).encode(header);
    return [header, bytes, Buffer.alloc((BLOCK - (bytes.length % BLOCK)) % BLOCK)];
  });
  const archive = gzipSync(Buffer.concat([...blocks, Buffer.alloc(2 * BLOCK)]), { level: 9 });
  archive[GZIP_SYSTEM_AT] = UNKNOWN_SYSTEM;
  assertArchiveSize(archive.length);
  return archive;
}

/** Reads an archive in memory. No path from the archive is ever used to write to the disk. */
export function readArchive(archive: Uint8Array): PackSource {
  const files = Array.from(archiveFiles(archive), ([path, bytes]) => [path, fileContent(path, bytes)]);
  return normaliseSource(Object.fromEntries(files));
}

/** Returns the bytes of each file in an archive. It does not decode them, which is most of the work of `readArchive`. */
export function archiveFiles(archive: Uint8Array): Map<string, Buffer> {
  assertArchiveSize(archive.length);
  const files = new Map<string, Buffer>();
  let bytes = 0;
  for (const { entry, chunks } of entriesOf(gunzip(archive))) {
    if (entry.type === "Directory") continue;
    const path = entry.path.replace(/^\.\//, "");
    assertSafePath(path);
    if (entry.type !== "File") throw new BoxmanError("UNSAFE_PATH", `${path} is a ${entry.type}, not a plain file.`);
    if (files.has(path)) throw damaged(`it holds ${path} twice`);
    bytes += entry.size;
    assertWithinLimits(files.size + 1, bytes);
    files.set(path, Buffer.concat(chunks));
  }
  return files;
}

export function assertArchiveSize(bytes: number): void {
  if (bytes <= PACK_LIMITS.archiveBytes) return;
  throw new BoxmanError("ARCHIVE_TOO_LARGE", `An archive may be ${PACK_LIMITS.archiveBytes / 2 ** 20} MiB at most.`);
}

function gunzip(archive: Uint8Array): Buffer {
  try {
    return gunzipSync(archive, { maxOutputLength: LONGEST_TAR });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") assertWithinLimits(0, LONGEST_TAR);
    throw damaged((error as Error).message);
  }
}

function entriesOf(tar: Buffer): { entry: ReadEntry; chunks: Buffer[] }[] {
  // Refuse a second layer of gzip, because the tar parser would unpack it with no size limit.
  if (tar.length < BLOCK || tar.readUInt16BE() === GZIP_MAGIC) throw damaged("it does not hold a tar");
  const entries: { entry: ReadEntry; chunks: Buffer[] }[] = [];
  let problem: Error | undefined;
  const parser = new Parser({ strict: true, zstd: false, brotli: false });
  const take = (entry: ReadEntry): void => {
    const chunks: Buffer[] = [];
    entries.push({ entry, chunks });
    entry.on("data", (chunk) => chunks.push(chunk));
  };
  parser.on("entry", take).on("ignoredEntry", take);
  parser.on("error", (error) => {
    problem ??= error;
  });
  parser.end(tar);
  if (problem) throw damaged(problem.message);
  return entries;
}

function damaged(why: string): BoxmanError {
  return new BoxmanError("INVALID_ARCHIVE", `This is not a pack's archive: ${why}.`);
}
