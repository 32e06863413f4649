import type { Catalog } from "@boxman/engine";
import { loadPacks } from "@boxman/packs";
import { BUILT_IN_PACKS } from "../generated/packs.ts";

export { GAMES } from "./games.ts";
export { PROFILES, WRITTEN_PROFILES } from "./profiles.ts";
export { BUILT_IN_PACKS };

/** A table uses the profile of this name, from `PROFILES`, unless it asks for another. */
export const DEFAULT_PROFILE = "standard";

/** This catalog holds every built-in product and rule of every game. */
export const DEFAULT_REGISTRY: Catalog = loadPacks(BUILT_IN_PACKS, BUILT_IN_PACKS);
