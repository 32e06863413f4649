import { count, defineProduct, offerProducts } from "@boxman/sdk";

export default defineProduct({
  id: "velvet-case",
  name: "Velvet Case",
  kind: "booster",
  rarity: "rare",
  icon: "briefcase",
  enabled: false,
  price: 375,
  knobs: { shown: count(3, { min: 1, max: 8 }) },
  text: "Open it now, and take one of {shown} rare chips.",
  onUse: ({ knobs }) => [offerProducts({ kind: "permanent", side: "bettor", rarity: "rare" }, knobs.shown)],
});
