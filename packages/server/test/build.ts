import { BUILT_IN_PACKS, BUILT_IN_SOURCES, GAMES, PROFILES } from "@boxman/catalog";
import type { Build } from "../src/index.ts";

export const BUILD: Build = {
  games: GAMES,
  builtIn: { packs: BUILT_IN_PACKS, sources: BUILT_IN_SOURCES, profiles: PROFILES },
  workerUrl: (name) => new URL(`../../../apps/cli/dist/${name}.worker.js`, import.meta.url),
};
