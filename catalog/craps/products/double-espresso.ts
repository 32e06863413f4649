import { ANY_BET, defineProduct, multiply, onWins, times } from "@boxman/sdk";

export default defineProduct({
  id: "double-espresso",
  name: "Double Espresso",
  kind: "consumable",
  side: "bettor",
  rarity: "common",
  icon: "coffee-cup",
  knobs: { factor: times(2) },
  text: "Until this round ends, every win pays {factor}.",
  onPostResolve: (events, { knobs }) => onWins(events, ANY_BET, (win) => multiply(win, knobs.factor)),
});
