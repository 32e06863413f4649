import { flag } from "../catalog/knobs.ts";
import type { Profile } from "../profile/profile.ts";
import { readSettings } from "../profile/settings.ts";

/** Every game lists these knobs under `feats`. */
export const FEAT_KNOBS = {
  locking: flag(false, "Products, modes and stakes are locked until a player has earned them"),
};

export function isLocking(game: string, profile: Profile): boolean {
  return readSettings(FEAT_KNOBS, `${game}.feats`, profile).locking;
}
