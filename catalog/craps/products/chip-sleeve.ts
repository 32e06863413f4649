import { count, defineProduct, offerProducts } from "@boxman/sdk";

export default defineProduct({
  id: "chip-sleeve",
  name: "Chip Sleeve",
  kind: "booster",
  rarity: "uncommon",
  icon: "cardboard-box",
  enabled: false,
  knobs: { shown: count(4, { min: 1, max: 8 }) },
  text: "Open it now, and take one of {shown} bettor chips.",
  onUse: ({ knobs }) => [offerProducts({ kind: "permanent", side: "bettor" }, knobs.shown)],
});
