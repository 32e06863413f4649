import { ANY_BET, boost, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "elbow-room",
  name: "Elbow Room",
  side: "bettor",
  rarity: "uncommon",
  icon: "empty-hourglass",
  synergyTags: ["collector"],
  knobs: { step: percent(18) },
  text: "Every win pays {step} more for each empty slot.",
  reads: ["neighbours"],
  onPostResolve: (events, { knobs, neighbours }) =>
    onWins(events, ANY_BET, (win) => boost(win, knobs.step * neighbours.emptySlots)),
});
