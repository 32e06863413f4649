import { EXTENDS_KEY, type Profile } from "@boxman/engine";
import { assertSafePath, fileBytes, isBitmap } from "@boxman/packs";
import type { ReleaseContent } from "@boxman/server/content";

// A release's folder holds `release.json`, `profiles/NAME.json` for each profile, and `packs/NAME` for each pack.

export const RELEASE_FILE = "release.json";
export const FORMAT = 1;
/** Lists the files that the last pull wrote, with their hashes, so that the next can tell them from anyone else's. */
export const LOCK_FILE = "release.lock";

export function jsonBytes(json: object): Buffer {
  return Buffer.from(`${JSON.stringify(json, null, 2)}\n`);
}

/** Returns each of a release's files by its path in the folder, in an order that is the same on every machine. */
export function filesOf({ packs, profiles }: ReleaseContent): Map<string, Buffer> {
  const files: [string, Buffer][] = [
    [RELEASE_FILE, jsonBytes({ format: FORMAT, packs: packs.map(({ name }) => name) })],
  ];
  for (const [name, profile] of Object.entries(profiles))
    files.push([`profiles/${name}.json`, jsonBytes(sorted(profile))]);
  for (const pack of packs) {
    for (const [path, content] of Object.entries(pack.files)) {
      assertSafePath(path);
      files.push([`packs/${pack.name}/${path}`, fileBytes(path, content)]);
    }
  }
  return new Map(files.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Matches the files that a server takes values from and does not keep, so that their layout means nothing. */
const VALUES_ONLY = /^(release|profiles\/[^/]+|packs\/house-[^/]+\/pack)\.json$/;

/** Removes from a text file what editors and git add: a BOM, other line endings, and another layout of mere values. */
export function standardBytes(path: string, bytes: Buffer): Buffer {
  if (isBitmap(path.split("/").slice(2).join("/"))) return bytes;
  // Latin-1 keeps every other byte as it is, even in a file that is not UTF-8.
  const text = bytes
    .toString("latin1")
    .replace(/^\xEF\xBB\xBF/, "")
    .replace(/\r\n?/g, "\n");
  try {
    if (VALUES_ONLY.test(path)) return jsonBytes(sorted(JSON.parse(text)));
  } catch {
    // A file that is not JSON is compared as text.
  }
  return Buffer.from(text, "latin1");
}

function sorted(profile: Profile): Profile {
  const rank = (key: string): string => (key === EXTENDS_KEY ? "" : key);
  return Object.fromEntries(Object.entries(profile).sort(([a], [b]) => (rank(a) < rank(b) ? -1 : 1)));
}
