import type { CrapsView } from "@boxman/craps";
import type { GameScreen } from "#table/play/game-screen.ts";
import { SIDES } from "./craps-build.tsx";
import { CrapsTable } from "./craps-table.tsx";
import { FaceTargets, NumberTargets } from "./dice/faces.tsx";
import { GUIDE } from "./guide.ts";
import { announce, levelNews } from "./roll/announce.ts";
import { beats, type Scene } from "./roll/beats.ts";
import { upsetsOf } from "./roll/upsets.ts";

export const screen: GameScreen<CrapsView, Scene> = {
  Table: CrapsTable,
  keys: {
    R: "Roll",
    "1 to 8": "Pick the cheque so marked",
    B: "Repeat the last bets",
    "H and D": "Halve or double them",
    F: "Take full odds",
    X: "Take everything down",
    "← ↑ → ↓": "Move about the layout",
    Enter: "Bet there",
    Delete: "Take that bet down",
    P: "Press it",
    O: "Call it on or off",
    I: "Explain it, or type an amount",
  },
  switches: { keepBets: "Keep my bets up" },
  guide: GUIDE,
  hint({ options }) {
    const [{ id, card } = {}] = options;
    // A choice among the player's own cards, such as which to give up, needs no hint.
    if (!card || card.id !== id) return undefined;
    if (card.kind === "core") {
      return {
        text: "A core is yours for the whole run, and makes one way of betting pay better.",
        decline: "Take none",
      };
    }
    const shooterChips = options.every((each) => each.card?.kind === "permanent" && each.card.side === "shooter");
    return shooterChips ? { text: SIDES.shooter, decline: "Take none" } : undefined;
  },
  targets: { face: FaceTargets, number: NumberTargets },
  showsChoice: ({ run }) => Boolean(run?.ended),
  seats: (view) => view.seats,
  beats,
  announce,
  news: (change) => [
    ...upsetsOf(change).map(({ text }) => ({ text, shown: true, animated: true })),
    ...levelNews(change),
  ],
};
