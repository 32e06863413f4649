import { defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "horn-section",
  name: "Horn Section",
  side: "bettor",
  rarity: "uncommon",
  icon: "trumpet",
  synergyTags: ["props"],
  knobs: { factor: times(2.5) },
  text: "Horn, world and C&E bets pay {factor}.",
  needsBets: ["horn", "world", "c-and-e"],
  onPostResolve: (events, { knobs }) =>
    onWins(events, ["horn", "world", "c-and-e"], (win) => multiply(win, knobs.factor)),
});
