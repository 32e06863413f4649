import { readFileSync, statSync } from "node:fs";
import { BoxmanError } from "@boxman/engine";
import { MANIFEST_FILE, type Manifest, type PackSource, readManifest, readPackFolder } from "@boxman/packs";
import { assertArchiveSize, readArchive } from "@boxman/packs/archive";
import { Failure } from "../exit.ts";

/** Reads a pack from a folder or an archive. Naming anything else is wrong use, and any other problem is a failure. */
export function readPack(path: string): PackSource {
  const found = statSync(path, { throwIfNoEntry: false });
  return orFailure(() => {
    if (!found?.isFile()) return readPackFolder(path);
    if (/\.(ts|jsonl?|md)$/.test(path))
      throw new BoxmanError("NO_SUCH_PACK", `${path} is one file. Name the pack's folder.`);
    assertArchiveSize(found.size);
    return readArchive(readFileSync(path));
  });
}

export function manifestOf(source: PackSource): Manifest {
  return orFailure(() => readManifest(source), `${MANIFEST_FILE}: `);
}

export function orFailure<T>(work: () => T, where = ""): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof BoxmanError && error.code !== "NO_SUCH_PACK"
      ? new Failure(error.code, where + error.message)
      : error;
  }
}
