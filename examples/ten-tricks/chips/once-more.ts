import { count, defineChip } from "@boxman/sdk";

export default defineChip({
  id: "once-more",
  name: "Once More",
  side: "bettor",
  rarity: "legendary",
  icon: "cycle",
  knobs: { again: count(2, { min: 1, max: 4 }) },
  text: "The chip on its left acts {again} more times.",
  repeats: { neighbour: "left", times: "again" },
});
