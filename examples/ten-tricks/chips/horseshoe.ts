import { defineChip, times } from "@boxman/sdk";

export default defineChip({
  id: "horseshoe",
  name: "Horseshoe",
  side: "bettor",
  rarity: "uncommon",
  icon: "horseshoe",
  knobs: { factor: times(2) },
  text: "Every chance on your products, good or bad, is {factor}.",
  luck: "factor",
});
