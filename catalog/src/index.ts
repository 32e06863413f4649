import { type Catalog, joinCatalogs } from "@boxman/engine";
import { loadTrusted } from "@boxman/packs";
import { BUILT_IN_PACKS } from "../generated/packs.ts";

export { PROFILES } from "../generated/profiles.ts";
export { BUILT_IN_SOURCES } from "../generated/sources.ts";
export { GAMES } from "./games.ts";
export { BUILT_IN_PACKS };

/** The name, among `PROFILES`, of the one that a table has unless it asks for another. */
export const DEFAULT_PROFILE = "standard";

/** Every built-in product and rule, of every game. */
export const DEFAULT_REGISTRY: Catalog = joinCatalogs(BUILT_IN_PACKS.map((pack) => loadTrusted(pack)));
