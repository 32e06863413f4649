import { count, defineProduct, offerProducts } from "@boxman/sdk";

export default defineProduct({
  id: "shooters-kit",
  name: "Shooter's Kit",
  kind: "booster",
  rarity: "common",
  icon: "toolbox",
  enabled: false,
  knobs: { shown: count(3, { min: 1, max: 8 }) },
  text: "Open it now, and take one of {shown} shooter chips.",
  onUse: ({ knobs }) => [offerProducts({ kind: "permanent", side: "shooter" }, knobs.shown)],
});
