import { BoxmanError } from "@boxman/engine";
import { z } from "zod";

/** Maps each of a pack's paths, with `/` between folders, to the file's text. A bitmap under `art/` is in base64. */
export type PackSource = Readonly<Record<string, string>>;

export const MANIFEST_FILE = "pack.json";
export const README_FILE = "README.md";

export const PACK_LIMITS = {
  files: 1000,
  unpackedBytes: 8 * 1024 * 1024,
  archiveBytes: 2 * 1024 * 1024,
  pathLength: 100,
} as const;

export const packSourceSchema = z.record(z.string().max(PACK_LIMITS.pathLength), z.string());

const SAFE_PATH = /^(\w[\w.-]*\/)*\w[\w.-]*$/;
const BITMAP = /^art\/.+\.(png|jpe?g|webp|gif)$/;
const TOP_LEVEL = /^(pack\.json|README\.md|LICEN[CS]E(\.md|\.txt)?|[^/]+\.ts)$/;
const IN_A_FOLDER = /^art\/.+\.svg$|\/.+\.(ts|js|json|jsonl|md)$/;
const NEVER = /(^|\/)(node_modules\/|\.)|\.(test|d)\.ts$/;

/** Says whether a file is part of a pack. Nothing else in its folder is compiled or published. */
export function belongsInPack(path: string): boolean {
  return !NEVER.test(path) && (TOP_LEVEL.test(path) || IN_A_FOLDER.test(path) || isBitmap(path));
}

export function isBitmap(path: string): boolean {
  return BITMAP.test(path);
}

/** Returns the paths that match, sorted in an order that is the same on every machine. */
export function pathsOf(source: PackSource, pattern: RegExp = /./): string[] {
  return Object.keys(source)
    .filter((path) => pattern.test(path))
    .sort();
}

export function productPaths(source: PackSource): string[] {
  return pathsOf(source, /^(chips|products)\/.+\.ts$/);
}

export function assertSafePath(path: string): void {
  if (SAFE_PATH.test(path) && path.length <= PACK_LIMITS.pathLength) return;
  throw new BoxmanError(
    "UNSAFE_PATH",
    `${JSON.stringify(path.slice(0, 200))} is not a path inside the pack. Use up to ${PACK_LIMITS.pathLength} letters, digits, dots, hyphens and underscores, with "/" between folders.`,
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
    throw new BoxmanError("NOT_UTF8", `${path} is not UTF-8 text. Save it as UTF-8.`);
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
    if (!belongsInPack(path)) throw new BoxmanError("STRAY_FILE", `${path} is not a kind of file that a pack holds.`);
  }
  return Object.fromEntries(entries.map(([path, text]) => [path, text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n")]));
}
