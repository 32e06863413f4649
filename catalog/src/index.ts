import { type Catalog, joinCatalogs } from "@boxman/engine";
import { loadTrusted } from "@boxman/packs";
import { BUILT_IN_PACKS } from "../generated/packs.ts";

export { BUILT_IN_SOURCES } from "../generated/sources.ts";
export { GAMES } from "./games.ts";
export { PROFILES, WRITTEN_PROFILES } from "./profiles.ts";
export { BUILT_IN_PACKS };

/** A table uses the profile of this name, from `PROFILES`, unless it asks for another. */
export const DEFAULT_PROFILE = "standard";

/** This catalog holds every built-in product and rule of every game. */
export const DEFAULT_REGISTRY: Catalog = joinCatalogs(BUILT_IN_PACKS.map((pack) => loadTrusted(pack)));
