import { BOX_NUMBERS, defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "across-the-board",
  name: "Across the Board",
  side: "bettor",
  rarity: "rare",
  icon: "domino-tiles",
  synergyTags: ["place"],
  knobs: { factor: times(1.75) },
  text: "Place bets pay {factor} while you have all six numbers placed.",
  needsBets: ["place"],
  reads: ["layout"],
  onPostResolve(events, { knobs, layout, roll }) {
    const across = BOX_NUMBERS.every((number) => number === roll.total || `place-${number}` in layout);
    return across ? onWins(events, ["place"], (win) => multiply(win, knobs.factor)) : events;
  },
});
