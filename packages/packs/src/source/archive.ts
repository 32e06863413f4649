import { gunzipSync, gzipSync } from "node:zlib";
import { BoxmanError } from "@boxman/engine";
import { Header, Parser, Pax, type ReadEntry } from "tar";
import { type ArchiveEntry, damaged, LONGEST_ARCHIVE, plainFiles } from "./entries.ts";
import { gatherPack, type SavedPack } from "./saved.ts";
import { assertWithinLimits, fileBytes, fileContent, normaliseSource, PACK_LIMITS, type PackSource } from "./source.ts";
import { isZip, zipEntries } from "./zip.ts";

const BLOCK = 512;
const GZIP_SYSTEM_AT = 9;
const UNKNOWN_SYSTEM = 255;

/** Writes a pack as a gzipped tar. It records no time, owner or system, so the same source gives the same bytes. */
export function writeArchive(source: PackSource): Buffer {
  const blocks = Object.entries(normaliseSource(source)).flatMap(([path, content]) => {
    const bytes = fileBytes(path, content);
    const header = Buffer.alloc(BLOCK);
    const needsPax = new Header({ path, type: "File", mode: 0o644, size: bytes.length, mtime: new Date(0) }).encode(
      header,
    );
    // A plain header has room only for a short path in ASCII.
    const extension = needsPax ? [new Pax({ path, mtime: new Date(0) }).encode()] : [];
    return [...extension, header, bytes, Buffer.alloc((BLOCK - (bytes.length % BLOCK)) % BLOCK)];
  });
  const archive = gzipSync(Buffer.concat([...blocks, Buffer.alloc(2 * BLOCK)]), { level: 9 });
  archive[GZIP_SYSTEM_AT] = UNKNOWN_SYSTEM;
  assertArchiveSize(archive.length);
  return archive;
}

/**
 * Reads a zip or a gzipped tar that a person made, by the same rules as a folder. No path from an archive is ever used
 * to write to the disk.
 */
export async function readSavedArchive(archive: Uint8Array): Promise<SavedPack> {
  assertArchiveSize(archive.length);
  const files = isZip(archive) ? plainFiles(await zipEntries(archive)) : archiveFiles(archive);
  return gatherPack(Array.from(files, ([path, bytes]) => ({ path, size: bytes.length, read: () => bytes })));
}

/** Reads an archive that `writeArchive` wrote, and keeps each path exactly as it is there. */
export function readArchive(archive: Uint8Array): PackSource {
  const files = Array.from(archiveFiles(archive), ([path, bytes]) => [path, fileContent(path, bytes)]);
  return normaliseSource(Object.fromEntries(files));
}

/** Returns the bytes of each file in an archive. It does not decode them, which is most of the work of `readArchive`. */
export function archiveFiles(archive: Uint8Array): Map<string, Buffer> {
  assertArchiveSize(archive.length);
  return plainFiles(tarEntries(gunzip(archive)));
}

export function assertArchiveSize(bytes: number): void {
  if (bytes <= PACK_LIMITS.archiveBytes) return;
  throw new BoxmanError("ARCHIVE_TOO_LARGE", `An archive may be ${PACK_LIMITS.archiveBytes / 2 ** 20} MiB at most.`);
}

function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

function gunzip(archive: Uint8Array): Buffer {
  if (!isGzip(archive)) throw damaged("it is neither a zip nor a gzipped tar");
  try {
    return gunzipSync(archive, { maxOutputLength: LONGEST_ARCHIVE });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") assertWithinLimits(0, LONGEST_ARCHIVE);
    throw damaged((error as Error).message);
  }
}

function tarEntries(tar: Buffer): ArchiveEntry[] {
  // Refuse a second layer of gzip, because the tar parser would unpack it with no size limit.
  if (tar.length < BLOCK || isGzip(tar)) throw damaged("it does not hold a tar");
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
  return entries
    .filter(({ entry }) => entry.type !== "Directory")
    .map(({ entry: { path, type }, chunks }) => ({ path, type, bytes: Buffer.concat(chunks) }));
}
