import { BUILT_IN_PACKS, GAMES, WRITTEN_PROFILES } from "@boxman/catalog";
import { BUILT_IN_SOURCES } from "@boxman/catalog/sources";
import { GameController, type Profile } from "@boxman/engine";
import { FIXED_PROFILES } from "../../../catalog/tests/fixed-profiles.ts";
import type { Build } from "../src/index.ts";
import { CACHED_PASSWORDS } from "./cached-passwords.ts";

export const SHIPPED_BUILD: Build = {
  buildId: "test",
  games: GAMES,
  builtIn: { packs: BUILT_IN_PACKS, sources: BUILT_IN_SOURCES, profiles: WRITTEN_PROFILES },
  passwords: CACHED_PASSWORDS,
  workerUrl: (name) => new URL(`../../../apps/cli/dist/${name}.worker.js`, import.meta.url),
};

/** The shipped packs, with profiles that stay as they are when the game is retuned. */
export const BUILD: Build = { ...SHIPPED_BUILD, builtIn: { ...SHIPPED_BUILD.builtIn, profiles: FIXED_PROFILES } };

/** Numbers that no stored release has, which stand in for fixes to the rules that change what old actions pay. */
const CHANGED_RULES: Profile = {
  "craps.run.reward": 61,
  "craps.run.cores": 2,
  "blackjack.play.dealerStands": 18,
  "blackjack.play.surrenderRate": 40,
};

/** A later build, whose games have a higher `rulesVersion` and play differently. */
export const LATER_BUILD: Build = {
  ...BUILD,
  games: BUILD.games.map((kit) => {
    const later = { ...kit.game, rulesVersion: kit.game.rulesVersion + 1 };
    const controller: typeof kit.game.controller = (catalog, profile) =>
      new GameController(later, catalog, { ...profile, ...CHANGED_RULES });
    return { ...kit, game: { ...later, controller } };
  }),
};
