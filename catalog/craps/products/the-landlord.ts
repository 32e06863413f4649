import { defineProduct, multiply, onWins, percent, percentOf, times } from "@boxman/sdk";

export default defineProduct({
  id: "the-landlord",
  name: "The Landlord",
  kind: "core",
  side: "bettor",
  icon: "family-house",
  synergyTags: ["place"],
  knobs: { factor: times(1.65), rent: percent(3, { max: 100 }) },
  text: "Place bets pay {factor}. Each blind's reward is larger by {rent} of its target.",
  needsBets: ["place"],
  onPostResolve: (events, { knobs }) => onWins(events, ["place"], (win) => multiply(win, knobs.factor)),
  blindReward: (reward, { knobs, target }) => reward + percentOf(target, knobs.rent),
});
