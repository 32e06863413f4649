import { readFileSync, statSync } from "node:fs";
import { BoxmanError } from "@boxman/engine";
import {
  MANIFEST_FILE,
  type Manifest,
  type PackSource,
  readManifest,
  readSavedFolder,
  type SavedPack,
} from "@boxman/packs";
import { assertArchiveSize, readSavedArchive } from "@boxman/packs/archive";
import { Failure } from "../exit.ts";
import { printWarnings } from "./report.ts";

/** Reads a pack from a folder or an archive. */
export async function readPack(path: string): Promise<SavedPack> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new BoxmanError("NO_SUCH_PACK", `There is no folder or archive ${path}, so no ${MANIFEST_FILE}.`);
  if (!found.isFile()) return readSavedFolder(path);
  if (/\.(ts|jsonl?|md)$/i.test(path))
    throw new BoxmanError("NO_SUCH_PACK", `${path} is one file. Name the pack's folder.`);
  assertArchiveSize(found.size);
  return readSavedArchive(readFileSync(path));
}

/** Reads a pack that was named with `--pack`, and warns of the files that are left out of it. */
export async function readExtraPack(path: string): Promise<PackSource> {
  const saved = await readPack(path);
  printWarnings(path, saved);
  return saved.source;
}

/** Says whether an error is a fault of the pack. Naming something that is not a pack is wrong use instead. */
export function isPackFault(error: unknown): error is BoxmanError {
  return error instanceof BoxmanError && error.code !== "NO_SUCH_PACK";
}

export function manifestOf(source: PackSource): Promise<Manifest> {
  return orFailure(() => readManifest(source), `${MANIFEST_FILE}: `);
}

export async function orFailure<T>(work: () => T | Promise<T>, where = ""): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw isPackFault(error) ? new Failure(error.code, where + error.message) : error;
  }
}
