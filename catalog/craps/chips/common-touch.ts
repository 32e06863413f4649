import { ANY_BET, boost, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "common-touch",
  name: "Common Touch",
  side: "bettor",
  rarity: "uncommon",
  icon: "three-friends",
  synergyTags: ["collector"],
  knobs: { step: percent(22) },
  text: "Every win pays {step} more for each common permanent that you own.",
  reads: ["neighbours"],
  onPostResolve(events, { knobs, neighbours }) {
    const commons = neighbours.others.filter(({ rarity }) => rarity === "common").length;
    return onWins(events, ANY_BET, (win) => boost(win, knobs.step * commons));
  },
});
