import type { GameScreen } from "#table/play/game-screen.ts";

/** Each game's screen, loaded only when one of its tables is opened. */
export const SCREENS: Readonly<Record<string, () => Promise<{ readonly screen: GameScreen }>>> = {
  blackjack: () => import("./blackjack/index.tsx"),
  craps: () => import("./craps/index.tsx"),
};
