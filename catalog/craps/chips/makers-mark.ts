import { ANY_BET, boost, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "makers-mark",
  name: "Maker's Mark",
  side: "bettor",
  rarity: "uncommon",
  icon: "wax-seal",
  enabled: false,
  synergyTags: ["dice"],
  knobs: { step: percent(10) },
  text: "Every win pays {step} more, and as much again for each face of the dice that has been changed.",
  reads: ["faces"],
  onPostResolve(events, { knobs, faces }) {
    const changed = faces.flatMap((die) => die.filter((number, place) => number !== place + 1)).length;
    return onWins(events, ANY_BET, (win) => boost(win, knobs.step * (changed + 1)));
  },
});
