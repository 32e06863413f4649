import { defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "arsonist",
  name: "Arsonist",
  side: "bettor",
  rarity: "rare",
  icon: "matchbox",
  synergyTags: ["longshot"],
  knobs: { factor: times(10) },
  text: "Fire, small, tall and all bets pay {factor}.",
  onPostResolve: (events, { knobs }) => onWins(events, ["bonus"], (win) => multiply(win, knobs.factor)),
});
