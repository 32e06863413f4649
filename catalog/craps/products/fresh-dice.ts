import { addSevenOuts, count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "fresh-dice",
  name: "Fresh Dice",
  kind: "consumable",
  rarity: "uncommon",
  icon: "rolling-dices",
  knobs: { extra: count(1, { min: 1 }) },
  text: "This blind allows {extra} more {extra|seven-out|seven-outs}.",
  requires: ["sevenOutLimit"],
  onUse: ({ knobs }) => [addSevenOuts(knobs.extra)],
});
