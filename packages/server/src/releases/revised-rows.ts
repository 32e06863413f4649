import { posix } from "node:path";
import type { CompiledPack, PackSource } from "@boxman/packs";
import { withArt } from "../console/editing/index.ts";
import type { Release } from "./release.ts";
import type { Releases } from "./releases.ts";

/**
 * Returns the ids of the products and rules whose code differs between two releases. A row that has moved to another
 * file is left out, because that is how one is rewritten as data or as TypeScript to do the same.
 */
export async function revisedRows(releases: Releases, before: Release, after: Release): Promise<Set<string>> {
  const revised = new Set<string>();
  for (const pack of after.packs) {
    const old = before.packs.find(({ manifest }) => manifest.name === pack.manifest.name);
    if (!old || old.hash === pack.hash) continue;
    const [was, is] = [codeIn(old, await releases.source(old.hash)), codeIn(pack, await releases.source(pack.hash))];
    for (const [id, code] of is) if (old.files[id] === pack.files[id] && was.get(id) !== code) revised.add(id);
  }
  return revised;
}

/** Returns what decides how each row plays: its clauses, its effects, or its TypeScript with the shared files that it names. */
function codeIn({ products, rules, files, data }: CompiledPack, source: PackSource): Map<string, string> {
  const shared = Object.keys(source)
    .filter((path) => path.startsWith("lib/"))
    .sort();
  const codeOf = (row: (typeof products | typeof rules)[number]): unknown => {
    const path = files[row.id] as string;
    if (!path.endsWith(".ts")) return "effects" in row ? row.effects : data?.[path]?.clauses;
    const text = source[path] ?? "";
    const imported = shared.filter((file) => text.includes(`${posix.dirname(file)}/${posix.parse(file).name}`));
    return [withArt(text, "art/any"), ...imported.map((file) => source[file])];
  };
  return new Map([...products, ...rules].map((row) => [row.id, JSON.stringify(codeOf(row))]));
}
