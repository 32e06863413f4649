import { BUILT_IN_PACKS, BUILT_IN_SOURCES, GAMES, PROFILES } from "@boxman/catalog";
import type { Build } from "@boxman/server";

export const THIS_BUILD: Build = {
  games: GAMES,
  builtIn: { packs: BUILT_IN_PACKS, sources: BUILT_IN_SOURCES, profiles: PROFILES },
  workerUrl: (name) => new URL(`${name}.worker.js`, import.meta.url),
};
