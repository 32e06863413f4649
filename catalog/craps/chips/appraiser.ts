import { ANY_BET, addPayout, defineChip, money, onWins, percent, percentOf } from "@boxman/sdk";

export default defineChip({
  id: "appraiser",
  name: "Appraiser",
  side: "bettor",
  rarity: "common",
  icon: "magnifying-glass",
  synergyTags: ["collector"],
  knobs: { share: percent(40), least: money(40) },
  text: "Every win pays {least} more, plus {share} of what its two neighbours would sell for.",
  reads: ["neighbours"],
  onPostResolve(events, { knobs, neighbours: { left, right } }) {
    const worth = (left?.worth ?? 0) + (right?.worth ?? 0);
    return onWins(events, ANY_BET, (win) => addPayout(win, knobs.least + percentOf(worth, knobs.share)));
  },
});
