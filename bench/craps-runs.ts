import { BUILT_IN_PACKS, GAMES, PROFILES } from "@boxman/catalog";
import { type Arm, Lab } from "@boxman/lab";

/** Each is both a synergy tag and the name of the bot that plays it. */
export const BUILDS = ["line", "come", "dont", "place", "field", "hardways", "props", "longshot"];

/** A lab in this thread, so that the process's CPU time is the simulation's. */
export function openLab(): Lab {
  return new Lab({ games: GAMES, builtIn: BUILT_IN_PACKS });
}

export function armOf(bot: string, profile = "standard"): Arm {
  return { packs: BUILT_IN_PACKS, profile: PROFILES[profile] ?? {}, bot };
}
