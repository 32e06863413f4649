import { count, defineProduct, offerProducts } from "@boxman/sdk";

export default defineProduct({
  id: "shoe-box",
  name: "Shoe Box",
  game: "blackjack",
  kind: "booster",
  rarity: "common",
  enabled: false,
  icon: "cardboard-box",
  synergyTags: ["shoe"],
  price: 90,
  knobs: { shown: count(3, { min: 1, max: 8 }) },
  text: "Take 1 of {shown} items that change the shoe.",
  onUse: ({ knobs }) => [offerProducts({ kind: "consumable", tag: "shoe" }, knobs.shown)],
});
