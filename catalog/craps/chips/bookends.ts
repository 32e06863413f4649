import { defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "bookends",
  name: "Bookends",
  side: "bettor",
  rarity: "common",
  icon: "bookshelf",
  synergyTags: ["place"],
  knobs: { factor: times(2) },
  text: "Place and buy bets on the 4 and the 10 pay {factor}.",
  needsBets: ["place", "buy"],
  onPostResolve: (events, { knobs }) =>
    onWins(events, ["place-4", "place-10", "buy-4", "buy-10"], (win) => multiply(win, knobs.factor)),
});
