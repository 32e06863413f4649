import type { CompiledPack } from "@boxman/packs";
import type { Release } from "../releases/release.ts";
import type { Releases } from "../releases/releases.ts";

/** An unpublished release: `base` with some stored packs added, each in place of any pack of its name. */
export function withPacks(releases: Releases, base: Release, added: readonly CompiledPack[]): Promise<Release> {
  const names = added.map(({ manifest }) => manifest.name);
  // The numbers that were set for another version of a pack may not fit this one.
  const fits = (key: string): boolean => !names.some((name) => key.startsWith(`${name}/`));
  const profiles = Object.entries(base.profiles).map(([name, profile]) => [
    name,
    Object.fromEntries(Object.entries(profile).filter(([key]) => fits(key))),
  ]);
  const kept = base.packs.filter(({ manifest }) => !names.includes(manifest.name));
  return releases.store([...kept, ...added], Object.fromEntries(profiles));
}
