import { count, defineChip } from "@boxman/sdk";

export default defineChip({
  id: "encore",
  name: "Encore",
  side: "bettor",
  rarity: "legendary",
  icon: "microphone",
  synergyTags: ["collector"],
  knobs: { again: count(2, { min: 1, max: 4 }) },
  text: "The chip to its left works {again} more {again|time|times}.",
  repeats: { neighbour: "left", times: "again" },
});
