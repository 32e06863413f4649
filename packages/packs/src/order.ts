import { BoxmanError } from "@boxman/engine";
import compare from "semver/functions/compare.js";
import satisfies from "semver/functions/satisfies.js";
import type { Manifest } from "./source/manifest.ts";

/**
 * Sorts packs into load order: each comes after its dependencies, and otherwise they stay as given. Throws if they
 * cannot be played together.
 */
export function orderPacks<P extends { readonly manifest: Manifest }>(packs: readonly P[]): P[] {
  const byName = new Map<string, P>();
  for (const pack of packs) {
    const { name } = pack.manifest;
    if (byName.has(name)) throw new BoxmanError("DUPLICATE_PACK", `Two packs are called ${name}.`);
    byName.set(name, pack);
  }
  const ordered = new Set<P>();
  const visit = (pack: P, dependants: readonly string[]): void => {
    if (ordered.has(pack)) return;
    const { name, dependencies, conflicts } = pack.manifest;
    const chain = [...dependants, name];
    if (dependants.includes(name)) {
      throw new BoxmanError("DEPENDENCY_CYCLE", `These packs depend on one another: ${chain.join(" → ")}.`);
    }
    for (const [other, range] of Object.entries(conflicts)) {
      const version = byName.get(other)?.manifest.version;
      if (version && satisfies(version, range, { includePrerelease: true })) {
        throw new BoxmanError("PACK_CONFLICT", `${name} cannot be played with ${other} ${version}.`);
      }
    }
    for (const [other, range] of Object.entries(dependencies)) {
      const needed = byName.get(other);
      if (!needed || !satisfies(needed.manifest.version, range)) {
        const found = needed ? `not ${needed.manifest.version}` : "which is not here";
        throw new BoxmanError("MISSING_DEPENDENCY", `${name} needs ${other} ${range}, ${found}.`);
      }
      visit(needed, chain);
    }
    ordered.add(pack);
  };
  for (const pack of packs) visit(pack, []);
  return [...ordered];
}

export function newestFirst<V extends { readonly version: string }>(versions: readonly V[]): V[] {
  return versions.toSorted((a, b) => compare(b.version, a.version));
}

/** Returns the newest version in a range. As in npm, a pre-release counts only if the range names one. */
export function latestVersion<V extends { readonly version: string }>(
  versions: readonly V[],
  range = "*",
): V | undefined {
  return newestFirst(versions).find(({ version }) => satisfies(version, range));
}
