import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { BoxmanError } from "@boxman/engine";
import { assertWithinLimits, belongsInPack, fileContent, MANIFEST_FILE, type PackSource } from "./source.ts";

export function readPackFolder(folder: string): PackSource {
  if (!existsSync(join(folder, MANIFEST_FILE))) {
    throw new BoxmanError("NO_SUCH_PACK", `${folder} is not a pack: it has no ${MANIFEST_FILE}.`);
  }
  const files: [path: string, content: string][] = [];
  let bytes = 0;
  for (const path of packPaths(folder, "")) {
    bytes += statSync(join(folder, path)).size;
    assertWithinLimits(files.length + 1, bytes);
    files.push([path, fileContent(path, readFileSync(join(folder, path)))]);
  }
  return Object.fromEntries(files);
}

function* packPaths(folder: string, prefix: string): Generator<string> {
  for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
    const path = prefix + entry.name;
    if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
    if (entry.isSymbolicLink()) {
      throw new BoxmanError("UNSAFE_PATH", `${path} is a link. A pack holds only its own files: copy it in.`);
    }
    if (entry.isDirectory()) yield* packPaths(folder, `${path}/`);
    else if (entry.isFile() && belongsInPack(path)) yield path;
  }
}
