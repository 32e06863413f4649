import { ANY_BET, defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "daredevil",
  name: "Daredevil",
  side: "bettor",
  rarity: "uncommon",
  icon: "full-motorcycle-helmet",
  enabled: false,
  synergyTags: ["timing"],
  offered: { needs: ["laterBlind"] },
  knobs: { factor: times(1.35) },
  text: "Every win pays {factor} in an ante for which you have taken a dare from the shop.",
  reads: ["owned"],
  onPostResolve: (events, { knobs, owned }) =>
    owned.some(({ synergyTags }) => synergyTags.includes("dare"))
      ? onWins(events, ANY_BET, (win) => multiply(win, knobs.factor))
      : events,
});
