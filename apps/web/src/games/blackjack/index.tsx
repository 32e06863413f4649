import { announce, type BlackjackView, blackjackEvents, describeEdit, readingText } from "@boxman/blackjack";
import type { GameScreen } from "#table/play/game-screen.ts";
import { BlackjackTable } from "./blackjack-table.tsx";
import { beats, type Scene } from "./felt/beats.ts";
import { HandTargets, ShoeTargets } from "./felt/shoe.tsx";
import { GUIDE } from "./guide.ts";

export const screen: GameScreen<BlackjackView, Scene> = {
  Table: BlackjackTable,
  keys: {
    B: "Bet and deal",
    "1 to 8": "Add the cheque so marked",
    "0 and 9": "Bet the minimum, or the maximum",
    O: "Open or close the shop",
    "H and S": "Hit, stand",
    "D and P": "Double, split",
    R: "Surrender",
    "Y and N": "Take or decline insurance",
  },
  guide: GUIDE,
  seats: (view) => view.seats,
  beats,
  targets: { shoeCard: ShoeTargets, card: HandTargets, draw: HandTargets },
  news({ before, view }) {
    const edit = describeEdit(before.shoe.composition, view.shoe.composition);
    return edit ? [{ text: `The shoe has changed. ${edit}`, shown: true, animated: true }] : [];
  },
  announce({ view, events, nameOf }) {
    const lines = blackjackEvents(events).flatMap((event) => announce(event, nameOf)?.text ?? []);
    const hand = view.hands.find(({ active }) => active);
    return hand && lines.length > 0 ? [...lines, `You have ${readingText(hand.reading)}.`] : lines;
  },
};
