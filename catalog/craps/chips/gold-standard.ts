import { ANY_BET, defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "gold-standard",
  name: "Gold Standard",
  side: "bettor",
  rarity: "legendary",
  icon: "gold-bar",
  knobs: { factor: times(2.25) },
  text: "Every win pays {factor}.",
  onPostResolve: (events, { knobs }) => onWins(events, ANY_BET, (win) => multiply(win, knobs.factor)),
});
