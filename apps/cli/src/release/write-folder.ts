import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { BoxmanError } from "@boxman/engine";
import writeFileAtomic from "write-file-atomic";
import { Failure } from "../exit.ts";
import { LOCK_FILE, standardBytes } from "./layout.ts";

export interface Written {
  readonly written: readonly string[];
  readonly removed: readonly string[];
}

const PATHS_SHOWN = 20;
/** Matches a line of the lock file. Anyone may have edited it, so its paths cannot leave the release's own folders. */
const LOCK_LINE = /^([0-9a-f]{64}) {2}(release\.json|(?:packs|profiles)(?:\/[^./\\:][^/\\:]*)+)$/;

/**
 * Makes a folder hold a release's files. It replaces or removes only a file that the last pull wrote and that has not
 * changed since. If any other is in the way it changes nothing, unless `force` lets it replace those too.
 */
export function writeReleaseFolder(folder: string, files: ReadonlyMap<string, Buffer>, force: boolean): Written {
  const lock = readLock(folder, force);
  const wanted = new Map(Array.from(files, ([path, bytes]) => [path, hashOf(path, bytes)]));
  const differing = [...new Set([...wanted.keys(), ...lock.keys()])]
    .map((path) => {
      const bytes = readPlainFile(folder, path);
      return { path, found: bytes && hashOf(path, bytes) };
    })
    .filter(({ path, found }) => found !== wanted.get(path));
  const edited = differing.filter(({ path, found }) => found && found !== lock.get(path)).map(({ path }) => path);
  if (edited.length > 0 && !force) throw localChanges(edited);

  const paths = differing.map(({ path }) => path);
  const [written, removed] = [paths.filter((path) => files.has(path)), paths.filter((path) => !files.has(path))];
  // Remove first, because on Windows and macOS a file whose name has only changed its case is the same file.
  for (const path of removed) remove(folder, path);
  for (const [path, bytes] of files) {
    if (!written.includes(path) && readPlainFile(folder, path)) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileAtomic.sync(join(folder, path), bytes, { fsync: false });
  }
  // The lock goes last, so that a pull which was cut short can be run again.
  writeFileAtomic.sync(join(folder, LOCK_FILE), Array.from(wanted, ([path, hash]) => `${hash}  ${path}\n`).join(""));
  return { written, removed };
}

function hashOf(path: string, bytes: Buffer): string {
  return createHash("sha256").update(standardBytes(path, bytes)).digest("hex");
}

function readLock(folder: string, force: boolean): Map<string, string> {
  const bytes = standardBytes(LOCK_FILE, readPlainFile(folder, LOCK_FILE) ?? Buffer.alloc(0));
  const lines = bytes.toString().split("\n");
  const lock = new Map(lines.flatMap((line) => (LOCK_LINE.test(line) ? [[line.slice(66), line.slice(0, 64)]] : [])));
  // A file of that name with no such line belongs to some other tool.
  if (lock.size === 0 && bytes.length > 0 && !force) throw localChanges([LOCK_FILE]);
  return lock;
}

/** Returns a file's bytes, or nothing if it is absent. Throws if the way to it has a link, which could lead anywhere. */
function readPlainFile(folder: string, path: string): Buffer | undefined {
  let at = "";
  for (const name of path.split("/")) {
    at = posix.join(at, name);
    const found = lstatSync(join(folder, at), { throwIfNoEntry: false });
    if (!found) return undefined;
    if (at === path ? found.isFile() : found.isDirectory()) continue;
    throw new BoxmanError("UNSAFE_PATH", `${at} must be a plain ${at === path ? "file" : "folder"}. Move it away.`);
  }
  return readFileSync(join(folder, path));
}

/** Removes a file, and the folders that it leaves empty. */
function remove(folder: string, path: string): void {
  rmSync(join(folder, path));
  for (let at = posix.dirname(path); at !== "." && readdirSync(join(folder, at)).length === 0; at = posix.dirname(at)) {
    rmdirSync(join(folder, at));
  }
}

function localChanges(paths: readonly string[]): Failure {
  const more = paths.length > PATHS_SHOWN ? [`and ${paths.length - PATHS_SHOWN} more`] : [];
  const lines = [...paths.slice(0, PATHS_SHOWN), ...more].map((line) => `  ${line}\n`).join("");
  return new Failure(
    "LOCAL_CHANGES",
    `Nothing was pulled, because these files are not as the last pull left them:\n${lines}Push them or move them away, or add --force to lose them.`,
  );
}
