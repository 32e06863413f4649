import { isUtf8 } from "node:buffer";
import { constants } from "node:fs";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { BoxmanError } from "@boxman/engine";
import { type Entry, fromBufferPromise, getFileNameLowLevel } from "yauzl";
import { type ArchiveEntry, damaged, LONGEST_ARCHIVE } from "./entries.ts";
import { assertWithinLimits } from "./source.ts";

const UTF8_FLAG = 0x800;

export function isZip(archive: Uint8Array): boolean {
  return Buffer.from(archive.subarray(0, 2)).toString("latin1") === "PK";
}

/** Unpacks a zip in memory. */
export async function zipEntries(archive: Uint8Array): Promise<ArchiveEntry[]> {
  const entries: ArchiveEntry[] = [];
  let size = 0;
  try {
    const zip = await fromBufferPromise(Buffer.from(archive), { decodeStrings: false });
    for await (const entry of zip.eachEntry()) {
      const path = pathOf(entry);
      if (path.endsWith("/")) continue;
      if (entry.isEncrypted()) throw damaged(`${path} is locked with a password`);
      // yauzl stops a file that turns out to be longer than its stated size.
      size += entry.uncompressedSize;
      if (size > LONGEST_ARCHIVE) assertWithinLimits(0, size);
      const bytes = await buffer(await zip.openReadStreamPromise(entry));
      if (crc32(bytes) !== entry.crc32) throw damaged(`${path} does not match its checksum`);
      const isLink = ((entry.externalFileAttributes >>> 16) & constants.S_IFMT) === constants.S_IFLNK;
      entries.push({ path, type: isLink ? "SymbolicLink" : "File", bytes });
    }
  } catch (error) {
    throw error instanceof BoxmanError ? error : damaged((error as Error).message);
  }
  return entries;
}

/** macOS writes names in UTF-8 without setting the flag that says so. */
function pathOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}
