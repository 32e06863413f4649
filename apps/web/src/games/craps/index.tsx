import type { CrapsView } from "@boxman/craps";
import type { GameScreen } from "#table/play/game-screen.ts";
import { SIDES } from "./craps-build.tsx";
import { CrapsTable } from "./craps-table.tsx";
import { announce } from "./roll/announce.ts";
import { beats, type Scene } from "./roll/beats.ts";

export const screen: GameScreen<CrapsView, Scene> = {
  Table: CrapsTable,
  keys: {
    R: "Roll",
    "1 to 6": "Pick a cheque",
    B: "Repeat the last bets",
    F: "Take full odds",
    X: "Take everything down",
    "← ↑ → ↓": "Move about the layout",
    Enter: "Bet there",
    Delete: "Take that bet down",
    P: "Press it",
    O: "Call it on or off",
    I: "Explain it",
  },
  hint({ options }) {
    const card = options[0]?.card;
    if (card?.kind === "core")
      return "A core is yours for the whole run, and favours some bets. If craps is new to you, take any: tips will show you the rest.";
    return card?.side === "shooter" ? SIDES.shooter : undefined;
  },
  seats: (view) => view.seats,
  beats,
  announce,
};
