import { setTimeout } from "node:timers/promises";
import {
  contentKind,
  contentPaths,
  type PackProblem,
  type PackSource,
  productPaths,
  readSavedFolder,
  type SavedPack,
} from "@boxman/packs";
import { printWarnings } from "./report.ts";

const POLL_MS = 50;

type Unreadable = Error & { code: string };

/**
 * Yields a pack's files now, and again each time that they change, until the signal aborts. It polls, because a watcher
 * loses files that editors replace by renaming, and sees nothing on a shared drive.
 */
export async function* watchFolder(folder: string, signal: AbortSignal): AsyncGenerator<PackSource | Unreadable> {
  let last = "";
  while (!signal.aborted) {
    const found = read(folder);
    const text = found instanceof Error ? found.message : JSON.stringify(found);
    if (text !== last) {
      if (!(found instanceof Error)) printWarnings(folder, found);
      yield found instanceof Error ? found : found.source;
    }
    last = text;
    await setTimeout(POLL_MS);
  }
}

function read(folder: string): SavedPack | Unreadable {
  try {
    return readSavedFolder(folder);
  } catch (error) {
    if (error instanceof Error && "code" in error) return error as Unreadable;
    throw error;
  }
}

/** Returns the files to check again after a change, or undefined if all of them must be checked. */
export function filesToCheck(
  before: PackSource,
  after: PackSource,
  problems: readonly PackProblem[],
): string[] | undefined {
  const changed = Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path]);
  const stale = [...changed, ...problems.map(({ file }) => file)];
  // Any product may import shared code or data, or another product's file.
  const products = productPaths(after);
  const shared = (path: string): boolean => !contentKind(path) && !products.includes(path) && /\.(ts|json)$/.test(path);
  if (stale.some(shared)) return undefined;
  const importers = products.filter((path) => /from\s*["'](\.\/|[^"']*\/(chips|products)\/)/i.test(after[path] ?? ""));
  return [...stale, ...importers, ...contentPaths(after, "scenarios")];
}
