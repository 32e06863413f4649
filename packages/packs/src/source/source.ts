import { BoxmanError } from "@boxman/engine";
import { isDataFile } from "@boxman/sdk/data";
import { z } from "zod";
import { FileError } from "../problem.ts";
import { belongsInPack, type ContentKind, contentKind, isBitmap } from "./layout.ts";

/** Maps each of a pack's paths, with `/` between folders, to the file's text. A bitmap under `art/` is in base64. */
export type PackSource = Readonly<Record<string, string>>;

export const PACK_LIMITS = {
  files: 1000,
  unpackedBytes: 8 * 1024 * 1024,
  archiveBytes: 2 * 1024 * 1024,
  pathLength: 100,
} as const;

export const packSourceSchema = z.record(z.string().max(PACK_LIMITS.pathLength), z.string());

/** Matches a name that Windows cannot store, that is hidden, or that would not show as it is written. */
const UNSAFE_NAME = /^$|^[.\s]|\s$|[\\:*?"<>|\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u;

/** Returns the paths that match, sorted in an order that is the same on every machine. */
export function pathsOf(source: PackSource, pattern: RegExp = /./): string[] {
  return Object.keys(source)
    .filter((path) => pattern.test(path))
    .sort();
}

/** Returns the sorted paths of the files that hold one kind of content. */
export function contentPaths(source: PackSource, kind: ContentKind): string[] {
  return pathsOf(source).filter((path) => contentKind(path) === kind);
}

/** Returns the paths of the products that are written as data. */
export function dataPaths(source: PackSource): string[] {
  return pathsOf(source).filter((path) => isDataFile(path, source[path] as string));
}

/** Returns the paths of the files that each give a row with its hooks: the products, and the rules that are code. */
export function productPaths(source: PackSource): string[] {
  const products = [...contentPaths(source, "products"), ...dataPaths(source)].sort();
  return [...products, ...contentPaths(source, "rules").filter((path) => path.endsWith(".ts"))];
}

export function assertSafePath(path: string): void {
  const shown = path.slice(0, 200);
  const refuse = (why: string): FileError => new FileError("UNSAFE_PATH", shown, `${JSON.stringify(shown)} ${why}.`);
  if (path.length > PACK_LIMITS.pathLength) throw refuse(`is longer than ${PACK_LIMITS.pathLength} characters`);
  if (!path.split("/").some((name) => UNSAFE_NAME.test(name))) return;
  throw refuse(
    'cannot be a path in a pack. A name may not start with a dot, start or end with a space, or hold \\ : * ? " < > | or an invisible character',
  );
}

export function assertWithinLimits(files: number, bytes: number): void {
  if (files > PACK_LIMITS.files) {
    throw new BoxmanError("TOO_MANY_FILES", `A pack may have ${PACK_LIMITS.files} files at most.`);
  }
  if (bytes > PACK_LIMITS.unpackedBytes) {
    throw new BoxmanError("PACK_TOO_LARGE", `A pack may hold ${PACK_LIMITS.unpackedBytes / 2 ** 20} MiB at most.`);
  }
}

/** Converts a file's bytes to the string that a `PackSource` holds. */
export function fileContent(path: string, bytes: Uint8Array): string {
  if (isBitmap(path)) return Buffer.from(bytes).toString("base64");
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new FileError("NOT_UTF8", path, `${path} is not UTF-8 text. Save it as UTF-8.`);
  }
}

export function fileBytes(path: string, content: string): Buffer {
  return Buffer.from(content, isBitmap(path) ? "base64" : "utf8");
}

/** Checks paths and limits, and removes what differs between editors and systems: order, BOMs and line endings. */
export function normaliseSource(source: PackSource): PackSource {
  const entries = Object.entries(source).sort(([a], [b]) => (a < b ? -1 : 1));
  assertWithinLimits(
    entries.length,
    entries.reduce((sum, [path, content]) => sum + Buffer.byteLength(content, isBitmap(path) ? "base64" : "utf8"), 0),
  );
  for (const [path] of entries) {
    assertSafePath(path);
    if (!belongsInPack(path))
      throw new FileError("STRAY_FILE", path, `${path} is not a kind of file that a pack holds.`);
  }
  return Object.fromEntries(entries.map(([path, text]) => [path, text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n")]));
}
