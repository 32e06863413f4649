import { BoxmanError } from "@boxman/engine";
import { type CompiledPack, orderPacks } from "@boxman/packs";
import type { Release } from "../releases/release.ts";
import type { Releases } from "../releases/releases.ts";

/**
 * Returns the packs of `base` that can be played beside `added`. It leaves out any that has the name of an added pack,
 * conflicts with one, or depends on a version that would no longer be there. `base` must be in load order.
 */
export function packsBeside(base: readonly CompiledPack[], added: readonly CompiledPack[]): CompiledPack[] {
  // Ignore what the added packs depend on, since that may come later in `base`.
  const fixed = added.map(({ manifest }) => ({ manifest: { ...manifest, dependencies: {} } }));
  const kept: CompiledPack[] = [];
  for (const pack of base) {
    try {
      orderPacks([...fixed, ...kept, pack]);
      kept.push(pack);
    } catch (error) {
      if (!(error instanceof BoxmanError)) throw error;
    }
  }
  return kept;
}

/** Stores an unpublished release made of some stored packs, and of as much of `base` as can be played beside them. */
export function withPacks(releases: Releases, base: Release, added: readonly CompiledPack[]): Promise<Release> {
  const kept = packsBeside(base.packs, added);
  // Drop the profile values of a replaced pack too, because values set for another version may not fit this one.
  const dropped = base.packs.filter((pack) => !kept.includes(pack));
  const fits = (key: string): boolean => !dropped.some(({ manifest }) => key.startsWith(`${manifest.name}/`));
  const profiles = Object.entries(base.profiles).map(([name, profile]) => [
    name,
    Object.fromEntries(Object.entries(profile).filter(([key]) => fits(key))),
  ]);
  return releases.store([...kept, ...added], Object.fromEntries(profiles));
}
