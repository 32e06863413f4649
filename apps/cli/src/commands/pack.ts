import { createHash } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { archiveName, normaliseSource } from "@boxman/packs";
import { writeArchive } from "@boxman/packs/archive";
import writeFileAtomic from "write-file-atomic";
import { manifestOf, orFailure, readPack } from "../modding/read-pack.ts";

export async function pack(folder: string, options: { out?: string; json?: boolean }): Promise<void> {
  const source = orFailure(() => normaliseSource(readPack(folder)));
  const manifest = manifestOf(source);
  const archive = orFailure(() => writeArchive(source));
  const file = options.out ?? archiveName(manifest);
  await mkdir(dirname(file), { recursive: true });
  await writeFileAtomic(file, archive);
  const sha256 = createHash("sha256").update(archive).digest("hex");
  const files = Object.keys(source);
  if (options.json) console.log(JSON.stringify({ file, bytes: archive.length, sha256, files }));
  else console.log(`${file}: ${files.length} files, ${archive.length} bytes, SHA-256 ${sha256}`);
}
