import { createHash } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { archiveName } from "@boxman/packs";
import writeFileAtomic from "write-file-atomic";
import { archiveOf } from "../modding/archive-of.ts";

export async function pack(folder: string, options: { out?: string; json?: boolean }): Promise<void> {
  const { manifest, files, archive } = await archiveOf(folder);
  const file = options.out ?? archiveName(manifest);
  await mkdir(dirname(file), { recursive: true });
  await writeFileAtomic(file, archive);
  const sha256 = createHash("sha256").update(archive).digest("hex");
  if (options.json) console.log(JSON.stringify({ file, bytes: archive.length, sha256, files }));
  else console.log(`${file}: ${files.length} files, ${archive.length} bytes, SHA-256 ${sha256}`);
}
