import type { CrapsView } from "@boxman/craps";
import type { GameScreen } from "#table/play/game-screen.ts";
import { SIDES } from "./craps-build.tsx";
import { CrapsTable } from "./craps-table.tsx";
import { FaceTargets, NumberTargets } from "./dice/faces.tsx";
import { GUIDE } from "./guide.ts";
import { announce } from "./roll/announce.ts";
import { beats, type Scene } from "./roll/beats.ts";
import { upsetsOf } from "./roll/upsets.ts";

export const screen: GameScreen<CrapsView, Scene> = {
  Table: CrapsTable,
  keys: {
    R: "Roll",
    "1 to 8": "Pick the cheque so marked",
    B: "Repeat the last bets",
    F: "Take full odds",
    X: "Take everything down",
    "← ↑ → ↓": "Move about the layout",
    Enter: "Bet there",
    Delete: "Take that bet down",
    P: "Press it",
    O: "Call it on or off",
    I: "Explain it, or type an amount",
  },
  guide: GUIDE,
  hint({ options }) {
    const [{ id, card } = {}] = options;
    // A choice among the player's own cards, such as which to give up, needs no hint.
    if (!card || card.id !== id) return undefined;
    if (card.kind === "core") {
      return {
        text: "A core is yours for the whole run, and favours some bets. Tips will show you how to play it.",
        suggested: options.find((option) => option.card?.synergyTags.includes("line"))?.id,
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
  news: (change) => upsetsOf(change).map(({ text }) => ({ text, shown: true, animated: true })),
};
