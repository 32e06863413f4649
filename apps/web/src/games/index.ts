import type { Catalog, Profile, TableReader } from "@boxman/engine";
import type { GameScreen } from "#table/play/game-screen.ts";

interface GameCode {
  screen(): Promise<{ readonly screen: GameScreen }>;
  rules(): Promise<{ readerFor(catalog: Catalog, profile: Profile): TableReader }>;
}

/** Each game's screen and rules are loaded only when one of its tables is opened. */
export const GAME_CODE: Readonly<Record<string, GameCode>> = {
  blackjack: { screen: () => import("./blackjack/index.tsx"), rules: () => import("#rules/blackjack") },
  craps: { screen: () => import("./craps/index.tsx"), rules: () => import("#rules/craps") },
};
