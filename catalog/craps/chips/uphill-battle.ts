import { defineChip, LINE_BETS, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "uphill-battle",
  name: "Uphill Battle",
  side: "bettor",
  rarity: "uncommon",
  icon: "mountain-climbing",
  synergyTags: ["line"],
  knobs: { factor: times(2.5) },
  text: "Pass and its odds pay {factor} on a point of 4, 5, 9 or 10.",
  onPostResolve: (events, { knobs, point }) =>
    point === null || point === 6 || point === 8
      ? events
      : onWins(events, LINE_BETS, (win) => multiply(win, knobs.factor)),
});
