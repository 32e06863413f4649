import { ANY_BET, boost, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "ace-up-the-sleeve",
  name: "Ace Up the Sleeve",
  side: "bettor",
  rarity: "common",
  icon: "ace",
  synergyTags: ["dice"],
  knobs: { bonus: percent(70) },
  text: "Every win pays {bonus} more for each die that shows a 1.",
  onPostResolve(events, { knobs, roll }) {
    const aces = roll.dice.filter((face) => face === 1).length;
    return onWins(events, ANY_BET, (win) => boost(win, knobs.bonus * aces));
  },
});
