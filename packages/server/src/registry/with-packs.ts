import type { CompiledPack } from "@boxman/packs";
import type { Release } from "../releases/release.ts";
import type { Releases } from "../releases/releases.ts";

/** Stores an unpublished release made of `base` and some stored packs. Each replaces any pack of the same name. */
export function withPacks(releases: Releases, base: Release, added: readonly CompiledPack[]): Promise<Release> {
  const names = added.map(({ manifest }) => manifest.name);
  // Drop the profile values of a replaced pack, because values set for another version may not fit this one.
  const fits = (key: string): boolean => !names.some((name) => key.startsWith(`${name}/`));
  const profiles = Object.entries(base.profiles).map(([name, profile]) => [
    name,
    Object.fromEntries(Object.entries(profile).filter(([key]) => fits(key))),
  ]);
  const kept = base.packs.filter(({ manifest }) => !names.includes(manifest.name));
  return releases.store([...kept, ...added], Object.fromEntries(profiles));
}
