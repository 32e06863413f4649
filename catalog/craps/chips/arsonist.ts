import { boost, countBets, defineChip, multiply, onWins, percent, times } from "@boxman/sdk";

export default defineChip({
  id: "arsonist",
  name: "Arsonist",
  side: "bettor",
  rarity: "rare",
  icon: "matchbox",
  synergyTags: ["longshot"],
  knobs: { factor: times(4), bonus: percent(50) },
  text: "Fire, small, tall and all bets pay {factor}. While one is up, hops, the 2 and the 12 pay {bonus} more.",
  needsBets: ["bonus"],
  reads: ["layout"],
  onPostResolve(events, { knobs, layout }) {
    const paid = onWins(events, ["bonus"], (win) => multiply(win, knobs.factor));
    if (countBets(layout, ["bonus"]) === 0) return paid;
    return onWins(paid, ["hop", "two", "twelve"], (win) => boost(win, knobs.bonus));
  },
});
