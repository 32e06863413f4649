import { defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "elbow-room",
  name: "Elbow Room",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  icon: "armchair",
  synergyTags: ["payout"],
  knobs: { bonus: percent(20) },
  text: "A win pays {bonus} of its stake on top for each empty slot.",
  reads: ["neighbours"],
  settlement: (settled, { neighbours, knobs }) => payExtra(settled, knobs.bonus * neighbours.emptySlots),
});
